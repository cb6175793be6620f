// The sections and labelled rows that Details and the editors of whole documents are made of.
import './fields.css';
import './form.css';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ChevronRight, type IconNode, Plus, Undo2 } from 'lucide';
import type { Json } from '../../../src/graph/json/json.js';
import type { Problem } from '../../../src/graph/problems.js';
import { icon, iconButton } from '../ui/icon.js';
import { SEVERITY_ICONS } from '../ui/problem-look.js';
import { isWide, type ValueFieldOptions, valueField } from './value-field.js';

/** A group of rows that folds away. */
export function section(title: string, body: unknown, action: unknown = nothing): TemplateResult {
  const unfold = (event: Event): void => {
    (event.currentTarget as Element).parentElement?.querySelector('details')?.setAttribute('open', '');
  };
  return html`<section class="form-section" aria-label=${title}>
    <details open><summary>${icon(ChevronRight)}${title}</summary>${body}</details>
    <span class="section-action" @click=${unfold}>${action}</span>
  </section>`;
}

export interface RowOptions {
  /** Its tooltip. */
  readonly doc?: string;
  /** Present while the value is not the default, and shown as a mark that puts the default back. */
  readonly reset?: () => void;
  /** The control goes below the label. */
  readonly isWide?: boolean;
}

/** It takes the focus when typing in it is done, so that Tab goes on from here. */
export function row(label: string, control: unknown, { doc, reset, isWide }: RowOptions = {}): TemplateResult {
  return html`<div class="form-row ${isWide ? 'wide' : ''}" tabindex="-1">
    <span class="form-label" title=${doc ?? label}>${label}</span>
    <div class="form-control">${control}</div>
    <span class="form-reset">${reset ? iconButton(Undo2, `Reset ${label} to default`, reset) : nothing}</span>
  </div>`;
}

export const checkbox = (label: string, isOn: boolean | undefined, change?: (isOn: boolean) => void): TemplateResult =>
  html`<input type="checkbox" aria-label=${label} ?disabled=${!change} .checked=${live(isOn ?? false)} @change=${() => change?.(!isOn)} />`;

/** With no `change`, it is only shown. */
export const checkRow = (
  label: string,
  doc: string,
  isOn: boolean | undefined,
  change?: (isOn: boolean) => void,
): TemplateResult => row(label, checkbox(label, isOn, change), { doc });

export interface ValueRowOptions extends Omit<ValueFieldOptions, 'onChange' | 'compact'> {
  /** What the row says, where that is shorter than the field's accessible name. */
  readonly title?: string;
  readonly doc?: string;
  /** Undefined asks for the default. */
  onChange(json: Json | undefined, gesture?: object, forOthers?: readonly Json[]): void;
}

export function valueRow(options: ValueRowOptions): TemplateResult {
  const { label, title = label, doc, type, onChange } = options;
  const reset = [options, ...(options.others ?? [])].every(({ value }) => value === undefined)
    ? undefined
    : () => onChange(undefined);
  return row(title, valueField(options), { doc, reset, isWide: isWide(type) });
}

export const note = (text: unknown): TemplateResult => html`<p class="form-note">${text}</p>`;

export const textButton = (shape: IconNode, title: string, onClick: (event: MouseEvent) => unknown): TemplateResult =>
  html`<button type="button" class="button" @click=${onClick}>${icon(shape)}${title}</button>`;

export const actions = (...buttons: unknown[]): TemplateResult => html`<div class="form-actions">${buttons}</div>`;

/** Focuses the control of this name in the same form, once the edit that was just made is drawn. */
export function focusSoon(within: Element | null, label: string): void {
  requestAnimationFrame(() => {
    const control = within?.querySelector<HTMLElement>(`[aria-label="${CSS.escape(label)}"]`);
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  });
}

export const sectionOf = ({ currentTarget }: Event): Element | null =>
  (currentTarget as Element).closest('.form-section');

/** `add` gives the name of what it added, which is then ready to be typed over. */
export function addButton(label: string, add: () => string | undefined): TemplateResult {
  return iconButton(Plus, label, (event) => {
    const [within, name] = [sectionOf(event), add()];
    if (name !== undefined) focusSoon(within, `Name of ${name}`);
  });
}

export function problemNotes(problems: readonly Problem[]): unknown {
  return problems.map(
    ({ kind, text }) =>
      html`<p class="form-problem ${kind}">${icon(SEVERITY_ICONS[kind])}<span class="grow">${text}</span></p>`,
  );
}
