// An editor makes up the ids of nodes and comments and the names of actors, so two people who each add one are likely to
// get the same. Before a merge, their side's is given another.
import { isJsonObject, type Json, type JsonObject, sameJson } from '../json/json.js';
import { printJson } from '../json/print-json.js';
import { nameKey } from '../names.js';
import { rewired, wiresOf } from './stored-wires.js';
import { eachSide, entriesOf, type Part, type Sides, withKeys } from './trees.js';

type Items = Sides<JsonObject>;
type Apart = readonly [theirs: Part, names: Map<string, string>];

const itemsOf = (sides: Sides, field: string): Items =>
  eachSide(sides, (side) => withKeys(entriesOf(side).get(field), nameKey));

const addedByBoth = ({ base, ours, theirs }: Items): string[] =>
  [...theirs.keys()].filter((id) => ours.has(id) && !base.has(id));

const differingIn = (items: Items): string[] =>
  addedByBoth(items).filter((id) => !sameJson(items.ours.get(id), items.theirs.get(id)));

const bySpelling = (spelled: Part, names: Map<string, string>): Map<string, string> =>
  new Map(
    [...entriesOf(spelled).keys()].flatMap((old) =>
      names.has(nameKey(old)) ? [[old, names.get(nameKey(old)) as string] as const] : [],
    ),
  );

function revised(outer: Part, field: string, revise: (item: Json) => Json): Part {
  const items = entriesOf(outer).get(field);
  if (!isJsonObject(items)) return outer;
  return new Map(entriesOf(outer)).set(field, new Map(Array.from(items, ([key, item]) => [key, revise(item)])));
}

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
  return revised(new Map(entriesOf(outer)).set(field, renamed), field, revise);
}

/** Two new nodes with one id are one node if they are one event, or are the same but for their wires and one pin leads to both. */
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
  const unwired = (node: Part): Part => node && rewired(node, () => undefined);
  const isTwin = (id: string): boolean => sameJson(unwired(ours.get(id)), unwired(theirs.get(id)));
  const isLooseTwin = (id: string): boolean => !run.has(id) && !read.has(id) && sameJson(ours.get(id), theirs.get(id));
  for (const id of strangers) if (isAlike(id) && (starts(id) || isLooseTwin(id))) strangers.delete(id);
  const shared = [...theirs.keys()].filter((id) => ours.has(id) && !strangers.has(id));
  for (const id of shared) {
    const ourEnds = new Map(wiresOf(ours.get(id)).map(({ field, pin, far }) => [nameKey(`${field}.${pin}`), far]));
    for (const { field, pin, far } of wiresOf(theirs.get(id)))
      if (ourEnds.get(nameKey(`${field}.${pin}`)) === far && isTwin(far) && strangers.delete(far)) shared.push(far);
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
  const clashing = differingIn(comments);
  return withItems(withNodes, 'comments', newNames(comments, their('comments'), clashing));
}

const MEMBERS = ['graphs', 'variables', 'dispatchers', 'timelines', 'components'];

/** As `NewFunction2` is, or `StaticMesh` for a StaticMeshComponent. */
const isUnchosen = (id: string, member: Part): boolean =>
  /^new(function|macro|variable|dispatcher|timeline)\d*$/.test(id) ||
  nameKey(String(entriesOf(member).get('class'))) === `${id.replace(/(?<!\d)\d+$/, '')}component`;

/** The custom events of a class's graphs, by name, each with the nodes that it leads to. */
function customEventsOf(owner: Part): JsonObject {
  const events = [...entriesOf(entriesOf(owner).get('graphs')).values()].flatMap((graph) => {
    const nodes = entriesOf(entriesOf(graph).get('nodes'));
    return [...nodes.values()].map(entriesOf).flatMap((node) => {
      const reached = wiresOf(node).map(({ to }) => nodes.get(to.split('.')[0]) ?? null);
      return node.get('type') === 'CustomEvent' ? [[String(node.get('of')), [node, ...reached]] as const] : [];
    });
  });
  return new Map<string, Json>(events);
}

/** The same for the members of a class that still have the names that the editor gave them, with the new names by the old. */
export function membersApart(classes: Sides): Apart {
  const events = eachSide(classes, (side): Part => new Map([['events', customEventsOf(side)]]));
  const kinds = [...MEMBERS.map((field) => [field, classes] as const), ['events', events] as const];
  const [names, told] = [new Map<string, string>(), new Map<string, string>()];
  let { theirs } = classes;
  for (const [field, sides] of kinds) {
    const [items, spelled] = [itemsOf(sides, field), entriesOf(sides.theirs).get(field)];
    const clashing = differingIn(items).filter(
      (id) => isUnchosen(id, items.theirs.get(id)) || /^customevent\d*$/.test(id),
    );
    const fresh = newNames(items, spelled, clashing);
    for (const [id, name] of fresh) names.set(id, name);
    for (const [old, name] of bySpelling(spelled, fresh)) told.set(old, name);
    theirs = withItems(theirs, field, fresh);
  }
  if (names.size === 0) return [theirs, told];
  const following =
    (key: string) =>
    (item: Json): Json => {
      const text = entriesOf(item).get(key);
      return typeof text === 'string'
        ? new Map(entriesOf(item)).set(
            key,
            text.replace(/^[^.]*/, (name) => names.get(nameKey(name)) ?? name),
          )
        : item;
    };
  const inGraph = (graph: Json): Json => revised(graph, 'nodes', following('of')) as Json;
  return [revised(revised(theirs, 'graphs', inGraph), 'components', following('attachTo')), told];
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
export function levelApart(levels: Sides): Apart {
  const actors = itemsOf(levels, 'actors');
  const clashing = differingIn(actors);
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
  return [withItems(level, 'actors', names, reattach), bySpelling(level.get('actors'), names)];
}
