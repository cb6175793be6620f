import { expect, test } from 'vitest';
import { calendarDayOf, dayNumberOf } from '../../src/math/calendar.js';

test("the calendar agrees with JavaScript's at both ends of every year, and around its leap day", () => {
  const first = Date.parse('0001-01-01');
  const wrong = [];
  for (let year = 1; year <= 9999; year++) {
    for (const [month, day] of [
      [1, 1],
      [2, 28],
      [3, 1],
      [12, 31],
    ]) {
      const number = (new Date(0).setUTCFullYear(year, month - 1, day) - first) / 86400000;
      const back = calendarDayOf(number);
      if (
        dayNumberOf({ year, month, day }) !== number ||
        back.year !== year ||
        back.month !== month ||
        back.day !== day
      )
        wrong.push([year, month, day]);
    }
  }
  expect(wrong).toEqual([]);
});
