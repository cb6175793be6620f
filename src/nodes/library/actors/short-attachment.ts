// Attaching and detaching with one choice for location, rotation and scale, as early Unreal 4 has it.
import { Actor } from '../../../framework/actors/actor.js';
import { ATTACH_LOCATIONS, AttachLocation, KEEP_WORLD } from '../../../framework/components/attachment.js';
import { SceneComponent } from '../../../framework/components/scene-component.js';
import type { NativeClass } from '../../../runtime/definitions/define-class.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { type Naming, named } from '../formula.js';
import { membersOf } from '../members.js';

const category = 'Attachment';

type Attachable = Actor | SceneComponent;

const attacher = (
  naming: Naming,
  what: string,
  child: NativeClass<Attachable>,
  parentPin: NativePin<Attachable | null>,
): NativeNode =>
  defineNode({
    ...named(naming),
    category,
    doc: `Makes ${what}, with one rule for location, rotation and scale.`,
    keywords: ['parent'],
    inputs: [pin.target(child), parentPin, pin.name('InSocketName'), pin.enum('AttachType', AttachLocation)],
    outputs: [pin.bool('ReturnValue')],
    run(target, parent, socket, type, { warn }) {
      if (parent) return target.attachTo(parent as SceneComponent, { socket, ...ATTACH_LOCATIONS[type] });
      warn(`Nothing was attached, because ${parentPin.name} is None. Wire one in.`);
      return false;
    },
  });

const PARENT = pin.object('InParent', SceneComponent);
const pins = { AttachLocationType: 'AttachType' };

export const AttachTo = attacher('Attach To', 'a scene component follow another', SceneComponent, PARENT);
export const AttachRootComponentTo = attacher(
  ['Attach Root Component To', { name: 'Actor.K2_AttachRootComponentTo', pins }],
  'an actor follow a component',
  Actor,
  PARENT,
);
export const AttachRootComponentToActor = attacher(
  ['Attach Root Component To Actor', { name: 'Actor.K2_AttachRootComponentToActor', pins }],
  'an actor follow another',
  Actor,
  pin.object('InParentActor', Actor),
);

const detacher = (label: string, what: string, child: NativeClass<Attachable>, stays: boolean): NativeNode =>
  membersOf(child, category).action(
    label,
    `Stops ${what} following its parent. It keeps either its place in the world or its relative numbers.`,
    ['unparent'],
    [pin.bool('MaintainWorldPosition', stays)],
    (target, keepsWorld) => target.detach(keepsWorld ? KEEP_WORLD : {}),
  );

export const DetachFromParent = detacher('Detach From Parent', 'a scene component', SceneComponent, false);
export const DetachRootComponentFromParent = detacher('Detach Root Component From Parent', 'an actor', Actor, true);
