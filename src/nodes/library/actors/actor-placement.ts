import { Actor } from '../../../framework/actors/actor.js';
import { teleport } from '../../../framework/physics/spawn-collision.js';
import * as moves from '../../../math/moves.js';
import { type Axes, axesOf, standardRotator } from '../../../math/rotator.js';
import { dot, flatten, length, normalize, subtract, type Vector } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { describing, formulasIn, type Heading } from '../space/spatial-formulas.js';
import { moversOf, POSE } from './movers.js';

const formula = formulasIn('Actor');
const { rotator, transform, vector } = pin;
const TARGET = pin.target(Actor);
const [DELTA_LOCATION, DELTA_ROTATION] = [vector('DeltaLocation'), rotator('DeltaRotation')];

const { mover, reportingMover, scaler, turner } = moversOf(Actor, 'Actor', (actor) => actor.rootComponent);

function axisGetter(label: string, axis: keyof Axes): NativeNode {
  const doc = `The way that is ${axis} for an actor in the world, with a length of 1.`;
  return formula.vector(label, doc, ['direction', 'axis'], [TARGET], (actor) => axesOf(actor.transform.rotation)[axis]);
}

/** `measure` gets the way from the target to the other actor. */
function gauge(heading: Heading, measure: (offset: Vector, actor: Actor) => number): NativeNode {
  return formula.float(...heading, [TARGET, pin.object('OtherActor', Actor)], (actor, other) =>
    other?.isValid ? measure(subtract(other.location, actor.location), actor) : 0,
  );
}

const locationOf = (actor: Actor): Vector => actor.location;

export const GetActorLocation = defineNode({
  ...describing('Actor')('Get Actor Location', 'Where an actor is in the world.', ['position', 'where']),
  pure: true,
  inputs: [TARGET],
  outputs: [vector('ReturnValue')],
  shortcut: {
    without: [],
    run: locationOf,
    inPlace: ({ rootComponent }: Actor, numbers, at) => rootComponent?.locateInPlace(numbers, at) === true,
  },
  run: locationOf,
});
export const GetActorRotation = formula.rotator(
  'Get Actor Rotation',
  'How an actor is turned in the world.',
  ['orientation', 'facing'],
  [TARGET],
  (actor) => standardRotator(actor.transform.rotation),
);
export const GetActorScale3D = formula.vector(
  'Get Actor Scale 3D',
  "An actor's scale in the world.",
  ['size'],
  [TARGET],
  (actor) => actor.transform.scale,
);
export const GetActorTransform = formula.transform(
  ['Get Actor Transform', 'Actor.GetTransform'],
  "An actor's location, rotation and scale in the world.",
  ['placement'],
  [TARGET],
  (actor) => actor.transform,
);
export const GetActorRelativeScale3D = formula.vector(
  'Get Actor Relative Scale 3D',
  "An actor's scale as a multiple of that of what it is attached to.",
  ['size'],
  [TARGET],
  (actor) => actor.rootComponent?.relativeScale ?? actor.transform.scale,
);

export const GetActorForwardVector = axisGetter('Get Actor Forward Vector', 'forward');
export const GetActorRightVector = axisGetter('Get Actor Right Vector', 'right');
export const GetActorUpVector = axisGetter('Get Actor Up Vector', 'up');

export const GetDistanceTo = gauge(
  ['Get Distance To', 'How far away another actor is, or 0 if there is none.', ['range', 'between']],
  length,
);
export const GetHorizontalDistanceTo = gauge(
  [
    'Get Horizontal Distance To',
    'How far away another actor is when height is left out, or 0 if there is none.',
    ['range', 'ground'],
  ],
  (offset) => length(flatten(offset)),
);
export const GetVerticalDistanceTo = gauge(
  ['Get Vertical Distance To', 'How far above or below another actor is, or 0 if there is none.', ['height']],
  ({ z }) => Math.abs(z),
);
export const GetDotProductTo = gauge(
  [
    'Get Dot Product To',
    'How squarely an actor faces another, from 1 for dead ahead to -1 for right behind.',
    ['facing', 'front', 'behind'],
  ],
  (offset, actor) => dot(normalize(offset), axesOf(actor.transform.rotation).forward),
);

export const GetSquaredDistanceTo = gauge(
  ['Get Squared Distance To', 'The distance to another actor times itself, or 0 if there is none.', ['range']],
  (offset) => dot(offset, offset),
);
export const GetHorizontalDotProductTo = gauge(
  [
    'Get Horizontal Dot Product To',
    'How squarely an actor faces another when height is left out, from 1 to -1.',
    ['facing', 'front', 'behind'],
  ],
  (offset, actor) => dot(normalize(flatten(offset)), normalize(flatten(axesOf(actor.transform.rotation).forward))),
);

export const Teleport = defineNode({
  name: 'Teleport',
  unreal: ['Actor.K2_TeleportTo'],
  category: 'Actor',
  doc: 'Places and turns an actor, and moves it clear of whatever blocks it there. If there is no room it stays, and this gives false.',
  keywords: ['move', 'warp', 'portal', 'respawn'],
  usesPhysics: true,
  inputs: [TARGET, vector('DestLocation'), rotator('DestRotation')],
  outputs: [pin.bool('ReturnValue')],
  run: (actor, location, rotation) => teleport(actor, { location, rotation }),
});

export const SetActorLocation = reportingMover(
  [
    'Set Actor Location',
    'Puts an actor at a place in the world, and says whether it could.',
    ['move', 'position', 'teleport'],
  ],
  vector('NewLocation'),
  moves.setWorldLocation,
);
export const SetActorRotation = turner(
  [
    'Set Actor Rotation',
    'Turns an actor to a rotation in the world, and says whether it could.',
    ['turn', 'face', 'rotate'],
  ],
  rotator('NewRotation'),
  moves.setWorldRotation,
);
export const SetActorTransform = reportingMover(
  [
    'Set Actor Transform',
    'Gives an actor a location, rotation and scale in the world, and says whether it could.',
    ['move', 'place'],
  ],
  transform('NewTransform'),
  moves.setWorldTransform,
);
export const SetActorScale3D = scaler(
  ['Set Actor Scale 3D', 'Gives an actor a scale in the world.', ['size', 'resize', 'grow', 'shrink']],
  vector('NewScale3D'),
  moves.setWorldScale,
);

export const SetActorLocationAndRotation = reportingMover(
  [
    'Set Actor Location And Rotation',
    'Places and turns an actor in the world, and says whether it could.',
    ['move', 'turn'],
  ],
  POSE,
  moves.setWorldPose,
);

export const SetActorRelativeLocation = mover(
  [
    'Set Actor Relative Location',
    'Puts an actor at a place as seen from what it is attached to.',
    ['move', 'position'],
  ],
  vector('NewRelativeLocation'),
  moves.setRelativeLocation,
);
export const SetActorRelativeRotation = mover(
  [
    'Set Actor Relative Rotation',
    'Turns an actor to a rotation as seen from what it is attached to.',
    ['turn', 'rotate'],
  ],
  rotator('NewRelativeRotation'),
  moves.setRelativeRotation,
);
export const SetActorRelativeScale3D = scaler(
  [
    'Set Actor Relative Scale 3D',
    'Gives an actor a scale as a multiple of that of what it is attached to.',
    ['size', 'resize'],
  ],
  vector('NewRelativeScale'),
  moves.setRelativeScale,
);
export const SetActorRelativeTransform = mover(
  [
    'Set Actor Relative Transform',
    'Gives an actor a location, rotation and scale as seen from what it is attached to.',
    ['move', 'place'],
  ],
  transform('NewRelativeTransform'),
  moves.setRelativeTransform,
);

export const AddActorWorldOffset = mover(
  ['Add Actor World Offset', "Moves an actor along the world's axes.", ['move', 'translate']],
  DELTA_LOCATION,
  moves.addWorldOffset,
);
export const AddActorLocalOffset = mover(
  ['Add Actor Local Offset', 'Moves an actor along its own axes.', ['move', 'translate', 'forward']],
  DELTA_LOCATION,
  moves.addLocalOffset,
);
export const AddActorWorldRotation = mover(
  ['Add Actor World Rotation', "Turns an actor around the world's axes.", ['turn', 'spin', 'rotate']],
  DELTA_ROTATION,
  moves.addWorldRotation,
);
export const AddActorLocalRotation = mover(
  ['Add Actor Local Rotation', 'Turns an actor around its own axes.', ['turn', 'spin', 'rotate']],
  DELTA_ROTATION,
  moves.addLocalRotation,
);
export const AddActorWorldTransform = mover(
  [
    ['Add Actor World Transform', 'Actor.K2_AddActorWorldTransformKeepScale'],
    "Moves and turns an actor by the world's axes. Its scale stays.",
    ['move', 'turn'],
  ],
  transform('DeltaTransform'),
  moves.addWorldPose,
);
export const AddActorLocalTransform = mover(
  ['Add Actor Local Transform', 'Moves, turns and scales an actor by its own axes.', ['move', 'turn']],
  transform('NewTransform'),
  moves.addLocalTransform,
);
