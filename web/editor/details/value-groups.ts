// The values of a class or a component, grouped by the class that declares them. Replication has its own group.
import { html, type TemplateResult } from 'lit';
import { X } from 'lucide';
import { NET_PROPERTIES } from '../../../src/framework/network/net-settings.js';
import { findSettable } from '../../../src/graph/checks/declarations.js';
import type { Literals } from '../../../src/graph/documents/documents.js';
import type { Transaction } from '../../../src/graph/edits/transaction.js';
import type { Json } from '../../../src/graph/json/json.js';
import { findNamed } from '../../../src/graph/names.js';
import { Fault } from '../../../src/graph/problems.js';
import { type ClassSignature, type Variable, WELL_KNOWN } from '../../../src/graph/signatures/class-signature.js';
import { assetOfClass } from '../../../src/graph/signatures/items.js';
import { spaced } from '../../../src/graph/signatures/node-signature.js';
import type { PinType } from '../../../src/graph/types/pin-type.js';
import { isUnknown } from '../../../src/graph/types/pin-type.js';
import type { Value } from '../../../src/graph/types/values.js';
import type { Editor } from '../editor.js';
import { note, section, valueRow } from '../fields/form.js';
import { hasLiteral, isActorReference } from '../fields/value-field.js';
import { iconButton } from '../ui/icon.js';
import { animationRow } from './animation-row.js';
import { REPLICATION } from './replication-view.js';

export interface ValueSource {
  readonly class: ClassSignature;
  /** Those that are set here. */
  readonly literals: Literals;
  /** For a placed actor, its level. Of its variables, only those marked editable are shown. */
  readonly level?: string;
  shows?(variable: Variable): boolean;
  /** What a variable has unless it is set here. */
  inherited(variable: Variable): Value;
  set(transaction: Transaction, name: string, value: Json | undefined): void;
}

/** A component's Replicates has the same name as an actor's. */
export const isNetSetting = ({ kind, name, owner }: Variable): boolean =>
  kind === 'property' &&
  (owner === WELL_KNOWN.actor || owner === WELL_KNOWN.component) &&
  NET_PROPERTIES.some(({ pin }) => pin.name === name);

const squeeze = (text: string): string => text.toLowerCase().replaceAll(' ', '');

export const matches = (filter: string, name: string): boolean => squeeze(name).includes(squeeze(filter));

/** The nearest class comes first. With `others`, it edits them too, and shows only the values that all have. */
export function valueGroups(
  editor: Editor,
  source: ValueSource,
  filter: string,
  others: readonly ValueSource[] = [],
): TemplateResult[] {
  const { class: owner, literals, level } = source;
  const set = (name: string, value: Json | undefined, gesture?: object, forOthers?: readonly Json[]): void => {
    const work = (transaction: Transaction): void => {
      source.set(transaction, name, value);
      for (const [index, other] of others.entries()) other.set(transaction, name, forOthers?.[index]);
    };
    editor.edit(`Change ${spaced(name)}`, work, gesture);
  };
  const classes = [...new Set(others.map((other) => other.class))];
  const isShared = (variable: Variable): boolean =>
    classes.every(({ variables }) => variables.get(variable.name) === variable);
  const hasEditor = (type: PinType): boolean =>
    hasLiteral(type) || (level !== undefined && isActorReference(type, editor.store.survey.catalog));
  const isSettable = (name: string): boolean => !(findSettable(owner, name) instanceof Fault);
  const shown = [...owner.variables]
    .filter(({ name, type }) => isSettable(name) && !isUnknown(type))
    .filter((variable) => matches(filter, variable.name) || (isNetSetting(variable) && matches(filter, REPLICATION)))
    .filter((variable) => isShared(variable) && (source.shows?.(variable) ?? true))
    .filter(
      ({ name, type, kind, editable }) =>
        (((kind === 'variable' && level === undefined) || editable) && hasEditor(type)) || findNamed(literals, name),
    );
  const textOf = (name: string): string =>
    String(findNamed(literals, name)?.value ?? source.inherited(owner.variables.get(name) as Variable) ?? '');
  const line = (variable: Variable): TemplateResult => {
    const { name, type, doc } = variable;
    const reset = findNamed(literals, name) && ((): void => set(name, undefined));
    const isAnimation = name === 'AnimToPlay' && owner.isA('SkeletalMeshComponent') && others.length === 0;
    const list =
      isAnimation && animationRow(editor, textOf('Mesh'), textOf(name), { doc, reset }, (clip) => set(name, clip));
    if (list) return list;
    return valueRow({
      ...{ editor, type, doc, label: spaced(name), fallback: source.inherited(variable) },
      value: findNamed(literals, name)?.value,
      level,
      others: others.map((other) => ({
        value: findNamed(other.literals, name)?.value,
        fallback: other.inherited(variable),
      })),
      onChange: (json, gesture, forOthers) => set(name, json, gesture, forOthers),
    });
  };
  const declared = shown.filter((variable) => !isNetSetting(variable));
  const declarers = [...new Set(declared.map((variable) => variable.owner))].reverse();
  const groups = declarers.map((declarer) =>
    section(spaced(assetOfClass(declarer)), declared.filter((variable) => variable.owner === declarer).map(line)),
  );
  if (declared.length < shown.length) groups.push(section(REPLICATION, shown.filter(isNetSetting).map(line)));
  const strays = literals.filter(({ name }) => !isSettable(name) && matches(filter, name));
  if (strays.length === 0) return groups;
  const lines = strays.map(
    ({ name }) =>
      html`<div class="form-line"><span class="grow">${name}</span>${iconButton(X, `Remove ${name}`, () => set(name, undefined))}</div>`,
  );
  return [section('Left Over', [note(`These are set here, but ${owner.name} has no such values.`), lines]), ...groups];
}
