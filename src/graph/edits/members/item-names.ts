// Which names an item can be given.
import { TIMELINE_OUTPUTS } from '../../checks/declare-timelines.js';
import { findNamed, nameFault, quote, sameName } from '../../names.js';
import { Refusal } from '../../problems.js';
import type { ClassSignature } from '../../signatures/class-signature.js';
import { assetOfClass, type Member, type Part, wordFor } from '../../signatures/items.js';
import { EXEC, THEN } from '../../signatures/node-signature.js';
import { findAsset, graphsOf } from '../project-state.js';
import type { Transaction } from '../transaction.js';
import { familyOf, heirsOf } from './function-families.js';
import { assetOfMember, findSignature, holderOf, listFor, nameOf } from './item-lists.js';

export const LONGEST_NAME = 100;

/** Why no item can have this name, if that is so. */
export function spellingFault(name: string): string | undefined {
  if (name.length > LONGEST_NAME) return `A name can have at most ${LONGEST_NAME} characters. Type a shorter one.`;
  if (name.trim() !== '' && name !== name.trim()) return 'A name cannot begin or end with a space. Remove it.';
  if (/[\p{Cc}\p{Cs}]/u.test(name)) return 'A name cannot hold line breaks or other invisible characters. Remove them.';
  return name.includes('.') ? 'A name cannot hold a dot. Choose another name.' : nameFault(name);
}

const taken = (holder: string, word: string, name: string): string =>
  `${assetOfClass(holder)} already has ${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word} named ${quote(name)}. Choose another name.`;

function clashIn(transaction: Transaction, owner: ClassSignature, { kind, name }: Member): string | undefined {
  if (kind === 'variable' || kind === 'component') {
    const variable = owner.variables.get(name);
    return variable && taken(variable.owner, variable.kind, variable.name);
  }
  const timeline = kind === 'timeline' ? owner.timelines.get(name) : undefined;
  if (timeline) return taken(timeline.owner, kind, timeline.name);
  if (kind !== 'function' && kind !== 'macro' && kind !== 'dispatcher' && kind !== 'graph') return undefined;
  const [known, dispatcher, macro] = [owner.functions.get(name), owner.dispatchers.get(name), owner.macros.get(name)];
  if (known) return taken(known.owner, 'function or event', known.name);
  if (dispatcher) return taken(dispatcher.owner, 'dispatcher', dispatcher.name);
  if (macro) return taken(macro.owner.name, 'macro', macro.name);
  const graph = findNamed(graphsOf(findAsset(transaction.project, assetOfClass(owner.name))), name);
  if (graph) return taken(owner.name, 'graph', graph.name);
  const native = transaction.survey.catalog.nativeFunction(owner, name);
  return native && taken(native.memberOf ?? owner.name, 'function', native.name);
}

function partClash(transaction: Transaction, { kind, of, name }: Part): string | undefined {
  const isOneOf = (names: readonly string[]): boolean => names.some((each) => sameName(each, name));
  const reserved = `The nodes of ${of.name} already have a pin named ${quote(name)}. Choose another name.`;
  if (kind === 'track') return isOneOf(Object.values(TIMELINE_OUTPUTS)) ? reserved : undefined;
  if (of.kind === 'macro') return undefined;
  if (kind !== 'local' && isOneOf([EXEC, THEN])) return reserved;
  if (kind === 'output' || of.kind !== 'function') return undefined;
  // A function's inputs and its locals are read by the same nodes.
  const { survey, project } = transaction;
  if (kind === 'local') {
    const input = findNamed(survey.classOf(of.asset)?.functions.get(of.name)?.inputs ?? [], name);
    return input && taken(of.name, 'input', input.name);
  }
  const family = familyOf(of, survey);
  const holder = project.assets.find(
    (asset) => family.has(asset.name) && findNamed(findSignature(asset, of, survey.catalog)?.locals ?? [], name),
  );
  return holder && taken(`${of.name} in ${holder.name}`, wordFor('local'), name);
}

/** Why there cannot be such an item, if its name is misspelt or taken: also by a parent, or by a child that would inherit it. */
export function namingFault(transaction: Transaction, item: Member | Part): string | undefined {
  const { survey } = transaction;
  const asset = transaction.asset(assetOfMember(item));
  const owner = survey.classOf(asset.name);
  const clashes =
    'of' in item
      ? [partClash(transaction, item)]
      : (owner ? heirsOf(owner, survey.catalog) : []).map((each) => clashIn(transaction, each, item));
  const twin = listFor(asset, item, survey.catalog)?.find((each) => sameName(nameOf(each), item.name));
  return (
    spellingFault(item.name) ??
    clashes.find(Boolean) ??
    (twin === undefined ? undefined : taken(holderOf(item), wordFor(item.kind), nameOf(twin)))
  );
}

/** The stem itself if it is free, else the stem with the lowest number that makes it so. */
export function numbered(stem: string, isFree: (name: string) => boolean): string {
  if (isFree(stem)) return stem;
  const bare = stem.slice(0, LONGEST_NAME - 8).replace(/\d+$/, '');
  let number = 2;
  while (!isFree(bare + number)) number++;
  return bare + number;
}

/** A name like the item's own that a new item can take, and that hides no variable. */
export function freeName(transaction: Transaction, item: Member | Part): string {
  const fault = spellingFault(item.name);
  if (fault) throw new Refusal(fault);
  const hidden = 'of' in item ? transaction.survey.classOf(item.of.asset)?.variables : undefined;
  return numbered(item.name, (name) => !hidden?.has(name) && !namingFault(transaction, { ...item, name }));
}

/** The name for a new item: the one that was asked for, which is refused if it is taken, or else a free one like the item's. */
export function nameForNew(transaction: Transaction, item: Member | Part, asked: string | undefined): string {
  if (asked === undefined) return freeName(transaction, item);
  const fault = namingFault(transaction, { ...item, name: asked });
  if (fault) throw new Refusal(fault);
  return asked;
}
