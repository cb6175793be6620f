// Edits to different keys of a collection that are yet about one thing. Each function gives sides that can be merged key
// by key.
import { sameJson } from '../json/json.js';
import { nameKey, quote } from '../names.js';
import { renamesIn } from './changes.js';
import type { Consequence, Findings } from './findings.js';
import { eachSide, entriesOf, type Locus, type Part, type Sides, withKeys } from './trees.js';
import { placeWords } from './words.js';

const SIDES = [
  ['ours', 'theirs'],
  ['theirs', 'ours'],
] as const;

const without = (part: Part, isLeftOut: (key: string) => boolean): Part =>
  new Map([...entriesOf(part)].filter(([key]) => !isLeftOut(nameKey(key))));

/** A side's renames are carried to the other two, so that they meet its edits. */
export function followRenames(locus: Locus, sides: Sides, findings: Findings): Sides {
  const renames = {
    ours: renamesIn(locus, sides.base, sides.ours),
    theirs: renamesIn(locus, sides.base, sides.theirs),
  };
  if (renames.ours.size + renames.theirs.size === 0) return sides;
  const items = eachSide(sides, (side) => locus.index(side));
  const [followed, overruled] = [new Map<string, string>(), new Set<string>()];
  for (const [side, other] of SIDES)
    for (const [old, name] of renames[side]) {
      const [was, item] = items.base.get(old) as [string, Part];
      const [rival, kept] = [renames[other].get(old), items[other].get(old)?.[1]];
      if (items[other].has(nameKey(name))) continue;
      if (rival !== undefined) {
        if (side === 'theirs') continue;
        overruled.add(nameKey(rival));
        findings.conflict(
          locus.at(name),
          item,
          undefined,
          [{ side: other, path: locus.at(rival).path, value: item }],
          was,
        );
      } else if (kept === undefined) {
        findings.conflict(locus.at(name), side === 'ours' ? item : undefined, side === 'theirs' ? item : undefined);
      } else {
        followed.set(old, name);
        if (!sameJson(kept, item))
          findings.notes.push(
            `One side renamed ${quote(was)}, so the other's edits are now to ${placeWords(locus.at(name), [])}.`,
          );
      }
    }
  const left = { ...sides, theirs: without(sides.theirs, (key) => overruled.has(key)) };
  return eachSide(left, (side) => withKeys(side, (key) => followed.get(nameKey(key)) ?? key));
}

const pinOf = (path: string): string => nameKey(path).split('.')[0];

/** One side cannot change a pin as a whole while the other changes a part of it, such as `Location.X`. */
export function keepPinsWhole(locus: Locus, sides: Sides, findings: Findings): Sides {
  const items = eachSide(sides, (side) => locus.index(side));
  const [byUs, byThem] = [items.ours, items.theirs].map((side) =>
    [...new Set([...items.base.keys(), ...side.keys()])].filter(
      (key) => !sameJson(items.base.get(key)?.[1], side.get(key)?.[1]),
    ),
  );
  const holdsAnother = (outers: string[], inners: string[]): string[] => {
    const changed = new Set(outers);
    return inners.filter((inner) => [...inner.matchAll(/\./g)].some(({ index }) => changed.has(inner.slice(0, index))));
  };
  const differing = new Set(
    [...byUs, ...byThem].filter((key) => !sameJson(items.ours.get(key)?.[1], items.theirs.get(key)?.[1])),
  );
  const [ours, theirs] = [byUs, byThem].map((keys) => keys.filter((key) => differing.has(key)));
  const pins = new Set([...holdsAnother(ours, theirs), ...holdsAnother(theirs, ours)].map(pinOf));
  for (const pin of pins) {
    const keys = [...new Map([...items.ours, ...items.theirs])].filter(([key]) => pinOf(key) === pin);
    const consequences = keys.flatMap(([key, [spelling]]): Consequence[] =>
      key === pin
        ? []
        : SIDES.map(([side]) => ({ side, path: locus.at(spelling).path, value: items[side].get(key)?.[1] })),
    );
    const whole = locus.at(keys[0][1][0].split('.')[0]);
    findings.conflict(whole, items.ours.get(pin)?.[1], items.theirs.get(pin)?.[1], consequences);
  }
  if (pins.size === 0) return sides;
  const rest = (side: Part): Part => without(side, (key) => pins.has(pinOf(key)));
  return { base: rest(sides.base), ours: sides.ours, theirs: rest(sides.theirs) };
}
