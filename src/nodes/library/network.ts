import { Actor } from '../../framework/actors/actor.js';
import { defineNode } from '../../runtime/definitions/define-node.js';
import { pin } from '../../runtime/definitions/pin.js';
import { membersOf } from './members.js';

const category = 'Network';
const keywords = ['server', 'client', 'multiplayer'];

export const HasAuthority = membersOf(Actor, category).getter(
  'Has Authority',
  'Whether this machine decides what happens to the actor. In a game with one player it always does.',
  keywords,
  pin.bool('ReturnValue'),
  (actor) => actor.hasAuthority,
);

export const SwitchHasAuthority = defineNode({
  name: 'SwitchHasAuthority',
  category,
  doc: 'Goes on by Authority on the machine that decides what happens to the actor, and by Remote on any other.',
  keywords,
  unreal: ['ActorMacros.Switch Has Authority'],
  inputs: [pin.target(Actor)],
  branches: ['Authority', 'Remote'],
  run: (actor) => (actor.hasAuthority ? 'Authority' : 'Remote'),
});
