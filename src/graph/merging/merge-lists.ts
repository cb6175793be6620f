// The lists whose items can be told apart, and so merged one by one. Any other list is one value.
import { type Json, sameJson } from '../json/json.js';
import { nameKey } from '../names.js';
import { mergeOrders } from './orders.js';
import { eachSide, type Locus, type Part, type Sides } from './trees.js';

export const CLASH = Symbol('clash');

/** Whichever side has changed it. */
export function mergeValues({ base, ours, theirs }: Sides): Part | typeof CLASH {
  if (sameJson(ours, theirs) || sameJson(base, theirs)) return ours;
  return sameJson(base, ours) ? theirs : CLASH;
}

const timeOf = (key: Json): number => Number(Array.isArray(key) ? key[0] : key);

/** A list of names, or a track's keys. */
export function mergeLists(locus: Locus, sides: Sides): Part | typeof CLASH {
  const isTrack = locus.field === 'keys';
  const lists = eachSide(sides, (side): readonly Json[] => (Array.isArray(side) ? side : []));
  const items = eachSide(
    lists,
    (list) => new Map(list.map((item) => [isTrack ? String(timeOf(item)) : nameKey(String(item)), item])),
  );
  const hasTwins = (['base', 'ours', 'theirs'] as const).some((side) => items[side].size < lists[side].length);
  if (hasTwins || (!isTrack && locus.shape.kind !== 'names')) return CLASH;
  const { base, ours, theirs } = eachSide(items, (each) => [...each.keys()]);
  // One item that each side replaced with another was most likely renamed, or moved in time, in two ways.
  const replaced = base.some((id) => !items.ours.has(id) && !items.theirs.has(id));
  const hasOwn = (ids: string[], other: Map<string, Json>): boolean =>
    ids.some((id) => !items.base.has(id) && !other.has(id));
  if (replaced && hasOwn(ours, items.theirs) && hasOwn(theirs, items.ours)) return CLASH;
  const merged = mergeOrders(base, ours, theirs).map((id) => mergeValues(eachSide(items, (each) => each.get(id))));
  if (merged.includes(CLASH)) return CLASH;
  const kept = merged.filter((item) => item !== undefined) as Json[];
  return isTrack ? kept.sort((a, b) => timeOf(a) - timeOf(b)) : kept;
}
