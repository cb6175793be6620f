import { types } from '../../../graph/types/pin-type.js';
import { rotateAroundAxis } from '../../../math/axis-angle.js';
import { type Pursuit, pursueVector, pursueVectorSteadily } from '../../../math/pursuit.js';
import { clamp } from '../../../math/scalar.js';
import {
  cross,
  distance,
  dot,
  flatten,
  isNearlyZero,
  normalize,
  subtract,
  UP,
  type Vector,
  type Vector2,
} from '../../../math/vector.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { breaking, dotOf, inRegisters, lengthOf, making } from './in-registers.js';
import { describing, formulasIn, pursuits, TOLERANCE } from './spatial-formulas.js';

const describe = describing('Vector 2D');
const formula = formulasIn('Vector 2D');
const pursuit = pursuits(formula.vector2, pin.vector2);
const { float, vector, vector2 } = pin;
const [A, B] = [vector2('A'), vector2('B')];

const dropZ = ({ x, y }: Vector): Vector2 => ({ x, y });

const inPlane =
  (step: Pursuit<Vector>): Pursuit<Vector2> =>
  (current, target, seconds, speed) =>
    dropZ(step(flatten(current), flatten(target), seconds, speed));

export const MakeVector2D = making(
  describe('Make Vector 2D', 'A 2D vector from its two parts.', ['construct', 'build', 'xy']),
  types.vector2,
);

export const BreakVector2D = breaking(
  describe('Break Vector 2D', 'The two parts of a 2D vector.', ['split', 'xy']),
  vector2('InVec'),
);

export const ToVector2DVector = formula.vector2(
  ['To Vector2D (Vector)', 'Conv_VectorToVector2D'],
  'The X and Y of a vector.',
  ['convert', 'flatten'],
  [vector('InVector')],
  dropZ,
);

export const ToVectorVector2D = formula.vector(
  ['To Vector (Vector2D)', 'Conv_Vector2DToVector'],
  'A vector from a 2D vector and a height.',
  ['convert'],
  [vector2('InVector2D'), float('Z')],
  ({ x, y }, z) => ({ x, y, z }),
);

export const Vector2DLength = inRegisters(
  describe(['Vector 2D Length', 'VSize2D'], 'How long a 2D vector is.', ['magnitude', 'size']),
  [A],
  types.float,
  (code, a) => lengthOf(code, a, 2),
);

export const Vector2DLengthSquared = inRegisters(
  describe(['Vector 2D Length Squared', 'VSize2DSquared'], "A 2D vector's length times itself.", ['magnitude', 'size']),
  [A],
  types.float,
  (code, a) => dotOf(code, a, a, 2),
);

export const Distance2D = formula.float(
  'Distance 2D',
  'How far apart two 2D points are.',
  ['between', 'range'],
  [vector2('V1'), vector2('V2')],
  (a, b) => distance(flatten(a), flatten(b)),
);

export const Normalize2D = formula.vector2(
  ['Normalize 2D', 'Normal2D', 'NormalSafe2D'],
  'The same direction with a length of 1, or zero if there is no direction.',
  ['unit', 'normalise'],
  [A],
  (a) => dropZ(normalize(flatten(a))),
);

export const DotProduct2D = inRegisters(
  describe(
    'Dot Product (2D)',
    'How much two 2D vectors agree, which for unit vectors is the cosine of the angle between them.',
    ['angle', 'facing'],
  ),
  [A, B],
  types.float,
  (code, a, b) => dotOf(code, a, b, 2),
);

export const CrossProduct2D = formula.float(
  'Cross Product (2D)',
  'The area that two 2D vectors span, which is positive if A is X and B is Y.',
  ['side', 'winding'],
  [A, B],
  (a, b) => cross(flatten(a), flatten(b)).z,
);

export const GetRotated2D = formula.vector2(
  'Get Rotated 2D',
  'A 2D vector turned by some degrees, from X towards Y.',
  ['rotate', 'turn'],
  [A, float('AngleDeg')],
  (a, degrees) => dropZ(rotateAroundAxis(flatten(a), UP, degrees)),
);

export const Vector2DInterpTo = pursuit(
  'Vector 2D Interp To',
  'A step towards a 2D point that slows as it gets near, or the whole way if the speed is 0.',
  ['smooth', 'follow', 'interpolate'],
  inPlane(pursueVector),
);

export const Vector2DInterpToConstant = pursuit(
  'Vector 2D Interp To Constant',
  'A step towards a 2D point at a steady speed, which never overshoots.',
  ['move', 'towards', 'interpolate'],
  inPlane(pursueVectorSteadily),
);

const gap = (a: Vector2, b: Vector2): Vector => subtract(flatten(a), flatten(b));
const eachPart = ({ x, y }: Vector2, change: (part: number) => number): Vector2 => ({ x: change(x), y: change(y) });

export const Vector2DZero = formula.vector2(
  'Vector 2D Zero',
  'The 2D vector 0, 0.',
  ['constant', 'origin'],
  [],
  () => ({ x: 0, y: 0 }),
);

export const Vector2DOne = formula.vector2('Vector 2D One', 'The 2D vector 1, 1.', ['constant'], [], () => ({
  x: 1,
  y: 1,
}));

export const AddToEachPart2D = formula.vector2(
  ['Add to Each Part 2D', 'Add_Vector2DFloat'],
  'A 2D vector with a number added to its X and its Y.',
  ['+', 'plus'],
  [A, float('B')],
  (a, b) => eachPart(a, (part) => part + b),
);

export const SubtractFromEachPart2D = formula.vector2(
  ['Subtract from Each Part 2D', 'Subtract_Vector2DFloat'],
  'A 2D vector with a number taken from its X and its Y.',
  ['-', 'minus'],
  [A, float('B')],
  (a, b) => eachPart(a, (part) => part - b),
);

export const Negated2D = formula.vector2(
  'Negated 2D',
  'A 2D vector that points the opposite way.',
  ['invert', 'reverse'],
  [A],
  (a) => eachPart(a, (part) => 0 - part),
);

export const GetAbs2D = formula.vector2(
  'Get Abs 2D',
  'A 2D vector with no minus sign on either part.',
  ['absolute', 'positive'],
  [A],
  (a) => eachPart(a, Math.abs),
);

export const ClampAxes2D = formula.vector2(
  'Clamp Axes 2D',
  'A 2D vector with each part held between a minimum and a maximum.',
  ['limit'],
  [A, float('MinAxisVal'), float('MaxAxisVal')],
  (a, min, max) => eachPart(a, (part) => clamp(part, min, max)),
);

export const DistanceSquared2D = formula.float(
  'Distance Squared 2D',
  'The distance between two 2D points, times itself.',
  ['between', 'range'],
  [vector2('V1'), vector2('V2')],
  (a, b) => dot(gap(a, b), gap(a, b)),
);

export const IsNearlyZero2D = formula.bool(
  ['Is Nearly Zero 2D', { name: 'IsZero2D', values: { Tolerance: 0 } }],
  'Whether neither part of a 2D vector is further from 0 than the tolerance.',
  ['still', 'small'],
  [A, float('Tolerance', TOLERANCE)],
  (a, tolerance) => isNearlyZero(flatten(a), tolerance),
);

export const EqualVector2D = formula.bool(
  [
    'Equal (Vector2D)',
    'EqualEqual_Vector2DVector2D',
    { name: 'EqualExactly_Vector2DVector2D', values: { ErrorTolerance: 0 } },
  ],
  'Whether neither part of two 2D vectors differs by more than the tolerance.',
  ['nearly', 'same'],
  [A, B, float('ErrorTolerance', TOLERANCE)],
  (a, b, tolerance) => isNearlyZero(gap(a, b), tolerance),
);

export const NotEqualVector2D = formula.bool(
  [
    'Not Equal (Vector2D)',
    'NotEqual_Vector2DVector2D',
    { name: 'NotEqualExactly_Vector2DVector2D', values: { ErrorTolerance: 0 } },
  ],
  'Whether a part of two 2D vectors differs by more than the tolerance.',
  ['different', '!='],
  [A, B, float('ErrorTolerance', TOLERANCE)],
  (a, b, tolerance) => !isNearlyZero(gap(a, b), tolerance),
);
