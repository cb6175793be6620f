// Lengths of time, in the parts that a clock on the screen shows.
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import type { NodeContext } from '../../../runtime/objects/host.js';
import { formulas } from '../formula.js';
import { DAY, HOUR, MINUTE, orderings, padded, partGetters, SECOND } from './time-parts.js';
import { lengthOf, SPAN_PARTS, spanOf, Timespan, wholeMilliseconds } from './timespan.js';

export { Timespan };

const category = 'Time';
const span = formulas(category, (name) => pin.struct(name, Timespan));
const float = formulas(category, pin.float);
const WORDS = ['timespan', 'duration'];
const [A, B] = [pin.struct('A', Timespan), pin.struct('B', Timespan)];

const carried = (value: Timespan, context: NodeContext): Timespan => spanOf(lengthOf(value), context);

function inUnit(unit: string, milliseconds: number): [from: NativeNode, total: NativeNode] {
  const units = unit.toLowerCase();
  return [
    span(
      `From ${unit}`,
      `Splits a number of ${units} into days, hours, minutes, seconds and milliseconds.`,
      [...WORDS, 'clock', 'countdown'],
      [pin.float(unit)],
      (count, context) => spanOf(count * milliseconds, context),
    ),
    float(
      `Get Total ${unit}`,
      `All the parts of a timespan together, in ${units}.`,
      WORDS,
      [A],
      (a) => lengthOf(a) / milliseconds,
    ),
  ];
}

export const [FromDays, GetTotalDays] = inUnit('Days', DAY);
export const [FromHours, GetTotalHours] = inUnit('Hours', HOUR);
export const [FromMinutes, GetTotalMinutes] = inUnit('Minutes', MINUTE);
export const [FromSeconds, GetTotalSeconds] = inUnit('Seconds', SECOND);
export const [FromMilliseconds, GetTotalMilliseconds] = inUnit('Milliseconds', 1);

export const [GetDays, GetHours, GetMinutes, GetSeconds, GetMilliseconds] = SPAN_PARTS.map(({ name }) => name).map(
  partGetters(Timespan, 'timespan', carried),
);

export const [LessTimespan, LessEqualTimespan, GreaterTimespan, GreaterEqualTimespan] = orderings(
  Timespan,
  ['shorter', 'longer'],
  lengthOf,
);

export const MakeTimespan = span(
  ['Make Timespan', 'TimespanZeroValue'],
  'A timespan from its parts, which carry over: 90 seconds are a minute and 30 seconds.',
  WORDS,
  SPAN_PARTS,
  (Days, Hours, Minutes, Seconds, Milliseconds, context) =>
    carried({ Days, Hours, Minutes, Seconds, Milliseconds }, context),
);

export const BreakTimespan = defineNode({
  name: 'BreakTimespan',
  category,
  doc: 'The parts of a timespan, as a clock shows them.',
  keywords: [...WORDS, 'split'],
  pure: true,
  inputs: [pin.struct('InTimespan', Timespan)],
  outputs: [...SPAN_PARTS],
  run: carried,
});

export const AddTimespan = span(
  ['Add (Timespan)', 'Add_TimespanTimespan'],
  'Two timespans together.',
  ['+', 'plus'],
  [A, B],
  (a, b, context) => spanOf(lengthOf(a) + lengthOf(b), context),
);

export const SubtractTimespan = span(
  ['Subtract (Timespan)', 'Subtract_TimespanTimespan'],
  'One timespan less another.',
  ['-', 'minus'],
  [A, B],
  (a, b, context) => spanOf(lengthOf(a) - lengthOf(b), context),
);

export const MultiplyTimespan = span(
  ['Multiply (Timespan)', 'Multiply_TimespanFloat'],
  'A timespan times a number.',
  ['*', 'scale'],
  [A, pin.float('Scalar')],
  (a, factor, context) => spanOf(lengthOf(a) * factor, context),
);

export const DivideTimespan = span(
  ['Divide (Timespan)', 'Divide_TimespanFloat'],
  'A timespan divided by a number.',
  ['/'],
  [A, pin.float('Scalar')],
  (a, divisor, context) => spanOf(lengthOf(a) / divisor, context),
);

export const GetDuration = span(
  'Get Duration',
  'A timespan without its minus sign.',
  [...WORDS, 'absolute'],
  [A],
  (a, context) => spanOf(Math.abs(lengthOf(a)), context),
);

export const TimespanRatio = float(
  'Timespan Ratio',
  'How many times B fits into A, or 0 if B is no time at all.',
  [...WORDS, 'progress'],
  [A, B],
  (a, b) => lengthOf(b) && lengthOf(a) / lengthOf(b),
);

export const AsTimespan = formulas(category, pin.text)(
  ['As Timespan', 'AsTimespan_Timespan'],
  'A timespan in hours, minutes and seconds: 26:03:04.',
  [...WORDS, 'clock', 'format'],
  [pin.struct('InTimespan', Timespan)],
  (value) => {
    const total = Math.abs(lengthOf(value));
    return `${lengthOf(value) <= -SECOND ? '-' : ''}${padded(total / HOUR)}:${padded((total % HOUR) / MINUTE)}:${padded((total % MINUTE) / SECOND)}`;
  },
);

export const TimeSecondsToString = formulas(category, pin.string)(
  'Time Seconds to String',
  'A time as a stopwatch shows it, in minutes, seconds and hundredths: 01:05.25.',
  ['clock', 'format', 'countdown', 'stopwatch'],
  [pin.float('InSeconds')],
  (seconds, context) => {
    const signed = wholeMilliseconds(seconds * SECOND, context);
    const total = Math.abs(signed);
    const sign = signed <= -10 ? '-' : '';
    return `${sign}${padded(total / MINUTE)}:${padded((total % MINUTE) / SECOND)}.${padded((total % SECOND) / 10)}`;
  },
);
