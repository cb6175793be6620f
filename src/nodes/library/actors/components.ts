import { SceneComponent } from '../../../framework/components/scene-component.js';
import { isPrimitive } from '../../../framework/physics/swept-move.js';
import * as moves from '../../../math/moves.js';
import { type Axes, axesOf, standardRotator } from '../../../math/rotator.js';
import { IDENTITY } from '../../../math/transform.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { nameFromLabel } from '../formula.js';
import { membersOf } from '../members.js';
import { formulasIn } from '../space/spatial-formulas.js';
import { moversOf, POSE } from './movers.js';

const formula = formulasIn('Components');
const { rotator, transform, vector } = pin;
const TARGET = pin.target(SceneComponent);
const [NEW_LOCATION, NEW_ROTATION] = [vector('NewLocation'), rotator('NewRotation')];
const [DELTA_LOCATION, DELTA_ROTATION] = [vector('DeltaLocation'), rotator('DeltaRotation')];

const { mover, scaler } = moversOf(SceneComponent, 'Components', (component) => component);

/** The plain names belong to the nodes that take a rotator. */
function axisGetter(label: string, axis: keyof Axes): NativeNode {
  const doc = `The way that is ${axis} for a scene component in the world, with a length of 1.`;
  return formula.vector(
    [`${label} (Component)`, `SceneComponent.${nameFromLabel(label)}`],
    doc,
    ['direction', 'axis'],
    [TARGET],
    (component) => axesOf(component.worldTransform.rotation)[axis],
  );
}

export const GetForwardVectorComponent = axisGetter('Get Forward Vector', 'forward');
export const GetRightVectorComponent = axisGetter('Get Right Vector', 'right');
export const GetUpVectorComponent = axisGetter('Get Up Vector', 'up');

export const GetWorldLocation = formula.vector(
  ['Get World Location', 'SceneComponent.K2_GetComponentLocation'],
  'Where a scene component is in the world.',
  ['position'],
  [TARGET],
  (component) => component.worldLocation,
);
export const GetWorldRotation = formula.rotator(
  ['Get World Rotation', 'SceneComponent.K2_GetComponentRotation'],
  'How a scene component is turned in the world.',
  ['orientation', 'facing'],
  [TARGET],
  (component) => standardRotator(component.worldTransform.rotation),
);
export const GetWorldScale = formula.vector(
  ['Get World Scale', 'SceneComponent.K2_GetComponentScale'],
  "A scene component's scale in the world.",
  ['size'],
  [TARGET],
  (component) => component.worldTransform.scale,
);
export const GetWorldTransform = formula.transform(
  ['Get World Transform', 'SceneComponent.K2_GetComponentToWorld'],
  "A scene component's location, rotation and scale in the world.",
  ['placement'],
  [TARGET],
  (component) => component.worldTransform,
);
export const GetRelativeTransform = formula.transform(
  'Get Relative Transform',
  "A scene component's location, rotation and scale as its parent sees them.",
  ['placement', 'local'],
  [TARGET],
  (component) => component.relativeTransform,
);

export const GetComponentVelocity = formula.vector(
  'Get Component Velocity',
  'How fast and which way physics or a movement component is taking a scene component.',
  ['speed'],
  [TARGET],
  (component) =>
    isPrimitive(component) && component.isSimulated ? component.body.linearVelocity : component.owner.velocity,
);

export const SetWorldLocation = mover(
  ['Set World Location', 'Puts a scene component at a place in the world.', ['move', 'position']],
  NEW_LOCATION,
  moves.setWorldLocation,
);
export const SetWorldRotation = mover(
  ['Set World Rotation', 'Turns a scene component to a rotation in the world.', ['turn', 'face']],
  NEW_ROTATION,
  moves.setWorldRotation,
);
export const SetWorldScale3D = scaler(
  ['Set World Scale 3D', 'Gives a scene component a scale in the world.', ['size', 'resize']],
  vector('NewScale'),
  moves.setWorldScale,
);
export const SetWorldTransform = mover(
  ['Set World Transform', 'Gives a scene component a location, rotation and scale in the world.', ['move', 'place']],
  transform('NewTransform'),
  moves.setWorldTransform,
);
export const SetWorldLocationAndRotation = mover(
  ['Set World Location And Rotation', 'Places and turns a scene component in the world.', ['move', 'turn']],
  POSE,
  moves.setWorldPose,
);

export const SetRelativeLocation = mover(
  ['Set Relative Location', 'Puts a scene component at a place as its parent sees it.', ['move', 'position']],
  NEW_LOCATION,
  moves.setRelativeLocation,
);
export const SetRelativeRotation = mover(
  ['Set Relative Rotation', 'Turns a scene component to a rotation as its parent sees it.', ['turn', 'hinge']],
  NEW_ROTATION,
  moves.setRelativeRotation,
);
export const SetRelativeScale3D = scaler(
  ['Set Relative Scale 3D', "Gives a scene component a scale as a multiple of its parent's.", ['size', 'resize']],
  vector('NewScale3D'),
  moves.setRelativeScale,
);
export const SetRelativeTransform = mover(
  [
    'Set Relative Transform',
    'Gives a scene component a location, rotation and scale as its parent sees them.',
    ['move', 'place'],
  ],
  transform('NewTransform'),
  moves.setRelativeTransform,
);
export const SetRelativeLocationAndRotation = mover(
  ['Set Relative Location And Rotation', 'Places and turns a scene component as its parent sees it.', ['move', 'turn']],
  POSE,
  moves.setRelativePose,
);

export const AddWorldOffset = mover(
  ['Add World Offset', "Moves a scene component along the world's axes.", ['move', 'translate']],
  DELTA_LOCATION,
  moves.addWorldOffset,
);
export const AddRelativeLocation = mover(
  ['Add Relative Location', "Moves a scene component along its parent's axes.", ['move', 'translate', 'offset']],
  DELTA_LOCATION,
  moves.addRelativeLocation,
);
export const AddLocalOffset = mover(
  ['Add Local Offset', 'Moves a scene component along its own axes.', ['move', 'translate']],
  DELTA_LOCATION,
  moves.addLocalOffset,
);
export const AddWorldRotation = mover(
  ['Add World Rotation', "Turns a scene component around the world's axes.", ['turn', 'spin', 'rotate']],
  DELTA_ROTATION,
  moves.addWorldRotation,
);
export const AddRelativeRotation = mover(
  ['Add Relative Rotation', "Adds to each angle of a scene component's relative rotation.", ['turn', 'spin', 'rotate']],
  DELTA_ROTATION,
  moves.addRelativeRotation,
);
export const AddLocalRotation = mover(
  ['Add Local Rotation', 'Turns a scene component around its own axes.', ['turn', 'spin', 'rotate']],
  DELTA_ROTATION,
  moves.addLocalRotation,
);
export const AddWorldTransform = mover(
  [
    ['Add World Transform', 'SceneComponent.K2_AddWorldTransformKeepScale'],
    "Moves and turns a scene component by the world's axes. Its scale stays.",
    ['move', 'turn'],
  ],
  transform('DeltaTransform'),
  moves.addWorldPose,
);
export const AddLocalTransform = mover(
  ['Add Local Transform', 'Moves, turns and scales a scene component by its own axes.', ['move', 'turn']],
  transform('DeltaTransform'),
  moves.addLocalTransform,
);
export const ResetRelativeTransform = membersOf(SceneComponent, 'Components').action(
  'Reset Relative Transform',
  "Gives a scene component its parent's location, rotation and scale.",
  ['snap', 'zero'],
  [],
  (component) => component.move(moves.setRelativeTransform, IDENTITY),
);
