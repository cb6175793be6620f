import type { NodeContext } from '../../../framework/node-context.js';
import {
  acos,
  asin,
  atan2,
  cos,
  cosDegrees,
  sin,
  sinDegrees,
  tan,
  toDegrees,
  toRadians,
} from '../../../math/elementary.js';
import { clampToArc, signedDegrees, stepTowards, unsignedDegrees } from '../../../math/scalar.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { floatFormulas, zeroBecause } from '../formula.js';

const float = floatFormulas('Trigonometry');

/** A dot product of two unit vectors can stray past 1 by rounding, which deserves an answer and no warning. */
function inverse(of: (ratio: number) => number, ratio: number, context: NodeContext): number {
  if (Math.abs(ratio) > 1.0001) return zeroBecause(`${ratio} is outside -1 to 1`, context);
  return of(Math.max(-1, Math.min(1, ratio)));
}

export const GetPI = float(
  'Get PI',
  'The number pi, which is half a turn in radians.',
  ['3.14', 'constant'],
  [],
  () => Math.PI,
);

export const GetTAU = float(
  'Get TAU',
  'Twice pi, which is a whole turn in radians.',
  ['6.28', 'constant'],
  [],
  () => 2 * Math.PI,
);

export const MultiplyByPi = float(
  'Multiply by Pi',
  'A number times pi.',
  ['*', 'radians'],
  [pin.float('Value')],
  (value) => value * Math.PI,
);

export const DegreesToRadians = float(
  'Degrees to Radians',
  'An angle in degrees, as radians.',
  ['d2r', 'convert'],
  [pin.float('A')],
  (a) => toRadians(a),
);

export const RadiansToDegrees = float(
  'Radians to Degrees',
  'An angle in radians, as degrees.',
  ['r2d', 'convert'],
  [pin.float('A')],
  (a) => toDegrees(a),
);

export const SinDegrees = float(
  ['Sin (Degrees)', 'DegSin'],
  'The sine of an angle in degrees.',
  ['sine', 'wave'],
  [pin.float('A')],
  (a) => sinDegrees(a),
);

export const CosDegrees = float(
  ['Cos (Degrees)', 'DegCos'],
  'The cosine of an angle in degrees.',
  ['cosine', 'wave'],
  [pin.float('A')],
  (a) => cosDegrees(a),
);

export const TanDegrees = float(
  ['Tan (Degrees)', 'DegTan'],
  'The tangent of an angle in degrees.',
  ['tangent', 'slope'],
  [pin.float('A')],
  (a, context) => {
    const cosine = cosDegrees(a);
    return cosine === 0 ? zeroBecause(`${a} degrees have no tangent`, context) : sinDegrees(a) / cosine;
  },
);

export const SinRadians = float(
  ['Sin (Radians)', 'Sin'],
  'The sine of an angle in radians.',
  ['sine', 'wave'],
  [pin.float('A')],
  (a) => sin(a),
);

export const CosRadians = float(
  ['Cos (Radians)', 'Cos'],
  'The cosine of an angle in radians.',
  ['cosine', 'wave'],
  [pin.float('A')],
  (a) => cos(a),
);

export const TanRadians = float(
  ['Tan (Radians)', 'Tan'],
  'The tangent of an angle in radians.',
  ['tangent', 'slope'],
  [pin.float('A')],
  (a) => tan(a),
);

export const AsinDegrees = float(
  ['Asin (Degrees)', 'DegAsin'],
  'The angle in degrees whose sine is A.',
  ['arcsine', 'inverse'],
  [pin.float('A')],
  (a, context) => toDegrees(inverse(asin, a, context)),
);

export const AcosDegrees = float(
  ['Acos (Degrees)', 'DegAcos'],
  'The angle in degrees whose cosine is A.',
  ['arccosine', 'inverse'],
  [pin.float('A')],
  (a, context) => toDegrees(inverse(acos, a, context)),
);

export const AtanDegrees = float(
  ['Atan (Degrees)', 'DegAtan'],
  'The angle in degrees whose tangent is A.',
  ['arctangent', 'inverse'],
  [pin.float('A')],
  (a) => toDegrees(atan2(a, 1)),
);

export const Atan2Degrees = float(
  ['Atan2 (Degrees)', 'DegAtan2'],
  'The angle in degrees from the X axis to the point at X and Y.',
  ['arctangent', 'heading'],
  [pin.float('Y'), pin.float('X')],
  (y, x) => toDegrees(atan2(y, x)),
);

export const AsinRadians = float(
  ['Asin (Radians)', 'Asin'],
  'The angle in radians whose sine is A.',
  ['arcsine', 'inverse'],
  [pin.float('A')],
  (a, context) => inverse(asin, a, context),
);

export const AcosRadians = float(
  ['Acos (Radians)', 'Acos'],
  'The angle in radians whose cosine is A.',
  ['arccosine', 'inverse'],
  [pin.float('A')],
  (a, context) => inverse(acos, a, context),
);

export const AtanRadians = float(
  ['Atan (Radians)', 'Atan'],
  'The angle in radians whose tangent is A.',
  ['arctangent', 'inverse'],
  [pin.float('A')],
  (a) => atan2(a, 1),
);

export const Atan2Radians = float(
  ['Atan2 (Radians)', 'Atan2'],
  'The angle in radians from the X axis to the point at X and Y.',
  ['arctangent', 'heading'],
  [pin.float('Y'), pin.float('X')],
  (y, x) => atan2(y, x),
);

export const ClampAxis = float(
  'Clamp Axis',
  'The same angle, from 0 up to 360 degrees.',
  ['wrap', 'angle'],
  [pin.float('Angle')],
  (angle) => unsignedDegrees(angle),
);

export const NormalizeAxis = float(
  'Normalize Axis',
  'The same angle, from -180 to 180 degrees.',
  ['wrap', 'angle', 'unwind'],
  [pin.float('Angle')],
  (angle) => signedDegrees(angle),
);

export const ClampAngle = float(
  'Clamp Angle',
  'Keeps an angle on the arc from a minimum up to a maximum, and gives it from -180 to 180 degrees.',
  ['limit', 'pitch', 'yaw'],
  [pin.float('AngleDegrees'), pin.float('MinAngleDegrees'), pin.float('MaxAngleDegrees')],
  (angle, min, max) => clampToArc(angle, min, max),
);

export const FixedTurn = float(
  'Fixed Turn',
  'Turns an angle the short way towards another by at most so many degrees, and gives it from 0 up to 360.',
  ['rotate', 'towards', 'angle'],
  [pin.float('InCurrent'), pin.float('InDesired'), pin.float('InDeltaRate')],
  (current, desired, rate) =>
    unsignedDegrees(current + stepTowards(0, signedDegrees(desired - current), Math.abs(rate))),
);
