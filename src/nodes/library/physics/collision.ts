import { Actor } from '../../../framework/actors/actor.js';
import { PrimitiveComponent } from '../../../framework/components/primitive-component.js';
import { BoxComponent, CapsuleComponent, SphereComponent } from '../../../framework/components/shape-components.js';
import { boundsOfActor } from '../../../framework/physics/actor-collision.js';
import {
  CollisionChannel,
  CollisionEnabled,
  CollisionResponse,
  differsFromPreset,
} from '../../../framework/physics/channels.js';
import { centerOf, extentOf } from '../../../math/collision/bounds.js';
import { length } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';
import { describing } from '../space/spatial-formulas.js';
import { presetNamed } from './preset-named.js';

const CATEGORY = 'Collision';
const describe = describing(CATEGORY);
const actor = membersOf(Actor, CATEGORY);
const primitive = membersOf(PrimitiveComponent, CATEGORY);
const box = membersOf(BoxComponent, CATEGORY);
const sphere = membersOf(SphereComponent, CATEGORY);
const capsule = membersOf(CapsuleComponent, CATEGORY);
const [CHANNEL, NEW_RESPONSE] = [pin.enum('Channel', CollisionChannel), pin.enum('NewResponse', CollisionResponse)];
const [TRUTH, SIZE] = [pin.bool('ReturnValue'), pin.float('ReturnValue')];

export const SetActorEnableCollision = actor.setter(
  'Set Actor Enable Collision',
  "Turns all of an actor's collision on or off. Turning it off ends its overlaps at once.",
  ['solid', 'ghost', 'disable'],
  pin.bool('NewActorEnableCollision'),
  'isCollisionEnabled',
);
export const GetActorEnableCollision = actor.getter(
  'Get Actor Enable Collision',
  "Whether an actor's collision is on.",
  ['solid'],
  TRUTH,
  (target) => target.isCollisionEnabled,
);

export const SetCollisionEnabled = primitive.setter(
  'Set Collision Enabled',
  'Chooses whether traces, sweeps and overlaps find a component, and whether simulated bodies bump into it.',
  ['solid', 'ghost', 'disable'],
  pin.enum('NewType', CollisionEnabled),
  'collisionEnabled',
);
export const GetCollisionEnabled = primitive.getter(
  'Get Collision Enabled',
  "The kinds of collision that a component takes part in, which is none while its actor's is off.",
  ['solid'],
  pin.enum('ReturnValue', CollisionEnabled),
  (target) => target.activeCollision,
);

export const IsCollisionEnabled = primitive.getter(
  'Is Collision Enabled',
  'Whether a component takes part in any kind of collision.',
  ['solid'],
  TRUTH,
  (target) => target.activeCollision !== 'NoCollision',
);

export const SetCollisionProfileName = primitive.action(
  'Set Collision Profile Name',
  'Gives a component all the collision settings of a preset, such as BlockAll, Trigger or NoCollision.',
  ['preset'],
  [pin.name('InCollisionProfileName')],
  (target, name, context) => {
    const preset = presetNamed(name, context);
    if (preset) target.collisionPreset = preset;
  },
);
export const GetCollisionProfileName = primitive.getter(
  'Get Collision Profile Name',
  "A component's collision preset, or Custom if its settings differ from that.",
  ['preset'],
  pin.name('ReturnValue'),
  ({ profile }) => (differsFromPreset(profile) ? 'Custom' : profile.preset),
);

export const SetCollisionObjectType = primitive.setter(
  'Set Collision Object Type',
  'Chooses what kind of thing others take a component for.',
  ['channel'],
  CHANNEL,
  'objectType',
);
export const GetCollisionObjectType = primitive.getter(
  'Get Collision Object Type',
  'What kind of thing others take a component for.',
  ['channel'],
  pin.enum('ReturnValue', CollisionChannel),
  (target) => target.objectType,
);

export const SetCollisionResponseToChannel = primitive.action(
  'Set Collision Response to Channel',
  'Has a component ignore, overlap or block one kind of thing or trace.',
  ['ignore', 'block', 'overlap'],
  [CHANNEL, NEW_RESPONSE],
  (target, channel, response) => target.setResponseTo(channel, response),
);
export const SetCollisionResponseToAllChannels = primitive.action(
  'Set Collision Response to All Channels',
  'Has a component ignore, overlap or block everything.',
  ['ignore', 'block', 'overlap'],
  [NEW_RESPONSE],
  (target, response) => target.setResponseToAll(response),
);
export const GetCollisionResponseToChannel = defineNode({
  ...describe(
    'Get Collision Response to Channel',
    'Whether a component ignores, overlaps or blocks one kind of thing or trace.',
    ['ignore', 'block'],
  ),
  pure: true,
  inputs: [pin.target(PrimitiveComponent), CHANNEL],
  outputs: [pin.enum('ReturnValue', CollisionResponse)],
  run: (target, channel) => target.getResponseTo(channel),
});

export const SetGenerateOverlapEvents = primitive.setter(
  'Set Generate Overlap Events',
  'Turns overlap events on or off for a component. Both sides of an overlap need them on.',
  ['trigger'],
  pin.bool('InGenerateOverlapEvents'),
  'generatesOverlapEvents',
);

export const IgnoreActorWhenMoving = primitive.action(
  'Ignore Actor when Moving',
  "Has a component's swept moves pass through an actor, as a bullet does through whoever fired it.",
  ['sweep', 'instigator'],
  [pin.object('Actor', Actor), pin.bool('ShouldIgnore')],
  (target, other, shouldIgnore) => other && target.ignoreActorWhenMoving(other, shouldIgnore),
);

export const SetBoxExtent = box.setter(
  'Set Box Extent',
  'Gives a box half of its size along each axis.',
  ['resize'],
  pin.vector('InBoxExtent'),
  'boxExtent',
);
export const GetScaledBoxExtent = box.getter(
  'Get Scaled Box Extent',
  "Half of a box's size in the world along each of its axes.",
  ['size'],
  pin.vector('ReturnValue'),
  (target) => target.scaledBoxExtent,
);
export const SetSphereRadius = sphere.setter(
  'Set Sphere Radius',
  'Gives a sphere its radius.',
  ['resize'],
  pin.float('InSphereRadius'),
  'sphereRadius',
);
export const GetScaledSphereRadius = sphere.getter(
  'Get Scaled Sphere Radius',
  "A sphere's radius in the world.",
  ['size'],
  SIZE,
  (target) => target.scaledSphereRadius,
);
export const SetCapsuleSize = capsule.action(
  'Set Capsule Size',
  'Gives a capsule its radius, and its height from the middle to the very top.',
  ['resize', 'crouch'],
  [pin.float('InRadius'), pin.float('InHalfHeight')],
  (target, capsuleRadius, capsuleHalfHeight) => Object.assign(target, { capsuleRadius, capsuleHalfHeight }),
);
export const GetScaledCapsuleRadius = capsule.getter(
  'Get Scaled Capsule Radius',
  "A capsule's radius in the world.",
  ['size', 'width'],
  SIZE,
  (target) => target.scaledCapsuleRadius,
);
export const GetScaledCapsuleHalfHeight = capsule.getter(
  'Get Scaled Capsule Half Height',
  "A capsule's height in the world, from its middle to its very top.",
  ['size'],
  SIZE,
  (target) => target.scaledCapsuleHalfHeight,
);

export const GetActorBounds = defineNode({
  ...describe('Get Actor Bounds', "The middle and the half size of the box around an actor's shapes and meshes.", [
    'size',
    'extent',
  ]),
  pure: true,
  inputs: [pin.target(Actor), pin.bool('OnlyCollidingComponents')],
  outputs: [pin.vector('Origin'), pin.vector('BoxExtent')],
  run(target, onlyColliding) {
    const bounds = boundsOfActor(target, onlyColliding);
    return { Origin: centerOf(bounds), BoxExtent: extentOf(bounds) };
  },
});

export const GetComponentBounds = defineNode({
  ...describe(
    'Get Component Bounds',
    'The middle and the half size of the box around a shape or a mesh, and a radius that holds that box.',
    ['size', 'extent'],
  ),
  pure: true,
  inputs: [{ ...pin.target(PrimitiveComponent), name: 'Component' }],
  outputs: [pin.vector('Origin'), pin.vector('BoxExtent'), pin.float('SphereRadius')],
  run: ({ bounds }) => ({
    Origin: centerOf(bounds),
    BoxExtent: extentOf(bounds),
    SphereRadius: length(extentOf(bounds)),
  }),
});
