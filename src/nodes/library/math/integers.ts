import { types } from '../../../graph/types/pin-type.js';
import { clamp, wrap } from '../../../math/scalar.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { folds, formulas } from '../formula.js';

const category = 'Math';
const int = formulas(category, pin.int);
const int64 = formulas(category, pin.int64);
const intFold = folds<number>(category, types.int);
const int64Fold = folds<bigint>(category, types.int64);
const byteFold = folds<number>(category, types.byte);

export const AbsoluteInteger = int(
  ['Absolute (Integer)', 'Abs_Int'],
  'A whole number without its minus sign.',
  ['abs', 'positive'],
  [pin.int('A')],
  (a) => Math.abs(a) | 0,
);

export const SignInteger = int(
  ['Sign (Integer)', 'SignOfInteger'],
  '-1 for a negative number, 1 for a positive one, and 0 for 0.',
  ['direction'],
  [pin.int('A')],
  (a) => Math.sign(a),
);

export const MinInteger = intFold(
  ['Min (Integer)', 'Min'],
  'The smallest of some whole numbers.',
  ['minimum', 'lowest'],
  (a, b) => Math.min(a, b),
);

export const MaxInteger = intFold(
  ['Max (Integer)', 'Max'],
  'The largest of some whole numbers.',
  ['maximum', 'highest'],
  (a, b) => Math.max(a, b),
);

export const ClampInteger = int(
  ['Clamp (Integer)', 'Clamp'],
  'Keeps a whole number between a minimum and a maximum, both included.',
  ['limit', 'restrict'],
  [pin.int('Value'), pin.int('Min'), pin.int('Max')],
  (value, min, max) => clamp(value, min, max),
);

export const WrapInteger = int(
  ['Wrap (Integer)', 'Wrap'],
  'Takes a whole number round a range whose ends are one point, as on a clock: 13 in 0 to 12 gives 1.',
  ['loop', 'cycle'],
  [pin.int('Value'), pin.int('Min'), pin.int('Max', 100)],
  (value, min, max) => wrap(value, min, max),
);

export const BitwiseAND = intFold(
  ['Bitwise AND', 'And_IntInt'],
  'The bits that are set in every input.',
  ['&', 'mask', 'flags'],
  (a, b) => a & b,
);

export const BitwiseOR = intFold(
  ['Bitwise OR', 'Or_IntInt'],
  'The bits that are set in any input.',
  ['|', 'mask', 'flags'],
  (a, b) => a | b,
);

export const BitwiseXOR = intFold(
  ['Bitwise XOR', 'Xor_IntInt'],
  'The bits that are set in an odd number of the inputs.',
  ['^', 'toggle', 'flags'],
  (a, b) => a ^ b,
);

export const BitwiseNOT = int(
  ['Bitwise NOT', 'Not_Int'],
  'Flips all 32 bits of a whole number.',
  ['~', 'invert', 'flags'],
  [pin.int('A')],
  (a) => ~a,
);

export const AbsoluteInteger64 = int64(
  ['Absolute (Integer64)', 'Abs_Int64'],
  'A 64-bit whole number without its minus sign.',
  ['abs', 'positive'],
  [pin.int64('A')],
  (a) => BigInt.asIntN(64, a < 0n ? -a : a),
);

export const SignInteger64 = int64(
  ['Sign (Integer64)', 'SignOfInteger64'],
  '-1 for a negative 64-bit number, 1 for a positive one, and 0 for 0.',
  ['direction'],
  [pin.int64('A')],
  (a) => clamp<bigint>(a, -1n, 1n),
);

export const MinInteger64 = int64Fold(
  ['Min (Integer64)', 'MinInt64'],
  'The smallest of some 64-bit whole numbers.',
  ['minimum', 'lowest'],
  // biome-ignore lint/complexity/useMathMinMax: Math.min takes no bigint
  (a, b) => (a < b ? a : b),
);

export const MaxInteger64 = int64Fold(
  ['Max (Integer64)', 'MaxInt64'],
  'The largest of some 64-bit whole numbers.',
  ['maximum', 'highest'],
  // biome-ignore lint/complexity/useMathMinMax: Math.max takes no bigint
  (a, b) => (a > b ? a : b),
);

export const ClampInteger64 = int64(
  ['Clamp (Integer64)', 'ClampInt64'],
  'Keeps a 64-bit whole number between a minimum and a maximum, both included.',
  ['limit', 'restrict'],
  [pin.int64('Value'), pin.int64('Min'), pin.int64('Max')],
  (value, min, max) => clamp(value, min, max),
);

export const BitwiseANDInteger64 = int64Fold(
  ['Bitwise AND (Integer64)', 'And_Int64Int64'],
  'The bits that are set in every 64-bit input.',
  ['&', 'mask', 'flags'],
  (a, b) => a & b,
);

export const BitwiseORInteger64 = int64Fold(
  ['Bitwise OR (Integer64)', 'Or_Int64Int64'],
  'The bits that are set in any 64-bit input.',
  ['|', 'mask', 'flags'],
  (a, b) => a | b,
);

export const BitwiseXORInteger64 = int64Fold(
  ['Bitwise XOR (Integer64)', 'Xor_Int64Int64'],
  'The bits that are set in an odd number of the 64-bit inputs.',
  ['^', 'toggle', 'flags'],
  (a, b) => a ^ b,
);

export const BitwiseNOTInteger64 = int64(
  ['Bitwise NOT (Integer64)', 'Not_Int64'],
  'Flips all 64 bits of a whole number.',
  ['~', 'invert', 'flags'],
  [pin.int64('A')],
  (a) => ~a,
);

export const MinByte = byteFold(['Min (Byte)', 'BMin'], 'The smallest of some bytes.', ['minimum', 'lowest'], (a, b) =>
  Math.min(a, b),
);

export const MaxByte = byteFold(['Max (Byte)', 'BMax'], 'The largest of some bytes.', ['maximum', 'highest'], (a, b) =>
  Math.max(a, b),
);
