// Directions as the angles that lead to them.
import { atan2, toDegrees } from '../../../math/elementary.js';
import { rotator as angles, axesOf, rotatorFacing, unrotateVector } from '../../../math/rotator.js';
import { flatten, hasDirection, scale, subtract } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { describing, formulasIn } from './spatial-formulas.js';

const describe = describing('Rotator');
const formula = formulasIn('Rotator');
const { float, rotator, transform, vector } = pin;

export const FindRelativeLookAtRotation = formula.rotator(
  'Find Relative Look at Rotation',
  'The yaw and pitch at which something with a transform sees a point.',
  ['aim', 'face', 'local'],
  [transform('StartTransform'), vector('TargetLocation')],
  ({ location, rotation }, target) => rotatorFacing(unrotateVector(rotation, subtract(target, location))),
);

export const CalculateDirection = formula.float(
  ['Calculate Direction', 'KismetAnimationLibrary.CalculateDirection', 'AnimInstance.CalculateDirection'],
  'The degrees from -180 to 180 by which a level movement strays to the right of the way that something faces.',
  ['strafe', 'heading', 'animation'],
  [vector('Velocity'), rotator('BaseRotation')],
  (velocity, rotation) => {
    if (!hasDirection(flatten(velocity))) return 0;
    const { x, y } = unrotateVector(rotation, flatten(velocity));
    return toDegrees(atan2(y, x));
  },
);

export const GetYawPitchFromVector = defineNode({
  ...describe('Get Yaw Pitch from Vector', 'The yaw and pitch of a direction, in degrees.', ['heading', 'angles']),
  pure: true,
  inputs: [vector('InVec')],
  outputs: [float('Yaw'), float('Pitch')],
  run(direction) {
    const { yaw, pitch } = rotatorFacing(direction);
    return { Yaw: yaw, Pitch: pitch };
  },
});

export const CreateVectorFromYawPitch = formula.vector(
  'Create Vector from Yaw Pitch',
  'A vector of some length that points along a yaw and a pitch.',
  ['direction', 'polar', 'spherical'],
  [float('Yaw'), float('Pitch'), float('Length', 1)],
  (yaw, pitch, length) => scale(axesOf(angles(pitch, yaw, 0)).forward, length),
);

export const VectorHeadingAngle = formula.float(
  'Vector Heading Angle',
  'The angle in radians from the X axis to a vector, seen from above.',
  ['yaw', 'direction'],
  [vector('A')],
  ({ x, y }) => atan2(y, x),
);
