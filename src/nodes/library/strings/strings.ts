import { checkSize } from '../../../graph/types/traits.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { joined, withinLimit } from '../../text/length-limit.js';
import { formulas, zeroBecause } from '../formula.js';
import { STRING_BUILDERS } from './printable-kinds.js';

const category = 'String';
const bool = formulas(category, pin.bool);
const int = formulas(category, pin.int);
const string = formulas(category, pin.string);
const strings = formulas(category, (name) => pin.array(pin.string(name)));

const SOURCE = pin.string('SourceString');
const COUNTED = [SOURCE, pin.int('Count')] as const;

/** The part of a range that lies within the text. */
const between = (text: string, from: number, to: number): string => text.slice(Math.max(0, from), Math.max(0, to));

function padding(side: 'Left' | 'Right'): NativeNode {
  return string(
    `${side} Pad`,
    `Adds spaces on the ${side.toLowerCase()} until a string has so many characters.`,
    ['align', 'fill', 'width'],
    [SOURCE, pin.int('ChCount')],
    (text, length) => {
      checkSize(length, 'characters');
      return side === 'Left' ? text.padStart(length) : text.padEnd(length);
    },
  );
}

export const Len = int(
  'Len',
  'How many characters a string has.',
  ['length', 'size', 'count'],
  [pin.string('S')],
  (text) => text.length,
);

export const IsEmpty = bool(
  'Is Empty',
  'Whether a string has no characters at all.',
  ['blank', 'nothing'],
  [pin.string('InString')],
  (text) => text === '',
);

export const GetSubstring = string(
  'Get Substring',
  'The part of a string that starts at an index, counting from 0, and has a given length.',
  ['slice', 'part', 'character'],
  [SOURCE, pin.int('StartIndex'), pin.int('Length', 1)],
  (text, start, length) => between(text, start, start + length),
);

export const Mid = string(
  'Mid',
  'So many characters from the middle of a string, where the first is at 0.',
  ['substring', 'slice'],
  [SOURCE, pin.int('Start'), pin.int('Count')],
  (text, start, count) => between(text, start, start + count),
);

export const Left = string(
  'Left',
  'The first so many characters of a string.',
  ['start', 'prefix', 'truncate'],
  COUNTED,
  (text, count) => between(text, 0, count),
);

export const Right = string(
  'Right',
  'The last so many characters of a string.',
  ['end', 'suffix'],
  COUNTED,
  (text, count) => between(text, text.length - count, text.length),
);

export const LeftChop = string(
  'Left Chop',
  'The left part of a string, after so many characters are cut off its end.',
  ['remove', 'backspace'],
  COUNTED,
  (text, count) => between(text, 0, text.length - count),
);

export const RightChop = string(
  'Right Chop',
  'The right part of a string, after so many characters are cut off its start.',
  ['remove', 'skip'],
  COUNTED,
  (text, count) => between(text, count, text.length),
);

export const LeftPad = padding('Left');
export const RightPad = padding('Right');

export const Trim = string(
  'Trim',
  'Removes spaces and line breaks from the start of a string, but not from its end.',
  ['strip', 'whitespace', 'leading'],
  [SOURCE],
  (text) => text.trimStart(),
);

export const TrimTrailing = string(
  'Trim Trailing',
  'Removes spaces and line breaks from the end of a string.',
  ['strip', 'whitespace'],
  [SOURCE],
  (text) => text.trimEnd(),
);

export const ToUpper = string('To Upper', 'A string in capital letters.', ['uppercase', 'caps'], [SOURCE], (text) =>
  withinLimit(text.toUpperCase()),
);

export const ToLower = string('To Lower', 'A string in small letters.', ['lowercase'], [SOURCE], (text) =>
  withinLimit(text.toLowerCase()),
);

export const Reverse = string('Reverse', 'A string written backwards.', ['flip', 'mirror'], [SOURCE], (text) =>
  Array.from(text).reverse().join(''),
);

export const JoinStringArray = string(
  'Join String Array',
  'Joins the strings in an array, with a separator between each two.',
  ['concatenate', 'implode', 'list'],
  [pin.array(pin.string('SourceArray')), pin.string('Separator', ' ')],
  (pieces, separator) => joined(pieces, separator),
);

export const BuildString = string(
  ['Build String', STRING_BUILDERS],
  'Adds a prefix, any single value and a suffix to the end of a string.',
  ['append', 'label'],
  [pin.string('AppendTo'), pin.string('Prefix'), pin.string('Value'), pin.string('Suffix')],
  (text, prefix, value, suffix) => joined([text, prefix, value, suffix]),
);

export const GetCharacterArrayFromString = strings(
  'Get Character Array from String',
  'Each character of a string, as a string of its own.',
  ['letters', 'split', 'typewriter'],
  [SOURCE],
  (text) => Array.from(text),
);

export const GetCharacterAsNumber = int(
  'Get Character as Number',
  'The Unicode number of the character at an index, counting from 0: "A" gives 65.',
  ['ascii', 'code', 'ord'],
  [SOURCE, pin.int('Index')],
  (text, index, context) =>
    text.codePointAt(index) ?? zeroBecause(`Index ${index} is outside a string of length ${text.length}`, context),
);
