import { vi } from 'vitest';
import { gives, givesAll, orders } from '../../support/node-cases.js';

const date = (Year, Month, Day, Hour = 0, Minute = 0, Second = 0, Millisecond = 0) => ({
  Year,
  Month,
  Day,
  Hour,
  Minute,
  Second,
  Millisecond,
});
const A = date(2024, 3, 5, 14, 7, 9, 250);
const START = date(1, 1, 1);
const warns = true;

/** Runs a case at 23:30 UTC on a leap day, on a machine that is two hours ahead. */
const onTheClock = (type, expected) => {
  const { run, ...rest } = gives(type, {}, expected);
  return {
    ...rest,
    async run() {
      vi.setSystemTime(Date.UTC(2024, 1, 29, 23, 30));
      const zone = vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(-120);
      await run().finally(() => {
        zone.mockRestore();
        vi.useRealTimers();
      });
    },
  };
};

export default [
  onTheClock('UtcNow', date(2024, 2, 29, 23, 30)),
  onTheClock('Now', date(2024, 3, 1, 1, 30)),
  onTheClock('Today', date(2024, 3, 1)),
  gives('MakeDateTime', A, A),
  gives('MakeDateTime', date(9999, 12, 31, 23, 59, 59, 999), date(9999, 12, 31, 23, 59, 59, 999)),
  gives('MakeDateTime', date(2023, 2, 29), START, { warns }),
  gives('MakeDateTime', date(2023, 2000000000, 1), START, { warns }),
  givesAll('BreakDateTime', { InDateTime: A }, A),
  ...Object.entries(A).map(([part, count]) => gives(`Get${part}`, { A }, count)),
  ...orders('DateTime', A, date(2025, 1, 1)),
  gives('GetHour12', { A }, 2),
  gives('GetHour12', { A: START }, 12),
  gives('IsMorning', { A }, false),
  gives('IsAfternoon', { A: date(1, 1, 1, 12) }, true),
  gives('GetDate', { A }, date(2024, 3, 5)),
  gives('GetTimeOfDay', { A }, { Days: 0, Hours: 14, Minutes: 7, Seconds: 9, Milliseconds: 250 }),
  gives('GetDayOfYear', { A }, 65),
  gives('DaysInMonth', { Year: 2000, Month: 2 }, 29),
  gives('IsLeapYear', { Year: 1900 }, false),
  gives('AddToDateTime', { A: date(2023, 12, 31, 23), B: { Hours: 2 } }, date(2024, 1, 1, 1)),
  gives('SubtractFromDateTime', { A: date(2024, 3, 1), B: { Days: 1 } }, date(2024, 2, 29)),
  gives('SubtractFromDateTime', { B: { Days: 1 } }, START, { warns }),
  givesAll('TimeBetween', { A, B: date(2023, 3, 5) }, { 'ReturnValue.Days': 366, 'ReturnValue.Hours': 14 }),
  gives('ToUnixTimestamp', { Time: A }, BigInt(Date.UTC(2024, 2, 5, 14, 7, 9) / 1000)),
  gives('FromUnixTimestamp', { UnixTime: 1e9 }, date(2001, 9, 9, 1, 46, 40)),
  gives('AsDate', { InDateTime: A }, 'Mar 5, 2024'),
  gives('AsTime', { InDateTime: START }, '12:00:00 AM'),
  gives('AsDateTime', { InDateTime: A }, 'Mar 5, 2024, 2:07:09 PM'),
];
