// Moments on the calendar, from the year 1 to 9999. They carry no time zone.
import type { NodeContext } from '../../../framework/node-context.js';
import type { TimeZone } from '../../../framework/services.js';
import { calendarDayOf, dayNumberOf, daysInMonth, isLeapYear } from '../../../math/calendar.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { type ByPinName, defineStruct, pin } from '../../../runtime/definitions/pin.js';
import { formulas } from '../formula.js';
import { DAY, HOUR, MINUTE, orderings, padded, partGetters, SECOND } from './time-parts.js';
import { lengthOf, spanOf, Timespan } from './timespan.js';

const PARTS = [
  pin.int('Year', 1),
  pin.int('Month', 1),
  pin.int('Day', 1),
  pin.int('Hour'),
  pin.int('Minute'),
  pin.int('Second'),
  pin.int('Millisecond'),
] as const;

export const DateTime = defineStruct('DateTime', PARTS);
type DateTime = ByPinName<typeof PARTS>;

const category = 'Time';
const date = formulas(category, (name) => pin.struct(name, DateTime));
const int = formulas(category, pin.int);
const text = formulas(category, pin.text);
const WORDS = ['date', 'calendar'];
const A = pin.struct('A', DateTime);
const SPAN = pin.struct('B', Timespan);
const SHOWN = [pin.struct('InDateTime', DateTime)] as const;

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const startOfYear = (year: number): number => dayNumberOf({ year, month: 1, day: 1 }) * DAY;
const UNIX_EPOCH = startOfYear(1970);
const END = startOfYear(10000);

function outOfRange({ warn }: NodeContext): number {
  warn(
    'This is not a date and time from the year 1 to 9999, so it counts as the start of the year 1. Check its parts.',
    'range',
  );
  return 0;
}

/** In milliseconds from the start of the year 1. */
function momentOf({ Year, Month, Day, Hour, Minute, Second, Millisecond }: DateTime, context: NodeContext): number {
  const counts = [
    [Year - 1, 9999],
    [Day - 1, daysInMonth(Year, Month)],
    [Hour, 24],
    [Minute, 60],
    [Second, 60],
    [Millisecond, SECOND],
  ];
  if (counts.some(([count, limit]) => count < 0 || count >= limit)) return outOfRange(context);
  return (
    dayNumberOf({ year: Year, month: Month, day: Day }) * DAY +
    Hour * HOUR +
    Minute * MINUTE +
    Second * SECOND +
    Millisecond
  );
}

function dateAt(given: number, context: NodeContext): DateTime {
  const moment = given >= 0 && given < END ? given : outOfRange(context);
  const { Days, Hours, Minutes, Seconds, Milliseconds } = spanOf(moment, context);
  const { year, month, day } = calendarDayOf(Days);
  return {
    Year: year,
    Month: month,
    Day: day,
    Hour: Hours,
    Minute: Minutes,
    Second: Seconds,
    Millisecond: Milliseconds,
  };
}

const checked = (value: DateTime, context: NodeContext): DateTime => dateAt(momentOf(value, context), context);
const midnightOf = (value: DateTime): DateTime => ({ ...value, Hour: 0, Minute: 0, Second: 0, Millisecond: 0 });

function nowIn(zone: TimeZone, context: NodeContext): DateTime {
  const { inbox, wallClock } = context.world.services;
  return dateAt(UNIX_EPOCH + inbox.consult(() => wallClock(zone)), context);
}

const hourOfTwelve = ({ Hour }: DateTime): number => Hour % 12 || 12;
const dayText = ({ Year, Month, Day }: DateTime): string => `${MONTHS[Month - 1]} ${Day}, ${Year}`;
const timeText = (value: DateTime): string =>
  `${hourOfTwelve(value)}:${padded(value.Minute)}:${padded(value.Second)} ${value.Hour < 12 ? 'AM' : 'PM'}`;

export const Now = date(
  'Now',
  "The date and time on the player's own clock.",
  [...WORDS, 'local', 'real'],
  [],
  (context) => nowIn('local', context),
);

export const UtcNow = date('Utc Now', 'The date and time in UTC.', [...WORDS, 'real'], [], (context) =>
  nowIn('utc', context),
);

export const Today = date('Today', "The start of this day on the player's own clock.", WORDS, [], (context) =>
  midnightOf(nowIn('local', context)),
);

export const MakeDateTime = date(
  ['Make DateTime', 'DateTimeMinValue'],
  'A date and time from its parts. One that is not on the calendar warns.',
  WORDS,
  PARTS,
  (Year, Month, Day, Hour, Minute, Second, Millisecond, context) =>
    checked({ Year, Month, Day, Hour, Minute, Second, Millisecond }, context),
);

export const BreakDateTime = defineNode({
  name: 'BreakDateTime',
  label: 'Break DateTime',
  category,
  doc: 'The parts of a date and time.',
  keywords: [...WORDS, 'split'],
  pure: true,
  inputs: [...SHOWN],
  outputs: [...PARTS],
  run: checked,
});

export const [GetYear, GetMonth, GetDay, GetHour, GetMinute, GetSecond, GetMillisecond] = PARTS.map(
  ({ name }) => name,
).map(partGetters(DateTime, 'date', checked));

export const [LessDateTime, LessEqualDateTime, GreaterDateTime, GreaterEqualDateTime] = orderings(
  DateTime,
  ['earlier', 'later'],
  momentOf,
);

export const GetHour12 = int(
  'Get Hour 12',
  'The hour of a date on a clock that goes from 1 to 12.',
  WORDS,
  [A],
  (a, context) => hourOfTwelve(checked(a, context)),
);

export const IsMorning = formulas(category, pin.bool)(
  'Is Morning',
  'Whether a time is before noon.',
  [...WORDS, 'am'],
  [A],
  (a, context) => checked(a, context).Hour < 12,
);

export const IsAfternoon = formulas(category, pin.bool)(
  'Is Afternoon',
  'Whether a time is noon or later.',
  [...WORDS, 'pm'],
  [A],
  (a, context) => checked(a, context).Hour >= 12,
);

export const GetDate = date(
  'Get Date',
  'The start of the day that a time is in.',
  [...WORDS, 'midnight'],
  [A],
  (a, context) => midnightOf(checked(a, context)),
);

export const GetTimeOfDay = formulas(category, (name) => pin.struct(name, Timespan))(
  'Get Time of Day',
  'How long after midnight a time is.',
  WORDS,
  [A],
  (a, context) => spanOf(momentOf(a, context) % DAY, context),
);

export const GetDayOfYear = int(
  'Get Day of Year',
  'Which day of its year a date is, counting from 1.',
  WORDS,
  [A],
  (a, context) => {
    const { Year, Month, Day } = checked(a, context);
    return dayNumberOf({ year: Year, month: Month, day: Day }) - startOfYear(Year) / DAY + 1;
  },
);

export const DaysInMonth = int(
  'Days in Month',
  'How many days a month has, or 0 if it is not from 1 to 12.',
  WORDS,
  [pin.int('Year'), pin.int('Month')],
  daysInMonth,
);

export const IsLeapYear = formulas(category, pin.bool)(
  'Is Leap Year',
  'Whether a year has a 29th of February.',
  WORDS,
  [pin.int('Year')],
  isLeapYear,
);

export const AddToDateTime = date(
  ['Add to DateTime', 'Add_DateTimeTimespan'],
  'The date that is a timespan later.',
  ['+', ...WORDS],
  [A, SPAN],
  (a, b, context) => dateAt(momentOf(a, context) + lengthOf(b), context),
);

export const SubtractFromDateTime = date(
  ['Subtract from DateTime', 'Subtract_DateTimeTimespan'],
  'The date that is a timespan earlier.',
  ['-', ...WORDS],
  [A, SPAN],
  (a, b, context) => dateAt(momentOf(a, context) - lengthOf(b), context),
);

export const TimeBetween = formulas(category, (name) => pin.struct(name, Timespan))(
  ['Time Between', 'Subtract_DateTimeDateTime'],
  'How long after B the date A is.',
  ['-', 'elapsed', ...WORDS],
  [A, pin.struct('B', DateTime)],
  (a, b, context) => spanOf(momentOf(a, context) - momentOf(b, context), context),
);

export const ToUnixTimestamp = formulas(category, pin.int64)(
  'To Unix Timestamp',
  'The whole seconds from the start of 1970 to a date.',
  [...WORDS, 'epoch'],
  [pin.struct('Time', DateTime)],
  (time, context) => BigInt(Math.floor((momentOf(time, context) - UNIX_EPOCH) / SECOND)),
);

export const FromUnixTimestamp = date(
  'From Unix Timestamp',
  'The date that is some seconds after the start of 1970.',
  [...WORDS, 'epoch'],
  [pin.int64('UnixTime')],
  (seconds, context) => dateAt(UNIX_EPOCH + Number(seconds) * SECOND, context),
);

export const AsDate = text(
  ['As Date', 'AsDate_DateTime'],
  'A date for players to read: Mar 5, 2024.',
  [...WORDS, 'format'],
  SHOWN,
  (value, context) => dayText(checked(value, context)),
);

export const AsTime = text(
  ['As Time', 'AsTime_DateTime'],
  'A time of day for players to read: 2:07:09 PM.',
  ['clock', 'format'],
  SHOWN,
  (value, context) => timeText(checked(value, context)),
);

export const AsDateTime = text(
  ['As DateTime', 'AsDateTime_DateTime'],
  'A date and time for players to read: Mar 5, 2024, 2:07:09 PM.',
  [...WORDS, 'format'],
  SHOWN,
  (value, context) => {
    const shown = checked(value, context);
    return `${dayText(shown)}, ${timeText(shown)}`;
  },
);
