import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { defineEnum, type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { printer } from '../../core/printing.js';
import { withinLimit } from '../../text/length-limit.js';
import { MOST_DIGITS, numeral, ROUNDINGS } from '../../text/numerals.js';
import { formulas, type Naming } from '../formula.js';
import { conversionsTo } from './printable-kinds.js';

const category = 'Text';
const bool = formulas(category, pin.bool);
const text = formulas(category, pin.text);

export const RoundingMode = defineEnum('RoundingMode', ROUNDINGS);

const IN_TEXT = [pin.text('InText')] as const;
const WHOLE_STYLE = [
  pin.bool('AlwaysSign'),
  pin.bool('UseGrouping', true),
  pin.int('MinimumIntegralDigits', 1),
  pin.int('MaximumIntegralDigits', MOST_DIGITS),
] as const;

function wholeToText(naming: Naming, doc: string, number: NativePin<number | bigint>): NativeNode {
  return text(
    naming,
    doc,
    ['convert', 'format', 'digits', 'zeros'],
    [number, ...WHOLE_STYLE],
    (value, alwaysSign, grouping, minWhole, maxWhole) =>
      numeral(value, { alwaysSign, grouping, minWhole, maxWhole, maxFraction: 0 }),
  );
}

function floatToText(naming: Naming, doc: string, { shift, unit }: { shift: number; unit: string }): NativeNode {
  return text(
    naming,
    doc,
    ['convert', 'format', 'decimals', 'round'],
    [
      pin.float('Value'),
      pin.enum('RoundingMode', RoundingMode),
      ...WHOLE_STYLE,
      pin.int('MinimumFractionalDigits'),
      pin.int('MaximumFractionalDigits', 3),
    ],
    (value, rounding, alwaysSign, grouping, minWhole, maxWhole, minFraction, maxFraction) =>
      numeral(value, { rounding, alwaysSign, grouping, minWhole, maxWhole, minFraction, maxFraction, shift }) + unit,
  );
}

export const ToTextInteger = wholeToText(
  ['To Text (Integer)', 'Conv_IntToText', 'Conv_ByteToText'],
  'A whole number for players to read, such as "1,250" or "007".',
  pin.int('Value'),
);

export const ToTextInteger64 = wholeToText(
  ['To Text (Integer64)', 'Conv_Int64ToText'],
  'A 64-bit whole number for players to read, such as "9,000,000,000".',
  pin.int64('Value'),
);

export const ToTextFloat = floatToText(
  ['To Text (Float)', 'Conv_FloatToText', 'Conv_DoubleToText'],
  'A number for players to read, with as many decimals as you choose.',
  { shift: 0, unit: '' },
);

export const AsPercent = floatToText(['As Percent', 'AsPercent_Float'], 'A share as a percentage: 0.25 gives "25%".', {
  shift: 2,
  unit: '%',
});

export const ToText = text(
  [
    'To Text',
    ...conversionsTo('Text', [
      'String',
      'Name',
      'Bool',
      'Vector',
      'Vector2d',
      'Rotator',
      'Transform',
      'Color',
      'Object',
    ]),
  ],
  'A string, or any single value, as text, written as Print String would write it.',
  ['convert', 'cast'],
  [pin.string('Value')],
  (value) => value,
);

export const TextIsEmpty = bool(
  'Text Is Empty',
  'Whether a text has no characters at all.',
  ['blank', 'nothing'],
  IN_TEXT,
  (value) => value === '',
);

export const TextToUpper = text(
  'Text to Upper',
  'A text in capital letters.',
  ['uppercase', 'caps'],
  IN_TEXT,
  (value) => withinLimit(value.toUpperCase()),
);

export const TextToLower = text('Text to Lower', 'A text in small letters.', ['lowercase'], IN_TEXT, (value) =>
  withinLimit(value.toLowerCase()),
);

export const TextTrimPreceding = text(
  'Text Trim Preceding',
  'Removes spaces and line breaks from the start of a text.',
  ['strip', 'whitespace', 'leading'],
  IN_TEXT,
  (value) => value.trimStart(),
);

export const TextTrimTrailing = text(
  'Text Trim Trailing',
  'Removes spaces and line breaks from the end of a text.',
  ['strip', 'whitespace'],
  IN_TEXT,
  (value) => value.trimEnd(),
);

export const TextTrimPrecedingAndTrailing = text(
  'Text Trim Preceding and Trailing',
  'Removes spaces and line breaks from both ends of a text.',
  ['strip', 'whitespace'],
  IN_TEXT,
  (value) => value.trim(),
);

export const PrintText = printer(
  'PrintText',
  'Shows a text on the screen, and writes it to the log.',
  ['log', 'say', 'debug'],
  pin.text('InText', 'Hello'),
);
