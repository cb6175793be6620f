// The actions and axes in a project's settings.
import type { AxisKeyDocument, Entry, InputDocument } from '../../documents/documents.js';
import { parseChord } from '../../input/chords.js';
import { findAxisKey, findScaledKey } from '../../input/input-mappings.js';
import { findNamed, type Named, quote, sameName } from '../../names.js';
import { Fault, Refusal } from '../../problems.js';
import { wordFor } from '../../signatures/items.js';
import { numbered, spellingFault } from '../members/item-names.js';
import { must } from '../members/values.js';
import type { Transaction } from '../transaction.js';
import { changeSettings } from './settings.js';

export interface Binding extends Named {
  readonly kind: 'inputAction' | 'inputAxis';
}

export const NO_INPUT: InputDocument = { actions: [], axes: [], axisKeys: [] };

/** Settings that bind nothing say nothing of input. */
function changeInput(transaction: Transaction, change: (input: InputDocument) => Partial<InputDocument>): void {
  const { input: before = NO_INPUT } = transaction.project.settings;
  const input = { ...before, ...change(before) };
  const isEmpty =
    input.actions.length + input.axes.length + input.axisKeys.length === 0 && !input.sets && !input.unknownKeys;
  changeSettings(transaction, { input: isEmpty ? undefined : input });
}

function entryOf<T>(list: readonly Entry<T>[], { kind, name }: Binding): Entry<T> {
  const entry = findNamed(list, name);
  if (!entry) throw new Refusal(`There is no ${wordFor(kind)} ${quote(name)}.`);
  return entry;
}

/** Gives its name. */
export function addBinding(transaction: Transaction, kind: Binding['kind']): string {
  const { actions, axes } = transaction.project.settings.input ?? NO_INPUT;
  const isAction = kind === 'inputAction';
  const name = numbered(isAction ? 'NewAction' : 'NewAxis', (each) => !findNamed<Named>([...actions, ...axes], each));
  changeInput(transaction, () =>
    isAction ? { actions: [...actions, { name, value: [] }] } : { axes: [...axes, { name, value: [] }] },
  );
  return name;
}

/** The nodes that listen to it stay, marked. */
export function deleteBinding(transaction: Transaction, binding: Binding): void {
  const { actions, axes } = transaction.project.settings.input ?? NO_INPUT;
  entryOf<unknown>(binding.kind === 'inputAction' ? actions : axes, binding);
  changeInput(transaction, (input) => ({
    ...withKeys(input, binding),
    sets: input.sets?.map((set) => withKeys(set, binding)),
  }));
}

type Keys = Entry<readonly string[] | readonly Entry<number>[]>['value'];

/** With no keys given, the binding is left out. */
function withKeys<T extends Pick<InputDocument, 'actions' | 'axes'>>(
  holder: T,
  { kind, name }: Binding,
  value?: Keys,
): T {
  const key = kind === 'inputAction' ? 'actions' : 'axes';
  const list: readonly Entry<Keys>[] = holder[key];
  const index = list.findIndex((each) => sameName(each.name, name));
  const entries = value ? [{ ...list[index], name: list[index]?.name ?? name, value }] : [];
  return { ...holder, [key]: index < 0 ? [...list, ...entries] : list.toSpliced(index, 1, ...entries) };
}

function setKeys(transaction: Transaction, binding: Binding, keys: Keys | undefined, set: string | undefined): void {
  changeInput(transaction, (input) =>
    set === undefined
      ? withKeys(input, binding, keys)
      : { sets: input.sets?.map((each) => (sameName(each.name, set) ? withKeys(each, binding, keys) : each)) },
  );
}

/** The actions and axes as they are while a set is switched on, or with none, as they usually are. */
export function bindingsIn(
  { actions, axes, sets = [] }: InputDocument,
  set = '',
): Pick<InputDocument, 'actions' | 'axes'> {
  const changed = findNamed(sets, set);
  return {
    actions: actions.map((each) => findNamed(changed?.actions ?? [], each.name) ?? each),
    axes: axes.map((each) => findNamed(changed?.axes ?? [], each.name) ?? each),
  };
}

/** The set no longer gives it other keys. */
export const resetBinding = (transaction: Transaction, binding: Binding, set: string): void =>
  setKeys(transaction, binding, undefined, set);

export function addInputSet(transaction: Transaction, name: string): void {
  changeInput(transaction, ({ sets = [] }) => {
    const fault = findNamed(sets, name)
      ? `There is already an input set named ${quote(name)}. Choose another name.`
      : spellingFault(name);
    if (fault) throw new Refusal(fault);
    return { sets: [...sets, { name, actions: [], axes: [] }] };
  });
}

export function deleteInputSet(transaction: Transaction, name: string): void {
  changeInput(transaction, ({ sets = [] }) => {
    const left = sets.filter((each) => !sameName(each.name, name));
    return { sets: left.length > 0 ? left : undefined };
  });
}

/** Only what is new is checked, so that one wrong key in a file does not keep the others from being changed. */
function checkKeys(
  owner: string,
  before: readonly string[],
  after: readonly string[],
  spell: (key: string) => Named | Fault,
): void {
  const count = (list: readonly string[], key: string): number => list.filter((each) => sameName(each, key)).length;
  const spelt = after.map(spell);
  for (const [index, key] of after.entries()) {
    if (count(after, key) <= count(before, key)) continue;
    const { name } = must(spelt[index]);
    if (spelt.filter((each) => !(each instanceof Fault) && each.name === name).length > 1)
      throw new Refusal(`${owner} has ${name} already.`);
  }
}

/** Each key may have modifiers, as `Ctrl+S` does. */
export function setActionKeys(transaction: Transaction, name: string, keys: readonly string[], set?: string): void {
  const binding = { kind: 'inputAction', name } as const;
  const { actions } = bindingsIn(transaction.project.settings.input ?? NO_INPUT, set);
  checkKeys(name, entryOf(actions, binding).value, keys, (key) => parseChord(key, 'Bind it to an axis.'));
  setKeys(transaction, binding, keys, set);
}

/** Each key comes with its scale. */
export function setAxisKeys(
  transaction: Transaction,
  name: string,
  keys: readonly Entry<number>[],
  set?: string,
): void {
  const binding = { kind: 'inputAxis', name } as const;
  const names = (list: readonly Named[]): string[] => list.map((each) => each.name);
  const { axes } = bindingsIn(transaction.project.settings.input ?? NO_INPUT, set);
  checkKeys(name, names(entryOf(axes, binding).value), names(keys), findScaledKey);
  setKeys(transaction, binding, keys, set);
}

/** For a stick, a trigger or a motion of the mouse. What is given as undefined is the usual again. */
export function tuneAxisKey(
  transaction: Transaction,
  key: string,
  changes: Pick<AxisKeyDocument, 'deadZone' | 'sensitivity'>,
): void {
  const { deadZone = 0 } = changes;
  if (!(deadZone >= 0 && deadZone < 1)) throw new Refusal('A dead zone has to be from 0 to less than 1.');
  changeInput(transaction, ({ axisKeys }) => {
    const before = findNamed(axisKeys, key);
    const tuned = { ...(before ?? { name: must(findAxisKey(key)).name }), ...changes };
    const kept = tuned.deadZone === undefined && tuned.sensitivity === undefined && !tuned.unknownKeys ? [] : [tuned];
    return { axisKeys: before ? axisKeys.toSpliced(axisKeys.indexOf(before), 1, ...kept) : [...axisKeys, ...kept] };
  });
}
