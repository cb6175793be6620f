// An editor makes up the ids of nodes and comments and the names of actors, so two people who each add one are likely to
// get the same. Before a merge, their side's is given another.
import { type Json, type JsonObject, sameJson } from '../json/json.js';
import { printJson } from '../json/print-json.js';
import { nameKey } from '../names.js';
import { rewired, wiresOf } from './stored-wires.js';
import { eachSide, entriesOf, type Part, type Sides, withKeys } from './trees.js';

type Items = Sides<JsonObject>;

const itemsOf = (sides: Sides, field: string): Items =>
  eachSide(sides, (side) => withKeys(entriesOf(side).get(field), nameKey));

const addedByBoth = ({ base, ours, theirs }: Items): string[] =>
  [...theirs.keys()].filter((id) => ours.has(id) && !base.has(id));

/** A new name for each of some ids, which no side has. */
function newNames({ base, ours, theirs }: Items, spelled: Part, ids: readonly string[]): Map<string, string> {
  const taken = new Set([...base.keys(), ...ours.keys(), ...theirs.keys()]);
  const [wanted, tried, names] = [new Set(ids), new Map<string, number>(), new Map<string, string>()];
  for (const name of entriesOf(spelled).keys()) {
    if (!wanted.has(nameKey(name))) continue;
    const stem = name.replace(/(?<!\d)\d+$/, '');
    let number = tried.get(stem) ?? 2;
    while (taken.has(nameKey(stem + number))) number++;
    taken.add(nameKey(stem + number));
    tried.set(stem, number);
    names.set(nameKey(name), stem + number);
  }
  return names;
}

function withItems(outer: Part, field: string, names: Map<string, string>, revise = (item: Json): Json => item): Part {
  const items = entriesOf(outer).get(field);
  if (names.size === 0 || items === undefined) return outer;
  const renamed = withKeys(items, (key) => names.get(nameKey(key)) ?? key);
  return new Map(entriesOf(outer)).set(field, new Map(Array.from(renamed, ([key, item]) => [key, revise(item)])));
}

/** Two new nodes with one id are one node if they are of one kind, and both start a chain or one pin leads to both. */
function strangersAmong(nodes: Items): string[] {
  const { ours, theirs } = nodes;
  const strangers = new Set(addedByBoth(nodes));
  if (strangers.size === 0) return [];
  const wires = [...ours.values(), ...theirs.values()].flatMap(wiresOf);
  const [run, read] = ['next', 'from'].map(
    (kind) => new Set(wires.filter(({ field }) => field === kind).map(({ far }) => far)),
  );
  const isAlike = (id: string): boolean =>
    ['type', 'of'].every((key) => entriesOf(ours.get(id)).get(key) === entriesOf(theirs.get(id)).get(key));
  const starts = (id: string): boolean =>
    !run.has(id) && [ours, theirs].some((side) => entriesOf(side.get(id)).has('next'));
  const isLooseTwin = (id: string): boolean => !run.has(id) && !read.has(id) && sameJson(ours.get(id), theirs.get(id));
  for (const id of strangers) if (isAlike(id) && (starts(id) || isLooseTwin(id))) strangers.delete(id);
  const shared = [...theirs.keys()].filter((id) => ours.has(id) && !strangers.has(id));
  for (const id of shared) {
    const ourEnds = new Map(wiresOf(ours.get(id)).map(({ field, pin, far }) => [nameKey(`${field}.${pin}`), far]));
    for (const { field, pin, far } of wiresOf(theirs.get(id)))
      if (ourEnds.get(nameKey(`${field}.${pin}`)) === far && isAlike(far) && strangers.delete(far)) shared.push(far);
  }
  return [...strangers];
}

/** Their side of a graph, with new ids where it and ours each added something else under one. */
export function graphApart(graphs: Sides): Part {
  const their = (field: string): Part => entriesOf(graphs.theirs).get(field);
  const [nodes, comments] = [itemsOf(graphs, 'nodes'), itemsOf(graphs, 'comments')];
  const ids = newNames(nodes, their('nodes'), strangersAmong(nodes));
  const rewire = (node: Json): Json => rewired(node, ({ to, far }) => to.replace(/^[^.]*/, (id) => ids.get(far) ?? id));
  const withNodes = withItems(withItems(graphs.theirs, 'nodes', ids, rewire), 'layout', ids);
  const clashing = addedByBoth(comments).filter((id) => !sameJson(comments.ours.get(id), comments.theirs.get(id)));
  return withItems(withNodes, 'comments', newNames(comments, their('comments'), clashing));
}

function textsIn(part: Part, texts = new Set<string>()): Set<string> {
  if (typeof part === 'string') for (const piece of part.split('.')) texts.add(nameKey(piece));
  else if (Array.isArray(part)) for (const item of part) textsIn(item, texts);
  else for (const [key, inner] of entriesOf(part)) if (key !== 'attachTo') textsIn(inner, texts);
  return texts;
}

/**
 * The same for a level's actors, with the new names by the old. An actor keeps a name that someone seems to have chosen,
 * or that a value or a node may refer to it by, and so comes to a conflict.
 */
export function levelApart(levels: Sides): readonly [theirs: Part, names: Map<string, string>] {
  const actors = itemsOf(levels, 'actors');
  const clashing = addedByBoth(actors).filter((id) => !sameJson(actors.ours.get(id), actors.theirs.get(id)));
  if (clashing.length === 0) return [levels.theirs, new Map()];
  const level = entriesOf(levels.theirs);
  const mentions = textsIn([
    level.get('blueprint') ?? null,
    ...Array.from(actors.theirs.values(), (actor) => entriesOf(actor).get('values') ?? null),
  ]);
  const isMadeUp = (id: string): boolean =>
    /\d$/.test(id) || nameKey(printJson(actors.theirs.get(id) ?? null)).includes(id);
  const names = newNames(
    actors,
    level.get('actors'),
    clashing.filter((id) => isMadeUp(id) && !mentions.has(id)),
  );
  const reattach = (actor: Json): Json => {
    const parent = names.get(nameKey(String(entriesOf(actor).get('attachTo'))));
    return parent === undefined ? actor : new Map(entriesOf(actor)).set('attachTo', parent);
  };
  const spelled = [...entriesOf(level.get('actors')).keys()].filter((name) => names.has(nameKey(name)));
  return [
    withItems(level, 'actors', names, reattach),
    new Map(spelled.map((name) => [name, names.get(nameKey(name)) as string])),
  ];
}
