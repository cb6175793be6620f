// A three-way merge of one document. docs/teams.md has its rules.
import type { FileDocument } from '../documents/documents.js';
import type { Schema } from '../documents/schema.js';
import { isJsonObject, type Json, sameJson } from '../json/json.js';
import { quote } from '../names.js';
import { changesAt } from './changes.js';
import { type Conflict, type Consequence, Findings, numbered } from './findings.js';
import { KeptNodes } from './kept-nodes.js';
import { CLASH, mergeLists, mergeValues } from './merge-lists.js';
import { graphApart, levelApart, membersApart } from './namesakes.js';
import { mergeOrders } from './orders.js';
import { followRenames, keepPinsWhole } from './tangles.js';
import { documentOf, eachSide, entriesOf, Locus, type Part, type Sides, treeOf } from './trees.js';

export interface Merged<T> {
  /** With its `conflicts`, if it has any. At each, it holds our side, or the side that did not delete. */
  readonly document: T;
  /** What was done unasked. */
  readonly notes: readonly string[];
}

/** What both sides add under one of these names is merged. Under any other, a mix of the two would be neither's. */
const SHARED_WHEN_NEW = ['actions', 'axes', 'axisKeys', 'sets', 'sublevels'];

class Merger {
  readonly findings = new Findings();
  readonly #keptNodes = new Map<Part, KeptNodes>();

  /** `siblings` are the collections that the sides are items of. */
  merge(locus: Locus, sides: Sides, siblings?: Sides): Part {
    const { base, ours, theirs } = sides;
    const isOnOneSide = (ours === undefined) !== (theirs === undefined);
    if (ours === undefined && theirs === undefined) return undefined;
    if (isOnOneSide && base === undefined) return ours === undefined ? theirs : ours;
    if (isOnOneSide && locus.isThing(base)) return this.#mergeDeletion(locus, sides, siblings as Sides);
    const areObjects = [base, ours, theirs].every((side) => side === undefined || isJsonObject(side));
    if (areObjects && !this.#isIndivisible(locus, sides)) {
      const entries = this.#mergeEntries(locus, sides);
      return isOnOneSide && entries.size === 0 ? undefined : entries;
    }
    const chosen = mergeValues(sides);
    if (chosen !== CLASH) return chosen;
    if (locus.isPlacement) return ours ?? theirs;
    const listed = mergeLists(locus, sides);
    return listed === CLASH ? this.#conflict(locus, sides) : listed;
  }

  #isIndivisible(locus: Locus, sides: Sides): boolean {
    const { itemOf = '' } = locus;
    const said = (key: string): Sides => eachSide(sides, (side) => entriesOf(side).get(key));
    // A node of another type has other pins.
    if (itemOf === 'nodes') return said('type').ours !== said('type').theirs;
    const kinds = said('kind');
    const isEventGraph =
      itemOf === 'graphs' && [kinds.ours, kinds.theirs].every((kind) => (kind ?? 'event') === 'event');
    const isThing = locus.isThing(sides.ours) || locus.isThing(sides.theirs);
    return sides.base === undefined && isThing && !isEventGraph && !SHARED_WHEN_NEW.includes(itemOf);
  }

  #mergeEntries(locus: Locus, given: Sides): Map<string, Json> {
    const sides = this.#untangled(locus, given);
    const entries = eachSide(sides, (side) => locus.index(side));
    const { base, ours, theirs } = eachSide(entries, (each) => [...each.keys()]);
    const merged = new Map<string, Json>();
    for (const identity of mergeOrders(base, ours, theirs)) {
      const keys = eachSide(entries, (each) => each.get(identity)?.[0]);
      const key = (keys.ours === keys.base ? (keys.theirs ?? keys.ours) : (keys.ours ?? keys.theirs)) as string;
      const part = this.merge(
        locus.at(key),
        eachSide(entries, (each) => each.get(identity)?.[1]),
        sides,
      );
      if (part !== undefined) merged.set(key, part);
    }
    if (locus.itemOf === 'graphs') mendLayout(locus, merged, sides);
    return merged;
  }

  #untangled(locus: Locus, sides: Sides): Sides {
    const { shape, itemOf } = locus;
    if (shape.kind === 'collection')
      return (shape.hasPaths ? keepPinsWhole : followRenames)(locus, sides, this.findings);
    if (itemOf === 'graphs') return { ...sides, theirs: graphApart(sides) };
    const apart = locus.at('actors').field ? levelApart : locus.at('graphs').field ? membersApart : undefined;
    if (!apart) return sides;
    const [theirs, names] = apart(sides);
    for (const [old, name] of names)
      this.findings.notes.push(`Both sides added something called ${quote(old)}. Theirs is now called ${quote(name)}.`);
    return { ...sides, theirs };
  }

  #mergeDeletion(locus: Locus, sides: Sides, siblings: Sides): Part {
    const keeper = sides.ours === undefined ? 'theirs' : 'ours';
    const changes = [...changesAt(locus, sides.base, sides[keeper])].filter(({ kind }) => kind !== 'moved');
    if (changes.length === 0) return undefined;
    if (locus.itemOf !== 'nodes') return this.#conflict(locus, sides);
    const kept = this.#keptNodes.get(siblings[keeper]) ?? new KeptNodes(locus.parent as Locus, siblings[keeper]);
    this.#keptNodes.set(siblings[keeper], kept);
    if (changes.every((change) => kept.followsFromDeletion(change))) return undefined;
    return this.#conflict(
      locus,
      sides,
      kept.wiresInto(locus.key).map((wire) => ({ ...wire, side: keeper })),
    );
  }

  #conflict(locus: Locus, { ours, theirs }: Sides, consequences: readonly Consequence[] = []): Part {
    this.findings.conflict(locus, ours, theirs, consequences);
    return ours === undefined ? theirs : ours;
  }
}

/** A node that one side deleted has no place, though the other moved it. One that a conflict keeps still has its own. */
function mendLayout(graph: Locus, merged: Map<string, Json>, sides: Sides): void {
  const [nodes, layout] = [graph.at('nodes'), graph.at('layout')];
  const present = nodes.index(merged.get('nodes'));
  const had = eachSide(sides, (side) => nodes.index(entriesOf(side).get('nodes')));
  const places = layout.index(merged.get('layout'));
  for (const id of had.base.keys()) if (!present.has(id)) places.delete(id);
  for (const [side, other] of [
    ['ours', 'theirs'],
    ['theirs', 'ours'],
  ] as const)
    for (const [id, place] of layout.index(entriesOf(sides[side]).get('layout')))
      if (present.has(id) && !had[other].has(id) && !places.has(id)) places.set(id, place);
  merged.set('layout', new Map(places.values()));
}

/** Those that either side still has from an earlier merge, unless the other has settled them. */
function earlierConflicts({ base, ours, theirs }: Sides<readonly Conflict[]>): Conflict[] {
  const has = (list: readonly Conflict[], { path }: Conflict): boolean =>
    list.some((each) => sameJson(each.path, path));
  return [
    ...ours.filter((each) => has(theirs, each) || !has(base, each)),
    ...theirs.filter((each) => !has(ours, each) && !has(base, each)),
  ];
}

/** The base is absent if both sides made the file. Undefined if the two do not fit together as one document. */
export function mergeDocuments<T extends FileDocument>(
  schema: Schema<T>,
  base: T | undefined,
  ours: T,
  theirs: T,
): Merged<T> | undefined {
  const documents = { base, ours, theirs };
  const merger = new Merger();
  const trees = eachSide(documents, (each) => each && treeOf(schema, { ...each, conflicts: undefined }));
  const document = documentOf(schema, merger.merge(new Locus(schema.shape), trees) as Json);
  const conflicts = [
    ...earlierConflicts(eachSide(documents, (each) => each?.conflicts ?? [])),
    ...merger.findings.conflicts,
  ];
  return (
    document && {
      document: conflicts.length > 0 ? { ...document, conflicts: numbered(conflicts) } : document,
      notes: merger.findings.notes,
    }
  );
}
