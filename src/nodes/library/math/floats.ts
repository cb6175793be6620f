import { types } from '../../../graph/types/pin-type.js';
import { exp, ln, pow } from '../../../math/elementary.js';
import { clamp, fractionOfRange, lerp, wrap } from '../../../math/scalar.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { floatFormulas, folds, zeroBecause } from '../formula.js';

const category = 'Math';
const float = floatFormulas(category);
const fold = folds<number>(category, types.float);

const RANGES = [
  pin.float('Value'),
  pin.float('InRangeA'),
  pin.float('InRangeB'),
  pin.float('OutRangeA'),
  pin.float('OutRangeB'),
] as const;

export const AbsoluteFloat = float(
  ['Absolute (Float)', 'Abs'],
  'A number without its minus sign.',
  ['abs', 'positive'],
  [pin.float('A')],
  (a) => Math.abs(a),
);

export const SignFloat = float(
  ['Sign (Float)', 'SignOfFloat'],
  '-1 for a negative number, 1 for a positive one, and 0 for 0.',
  ['direction'],
  [pin.float('A')],
  (a) => Math.sign(a),
);

export const MinFloat = fold(['Min (Float)', 'FMin'], 'The smallest of some numbers.', ['minimum', 'lowest'], (a, b) =>
  Math.min(a, b),
);

export const MaxFloat = fold(['Max (Float)', 'FMax'], 'The largest of some numbers.', ['maximum', 'highest'], (a, b) =>
  Math.max(a, b),
);

export const ClampFloat = float(
  ['Clamp (Float)', 'FClamp'],
  'Keeps a number between a minimum and a maximum.',
  ['limit', 'restrict', 'saturate'],
  [pin.float('Value'), pin.float('Min'), pin.float('Max', 1)],
  (value, min, max) => clamp(value, min, max),
);

export const WrapFloat = float(
  ['Wrap (Float)', 'FWrap'],
  'Takes a number round a range, so that what leaves at one end comes in at the other.',
  ['loop', 'cycle'],
  [pin.float('Value'), pin.float('Min'), pin.float('Max', 1)],
  (value, min, max) => wrap(value, min, max),
);

export const Fraction = float(
  'Fraction',
  "What stands after the decimal point, with the number's sign: -1.25 gives -0.25.",
  ['frac', 'decimal'],
  [pin.float('A')],
  (a) => a % 1,
);

export const Sqrt = float(
  'Sqrt',
  'The square root of a number that is not negative.',
  ['square', 'root'],
  [pin.float('A')],
  (a, context) => (a < 0 ? zeroBecause(`${a} is negative and has no square root`, context) : Math.sqrt(a)),
);

export const Square = float('Square', 'A number times itself.', ['^2', 'squared'], [pin.float('A')], (a) => a * a);

export const Power = float(
  ['Power', 'MultiplyMultiply_FloatFloat'],
  'The base raised to an exponent.',
  ['^', 'pow', 'exponent'],
  [pin.float('Base'), pin.float('Exp')],
  (base, exponent, context) =>
    base === 0 && exponent < 0 ? zeroBecause('0 has no negative power', context) : pow(base, exponent),
);

export const Exp = float('Exp', 'The number e raised to the power A.', ['exponential'], [pin.float('A')], (a) =>
  exp(a),
);

export const Loge = float(
  'Loge',
  'The natural logarithm of a positive number.',
  ['ln', 'logarithm', 'natural'],
  [pin.float('A')],
  (a, context) => (a > 0 ? ln(a) : zeroBecause(`${a} has no logarithm`, context)),
);

export const Log = float(
  'Log',
  'The power to which the base must be raised to give A.',
  ['logarithm'],
  [pin.float('A'), pin.float('Base', 1)],
  (a, base, context) => {
    if (a <= 0 || base <= 0 || base === 1) return zeroBecause(`${a} has no logarithm to the base ${base}`, context);
    const power = ln(a) / ln(base);
    const whole = Math.round(power);
    // The quotient for 1000 to the base 10 falls just short of 3, which Floor would turn into 2.
    return pow(base, whole) === a ? whole : power;
  },
);

export const Hypotenuse = float(
  'Hypotenuse',
  'The long side of a right-angled triangle.',
  ['pythagoras', 'diagonal'],
  [pin.float('Width'), pin.float('Height')],
  (width, height) => Math.sqrt(width * width + height * height),
);

export const SafeDivide = float(
  'Safe Divide',
  'A divided by B, or 0 without a warning if B is 0.',
  ['/', 'zero', 'percent'],
  [pin.float('A'), pin.float('B')],
  (a, b) => (b === 0 ? 0 : a / b),
);

export const SnapToGridFloat = float(
  ['Snap to Grid (Float)', 'GridSnap_Float'],
  'The nearest multiple of the grid size, or the number itself if that size is 0.',
  ['round', 'quantize', 'step'],
  [pin.float('Location'), pin.float('GridSize')],
  (location, size) => (size === 0 ? location : Math.floor(location / size + 0.5) * size),
);

export const NormalizeToRange = float(
  'Normalize to Range',
  'How far along a range a number is: 0 at its lower end, and 1 at its upper end.',
  ['percent', 'unlerp', 'inverse'],
  [pin.float('Value'), pin.float('RangeMin'), pin.float('RangeMax')],
  (value, min, max) => fractionOfRange(value, Math.min(min, max), Math.max(min, max)),
);

export const MapRangeClamped = float(
  'Map Range Clamped',
  'Carries a number from one range to the same place in another, and stops at the ends.',
  ['remap', 'scale'],
  RANGES,
  (value, inA, inB, outA, outB) => lerp(outA, outB, clamp(fractionOfRange(value, inA, inB), 0, 1)),
);

export const MapRangeUnclamped = float(
  [
    'Map Range Unclamped',
    'MapRange',
    { name: 'InverseLerp', pins: { A: 'InRangeA', B: 'InRangeB' }, values: { OutRangeB: 1 } },
  ],
  'Carries a number from one range to the same place in another, even beyond the ends.',
  ['remap', 'scale'],
  RANGES,
  (value, inA, inB, outA, outB) => lerp(outA, outB, fractionOfRange(value, inA, inB)),
);
