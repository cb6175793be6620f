import { describe, expect, test } from 'vitest';
import { assetFormats } from '../../src/graph/documents/formats.js';
import { FileComparison, readVersion } from '../../src/graph/merging/comparison.js';
import { edited, merging } from '../support/merging.js';

const say = (InString, more = {}) => ({ type: 'PrintString', values: { InString }, ...more });

const LEVEL = {
  actors: {
    Door: {
      class: 'BP_Door',
      transform: { location: [1, 2, 3] },
      components: { Mesh: { values: { Visible: false } } },
    },
    Lamp: { class: 'PointLight' },
  },
  blueprint: {
    interfaces: ['A'],
    variables: { Score: 'int', Lives: 'int' },
    timelines: {
      Swing: {
        tracks: {
          Angle: {
            type: 'float',
            keys: [
              [0, 0],
              [2, 90],
            ],
          },
        },
      },
    },
    graphs: {
      EventGraph: {
        nodes: {
          begin: { type: 'Event', of: 'BeginPlay', next: { Then: 'one' } },
          one: say('one', { next: { Then: 'two' } }),
          two: say('two'),
          tick: { type: 'Event', of: 'Tick' },
        },
        layout: { begin: [0, 0], one: [200, 0], two: [400, 0], tick: [0, 200] },
      },
      Open: { kind: 'function', nodes: { entry: { type: 'Entry' } }, layout: { entry: [0, 0] } },
    },
  },
};

/** An edit that sets what is at a path, or with no value deletes it. `~` stands for the event graph. */
const put = (path, value?) => (level) => {
  const keys = path.replace('~', 'blueprint.graphs.EventGraph').split('.');
  const holder = keys.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}), level);
  if (value === undefined) delete holder[keys.at(-1)];
  else holder[keys.at(-1)] = structuredClone(value);
};
const all =
  (...edits) =>
  (level) =>
    Object.assign(level, edited(level, ...edits));
const renamed = (items, from, to) =>
  Object.fromEntries(Object.entries(items).map(([key, item]) => [key === from ? to : key, item]));
const deleteTwo = all(put('~.nodes.two'), put('~.layout.two'), put('~.nodes.one.next'));
const KEYS = 'blueprint.timelines.Swing.tracks.Angle.keys';

describe('independent edits merge', () => {
  test.each([
    ['two pins of one node', put('~.nodes.one.values.InString', 'x'), put('~.nodes.one.values.Duration', 5)],
    ['a literal and a wire of one node', put('~.nodes.two.values.InString', 'x'), put('~.nodes.two.next.Then', 'one')],
    ['two new variables', put('blueprint.variables.A', 'int'), put('blueprint.variables.B', 'bool')],
    [
      "an actor's place and its turn",
      put('actors.Door.transform.location', [9, 9, 9]),
      put('actors.Door.transform.rotation.yaw', 90),
    ],
    [
      'two first values of a component',
      put('actors.Lamp.components.Light.values.A', 1),
      put('actors.Lamp.components.Light.values.B', 2),
    ],
    [
      'a reset and another value of a component',
      put('actors.Door.components.Mesh'),
      put('actors.Door.components.Mesh.values.B', 2),
    ],
    ['the same edit twice', put('~.nodes.one.values.InString', 'x'), put('~.nodes.one.values.InString', 'x')],
    ['keys that this version does not know', put('~.nodes.one.future.a', 1), put('~.nodes.one.future.b', 2)],
    ['a move and a deletion', put('~.layout.two', [5, 5]), deleteTwo],
    [
      'a move in a graph that is deleted',
      put('blueprint.graphs.Open.layout.entry', [5, 5]),
      put('blueprint.graphs.Open'),
    ],
    [
      'the deletions of two wired nodes',
      deleteTwo,
      all(put('~.nodes.one'), put('~.layout.one'), put('~.nodes.begin.next')),
    ],
  ])('%s', (_, ours, theirs) => {
    const { text, canonical } = merging(LEVEL, ours, theirs);
    expect(text).toBe(canonical(ours, theirs));
  });

  test.each([
    ['a move of one node by both is ours', '~.layout.one', [1, 1], [2, 2], [1, 1]],
    ['lists of names', 'blueprint.interfaces', ['A', 'B'], ['C'], ['B', 'C']],
    [
      'the keys of a track',
      KEYS,
      [
        [0, 5],
        [2, 90],
        [3, 0],
      ],
      [
        [0, 0],
        [1, 7],
        [2, 90],
      ],
      [
        [0, 5],
        [1, 7],
        [2, 90],
        [3, 0],
      ],
    ],
    [
      'a short declaration',
      'blueprint.variables.Score',
      { type: 'int', default: 3 },
      'float',
      { type: 'float', default: 3 },
    ],
    [
      'a new order and a new item',
      'blueprint.variables',
      { Score: 'int', Lives: 'int', A: 'int' },
      { Lives: 'int', Score: 'int' },
      { Lives: 'int', Score: 'int', A: 'int' },
    ],
    [
      'another letter case and an edit',
      'blueprint.variables',
      { SCORE: 'int', Lives: 'int' },
      { Score: 'float', Lives: 'int' },
      { SCORE: 'float', Lives: 'int' },
    ],
  ])('%s', (_, path, ours, theirs, merged) => {
    const { text, canonical } = merging(LEVEL, put(path, ours), put(path, theirs));
    expect(text).toBe(canonical(put(path, merged)));
  });

  test('an edit follows an actor that the other side renamed', () => {
    const rename = (level) => Object.assign(level, { actors: renamed(level.actors, 'Door', 'Gate') });
    const { text, canonical } = merging(LEVEL, rename, put('actors.Door.values.Locked', true));
    expect(text).toBe(canonical(put('actors.Door.values.Locked', true), rename));
  });

  test('names such as __proto__ are ordinary', () => {
    const adding = (name) => (json) => Object.defineProperty(json.variables, name, { value: 'int', enumerable: true });
    const { text } = merging({ variables: {} }, adding('__proto__'), adding('constructor'));
    expect(text).toContain('"__proto__": "int",\n    "constructor": "int"');
  });
});

describe('when both sides add something under one name', () => {
  const chain = (from, id, text) =>
    all(put(`~.nodes.${from}.next.Then`, id), put(`~.nodes.${id}`, say(text)), put(`~.layout.${id}`, [text.length, 0]));

  test('their node gets another id, and keeps its wires and its place', () => {
    const { text, canonical } = merging(LEVEL, chain('two', 'say', 'ours'), chain('tick', 'say', 'theirs'));
    expect(text).toBe(canonical(chain('two', 'say', 'ours'), chain('tick', 'say2', 'theirs')));
  });

  test('the same change on both sides is made once', () => {
    const { text, canonical } = merging(LEVEL, chain('two', 'say', 'both'), chain('two', 'say', 'both'));
    expect(text).toBe(canonical(chain('two', 'say', 'both')));
  });

  test('two different nodes after one pin stay two', () => {
    const { json, conflicts } = merging(LEVEL, chain('two', 'say', 'ours'), chain('two', 'say', 'theirs'));
    expect(json.blueprint.graphs.EventGraph.nodes.say2).toEqual(say('theirs'));
    expect(conflicts).toEqual([expect.stringContaining('Ours wires it to "say", and theirs wires it to "say2"')]);
  });

  test('their member gets another name if it still has the one that the editor gave it, and its uses follow', () => {
    const adding = (n, from, text) =>
      all(
        put(`blueprint.components.StaticMesh${n}`, { class: 'StaticMeshComponent', values: { Mesh: text } }),
        put(`blueprint.graphs.NewFunction${n}`, { kind: 'function', doc: text }),
        put(`~.nodes.${from}.next.Then`, `call${n}`),
        put(`~.nodes.call${n}`, { type: 'Call', of: `NewFunction${n}` }),
        put(`~.nodes.custom${n}`, { type: 'CustomEvent', of: `CustomEvent${n}`, next: { Then: `say${n}` } }),
        put(`~.nodes.say${n}`, say(text)),
      );
    const { text, notes, canonical } = merging(LEVEL, adding('', 'two', 'ours'), adding('', 'tick', 'theirs'));
    expect(text).toBe(canonical(adding('', 'two', 'ours'), adding('2', 'tick', 'theirs')));
    expect(notes).toHaveLength(3);
  });

  test('one event stays one', () => {
    const ending = (id) => all(put('~.nodes.end', { type: 'Event', of: 'EndPlay' }), chain('end', id, id));
    expect(merging(LEVEL, ending('a'), ending('b')).conflicts).toEqual([
      expect.stringContaining('wire from "Then" of the node "end"'),
    ]);
  });

  test('their actor gets another name, unless something refers to it', () => {
    const cube = (x) => put('actors.Cube2', { class: 'StaticMeshActor', transform: { location: [x, 0, 0] } });
    const { json, notes } = merging(LEVEL, cube(1), all(cube(2), put('actors.Lamp.attachTo', 'Cube2')));
    expect([
      json.actors.Cube2.transform.location[0],
      json.actors.Cube3.transform.location[0],
      json.actors.Lamp.attachTo,
    ]).toEqual([1, 2, 'Cube3']);
    expect(notes).toEqual(['Both sides added something called "Cube2". Theirs is now called "Cube3".']);
    expect(merging(LEVEL, cube(1), all(cube(2), put('actors.Door.values.Opens', 'Cube2'))).conflicts).toHaveLength(1);
  });
});

describe('a conflict is named, and either side can be kept', () => {
  const renaming = (to) => (level) =>
    Object.assign(level.blueprint, { variables: renamed(level.blueprint.variables, 'Lives', to) });
  const NODE = '(Print String) in the graph "EventGraph"';
  test.each([
    [
      renaming('Hearts'),
      renaming('Tries'),
      'both sides renamed "Lives". Ours made it the variable "Hearts", and theirs calls it "Tries"',
    ],
    [
      put('blueprint.variables.Lives'),
      renaming('Tries'),
      'our side deleted the variable "Tries", and their side changed it',
    ],
    [
      put('blueprint.variables.Key', 'int'),
      put('blueprint.variables.Key', { type: 'int', default: 2 }),
      expect.stringMatching(/^both sides changed the variable "Key"/),
    ],
    [
      put('blueprint.interfaces', ['B']),
      put('blueprint.interfaces', ['C']),
      'both sides changed the interfaces. Ours has ["B"], and theirs has ["C"]',
    ],
    [
      put('actors.Lamp.values', { 'At.X': 1 }),
      put('actors.Lamp.values', { At: [9, 9, 9] }),
      'both sides changed the value "At" of the actor "Lamp". Ours has 1 for "At.X", and theirs has [9, 9, 9]',
    ],
    [
      put('~.nodes.two.next.Then', 'one'),
      put('~.nodes.two.next.Then', 'two'),
      `both sides changed the wire from "Then" of the node "two" ${NODE}. Ours wires it to "one", and theirs wires it to "two"`,
    ],
    [
      deleteTwo,
      put('~.nodes.two.values.InString', 'x'),
      `our side deleted the node "two" ${NODE}, and their side changed it`,
    ],
    [
      put('actors.Lamp.values.A', 1),
      put('actors.Lamp'),
      'their side deleted the actor "Lamp", and our side changed it',
    ],
    [
      put('~.nodes.one.values.InString', null),
      put('~.nodes.one.values'),
      `both sides changed the value "InString" of the node "one" ${NODE}. Ours has null, and theirs has nothing`,
    ],
    [
      put('blueprint.variables.Score', 'bool'),
      put('blueprint.variables.Score', 'float'),
      'both sides changed the type of the variable "Score". Ours has "bool", and theirs has "float"',
    ],
    [
      put('~.nodes.two', { type: 'Delay' }),
      put('~.nodes.two.values.Duration', 1),
      expect.stringMatching(/^both sides changed the node "two"/),
    ],
    [
      put(KEYS, [[0, 1]]),
      put(KEYS, [[0, 2]]),
      expect.stringMatching(/^both sides changed the keys of the track "Angle" of the timeline "Swing"/),
    ],
  ])('%#', (ours, theirs, words) => {
    const { conflicts, keeping, canonical } = merging(LEVEL, ours, theirs);
    expect(conflicts).toEqual([words]);
    expect([keeping('ours'), keeping('theirs')].map((text) => JSON.parse(text))).toEqual(
      [ours, theirs].map((edit) => JSON.parse(canonical(edit))),
    );
  });
});

test('changes are told in plain words', () => {
  const after = edited(
    LEVEL,
    (level) => Object.assign(level, { actors: renamed(level.actors, 'Lamp', 'Light') }),
    put('actors.Door.transform.location', [4, 5, 6]),
    put('blueprint.variables', { Lives: 'int', Score: { type: 'int', default: 2 }, New: 'bool' }),
    deleteTwo,
    put('~.layout.one', [7, 7]),
  );
  const file = new FileComparison(
    ...[LEVEL, after].map((json) =>
      readVersion('A.level.json', JSON.stringify({ format: 1, ...json }), assetFormats.level),
    ),
  );
  expect([...file.listed.map((change) => file.wordsFor(change)), file.moves]).toEqual([
    'Renamed "Lamp", which is now the actor "Light".',
    'Changed the location of the transform of the actor "Door" from [1, 2, 3] to [4, 5, 6].',
    'Set the default of the variable "Score" to 2.',
    'Added the variable "New".',
    'Changed the order of the variables.',
    'Deleted the node "two" (Print String) in the graph "EventGraph".',
    'Broke the wire from "Then" of the node "one" (Print String) in the graph "EventGraph", whose other end was "two".',
    'Moved a node or a comment.',
  ]);
});
