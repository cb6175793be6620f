import { html, nothing, type TemplateResult } from 'lit';
import { Trash2, Undo2, X } from 'lucide';
import type { Entry } from '../../../src/graph/documents/documents.js';
import {
  addBinding,
  type Binding,
  bindingsIn,
  deleteBinding,
  NO_INPUT,
  resetBinding,
  setActionKeys,
  setAxisKeys,
  tuneAxisKey,
} from '../../../src/graph/edits/assets/input-bindings.js';
import { findUses } from '../../../src/graph/edits/references/uses.js';
import { MODIFIERS } from '../../../src/graph/input/chords.js';
import { InputMappings } from '../../../src/graph/input/input-mappings.js';
import { KEYS, type Key } from '../../../src/graph/input/keys.js';
import { findNamed, sameName } from '../../../src/graph/names.js';
import { types } from '../../../src/graph/types/pin-type.js';
import type { Editor } from '../editor.js';
import { addButton, checkbox, note, section, valueRow } from '../fields/form.js';
import { nameField } from '../fields/item-fields.js';
import { valueField } from '../fields/value-field.js';
import { confirmDelete } from '../items/uses.js';
import { iconButton } from '../ui/icon.js';
import { inputSetSection } from './input-set-section.js';
import { keyField, keyTitle } from './key-picker.js';

function bindingItem(
  editor: Editor,
  binding: Binding,
  keys: readonly TemplateResult[],
  adding: TemplateResult,
  inSet: string | undefined,
): TemplateResult {
  const remove = async (): Promise<void> => {
    const uses = findUses(editor.store, binding);
    if (uses.length === 0 || (await confirmDelete(editor, binding.name, uses)))
      editor.edit(`Delete ${binding.name}`, (transaction) => deleteBinding(transaction, binding));
  };
  const reset = (): void =>
    editor.edit(`Reset ${binding.name}`, (transaction) => resetBinding(transaction, binding, inSet ?? ''));
  return html`<div class="form-item binding">
    <div class="form-line" tabindex="-1">${nameField(editor, binding)}${inSet === undefined ? iconButton(Trash2, `Delete ${binding.name}`, remove) : iconButton(Undo2, `Give ${binding.name} its usual keys`, reset)}</div>
    ${keys.map((line) => html`<div class="form-line binding-key" tabindex="-1">${line}</div>`)}
    <div class="form-line binding-key faint">${adding}</div>
  </div>`;
}

function actionItem(
  editor: Editor,
  { name, value: chords }: Entry<readonly string[]>,
  inSet: string | undefined,
): TemplateResult {
  const set = (keys: readonly string[]): void =>
    editor.edit(`Change ${name}`, (transaction) => setActionKeys(transaction, name, keys, inSet));
  const line = (chord: string, index: number): TemplateResult => {
    const label = `${name} key ${index + 1}`;
    const held = chord.split('+').map((part) => part.trim());
    const key = held.pop() ?? '';
    const isHeld = (modifier: string): boolean => held.some((each) => sameName(each, modifier));
    const write = (next: string, holds = isHeld): void => {
      const modifiers = next.includes('+') ? [] : MODIFIERS.map((each) => each.name).filter(holds);
      set(chords.with(index, [...modifiers, next].join('+')));
    };
    const modifier = ({ name: word }: { name: string }): TemplateResult => {
      const toggle = (isOn: boolean): void => write(key, (each) => (each === word ? isOn : isHeld(each)));
      return html`<label>${checkbox(`${label} ${word}`, isHeld(word), toggle)}${word}</label>`;
    };
    return html`${keyField('action', label, key, write)}<span class="grow"></span>${MODIFIERS.map(modifier)}
      ${iconButton(X, `Remove ${label}`, () => set(chords.toSpliced(index, 1)))}`;
  };
  const adding = keyField('action', `Add a key to ${name}`, undefined, (key) => set([...chords, key]));
  return bindingItem(editor, { kind: 'inputAction', name }, chords.map(line), adding, inSet);
}

function axisItem(
  editor: Editor,
  { name, value: scales }: Entry<readonly Entry<number>[]>,
  inSet: string | undefined,
): TemplateResult {
  const set = (keys: readonly Entry<number>[], gesture?: object): void =>
    editor.edit(`Change ${name}`, (transaction) => setAxisKeys(transaction, name, keys, inSet), gesture);
  const line = (scale: Entry<number>, index: number): TemplateResult => {
    const label = `${name} key ${index + 1}`;
    const field = valueField({
      ...{ editor, type: types.float, label: `${label} scale`, value: scale.value },
      onChange: (json, gesture) => set(scales.with(index, { ...scale, value: json as number }), gesture),
    });
    return html`${keyField('axis', label, scale.name, (key) => set(scales.with(index, { ...scale, name: key })))}<span class="grow"></span>
      <span class="binding-scale" title="What the key adds to the axis. Use -1 for the opposite way.">Scale ${field}</span>
      ${iconButton(X, `Remove ${label}`, () => set(scales.toSpliced(index, 1)))}`;
  };
  const adding = keyField('axis', `Add a key to ${name}`, undefined, (key) =>
    set([...scales, { name: key, value: 1 }]),
  );
  return bindingItem(editor, { kind: 'inputAxis', name }, scales.map(line), adding, inSet);
}

const USUAL = new InputMappings();

const TUNINGS = [
  ['deadZone', 'Dead Zone', 'How far it has to be pushed before it counts, from 0 to less than 1.'],
  ['sensitivity', 'Sensitivity', 'What its number is multiplied by.'],
] as const;

function tuningRows(editor: Editor, key: Key): TemplateResult[] {
  const tuned = findNamed(editor.store.project.settings.input?.axisKeys ?? [], key.name);
  return TUNINGS.map(([part, word, doc]) =>
    valueRow({
      ...{ editor, doc, type: types.float, label: `${keyTitle(key.name)} ${word}` },
      value: tuned?.[part],
      fallback: USUAL.tuningOf(key)[part],
      onChange: (json, gesture) =>
        editor.edit(`Change ${word}`, (transaction) => tuneAxisKey(transaction, key.name, { [part]: json }), gesture),
    }),
  );
}

/** Actions, axes, and the tuning of the sticks and motions that the axes use. */
export function inputSections(
  editor: Editor,
  chosen: string | undefined,
  choose: (set: string | undefined) => void,
): unknown {
  const input = editor.store.project.settings.input ?? NO_INPUT;
  const inSet = findNamed(input.sets ?? [], chosen ?? '')?.name;
  const [{ actions, axes }, { axisKeys }] = [bindingsIn(input, inSet), input];
  const adding = (label: string, kind: Binding['kind']): TemplateResult =>
    addButton(label, () => editor.edit(label, (transaction) => addBinding(transaction, kind)));
  const named = [...axes.flatMap(({ value }) => value), ...axisKeys];
  const tunable = [...KEYS].filter(({ name, form }) => form !== 'button' && findNamed(named, name));
  return [
    inputSetSection(editor, inSet, choose),
    section(
      'Input Actions',
      [
        note('An action, such as Jump, is pressed and released. Each gets an event node.'),
        actions.map((each) => actionItem(editor, each, inSet)),
      ],
      adding('Add Action', 'inputAction'),
    ),
    section(
      'Input Axes',
      [
        note('An axis, such as MoveForward, is a number: the sum of its keys, each times its scale.'),
        axes.map((each) => axisItem(editor, each, inSet)),
      ],
      adding('Add Axis', 'inputAxis'),
    ),
    tunable.length > 0
      ? section(
          'Sticks and Motions',
          tunable.map((key) => tuningRows(editor, key)),
        )
      : nothing,
  ];
}
