import { Actor } from '../../framework/actors/actor.js';
import { Controller } from '../../framework/players/controller.js';
import { Pawn } from '../../framework/players/pawn.js';
import { PlayerController } from '../../framework/players/player-controller.js';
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

export const IsLocallyControlled = membersOf(Pawn, category).getter(
  'Is Locally Controlled',
  "Whether a controller on this machine possesses a pawn: its player's, or an AI that it runs.",
  keywords,
  pin.bool('ReturnValue'),
  ({ controller }) => controller?.isLocal ?? false,
);

const ofController = membersOf(Controller, category);

export const IsLocalController = ofController.getter(
  'Is Local Controller',
  'Whether a controller is run by this machine. In a game with one player, each is.',
  keywords,
  pin.bool('ReturnValue'),
  (controller) => controller.isLocal,
);
export const IsLocalPlayerController = ofController.getter(
  'Is Local Player Controller',
  'Whether a controller is that of the player at this machine.',
  keywords,
  pin.bool('ReturnValue'),
  (controller) => controller instanceof PlayerController && controller.isLocal,
);
