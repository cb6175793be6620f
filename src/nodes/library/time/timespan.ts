import { type ByPinName, defineStruct, pin } from '../../../runtime/definitions/pin.js';
import type { NodeContext } from '../../../runtime/objects/host.js';
import { DAY, HOUR, MINUTE, SECOND } from './time-parts.js';

export const SPAN_PARTS = [
  pin.int('Days'),
  pin.int('Hours'),
  pin.int('Minutes'),
  pin.int('Seconds'),
  pin.int('Milliseconds'),
] as const;

export const Timespan = defineStruct('Timespan', SPAN_PARTS);
export type Timespan = ByPinName<typeof SPAN_PARTS>;

/** Up to here, a float holds every millisecond. */
const MOST_MILLISECONDS = 1e15;

export function wholeMilliseconds(milliseconds: number, { warn }: NodeContext): number {
  if (Math.abs(milliseconds) <= MOST_MILLISECONDS) return Math.round(milliseconds);
  warn(`${milliseconds / SECOND} seconds is not a time that a clock can show, so it counts as 0.`, 'range');
  return 0;
}

export const lengthOf = ({ Days, Hours, Minutes, Seconds, Milliseconds }: Timespan): number =>
  Days * DAY + Hours * HOUR + Minutes * MINUTE + Seconds * SECOND + Milliseconds;

export function spanOf(milliseconds: number, context: NodeContext): Timespan {
  const total = wholeMilliseconds(milliseconds, context);
  return {
    Days: Math.trunc(total / DAY),
    Hours: Math.trunc((total % DAY) / HOUR),
    Minutes: Math.trunc((total % HOUR) / MINUTE),
    Seconds: Math.trunc((total % MINUTE) / SECOND),
    Milliseconds: total % SECOND,
  };
}
