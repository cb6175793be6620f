import { quote } from '../../../src/graph/names.js';
import { Fault } from '../../../src/graph/problems.js';

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|\S/gi;
const MOST_TOKENS = 200;

/** Works out a number, or a sum of numbers with + - * / and brackets. NaN for anything else. */
export function calculate(text: string): number {
  const tokens: string[] = text.match(TOKEN) ?? [];
  if (tokens.length > MOST_TOKENS) return Number.NaN;
  const takes = (sign: string): boolean => tokens[0] === sign && tokens.shift() !== undefined;
  const factor = (): number => {
    if (takes('-')) return -factor();
    if (takes('+')) return factor();
    if (!takes('(')) return Number(tokens.shift());
    const inner = sum();
    return takes(')') ? inner : Number.NaN;
  };
  const product = (left = factor()): number =>
    takes('*') ? product(left * factor()) : takes('/') ? product(left / factor()) : left;
  const sum = (left = product()): number =>
    takes('+') ? sum(left + product()) : takes('-') ? sum(left - product()) : left;
  const result = sum();
  return tokens.length === 0 ? result : Number.NaN;
}

/** A comma with three digits after it and up to three before may as well be for thousands. */
const EITHER_COMMA = /(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?!\d)/;

/** What was typed into a field: a number or a sum, with a point or a comma for fractions. */
export function readNumber(text: string): number | Fault {
  const [, whole, rest] = EITHER_COMMA.exec(text) ?? [];
  if (whole) return new Fault(`${whole},${rest} could mean ${whole}${rest} or ${whole}.${rest}. Type one of those.`);
  const number = calculate(text.replaceAll(',', '.').replaceAll('−', '-'));
  // A sum is rounded, so that 0.1 + 0.2 gives 0.3. A plain number keeps every digit.
  const isSum = Number(text.replaceAll(',', '.')) !== number && !Number.isInteger(number);
  return Number.isFinite(number)
    ? Number(isSum ? number.toPrecision(15) : number)
    : new Fault(`${quote(text)} is not a number. Type one such as 3, or a sum such as 3*4.`);
}
