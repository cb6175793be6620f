// The file format. Keys are written in the order in which they stand here.
import type { Json } from '../json/json.js';
import type * as documents from './documents.js';
import { REPLICATION_CONDITIONS } from './documents.js';
import {
  anyJson,
  collection,
  type Fields,
  flag,
  holding,
  type JsonRule,
  type Layout,
  oneOf,
  plain,
  record,
  type Schema,
  shorthand,
  text,
  texts,
  wholeNumber,
} from './schema.js';

const literals = (layout: Layout): Schema<documents.Literals> =>
  collection<documents.Entry<Json>>(holding(anyJson), layout, { paths: true });

const wires = collection<documents.Entry<string>>(holding(text), 'one line', { paths: true });

const pinPaths: Schema<readonly string[]> = { ...texts, empty: undefined };

const pairOf = (items: JsonRule): JsonRule => ({ type: 'array', items, minItems: 2, maxItems: 2 });
const NUMBER = { type: 'number' };
const NOT_NEGATIVE = { ...NUMBER, minimum: 0 };
const PAIR = pairOf(NUMBER);

const isPair = (json: Json): boolean => Array.isArray(json) && json.length === 2 && json.every(Number.isFinite);
const position = plain<readonly [number, number]>('a position, such as [240, 0]', PAIR, isPair);

const comment = record<documents.CommentDocument>(
  {
    text,
    position,
    size: plain('a size, such as [400, 200]', PAIR, isPair),
    color: plain(
      'a colour, such as "#3366cc"',
      { type: 'string', pattern: '^#[0-9a-fA-F]{6}$' },
      (json) => typeof json === 'string' && /^#[\da-f]{6}$/i.test(json),
    ),
  },
  'one line',
  ['text', 'position', 'size'],
);

const declaration = shorthand(
  'type',
  record<documents.Declaration>(
    {
      type: text,
      default: anyJson,
      editable: flag,
      exposeOnSpawn: flag,
      replicated: flag,
      condition: oneOf(...REPLICATION_CONDITIONS),
      repNotify: text,
      byReference: flag,
      doc: text,
    },
    'one line',
    ['type'],
  ),
);

const variables = collection<documents.Declaration>(declaration, 'a line each');
const parameters = collection<documents.Declaration>(declaration, 'one line');

const node = record<documents.NodeDocument>(
  {
    type: text,
    of: text,
    count: wholeNumber(0),
    inputs: parameters,
    pins: {
      ...record<documents.PinsDocument>({ inputs: parameters, outputs: parameters }, 'one line'),
      isLenient: true,
    },
    runOn: oneOf('server', 'owner', 'all'),
    values: literals('one line'),
    from: wires,
    next: wires,
    splitInputs: pinPaths,
    splitOutputs: pinPaths,
  },
  'one line',
  ['type'],
);

const graph = record<documents.GraphDocument>(
  {
    kind: oneOf('event', 'function', 'macro'),
    doc: text,
    pure: flag,
    inputs: parameters,
    outputs: parameters,
    locals: variables,
    nodes: collection<documents.NodeDocument>(node, 'a line each', { label: 'node' }),
    layout: collection<documents.Entry<readonly [number, number]>>(holding(position), 'a line each'),
    comments: { ...collection<documents.CommentDocument>(comment, 'a line each'), empty: undefined, isLenient: true },
  },
  'a line each',
);

const component = record<documents.ComponentDocument>(
  { class: text, attachTo: text, socket: text, values: literals('one line') },
  'one line',
);

const dispatcher = record<documents.DispatcherDocument>({ inputs: parameters }, 'one line');

const graphs = collection<documents.GraphDocument>(graph, 'a line each', { label: 'graph' });

const track = record<documents.TrackDocument>(
  {
    type: oneOf('float', 'vector', 'color', 'event'),
    keys: { ...plain<readonly Json[]>('a list of keys', { type: 'array' }, Array.isArray), empty: [] },
  },
  'one line',
  ['type'],
);

const timeline = record<documents.TimelineDocument>(
  {
    length: plain('a time in seconds', NOT_NEGATIVE, (json) => typeof json === 'number' && json >= 0),
    loop: flag,
    autoplay: flag,
    tracks: collection<documents.TrackDocument>(track, 'a line each'),
  },
  'a line each',
);

const interfaceFunction = record<documents.InterfaceFunctionDocument>(
  { doc: text, inputs: parameters, outputs: parameters },
  'one line',
);

const classFields: Fields<documents.ClassDocument> = {
  parent: text,
  abstract: flag,
  doc: text,
  interfaces: texts,
  defaults: literals('a line each'),
  components: collection<documents.ComponentDocument>(component, 'a line each'),
  variables,
  dispatchers: collection<documents.DispatcherDocument>(dispatcher, 'a line each'),
  timelines: collection<documents.TimelineDocument>(timeline, 'a line each'),
  graphs,
};

const placedActor = record<documents.PlacedActorDocument>(
  {
    class: text,
    attachTo: text,
    socket: text,
    transform: anyJson,
    values: literals('one line'),
    components: collection<documents.ComponentDocument>(component, 'one line'),
  },
  'one line',
  ['class'],
);

const sublevel = record<documents.SublevelDocument>({ transform: anyJson, alwaysLoaded: flag }, 'one line');

const distance = plain<number>('a distance, 0 or more', NOT_NEGATIVE, (json) => typeof json === 'number' && json >= 0);

const composition = record<documents.CompositionDocument>(
  { distance, margin: distance, layers: collection<documents.Entry<number>>(holding(distance), 'a line each') },
  'a line each',
);

const tile = record<documents.TileDocument>(
  {
    layer: text,
    bounds: plain(
      'two corners, such as [[0, 0], [5000, 5000]]',
      pairOf(PAIR),
      (json) => Array.isArray(json) && json.length === 2 && json.every(isPair),
    ),
  },
  'one line',
);

const consequence = record<documents.ConsequenceDocument>(
  { side: oneOf('ours', 'theirs'), path: texts, value: anyJson },
  'one line',
  ['side'],
);

const conflict = record<documents.ConflictDocument>(
  {
    path: texts,
    ours: anyJson,
    theirs: anyJson,
    was: text,
    consequences: collection<documents.ConsequenceDocument>(consequence, 'one line'),
  },
  'one line',
);

const conflicts = {
  ...collection<documents.ConflictDocument>(conflict, 'a line each'),
  empty: undefined,
  isLenient: true,
};

function file<T extends documents.FileDocument>(fields: Omit<Fields<T>, keyof documents.FileDocument>): Schema<T> {
  const all = { $schema: text, format: wholeNumber(1), ...fields, conflicts } as unknown as Fields<T>;
  return record<T>(all, 'a line each') as Schema<T>;
}

const factor = plain<number>('a number', NUMBER, (json) => typeof json === 'number');

const axisKey = record<documents.AxisKeyDocument>(
  {
    deadZone: plain(
      'a number from 0 to less than 1',
      { ...NOT_NEGATIVE, exclusiveMaximum: 1 },
      (json) => typeof json === 'number' && json >= 0 && json < 1,
    ),
    sensitivity: factor,
  },
  'one line',
);

const scales = collection<documents.Entry<number>>(holding(factor), 'one line');

const bindings = {
  actions: collection<documents.Entry<readonly string[]>>(holding(texts), 'a line each'),
  axes: collection<documents.Entry<readonly documents.Entry<number>[]>>(holding(scales), 'a line each'),
};

const inputSet = record<documents.InputSetDocument>(bindings, 'a line each');

const input = record<documents.InputDocument>(
  {
    ...bindings,
    axisKeys: collection<documents.AxisKeyDocument>(axisKey, 'a line each'),
    sets: { ...collection<documents.InputSetDocument>(inputSet, 'a line each'), empty: undefined },
  },
  'a line each',
);

/** Nodes on the clipboard. */
export const copyFormat = file<documents.CopyDocument>({ copied: graph });

export const settingsFormat = file<documents.SettingsDocument>({
  startLevel: text,
  gameMode: text,
  gameInstance: text,
  transitionLevel: text,
  loadingScreen: plain(
    "a widget's name, or false",
    { anyOf: [{ type: 'string' }, { const: false }] },
    (json) => typeof json === 'string' || json === false,
  ),
  natives: texts,
  maxLoopPasses: wholeNumber(1),
  maxActors: wholeNumber(1),
  physics: flag,
  input,
});

/** The documents that assets hold, by the word in their file's name, as in `Door.blueprint.json`. */
export interface AssetDocuments {
  blueprint: documents.BlueprintDocument;
  level: documents.LevelDocument;
  enum: documents.EnumDocument;
  struct: documents.StructDocument;
  interface: documents.InterfaceDocument;
  library: documents.LibraryDocument;
}

export type AssetKind = keyof AssetDocuments;

export const assetFormats: { readonly [Kind in AssetKind]: Schema<AssetDocuments[Kind]> } = {
  blueprint: file<documents.BlueprintDocument>(classFields),
  enum: file<documents.EnumDocument>({ doc: text, entries: texts }),
  struct: file<documents.StructDocument>({ doc: text, fields: variables }),
  interface: file<documents.InterfaceDocument>({
    doc: text,
    functions: collection<documents.InterfaceFunctionDocument>(interfaceFunction, 'a line each'),
  }),
  library: file<documents.LibraryDocument>({ doc: text, graphs }),
  level: file<documents.LevelDocument>({
    worldSettings: literals('a line each'),
    sublevels: { ...collection<documents.SublevelDocument>(sublevel, 'a line each'), empty: undefined },
    composition,
    tile,
    actors: collection<documents.PlacedActorDocument>(placedActor, 'a line each', { label: 'actor' }),
    blueprint: record<documents.ClassDocument>(classFields, 'a line each'),
  }),
};
