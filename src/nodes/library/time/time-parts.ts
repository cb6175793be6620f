// What timespans and dates share: each is a struct of parts, which stands for a number of milliseconds.
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativeStruct, pin } from '../../../runtime/definitions/pin.js';
import type { NodeContext } from '../../../runtime/objects/host.js';
import { formulas } from '../formula.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const padded = (part: number, digits = 2): string => String(Math.trunc(part)).padStart(digits, '0');

/** A pure node for each field, which gives that field of the value once it is in its usual form. */
export function partGetters<T extends Record<string, number>>(
  type: NativeStruct<T>,
  noun: string,
  usual: (value: T, context: NodeContext) => T,
): (field: keyof T & string) => NativeNode {
  return (field) =>
    formulas('Time', pin.int)(
      `Get ${field}`,
      `The ${field} part of a ${noun}.`,
      [noun, 'clock'],
      [pin.struct('A', type)],
      (value, context) => usual(value, context)[field],
    );
}

/** The nodes for <, <=, > and >=, in that order. `words` name what is less and what is greater. */
export function orderings<T>(
  type: NativeStruct<T>,
  [less, greater]: readonly [string, string],
  measure: (value: T, context: NodeContext) => number,
): NativeNode[] {
  const { name } = type;
  const ordering = (label: string, sign: string, relation: string, holds: (gap: number) => boolean): NativeNode =>
    formulas('Time', pin.bool)(
      [`${label} (${name})`, `${label.replace(' ', '')}_${name}${name}`],
      `Whether A is ${relation} B.`,
      [sign, 'compare'],
      [pin.struct('A', type), pin.struct('B', type)],
      (a, b, context) => holds(measure(a, context) - measure(b, context)),
    );
  return [
    ordering('Less', '<', `${less} than`, (gap) => gap < 0),
    ordering('Less Equal', '<=', `no ${greater} than`, (gap) => gap <= 0),
    ordering('Greater', '>', `${greater} than`, (gap) => gap > 0),
    ordering('Greater Equal', '>=', `no ${less} than`, (gap) => gap >= 0),
  ];
}
