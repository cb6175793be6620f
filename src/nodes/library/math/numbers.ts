import type { NodeContext } from '../../../framework/node-context.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { formulas, zeroBecause } from '../formula.js';

const category = 'Math';
const int = formulas(category, pin.int);
const int64 = formulas(category, pin.int64);
const byte = formulas(category, pin.byte);
const float = formulas(category, pin.float);
const bool = formulas(category, pin.bool);

const toInt64 = (whole: number, context: NodeContext): bigint =>
  BigInt.asIntN(64, BigInt(Number.isFinite(whole) ? whole : zeroBecause(`A is ${whole}`, context)));

export const Truncate = int(
  ['Truncate', 'FTrunc'],
  'Drops the fraction: 1.6 gives 1, and -1.6 gives -1.',
  ['toint'],
  [pin.float('A')],
  (a) => a | 0,
);

export const Round = int(
  'Round',
  'The nearest whole number. A half goes up: 1.5 gives 2, and -1.5 gives -1.',
  ['nearest'],
  [pin.float('A')],
  (a) => Math.floor(a + 0.5) | 0,
);

export const Floor = int(
  ['Floor', 'FFloor'],
  'Rounds down: 1.6 gives 1, and -1.6 gives -2.',
  ['round', 'down'],
  [pin.float('A')],
  (a) => Math.floor(a) | 0,
);

export const Ceil = int(
  ['Ceil', 'FCeil'],
  'Rounds up: 1.2 gives 2, and -1.6 gives -1.',
  ['round', 'up', 'ceiling'],
  [pin.float('A')],
  (a) => Math.ceil(a) | 0,
);

export const TruncateToInteger64 = int64(
  ['Truncate to Integer64', 'FTrunc64', 'Conv_DoubleToInt64'],
  'Drops the fraction of a number that may be too large for an int.',
  ['toint64'],
  [pin.float('A')],
  (a, context) => toInt64(Math.trunc(a), context),
);

export const RoundToInteger64 = int64(
  ['Round to Integer64', 'Round64'],
  'The nearest whole number, for one that may be too large for an int.',
  ['nearest', 'int64'],
  [pin.float('A')],
  (a, context) => toInt64(Math.round(a), context),
);

export const FloorToInteger64 = int64(
  ['Floor to Integer64', 'FFloor64'],
  'Rounds down a number that may be too large for an int.',
  ['round', 'down', 'int64'],
  [pin.float('A')],
  (a, context) => toInt64(Math.floor(a), context),
);

export const CeilToInteger64 = int64(
  ['Ceil to Integer64', 'FCeil64'],
  'Rounds up a number that may be too large for an int.',
  ['round', 'up', 'int64'],
  [pin.float('A')],
  (a, context) => toInt64(Math.ceil(a), context),
);

export const DivisionWholeAndRemainder = defineNode({
  name: 'DivisionWholeAndRemainder',
  unreal: ['FMod'],
  label: 'Division (Whole and Remainder)',
  category,
  doc: 'How many whole times the divisor fits into the dividend, and what is left over.',
  keywords: ['fmod', 'divmod', 'quotient'],
  pure: true,
  inputs: [pin.float('Dividend'), pin.float('Divisor')],
  outputs: [pin.float('Remainder'), pin.int('ReturnValue')],
  run(dividend, divisor, context) {
    const remainder = dividend % divisor;
    if (Number.isNaN(remainder)) {
      return { Remainder: 0, ReturnValue: zeroBecause(`${dividend} cannot be divided by ${divisor}`, context) };
    }
    // Counting from the remainder keeps the two results in step where the plain quotient would round up.
    return { Remainder: remainder, ReturnValue: Math.round((dividend - remainder) / divisor) | 0 };
  },
});

export const ToFloatInteger = float(
  [
    'To Float (Integer)',
    'Conv_IntToFloat',
    'Conv_IntToDouble',
    { name: 'Conv_ByteToFloat', pins: { InByte: 'InInt' } },
    { name: 'Conv_ByteToDouble', pins: { InByte: 'InInt' } },
  ],
  'A whole number as a float, so that dividing it keeps the fraction.',
  ['convert', 'cast'],
  [pin.int('InInt')],
  (value) => value,
);

export const ToFloatInteger64 = float(
  ['To Float (Integer64)', 'Conv_Int64ToDouble'],
  'The float that is nearest to a 64-bit whole number.',
  ['convert', 'cast'],
  [pin.int64('InInt')],
  (value) => Number(value),
);

export const ToFloatBoolean = float(
  ['To Float (Boolean)', 'Conv_BoolToFloat', 'Conv_BoolToDouble'],
  '1.0 for true, and 0.0 for false.',
  ['convert', 'cast'],
  [pin.bool('InBool')],
  (value) => Number(value),
);

export const ToIntegerBoolean = int(
  ['To Integer (Boolean)', 'Conv_BoolToInt'],
  '1 for true, and 0 for false.',
  ['convert', 'cast'],
  [pin.bool('InBool')],
  (value) => Number(value),
);

export const ToIntegerByte = int(
  ['To Integer (Byte)', 'Conv_ByteToInt'],
  'A byte as an int, so that sums with it do not wrap at 256.',
  ['convert', 'cast', 'widen'],
  [pin.byte('InByte')],
  (value) => value,
);

export const ToIntegerInteger64 = int(
  ['To Integer (Integer64)', 'Conv_Int64ToInt'],
  'A 64-bit whole number as an int, wrapped if it does not fit.',
  ['convert', 'cast', 'narrow'],
  [pin.int64('InInt')],
  (value) => Number(BigInt.asIntN(32, value)),
);

export const ToInteger64Integer = int64(
  ['To Integer64 (Integer)', 'Conv_IntToInt64', { name: 'Conv_ByteToInt64', pins: { InByte: 'InInt' } }],
  'An int as a 64-bit whole number, so that sums with it have room to grow.',
  ['convert', 'cast', 'widen'],
  [pin.int('InInt')],
  (value) => BigInt(value),
);

export const ToByteInteger = byte(
  ['To Byte (Integer)', 'Conv_IntToByte'],
  'A whole number as a byte, wrapped at 256.',
  ['convert', 'cast', 'narrow'],
  [pin.int('InInt')],
  (value) => value & 255,
);

export const ToByteInteger64 = byte(
  ['To Byte (Integer64)', 'Conv_Int64ToByte'],
  'A 64-bit whole number as a byte, wrapped at 256.',
  ['convert', 'cast', 'narrow'],
  [pin.int64('InInt')],
  (value) => Number(BigInt.asUintN(8, value)),
);

export const ToByteBoolean = byte(
  ['To Byte (Boolean)', 'Conv_BoolToByte'],
  'The byte 1 for true, and 0 for false.',
  ['convert', 'cast'],
  [pin.bool('InBool')],
  (value) => Number(value),
);

export const ToBooleanInteger = bool(
  ['To Boolean (Integer)', 'Conv_IntToBool'],
  'False for 0, and true for any other number.',
  ['convert', 'cast'],
  [pin.int('InInt')],
  (value) => value !== 0,
);
