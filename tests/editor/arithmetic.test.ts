import { expect, test } from 'vitest';
import { calculate, readNumber } from '../../web/editor/fields/arithmetic.js';

test.each([
  ['-2.5e2', -250],
  ['100 + 50 / 2', 125],
  ['10 - 3 - 2', 5],
  ['-(1 + .5) * -2', 3],
  ['', Number.NaN],
  ['2 +', Number.NaN],
  ['(1', Number.NaN],
  ['1 2', Number.NaN],
  ['two', Number.NaN],
])('%j is %d', (text, result) => {
  expect(calculate(text)).toBe(result);
});

test.each([
  ['1,5', 1.5],
  [' 2 ', 2],
  ['3*4', 12],
  ['0.1+0.2', 0.3],
  ['1,5 + 0,125', 1.625],
  ['1234,567', 1234.567],
  ['1,500', { text: '1,500 could mean 1500 or 1.500. Type one of those.' }],
  ['1,2,3', { text: expect.stringContaining('is not a number') }],
  ['1/0', { text: expect.stringContaining('is not a number') }],
])('a field reads %j', (text, result) => {
  expect(readNumber(text)).toEqual(result);
});
