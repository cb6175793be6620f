// The Gregorian calendar, with no time zones. A day's number counts from 1 January of the year 1, which is 0.

export interface CalendarDay {
  readonly year: number;
  /** From 1, as is the day. */
  readonly month: number;
  readonly day: number;
}

const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export const isLeapYear = (year: number): boolean => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);

/** 0 for a month that there is not. */
export const daysInMonth = (year: number, month: number): number =>
  month === 2 && isLeapYear(year) ? 29 : (MONTH_LENGTHS[month - 1] ?? 0);

export function dayNumberOf({ year, month, day }: CalendarDay): number {
  const past = year - 1;
  let days = past * 365 + Math.floor(past / 4) - Math.floor(past / 100) + Math.floor(past / 400) + day - 1;
  for (let earlier = 1; earlier < month; earlier++) days += daysInMonth(year, earlier);
  return days;
}

export function calendarDayOf(dayNumber: number): CalendarDay {
  const startOf = (year: number): number => dayNumberOf({ year, month: 1, day: 1 });
  let year = Math.floor(dayNumber / 365.2425) + 2;
  while (startOf(year) > dayNumber) year--;
  let [month, day] = [1, dayNumber - startOf(year) + 1];
  while (day > daysInMonth(year, month)) day -= daysInMonth(year, month++);
  return { year, month, day };
}
