import { html, type TemplateResult } from 'lit';
import { withCommas } from '../../../src/graph/limits.js';
import { quote } from '../../../src/graph/names.js';
import { Fault } from '../../../src/graph/problems.js';
import { types } from '../../../src/graph/types/pin-type.js';
import { fieldsOf } from '../../../src/graph/types/type-table.js';
import type { Value } from '../../../src/graph/types/values.js';
import { readNumber } from './arithmetic.js';
import { type Field, shownText } from './field.js';
import { typing } from './typing.js';

const RANGES: Readonly<Record<string, readonly [bigint, bigint]>> = {
  byte: [0n, 255n],
  int: [-(2n ** 31n), 2n ** 31n - 1n],
  int64: [-(2n ** 63n), 2n ** 63n - 1n],
};

const PIXELS_A_UNIT = 6;

function floatField({ value, label, others, change }: Field<number>): TemplateResult {
  // Large numbers move in large steps, so that a drag is of use for an angle and for a distance alike.
  const step = Math.abs(value) >= 20 ? 1 : Math.abs(value) > 1 ? 0.1 : 0.01;
  return typing({
    ...shownText({ others }, Number.isInteger(value) && Math.abs(value) < 1e21 ? value.toFixed(1) : String(value)),
    label,
    accept(text) {
      const number = readNumber(text);
      if (number instanceof Fault) return number.text;
      change(number);
      return undefined;
    },
    scrub: (pixels, gesture) => change(Number((value + Math.round(pixels) * step).toFixed(6)) + 0, gesture),
  });
}

function wholeField({ others, type, value, label, change }: Field<number | bigint>): TemplateResult {
  const [least, most] = RANGES[type.kind];
  const give = (whole: bigint, gesture?: object): void =>
    change(type.kind === 'int64' ? whole : Number(whole), gesture);
  return typing({
    ...shownText({ others }, String(value)),
    label,
    accept(text) {
      // Plain digits are read exactly, since an int64 has more than a float holds.
      const number = /^\s*[+-]?\d{1,30}\s*$/.test(text) ? BigInt(text) : readNumber(text);
      if (number instanceof Fault) return number.text;
      if (typeof number === 'number' && !Number.isSafeInteger(number))
        return `${quote(text)} is not a whole number. Type one such as 3.`;
      const whole = BigInt(number);
      if (whole < least || whole > most) return `${label} has to be from ${withCommas(least)} to ${withCommas(most)}.`;
      give(whole);
      return undefined;
    },
    scrub(pixels, gesture) {
      const whole = BigInt(value) + BigInt(Math.round(pixels / PIXELS_A_UNIT));
      give(whole < least ? least : whole > most ? most : whole, gesture);
    },
  });
}

export const numberField = (field: Field<number | bigint>): TemplateResult =>
  field.type.kind === 'float' ? floatField(field as Field<number>) : wholeField(field);

/** A vector, a rotator or a colour, as a row of numbers. */
export function tupleField(field: Field): TemplateResult {
  const parts = field.value as unknown as Readonly<Record<string, number>>;
  const box = ({ name }: { name: string }): TemplateResult => {
    const key = name.toLowerCase();
    const change = (part: number, gesture?: object): void =>
      field.change({ ...parts, [key]: part } as unknown as Value, gesture, key);
    const others = field.others
      ?.map((other) => (other as unknown as typeof parts)[key])
      .filter((part) => part !== parts[key]);
    return html`<span class="tuple-part" data-part=${name} title=${name}>
      <span aria-hidden="true">${name[0]}</span>${floatField({ ...field, type: types.float, value: parts[key], others, label: `${field.label} ${name}`, change })}
    </span>`;
  };
  return html`<span class="tuple">${fieldsOf(field.type).map(box)}</span>`;
}
