import { types } from '../../../graph/types/pin-type.js';
import { pursueVector, pursueVectorSteadily } from '../../../math/pursuit.js';
import * as math from '../../../math/vector.js';
import { constant } from '../../../runtime/compiler/code-builder.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { breaking, crossOf, differenceOf, dotOf, inRegisters, lengthOf, making } from './in-registers.js';
import { describing, formulasIn, pursuits, TOLERANCE } from './spatial-formulas.js';

const describe = describing('Vector');
const formula = formulasIn('Vector');
const pursuit = pursuits(formula.vector, pin.vector);
const { float, vector } = pin;
const [A, B] = [vector('A'), vector('B')];
const ENDS = [vector('V1'), vector('V2')] as const;

function fixed(word: string, value: math.Vector): NativeNode {
  const doc = `The vector (${value.x}, ${value.y}, ${value.z}).`;
  return inRegisters(describe(`Vector ${word}`, doc, ['constant']), [], types.vector, () =>
    constant(value, types.vector),
  );
}

export const VectorZero = fixed('Zero', math.ZERO_VECTOR);
export const VectorOne = fixed('One', math.ONE_VECTOR);
export const VectorForward = fixed('Forward', math.FORWARD);
export const VectorBackward = fixed('Backward', math.negate(math.FORWARD));
export const VectorRight = fixed('Right', math.RIGHT);
export const VectorLeft = fixed('Left', math.negate(math.RIGHT));
export const VectorUp = fixed('Up', math.UP);
export const VectorDown = fixed('Down', math.negate(math.UP));

export const MakeVector = making(
  describe('Make Vector', 'A vector from its three parts.', ['construct', 'build', 'xyz']),
  types.vector,
);

export const BreakVector = breaking(
  describe('Break Vector', 'The three parts of a vector.', ['split', 'xyz']),
  vector('InVec'),
);

export const ToVectorFloat = formula.vector(
  [
    'To Vector (Float)',
    'Conv_FloatToVector',
    'Conv_DoubleToVector',
    { name: 'Conv_IntToVector', pins: { InInt: 'InFloat' } },
  ],
  'A vector with one number for all three parts.',
  ['convert', 'uniform'],
  [float('InFloat')],
  (part) => math.vector(part, part, part),
);

export const VectorLength = inRegisters(
  describe(['Vector Length', 'VSize'], 'How long a vector is.', ['magnitude', 'size', 'speed', 'vsize']),
  [A],
  types.float,
  (code, a) => lengthOf(code, a),
);

export const VectorLengthSquared = inRegisters(
  describe(['Vector Length Squared', 'VSizeSquared'], "A vector's length times itself.", ['magnitude', 'size']),
  [A],
  types.float,
  (code, a) => dotOf(code, a, a),
);

export const VectorLengthXY = inRegisters(
  describe(['Vector Length XY', 'VSizeXY'], 'How long a vector is when its Z is left out.', [
    'magnitude',
    'horizontal',
    'ground',
    'speed',
  ]),
  [A],
  types.float,
  (code, a) => lengthOf(code, a, 2),
);

export const VectorLengthXYSquared = inRegisters(
  describe(['Vector Length XY Squared', 'VSizeXYSquared'], "A vector's length without its Z, times itself.", [
    'magnitude',
    'horizontal',
  ]),
  [A],
  types.float,
  (code, a) => dotOf(code, a, a, 2),
);

export const DistanceVector = inRegisters(
  describe(['Distance (Vector)', 'Vector_Distance'], 'How far apart two points are.', ['distance', 'between', 'range']),
  ENDS,
  types.float,
  (code, a, b) => lengthOf(code, differenceOf(code, a, b)),
);

export const DistanceSquaredVector = inRegisters(
  describe(['Distance Squared (Vector)', 'Vector_DistanceSquared'], 'The distance between two points, times itself.', [
    'between',
    'range',
  ]),
  ENDS,
  types.float,
  (code, a, b) => {
    const gap = differenceOf(code, a, b);
    return dotOf(code, gap, gap);
  },
);

export const Distance2DVector = inRegisters(
  describe(['Distance2D (Vector)', 'Vector_Distance2D'], 'How far apart two points are when height is left out.', [
    'horizontal',
    'between',
  ]),
  ENDS,
  types.float,
  (code, a, b) => lengthOf(code, differenceOf(code, a, b), 2),
);

export const Normalize = formula.vector(
  ['Normalize', 'Normal', { name: 'Vector_NormalUnsafe', values: { Tolerance: 0 } }],
  'The same direction with a length of 1, or zero if the squared length is under the tolerance.',
  ['unit', 'direction', 'normalise'],
  [A, float('Tolerance', TOLERANCE)],
  (a, tolerance) => math.normalize(a, tolerance),
);

export const Normalize2DVector = formula.vector(
  ['Normalize 2D (Vector)', 'Vector_Normal2D'],
  'The level direction of a vector with a length of 1, or zero if it has none.',
  ['unit', 'horizontal', 'flatten'],
  [A, float('Tolerance', TOLERANCE)],
  (a, tolerance) => math.normalize(math.flatten(a), tolerance),
);

export const GetUnitDirectionVector = formula.vector(
  ['Get Unit Direction (Vector)', 'GetDirectionUnitVector', 'GetDirectionVector'],
  'The direction from one point to another with a length of 1, or zero if they are the same.',
  ['towards', 'aim'],
  [vector('From'), vector('To')],
  (from, to) => math.normalize(math.subtract(to, from)),
);

export const DotProduct = inRegisters(
  describe(
    ['Dot Product', 'Dot_VectorVector'],
    'How much two vectors agree, which for unit vectors is the cosine of the angle between them.',
    ['dot', 'angle', 'facing'],
  ),
  [A, B],
  types.float,
  (code, a, b) => dotOf(code, a, b),
);

export const CrossProduct = inRegisters(
  describe(
    ['Cross Product', 'Cross_VectorVector'],
    'A vector at right angles to both, so that forward and right give up.',
    ['cross', 'perpendicular'],
  ),
  [A, B],
  types.vector,
  crossOf,
);

export const NegateVector = inRegisters(
  describe('Negate Vector', 'A vector of the same length that points the other way.', ['opposite', 'reverse', 'flip']),
  [A],
  types.vector,
  (code, a) => differenceOf(code, constant(math.ZERO_VECTOR, types.vector), a),
);

export const ClampVectorSize = formula.vector(
  ['Clamp Vector Size', 'Vector_ClampSizeMax'],
  'The same direction with its length held between a minimum and a maximum.',
  ['limit', 'length', 'magnitude'],
  [A, float('Min'), float('Max')],
  math.clampLength,
);

export const VectorSnappedToGrid = formula.vector(
  'Vector Snapped to Grid',
  'The nearest point on a grid, or the same point if the grid size is 0.',
  ['snap', 'round', 'tile'],
  [vector('InVect'), float('InGridSize')],
  math.snapToGrid,
);

export const GetVectorArrayAverage = formula.vector(
  'Get Vector Array Average',
  'The middle of some points, or zero if there are none.',
  ['mean', 'centre', 'center'],
  [pin.array(vector('Vectors'))],
  math.average,
);

export const EqualVector = formula.bool(
  ['Equal (Vector)', 'EqualEqual_VectorVector', { name: 'EqualExactly_VectorVector', values: { ErrorTolerance: 0 } }],
  'Whether no part of two vectors differs by more than the tolerance.',
  ['nearly', 'close', 'same'],
  [A, B, float('ErrorTolerance', TOLERANCE)],
  (a, b, tolerance) => math.isNearlyZero(math.subtract(a, b), tolerance),
);

export const VectorIsNearlyZero = formula.bool(
  ['Vector Is Nearly Zero', { name: 'Vector_IsZero', values: { Tolerance: 0 } }],
  'Whether no part of a vector is further from 0 than the tolerance.',
  ['still', 'stopped', 'small'],
  [A, float('Tolerance', TOLERANCE)],
  math.isNearlyZero,
);

export const LerpVector = inRegisters(
  describe(['Lerp (Vector)', 'VLerp'], 'A point on the line through A and B, which is A at an alpha of 0 and B at 1.', [
    'blend',
    'mix',
    'interpolate',
    'vlerp',
  ]),
  [A, B, float('Alpha')],
  types.vector,
  (code, a, b, alpha) =>
    code.compute(
      'AddVector',
      types.vector,
      a,
      code.compute('ScaleVector', types.vector, differenceOf(code, b, a), alpha),
    ),
);

export const VInterpTo = pursuit(
  'VInterp To',
  'A step towards a point that slows as it gets near, or the whole way if the speed is 0.',
  ['smooth', 'follow', 'interpolate'],
  pursueVector,
);

export const VInterpToConstant = pursuit(
  'VInterp To Constant',
  'A step towards a point at a steady speed, which never overshoots.',
  ['move', 'towards', 'interpolate'],
  pursueVectorSteadily,
);

export const NotEqualVector = formula.bool(
  [
    'Not Equal (Vector)',
    'NotEqual_VectorVector',
    { name: 'NotEqualExactly_VectorVector', values: { ErrorTolerance: 0 } },
  ],
  'Whether any part of two vectors differs by more than the tolerance.',
  ['different', '!='],
  [A, B, float('ErrorTolerance', TOLERANCE)],
  (a, b, tolerance) => !math.isNearlyZero(math.subtract(a, b), tolerance),
);

export const Distance2DSquaredVector = inRegisters(
  describe(
    ['Distance2D Squared (Vector)', 'Vector_Distance2DSquared'],
    'The level distance between two points, times itself.',
    ['horizontal', 'between'],
  ),
  ENDS,
  types.float,
  (code, a, b) => {
    const gap = differenceOf(code, a, b);
    return dotOf(code, gap, gap, 2);
  },
);

export const ClampVectorSizeXY = formula.vector(
  ['Clamp Vector Size XY', 'Vector_ClampSize2D', 'Vector_ClampSizeMax2D'],
  'A vector with its level length held between a minimum and a maximum, and its Z as it was.',
  ['limit', 'horizontal', 'speed'],
  [A, float('Min'), float('Max')],
  (a, min, max) => ({ ...math.clampLength(math.flatten(a), min, max), z: a.z }),
);

export const VectorCosineAngle2D = formula.float(
  'Vector Cosine Angle 2D',
  'The cosine of the angle between two vectors, seen from above.',
  ['dot', 'facing', 'horizontal'],
  [A, B],
  (a, b) => math.dot(math.normalize(math.flatten(a)), math.normalize(math.flatten(b))),
);

export const VectorIsUnit = formula.bool(
  [
    'Vector Is Unit',
    { name: 'Vector_IsNormal', values: { SquaredLengthTolerance: 0.01 } },
    { name: 'Vector_IsUnit', pins: { SquaredLenthTolerance: 'SquaredLengthTolerance' } },
  ],
  'Whether a vector has a length of 1.',
  ['normalized'],
  [A, float('SquaredLengthTolerance', TOLERANCE)],
  (a, tolerance) => Math.abs(1 - math.dot(a, a)) < tolerance,
);
