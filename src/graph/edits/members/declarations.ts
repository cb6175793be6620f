// Variables, locals, parameters and the fields of structs, which are all declarations.
import { castDraft, type Draft } from 'immer';
import type { Declaration } from '../../documents/documents.js';
import { findNamed, type Named, nameKey, quote, sameName } from '../../names.js';
import { Refusal } from '../../problems.js';
import type { Member, Part } from '../../signatures/items.js';
import { type PinType, typeName, types } from '../../types/pin-type.js';
import { readValue } from '../../types/type-table.js';
import { findGraph, type GraphAddress } from '../project-state.js';
import type { Transaction } from '../transaction.js';
import { familyOf, overriddenIn } from './function-families.js';
import { ensureReturn } from './functions.js';
import { assetOfMember, assign, changeList, indexIn, listFor, nameOf } from './item-lists.js';
import { nameForNew } from './item-names.js';
import { droppingMisfits } from './misfits.js';
import { must } from './values.js';

export type Declared = Member<'variable' | 'field'> | Part;

/** A key that is given as undefined is removed. */
export type DeclarationChanges = Partial<Omit<Declaration, 'name' | 'unknownKeys'>>;

/** With no name, it gets a free one. With no type, it is a Boolean. */
export type NewDeclaration = DeclarationChanges & { readonly name?: string };

const isParameter = (item: Member | Part): item is Part => item.kind === 'input' || item.kind === 'output';

/** As `changeList`, but for parameters it also changes each override that repeats them, so that they still agree. */
export function changeListEverywhere<T extends Named | string>(
  transaction: Transaction,
  item: Member | Part,
  recipe: (list: Draft<T>[]) => unknown,
): void {
  const repeats: Part[] = [];
  if (isParameter(item) && item.of.kind === 'function') {
    const { survey, project } = transaction;
    const origin = overriddenIn(item.of, survey);
    if (origin) throw new Refusal(`${item.of.name} gets its inputs and outputs from ${origin}. Change them there.`);
    const spelling = (list: readonly (Named | string)[] = []): string =>
      list
        .map((each) => nameKey(nameOf(each)))
        .sort()
        .join('.');
    const own = listFor(transaction.asset(item.of.asset), item, survey.catalog);
    const family = familyOf(item.of, survey);
    for (const asset of project.assets.filter(({ name }) => family.has(name) && !sameName(name, item.of.asset))) {
      const repeat = { ...item, of: { ...item.of, asset: asset.name } };
      const list = listFor(asset, repeat, survey.catalog);
      const hasToAgree = !overriddenIn(repeat.of, survey) || (list?.length ?? 0) > 0;
      if (list && hasToAgree && spelling(list) === spelling(own)) repeats.push(repeat);
    }
  }
  for (const each of [item, ...repeats]) changeList(transaction, each, recipe);
}

const holds = (type: PinType, struct: string): boolean =>
  type.kind === 'struct'
    ? sameName(type.name, struct) || type.fields.some((field) => holds(field.type, struct))
    : 'item' in type && holds(type.item, struct);

/** The type as the file will spell it. Only a macro's pins can be `exec` or `wildcard`, and then they take no value. */
function typeFor(transaction: Transaction, item: Declared, text: string): { written: string; type: PinType } {
  const special = ['exec', 'wildcard'].find((word) => sameName(word, text));
  if (special && isParameter(item) && item.of.kind === 'macro') return { written: special, type: types.wildcard };
  const type = must(transaction.survey.catalog.parseType(text));
  if (item.kind === 'field' && holds(type, item.asset))
    throw new Refusal(`${item.asset} would end up holding itself. Choose another type.`);
  return { written: typeName(type), type };
}

/** The changes as they will be written, once they are known to be allowed. */
function settle(
  transaction: Transaction,
  item: Declared,
  before: Declaration,
  asked: DeclarationChanges,
): DeclarationChanges {
  const changes: Record<string, unknown> = { ...asked };
  for (const key of [
    'editable',
    'exposeOnSpawn',
    'replicated',
    'condition',
    'repNotify',
    'byReference',
    'doc',
  ] as const)
    if (key in asked) changes[key] = asked[key] || undefined;
  if (asked.condition || asked.repNotify) changes.replicated = true;
  else if ('replicated' in asked && !asked.replicated) changes.condition = changes.repNotify = undefined;
  if (item.kind !== 'variable' && (asked.editable || asked.exposeOnSpawn || changes.replicated))
    throw new Refusal("Only a Blueprint's variable can be Instance Editable, exposed on spawn or replicated.");
  if (asked.byReference) {
    const isOfFunction =
      item.kind === 'input' &&
      item.of.kind === 'function' &&
      (transaction.asset(item.of.asset).kind === 'interface' ||
        findGraph(transaction.project, { asset: item.of.asset, graph: item.of.name })?.kind === 'function');
    if (!isOfFunction) throw new Refusal("Only a function's input can be passed by reference.");
  }
  if (asked.type === undefined && asked.default === undefined) return { ...changes, type: before.type };

  const { catalog } = transaction.survey;
  const { written, type } = typeFor(transaction, item, asked.type ?? before.type);
  if (asked.default !== undefined) readValue(asked.default, type, catalog);
  else if (before.default !== undefined && type.kind === 'wildcard') changes.default = undefined;
  return { ...changes, type: asked.type === undefined ? before.type : written };
}

function addDeclaration(
  transaction: Transaction,
  like: Declared,
  { name: asked, type = 'bool', ...more }: NewDeclaration,
): string {
  const name = nameForNew(transaction, like, asked);
  const item = { ...like, name };
  if (
    (item.kind === 'local' || (item.kind === 'input' && item.of.kind === 'function')) &&
    transaction.survey.classOf(item.of.asset)?.variables.has(name)
  ) {
    const nodes = findGraph(transaction.project, { asset: item.of.asset, graph: item.of.name })?.nodes ?? [];
    if (nodes.some(({ of = '' }) => sameName(of, name)))
      throw new Refusal(
        `${item.of.name} uses the variable ${quote(name)}, which this would hide. Choose another name.`,
      );
  }
  const declaration: Draft<Declaration> = { name, type };
  assign<Declaration>(declaration, settle(transaction, item, declaration, { ...more, type }));
  changeListEverywhere<Declaration>(transaction, item, (list) => list.push(castDraft({ ...declaration })));
  return name;
}

/** Each of these gives the name of what it added. */
export const addVariable = (transaction: Transaction, asset: string, more: NewDeclaration = {}): string =>
  addDeclaration(transaction, { kind: 'variable', asset, name: 'NewVariable' }, more);

export const addField = (transaction: Transaction, asset: string, more: NewDeclaration = {}): string =>
  addDeclaration(transaction, { kind: 'field', asset, name: 'NewField' }, more);

export function addLocal(transaction: Transaction, address: GraphAddress, more: NewDeclaration = {}): string {
  const { kind = 'event', name } = transaction.graph(address);
  if (kind === 'event') throw new Refusal('Only a function or a macro has local variables. Open one first.');
  return addDeclaration(
    transaction,
    { kind: 'local', of: { kind, asset: address.asset, name }, name: 'NewLocal' },
    more,
  );
}

/** To a function, a macro, a custom event, a dispatcher or an interface's function. An output brings a Return node with it. */
export function addParameter(
  transaction: Transaction,
  of: Member,
  kind: 'input' | 'output',
  more: NewDeclaration = {},
): string {
  const name = addDeclaration(transaction, { kind, of, name: kind === 'input' ? 'NewInput' : 'NewOutput' }, more);
  const address = { asset: of.asset, graph: of.name };
  if (kind === 'output' && findGraph(transaction.project, address)) ensureReturn(transaction, address);
  return name;
}

/** A changed type drops the defaults and values that no longer fit, but never a wire or a pin's value. */
export function changeDeclaration(transaction: Transaction, item: Declared, asked: DeclarationChanges): void {
  const list = (listFor(transaction.asset(assetOfMember(item)), item, transaction.survey.catalog) ??
    []) as readonly Declaration[];
  const inherited = isParameter(item) && overriddenIn(item.of, transaction.survey);
  if (inherited) throw new Refusal(`${item.of.name} gets its inputs and outputs from ${inherited}. Change them there.`);
  const before = list[indexIn(list, item)];
  const changes = settle(transaction, item, before, asked);
  const change = (): void =>
    changeListEverywhere<Declaration>(transaction, item, (each) =>
      assign<Declaration>(findNamed(each, item.name) as Draft<Declaration>, changes),
    );
  if (changes.type === before.type) change();
  else droppingMisfits(transaction, change);
}
