// What differs between two versions of a document.
import { isJsonObject, sameJson } from '../json/json.js';
import { printJson } from '../json/print-json.js';
import { isReordered } from './orders.js';
import { entriesOf, type Locus, type Part } from './trees.js';

export interface Change {
  /** `set` is a value that came, went or became another. After `renamed`, `before` is the old name. */
  readonly kind: 'added' | 'removed' | 'set' | 'renamed' | 'reordered' | 'moved';
  readonly locus: Locus;
  readonly before?: Part;
  readonly after?: Part;
}

/** These hold so much that one with the same contents under a new name is surely the same one. */
const RECOGNISABLE = ['graphs', 'actors'];
/** One of these must also stand in the old one's place. */
const RECOGNISABLE_IN_PLACE = ['variables', 'components', 'dispatchers', 'timelines', 'fields', 'functions'];

/** The new name of each item that was only renamed, by the identity of its old one. */
export function renamesIn(locus: Locus, before: Part, after: Part): Map<string, string> {
  const needsPlace = RECOGNISABLE_IN_PLACE.includes(locus.field);
  if (!needsPlace && !RECOGNISABLE.includes(locus.field)) return new Map();
  const [old, now] = [locus.index(before), locus.index(after)];
  const only = (these: typeof old, others: typeof old): Map<string, string | undefined> => {
    const byContents = new Map<string, string | undefined>();
    for (const [place, [identity, [name, item]]] of [...these].entries()) {
      if (others.has(identity) || !locus.at(name).isThing(item)) continue;
      const contents = `${needsPlace ? place : ''} ${printJson(item)}`;
      byContents.set(contents, byContents.has(contents) ? undefined : name);
    }
    return byContents;
  };
  const added = only(now, old);
  return new Map(
    [...only(old, now)].flatMap(([contents, name]) => {
      const heir = added.get(contents);
      return name !== undefined && heir !== undefined ? [[locus.identify(name), heir] as const] : [];
    }),
  );
}

/** The order of these means nothing. */
const UNORDERED = ['nodes', 'layout', 'comments', 'values', 'from', 'next', 'defaults', 'worldSettings', 'conflicts'];

function* changesAmong(locus: Locus, before: Part, after: Part): Generator<Change> {
  const [old, now] = [locus.index(before), locus.index(after)];
  for (const [identity, name] of renamesIn(locus, before, after)) {
    yield { kind: 'renamed', locus: locus.at(name), before: old.get(identity)?.[0] };
    old.delete(identity);
    now.delete(locus.identify(name));
  }
  for (const [identity, [key, item]] of old) if (!now.has(identity)) yield* changesAt(locus.at(key), item, undefined);
  for (const [identity, [key, item]] of now) {
    const [oldKey = key, oldItem] = old.get(identity) ?? [];
    if (oldKey !== key) yield { kind: 'renamed', locus: locus.at(key), before: oldKey };
    yield* changesAt(locus.at(key), oldItem, item);
  }
  const isOrdered = locus.shape.kind === 'collection' && !UNORDERED.includes(locus.field);
  if (isOrdered && isReordered([...old.keys()], [...now.keys()])) yield { kind: 'reordered', locus };
}

export function* changesAt(locus: Locus, before: Part, after: Part): Generator<Change> {
  const isOnOneSide = (before === undefined) !== (after === undefined);
  if (locus.isPlacement) {
    if (!isOnOneSide && !sameJson(before, after)) yield { kind: 'moved', locus, before, after };
  } else if (isOnOneSide && locus.isThing(before ?? after)) {
    yield { kind: before === undefined ? 'added' : 'removed', locus, before, after };
  } else if ([before, after].every((part) => part === undefined || isJsonObject(part))) {
    yield* changesAmong(locus, entriesOf(before), entriesOf(after));
  } else if (!sameJson(before, after)) yield { kind: 'set', locus, before, after };
}
