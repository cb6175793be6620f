import { sameName } from '../../../graph/names.js';
import { checkSize } from '../../../graph/types/traits.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { defineEnum, pin } from '../../../runtime/definitions/pin.js';
import { joined } from '../../text/length-limit.js';
import { find, matchesWildcard, piecesBetween, searchForm } from '../../text/search.js';
import { formulas } from '../formula.js';

const category = 'String';
const bool = formulas(category, pin.bool);
const int = formulas(category, pin.int);
const string = formulas(category, pin.string);
const strings = formulas(category, (name) => pin.array(pin.string(name)));

export const SearchCase = defineEnum('SearchCase', ['IgnoreCase', 'CaseSensitive']);
export const SearchDir = defineEnum('SearchDir', ['FromStart', 'FromEnd']);

const SOURCE = pin.string('SourceString');
const CASE = pin.enum('SearchCase', SearchCase);
const SEARCH = [
  pin.string('SearchIn'),
  pin.string('Substring'),
  pin.bool('UseCase'),
  pin.bool('SearchFromEnd'),
] as const;

const usesCase = (searchCase: string): boolean => searchCase === 'CaseSensitive';

const same = (a: string, b: string, searchCase: string): boolean =>
  searchForm(a, usesCase(searchCase)) === searchForm(b, usesCase(searchCase));

export const EqualCaseInsensitiveString = bool(
  ['Equal, Case Insensitive (String)', 'EqualEqual_StriStri', 'EqualEqual_IgnoreCase_TextText'],
  'Whether two strings are the same but for letter case.',
  ['==', 'compare', 'ignore'],
  [pin.string('A'), pin.string('B')],
  (a, b) => sameName(a, b),
);

export const NotEqualCaseInsensitiveString = bool(
  ['Not Equal, Case Insensitive (String)', 'NotEqual_StriStri', 'NotEqual_IgnoreCase_TextText'],
  'Whether two strings differ in more than letter case.',
  ['!=', 'compare', 'ignore'],
  [pin.string('A'), pin.string('B')],
  (a, b) => !sameName(a, b),
);

export const Contains = bool(
  'Contains',
  'Whether one string stands anywhere in another.',
  ['includes', 'has', 'search'],
  SEARCH,
  (text, sought, useCase, fromEnd) => find(text, sought, { useCase, fromEnd }) >= 0,
);

export const FindSubstring = int(
  'Find Substring',
  'Where one string starts in another, counting from 0, or -1 if it is not there.',
  ['indexof', 'search', 'position'],
  [...SEARCH, pin.int('StartPosition', -1)],
  (text, sought, useCase, fromEnd, start) => find(text, sought, { useCase, fromEnd, start }),
);

export const StartsWith = bool(
  'Starts With',
  'Whether a string begins with another, which must not be empty.',
  ['prefix', 'begins'],
  [SOURCE, pin.string('InPrefix'), CASE],
  (text, prefix, searchCase) => prefix !== '' && same(text.slice(0, prefix.length), prefix, searchCase),
);

export const EndsWith = bool(
  'Ends With',
  'Whether a string ends with another, which must not be empty.',
  ['suffix', 'extension'],
  [SOURCE, pin.string('InSuffix'), CASE],
  (text, suffix, searchCase) => suffix !== '' && same(text.slice(-suffix.length), suffix, searchCase),
);

export const MatchesWildcard = bool(
  'Matches Wildcard',
  'Whether a string fits a pattern in which * stands for any characters and ? for any one.',
  ['glob', 'pattern', 'like'],
  [SOURCE, pin.string('Wildcard'), CASE],
  (text, wildcard, searchCase) =>
    matchesWildcard(searchForm(text, usesCase(searchCase)), searchForm(wildcard, usesCase(searchCase))),
);

export const Replace = string(
  'Replace',
  'A copy of a string with one piece of text put in place of another, wherever that stands.',
  ['substitute', 'swap', 'remove'],
  [SOURCE, pin.string('From'), pin.string('To'), CASE],
  (text, from, to, searchCase) => joined(piecesBetween(text, from, usesCase(searchCase)), to),
);

export const Split = defineNode({
  name: 'Split',
  category,
  doc: 'Cuts a string in two where a piece of text stands, or gives false and two empty strings if it is not there.',
  keywords: ['cut', 'divide', 'before', 'after'],
  pure: true,
  inputs: [SOURCE, pin.string('InStr'), CASE, pin.enum('SearchDir', SearchDir)],
  outputs: [pin.string('LeftS'), pin.string('RightS'), pin.bool('ReturnValue')],
  run(text, separator, searchCase, direction) {
    const at = find(text, separator, { useCase: usesCase(searchCase), fromEnd: direction === 'FromEnd' });
    if (at < 0) return { LeftS: '', RightS: '', ReturnValue: false };
    return { LeftS: text.slice(0, at), RightS: text.slice(at + separator.length), ReturnValue: true };
  },
});

export const ParseIntoArray = strings(
  'Parse Into Array',
  'Cuts a string into pieces at each delimiter, which has to match exactly.',
  ['split', 'explode', 'words', 'csv'],
  [SOURCE, pin.string('Delimiter', ' '), pin.bool('CullEmptyStrings', true)],
  (text, delimiter, cullEmpty) => {
    const pieces =
      text === '' ? [] : piecesBetween(text, delimiter, true).filter((piece) => piece !== '' || !cullEmpty);
    checkSize(pieces.length, 'items');
    return pieces;
  },
);
