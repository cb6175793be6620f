import { clamp } from '../../../math/scalar.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { formulas, nameFromLabel } from '../formula.js';
import { conversionsTo, PRINTABLE_KINDS } from './printable-kinds.js';

const category = 'String';
const bool = formulas(category, pin.bool);
const int = formulas(category, pin.int);
const int64 = formulas(category, pin.int64);
const float = formulas(category, pin.float);
const string = formulas(category, pin.string);
const name = formulas(category, pin.name);

const IN_STRING = pin.string('InString');
const DECIMAL = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)`;
const FLOAT = String.raw`\s*(${DECIMAL}(?:e[+-]?\d+)?)`;
const ONLY_DECIMAL = new RegExp(`^${DECIMAL}$`);
const LEADING_FLOAT = new RegExp(`^${FLOAT}`, 'i');

/** The whole number that a text starts with, held to what fits in so many bits. */
function leadingWhole(text: string, bits: bigint): bigint {
  // Twenty digits are too many for any type, so those after them make no difference.
  const [, sign, digits] = /^\s*([+-]?)0*(\d{0,20})/.exec(text) as RegExpExecArray;
  const bound = 1n << (bits - 1n);
  return clamp(BigInt(`${sign}0${digits}`), -bound, bound - 1n);
}

function floatAt(pattern: RegExp, text: string): number | undefined {
  const found = pattern.exec(text);
  return found ? clamp(Number(found[1]), -Number.MAX_VALUE, Number.MAX_VALUE) : undefined;
}

/** A node that reads a value in the form in which it is printed. Each part is found by its initial, in any order. */
function reader(
  kind: string,
  result: NativePin,
  parts: readonly string[],
  example: string,
  optional: Readonly<Record<string, number>> = {},
): NativeNode {
  const label = `String to ${kind}`;
  const patterns = parts.map((part) => new RegExp(String.raw`\b${part[0]}\s*=${FLOAT}`, 'i'));
  return defineNode<[NativePin<string>], [NativePin, NativePin]>({
    name: nameFromLabel(label),
    label,
    unreal: [`Conv_StringTo${kind}`],
    category,
    doc: `Reads a string such as "${example}", or gives zeros and false if a part is missing.`,
    keywords: ['parse', 'convert'],
    pure: true,
    inputs: [IN_STRING],
    outputs: [result, pin.bool('OutIsValid')],
    run(text) {
      const numbers = parts.map((part, index) => floatAt(patterns[index], text) ?? optional[part]);
      const isValid = numbers.every((number) => number !== undefined);
      const value = Object.fromEntries(parts.map((part, index) => [part, isValid ? numbers[index] : 0]));
      return { [result.name]: value, OutIsValid: isValid };
    },
  });
}

export const IsNumeric = bool(
  'Is Numeric',
  'Whether a string holds a number and nothing else: digits, with at most a sign and a decimal point.',
  ['number', 'digits', 'validate'],
  [pin.string('SourceString')],
  (text) => ONLY_DECIMAL.test(text),
);

export const StringToInteger = int(
  ['String to Integer', 'Conv_StringToInt'],
  'The whole number that a string starts with, or 0 if there is none.',
  ['parse', 'convert', 'toint', 'atoi'],
  [IN_STRING],
  (text) => Number(leadingWhole(text, 32n)),
);

export const StringToInteger64 = int64(
  ['String to Integer64', 'Conv_StringToInt64'],
  'The 64-bit whole number that a string starts with, or 0 if there is none.',
  ['parse', 'convert', 'int64'],
  [IN_STRING],
  (text) => leadingWhole(text, 64n),
);

export const StringToFloat = float(
  ['String to Float', 'Conv_StringToFloat', 'Conv_StringToDouble'],
  'The number that a string starts with, or 0 if there is none.',
  ['parse', 'convert', 'tofloat', 'atof'],
  [IN_STRING],
  (text) => floatAt(LEADING_FLOAT, text) ?? 0,
);

export const StringToVector = reader('Vector', pin.vector('OutConvertedVector'), ['x', 'y', 'z'], 'X=1 Y=2 Z=3');
export const StringToVector2D = reader('Vector2D', pin.vector2('OutConvertedVector2D'), ['x', 'y'], 'X=1 Y=2');
export const StringToRotator = reader(
  'Rotator',
  pin.rotator('OutConvertedRotator'),
  ['pitch', 'yaw', 'roll'],
  'P=0 Y=90 R=0',
);
export const StringToColor = reader(
  'Color',
  pin.color('OutConvertedColor'),
  ['r', 'g', 'b', 'a'],
  '(R=1,G=0.5,B=0,A=1)',
  { a: 1 },
);

export const StringToName = name(
  ['String to Name', 'Conv_StringToName', { name: 'K2Node_GetEnumeratorName', pins: { Enumerator: 'InString' } }],
  'A string, or any single value, as a name, in which letter case does not count.',
  ['convert', 'toname'],
  [IN_STRING],
  (text) => text,
);

export const ToString = string(
  [
    'To String',
    ...conversionsTo('String', PRINTABLE_KINDS),
    { name: 'K2Node_GetEnumeratorNameAsString', pins: { Enumerator: 'Value' } },
  ],
  'Any single value, written as Print String would write it.',
  ['convert', 'cast'],
  [pin.string('Value')],
  (text) => text,
);
