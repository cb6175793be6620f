// The things in a project that have a name of their own, and so can be used, renamed and deleted.

import { type Named, sameName } from '../names.js';
import type { PinType } from '../types/pin-type.js';
import type { ClassSignature } from './class-signature.js';

/** What the whole project knows by one name. */
export interface Global extends Named {
  readonly kind: 'asset' | 'media' | 'inputAction' | 'inputAxis';
}

/** A `function` may also be a custom event or a function of an interface. A `graph` is an event graph. */
export type MemberKind =
  'variable' | 'component' | 'function' | 'macro' | 'graph' | 'dispatcher' | 'timeline' | 'field' | 'entry' | 'actor';

export interface Member<Kind extends MemberKind = MemberKind> extends Named {
  readonly kind: Kind;
  /** The asset, or the native class, that declares it. */
  readonly asset: string;
}

/** A part of a function, a macro, a dispatcher or a timeline. */
export interface Part extends Named {
  readonly kind: 'input' | 'output' | 'local' | 'track';
  readonly of: Member;
}

export type Item = Global | Member | Part;

export const assetItem = (name: string): Global => ({ kind: 'asset', name });

/** A model, a sound or an image, by the name of its file. */
export const mediaItem = (name: string): Global => ({ kind: 'media', name });

/** A level's blueprint is the class `Level.LevelScript`, and belongs to the asset `Level`. */
export const assetOfClass = (className: string): string => className.split('.', 1)[0];

/** The item for a variable, a function or the like, as a class's signature lists it. */
export function memberOf<Kind extends MemberKind>(
  kind: Kind,
  { owner, name }: Named & { readonly owner: string | ClassSignature },
): Member<Kind> {
  return { kind, asset: assetOfClass(typeof owner === 'string' ? owner : owner.name), name };
}

/** The asset that declares an item, or that it is. Undefined for what the settings declare. */
export function assetOfItem(item: Item): string | undefined {
  if ('of' in item) return item.of.asset;
  return 'asset' in item ? item.asset : item.kind === 'asset' ? item.name : undefined;
}

export function sameItem(a: Item, b: Item): boolean {
  if (a.kind !== b.kind || !sameName(a.name, b.name)) return false;
  if ('of' in a) return sameItem(a.of, (b as Part).of);
  return !('asset' in a) || sameName(a.asset, (b as Member).asset);
}

const WORDS: Partial<Record<Item['kind'], string>> = {
  graph: 'event graph',
  local: 'local variable',
  inputAction: 'input action',
  inputAxis: 'input axis',
};

/** What messages call a kind of item. */
export const wordFor = (kind: Item['kind']): string => WORDS[kind] ?? kind;

/** The pins of one node that are named after items. */
export type DeclaredPins = Partial<Record<'inputs' | 'outputs' | 'execInputs' | 'execOutputs', readonly Item[]>>;

export const partsOf = (of: Member, kind: Part['kind'], parts: readonly (Named | string)[]): Part[] =>
  parts.map((part) => ({ kind, of, name: typeof part === 'string' ? part : part.name }));

/** The fields of a struct, or the entries of an enum. No other type has any. */
export function membersOfType(type: PinType | undefined): Member[] {
  if (type?.kind === 'enum') return type.entries.map((name) => ({ kind: 'entry', asset: type.name, name }));
  return type?.kind === 'struct' ? type.fields.map(({ name }) => ({ kind: 'field', asset: type.name, name })) : [];
}
