import { types } from '../../../graph/types/pin-type.js';
import { rotateAroundAxis, rotatorAroundAxis, slerpRotators } from '../../../math/axis-angle.js';
import { pursueRotator, pursueRotatorSteadily } from '../../../math/pursuit.js';
import * as math from '../../../math/rotator.js';
import { lerp } from '../../../math/scalar.js';
import { anyRotator } from '../../../math/scatter.js';
import { hasDirection, subtract, UP, type Vector, ZERO_VECTOR } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { breaking, making } from './in-registers.js';
import { checkDirection, describing, formulasIn, pursuits, TOLERANCE } from './spatial-formulas.js';

const describe = describing('Rotator');
const formula = formulasIn('Rotator');
const draw = formulasIn('Random', { random: true });
const pursuit = pursuits(formula.rotator, pin.rotator);
const { bool, float, rotator, vector } = pin;
const [A, B] = [rotator('A'), rotator('B')];
const ANGLES = [float('Roll'), float('Pitch'), float('Yaw')] as const;

function axisGetter(label: string, axis: keyof math.Axes): NativeNode {
  const doc = `The way that is ${axis} for something with this rotation, with a length of 1.`;
  return formula.vector(
    label,
    doc,
    ['direction', 'axis'],
    [rotator('InRot')],
    (rotation) => math.axesOf(rotation)[axis],
  );
}

function fromOneAxis(axis: math.AxisName, make: (direction: Vector) => math.Rotator): NativeNode {
  const doc = `A rotation whose ${axis} axis points along a direction, with its ${axis === 'X' ? 'Y' : 'X'} axis level.`;
  return formula.rotator(`Make Rot from ${axis}`, doc, ['align', 'orient', 'normal'], [vector(axis)], make);
}

function fromTwoAxes(main: math.AxisName, second: math.AxisName): NativeNode {
  const doc = `A rotation whose ${main} axis points along one direction, with its ${second} axis as near as can be to another.`;
  return formula.rotator(
    `Make Rot from ${main}${second}`,
    doc,
    ['align', 'orient'],
    [vector(main), vector(second)],
    (direction, hint) => math.rotatorAligning(main, direction, second, hint),
  );
}

export const GetForwardVector = axisGetter('Get Forward Vector', 'forward');
export const GetRightVector = axisGetter('Get Right Vector', 'right');
export const GetUpVector = axisGetter('Get Up Vector', 'up');

export const MakeRotFromX = fromOneAxis('X', math.rotatorFacing);
export const MakeRotFromY = fromOneAxis('Y', (direction) => math.rotatorAligning('Y', direction, 'Z', UP));
export const MakeRotFromZ = fromOneAxis('Z', (direction) => math.rotatorAligning('Z', direction, 'Y', UP));
export const MakeRotFromXY = fromTwoAxes('X', 'Y');
export const MakeRotFromXZ = fromTwoAxes('X', 'Z');
export const MakeRotFromYX = fromTwoAxes('Y', 'X');
export const MakeRotFromYZ = fromTwoAxes('Y', 'Z');
export const MakeRotFromZX = fromTwoAxes('Z', 'X');
export const MakeRotFromZY = fromTwoAxes('Z', 'Y');

export const MakeRotator = making(
  describe(['Make Rotator', 'MakeRot'], 'A rotation from its three angles, in degrees.', [
    'construct',
    'build',
    'rotation',
    'euler',
  ]),
  types.rotator,
  ANGLES,
);

export const BreakRotator = breaking(
  describe(['Break Rotator', 'BreakRot'], 'The three angles of a rotation, in degrees.', [
    'split',
    'rotation',
    'euler',
  ]),
  rotator('InRot'),
  ANGLES,
);

export const GetAxes = defineNode({
  ...describe(
    ['Get Axes', 'BreakRotIntoAxes'],
    'The ways that are forward, right and up for something with this rotation.',
    ['basis', 'directions'],
  ),
  pure: true,
  inputs: [A],
  outputs: [vector('X'), vector('Y'), vector('Z')],
  run(rotation) {
    const { forward, right, up } = math.axesOf(rotation);
    return { X: forward, Y: right, Z: up };
  },
});

export const FindLookAtRotation = formula.rotator(
  'Find Look at Rotation',
  'The rotation with which something at the start faces the target.',
  ['lookat', 'aim', 'face'],
  [vector('Start'), vector('Target')],
  (start, target) => math.rotatorFacing(subtract(target, start)),
);

export const RotationFromXVector = formula.rotator(
  ['Rotation From X Vector', 'Conv_VectorToRotator'],
  'The rotation that faces along a direction, with no roll.',
  ['convert', 'torotator', 'heading'],
  [vector('InVec')],
  math.rotatorFacing,
);

export const GetRotationXVector = formula.vector(
  ['Get Rotation X Vector', 'Conv_RotatorToVector'],
  'The direction that a rotation faces, with a length of 1.',
  ['convert', 'tovector', 'forward'],
  [rotator('InRot')],
  (rotation) => math.axesOf(rotation).forward,
);

export const RotatorFromAxisAndAngle = formula.rotator(
  'Rotator from Axis and Angle',
  'The rotation that turns by some degrees around an axis.',
  ['spin', 'around'],
  [vector('Axis'), float('Angle')],
  (axis, degrees, context) =>
    checkDirection(axis, 'Axis', context) ? rotatorAroundAxis(axis, degrees) : math.ZERO_ROTATOR,
);

export const CombineRotators = formula.rotator(
  ['Combine Rotators', 'ComposeRotators'],
  'The rotation that turning by A and then by B comes to.',
  ['compose', 'rotation'],
  [A, B],
  (a, b) => math.standardRotator(math.combineRotators(a, b)),
);

export const InvertRotator = formula.rotator(
  ['Invert Rotator', 'NegateRotator'],
  'The rotation that undoes another.',
  ['negate', 'inverse', 'opposite'],
  [A],
  math.invertRotator,
);

export const DeltaRotator = formula.rotator(
  ['Delta (Rotator)', 'NormalizedDeltaRotator'],
  'Each angle of A less that of B, taken the short way round.',
  ['difference', 'normalized'],
  [A, B],
  math.subtractAngles,
);

export const EqualRotator = formula.bool(
  ['Equal (Rotator)', 'EqualEqual_RotatorRotator'],
  'Whether no angle of two rotations differs by more than the tolerance, whole turns aside.',
  ['nearly', 'close', 'same'],
  [A, B, float('ErrorTolerance', TOLERANCE)],
  math.areAnglesNear,
);

export const LerpRotator = formula.rotator(
  ['Lerp (Rotator)', 'RLerp'],
  'A rotation between A and B, blended angle by angle or along the shortest path.',
  ['blend', 'slerp', 'interpolate', 'rlerp'],
  [A, B, float('Alpha'), bool('ShortestPath')],
  (a, b, alpha, isShortest) =>
    isShortest
      ? math.standardRotator(slerpRotators(a, b, alpha))
      : math.mapAngles(a, b, (from, to) => lerp(from, to, alpha)),
);

export const RInterpTo = pursuit(
  'RInterp To',
  'A turn towards a rotation that slows as it gets near, or the whole way if the speed is 0.',
  ['smooth', 'follow', 'interpolate'],
  pursueRotator,
);

export const RInterpToConstant = pursuit(
  'RInterp To Constant',
  'A turn towards a rotation at steady degrees a second, or the whole way if the speed is 0.',
  ['turn', 'towards', 'interpolate'],
  pursueRotatorSteadily,
);

export const RotateVector = formula.vector(
  ['Rotate Vector', 'GreaterGreater_VectorRotator'],
  'A vector turned by a rotation.',
  ['turn', 'direction'],
  [vector('A'), B],
  (point, rotation) => math.rotateVector(rotation, point),
);

export const UnrotateVector = formula.vector(
  ['Unrotate Vector', 'LessLess_VectorRotator'],
  'A vector as something with this rotation sees it.',
  ['inverse', 'local'],
  [vector('A'), B],
  (point, rotation) => math.unrotateVector(rotation, point),
);

export const RotateVectorAroundAxis = formula.vector(
  ['Rotate Vector Around Axis', 'RotateAngleAxis'],
  'A vector turned by some degrees around an axis.',
  ['orbit', 'spin', 'rotateangleaxis'],
  [vector('InVect'), float('AngleDeg'), vector('Axis')],
  (point, degrees, axis, context) =>
    checkDirection(axis, 'Axis', context) ? rotateAroundAxis(point, axis, degrees) : ZERO_VECTOR,
);

export const RandomRotator = draw.rotator(
  'Random Rotator',
  'A rotation with any pitch and yaw from 0 to 360, and any roll if that is asked for.',
  ['rotation', 'orientation'],
  [bool('Roll')],
  (rolls, { world }) => anyRotator(world.services.random, rolls),
);

export const NotEqualRotator = formula.bool(
  ['Not Equal (Rotator)', 'NotEqual_RotatorRotator'],
  'Whether any angle of two rotations differs by more than the tolerance, whole turns aside.',
  ['different', '!='],
  [A, B, float('ErrorTolerance', TOLERANCE)],
  (a, b, tolerance) => !math.areAnglesNear(a, b, tolerance),
);

export const MakeRotationFromAxes = formula.rotator(
  'Make Rotation from Axes',
  'The rotation with these ways as forward and right. Up stands in for a Right of zero.',
  ['basis', 'directions'],
  [vector('Forward'), vector('Right'), vector('Up')],
  (forward, right, up) =>
    hasDirection(right) ? math.rotatorAligning('X', forward, 'Y', right) : math.rotatorAligning('X', forward, 'Z', up),
);
