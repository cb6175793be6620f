// Finds what we have for the things that Unreal names. Each definition says for itself what Unreal calls it.
import type { Named } from '../../names.js';
import type { Catalog } from '../../signatures/catalog.js';
import type { NodeSignature } from '../../signatures/node-signature.js';
import type { KnownToUnreal, UnrealCounterpart } from '../../signatures/unreal-names.js';
import { looseKey, spellings } from './spelling.js';

type Known = Named & KnownToUnreal;

export interface Match<T> extends Omit<UnrealCounterpart, 'name'> {
  readonly item: T;
  /** Its definition names this very member of this very class. */
  readonly isExact?: boolean;
}

export const aliasesOf = ({ unreal = [] }: KnownToUnreal): UnrealCounterpart[] =>
  unreal.map((each) => (typeof each === 'string' ? { name: each } : each));

/** Our names for the entries or the fields of a type, by Unreal's. */
export const partNamesOf = (type: KnownToUnreal): Record<string, string> =>
  Object.assign({}, ...aliasesOf(type).map(({ pins }) => pins));

export class Counterparts<T extends Known> {
  readonly #aliased = new Map<string, Match<T>[]>();
  readonly #named = new Map<string, Match<T>>();
  readonly #families: (readonly [start: string, Match<T>])[] = [];

  /** `answersToName` leaves out those that are only found by an alias. */
  constructor(items: Iterable<T>, answersToName: (item: T) => boolean = () => true) {
    for (const item of items) {
      if (answersToName(item)) this.#named.set(looseKey(item.name), { item });
      for (const { name, ...rest } of aliasesOf(item)) {
        const [member, owner] = name.split('.').reverse();
        const match = { ...rest, item, isExact: owner !== undefined };
        if (member.endsWith('*')) this.#families.push([member.slice(0, -1), match]);
        else
          for (const key of spellings(member).map((each) => (owner ? `${owner}.${each}` : each)))
            this.#aliased.set(key, [...(this.#aliased.get(key) ?? []), match]);
      }
    }
  }

  /** The likeliest first. */
  all(name: string, owner = ''): Match<T>[] {
    const keys = spellings(name);
    return [
      ...keys.flatMap((key) => this.#aliased.get(`${owner}.${key}`) ?? []),
      ...keys.flatMap((key) => [...(this.#aliased.get(key) ?? []), this.#named.get(key) ?? []].flat()),
      ...this.#families.flatMap(([start, match]) => (name.startsWith(start) ? match : [])),
    ];
  }

  find(name: string, owner?: string): Match<T> | undefined {
    return this.all(name, owner)[0];
  }
}

/** A node such as Set or Call is part of the language, and no function of that name is meant. */
export const nodeCounterparts = ({ nodes }: Catalog): Counterparts<NodeSignature> =>
  new Counterparts(nodes, ({ of, edge }) => !edge && (!of || of.optional === true));

const byList = new WeakMap<object, Counterparts<Known>>();

/** Of a list that never changes, such as a class's variables. */
export function counterpartsIn<T extends Known>(items: Iterable<T>): Counterparts<T> {
  const known = byList.get(items) ?? new Counterparts<Known>(items);
  byList.set(items, known);
  return known as Counterparts<T>;
}
