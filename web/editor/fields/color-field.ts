import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Color, colorFromHex, hexOf } from '../../../src/math/color.js';
import type { Field } from './field.js';
import { tupleField } from './number-fields.js';

/** One visit to the browser's colour picker is one step to undo. */
let visit = {};

/** Opens the browser's colour picker. Its colours are written as `#rrggbb`. */
export function swatch(label: string, hex: string, change: (hex: string, gesture: object) => void): TemplateResult {
  const onInput = (event: Event): void => change((event.target as HTMLInputElement).value, visit);
  const onDone = (): void => {
    visit = {};
  };
  return html`<input type="color" aria-label=${label} .value=${live(hex.toLowerCase())} @input=${onInput} @change=${onDone} />`;
}

export function colorField(field: Field<Color>): TemplateResult {
  const { value, label, compact, change } = field;
  const picker = swatch(label, `#${hexOf(value).slice(0, 6)}`, (hex, gesture) => {
    const { r, g, b } = colorFromHex(hex) ?? value;
    const [red, green, blue] = [r, g, b].map((part) => Number(part.toFixed(4)));
    // A colour that is picked is meant to be seen.
    change({ r: red, g: green, b: blue, a: value.a || 1 }, gesture);
  });
  return html`<div class="field-lines">${picker}${compact ? nothing : tupleField(field as Field)}</div>`;
}
