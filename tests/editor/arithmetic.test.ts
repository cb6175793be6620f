import { expect, test } from 'vitest';
import { calculate } from '../../web/editor/fields/arithmetic.js';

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
