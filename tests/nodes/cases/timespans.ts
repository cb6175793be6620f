import { gives, givesAll, orders } from '../../support/node-cases.js';

const span = (Days, Hours, Minutes, Seconds, Milliseconds) => ({ Days, Hours, Minutes, Seconds, Milliseconds });

const [SHORT, LONG] = [{ Seconds: 90 }, { Minutes: 2 }];
const UNITS = { Days: 1.5, Hours: 36, Minutes: 2160, Milliseconds: 129600000 };

export default [
  gives('FromSeconds', { Seconds: 93784.005 }, span(1, 2, 3, 4, 5)),
  gives('FromSeconds', { Seconds: 59.9999999 }, span(0, 0, 1, 0, 0)),
  gives('FromSeconds', { Seconds: -61.5 }, span(0, 0, -1, -1, -500)),
  gives('FromSeconds', { Seconds: 1e300 }, span(0, 0, 0, 0, 0), { warns: true }),
  gives('GetTotalSeconds', { A: span(1, 2, 3, 4, 5) }, 93784.005),
  gives('TimeSecondsToString', { InSeconds: 65.25 }, '01:05.25'),
  gives('TimeSecondsToString', { InSeconds: 0.29 }, '00:00.29'),
  gives('TimeSecondsToString', { InSeconds: 6000 }, '100:00.00'),
  gives('TimeSecondsToString', { InSeconds: -1.5 }, '-00:01.50'),
  gives('TimeSecondsToString', { InSeconds: -0.001 }, '00:00.00'),
  ...Object.entries(UNITS).flatMap(([unit, count]) => [
    gives(`From${unit}`, { [unit]: count }, span(1, 12, 0, 0, 0)),
    gives(`GetTotal${unit}`, { A: span(1, 12, 0, 0, 0) }, count),
  ]),
  ...Object.entries(span(1, 2, 3, 4, 5)).map(([part, count]) =>
    gives(`Get${part}`, { A: { Milliseconds: 93784005 } }, count),
  ),
  ...orders('Timespan', SHORT, LONG),
  gives('MakeTimespan', { Minutes: 61, Seconds: -1 }, span(0, 1, 0, 59, 0)),
  givesAll('BreakTimespan', { InTimespan: SHORT }, span(0, 0, 1, 30, 0)),
  gives('AddTimespan', { A: SHORT, B: LONG }, span(0, 0, 3, 30, 0)),
  gives('SubtractTimespan', { A: SHORT, B: LONG }, span(0, 0, 0, -30, 0)),
  gives('MultiplyTimespan', { A: SHORT, Scalar: 0.5 }, span(0, 0, 0, 45, 0)),
  gives('DivideTimespan', { A: SHORT, Scalar: 4 }, span(0, 0, 0, 22, 500)),
  gives('DivideTimespan', { A: SHORT }, span(0, 0, 0, 0, 0), { warns: true }),
  gives('GetDuration', { A: { Seconds: -90 } }, span(0, 0, 1, 30, 0)),
  gives('TimespanRatio', { A: SHORT, B: LONG }, 0.75),
  gives('TimespanRatio', { A: SHORT }, 0),
  gives('AsTimespan', { InTimespan: span(1, 2, 3, 4, 999) }, '26:03:04'),
  gives('AsTimespan', { InTimespan: { Seconds: -90 } }, '-00:01:30'),
];
