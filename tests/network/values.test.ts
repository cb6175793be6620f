import { describe, expect, test } from 'vitest';
import { Actor, defineClass, pin } from '../../src/index.js';
import { append, blueprint, customEvent, fn, get, node, print } from '../support/graphs.js';
import { playMatch, remote, replicated, replicating, withPawns } from '../support/match.js';
import { problemsOf } from '../support/play.js';
import { at } from '../support/players.js';

const files = {
  'Mood.enum.json': { entries: ['Calm', 'Cross'] },
  'Loot.struct.json': { fields: { Name: 'string', Worth: 'array<int>' } },
  'Nothing.struct.json': { fields: {} },
};
const placedBox = { Box: at('Box', [0, 0, 0]) };
const boxesOf = ({ server, clients }) => [server, ...clients].map(({ actor }) => actor('Box'));

const SAMPLES = {
  bool: true,
  byte: 255,
  int: -2147483648,
  int64: -9007199254740993n,
  float: 0.1,
  string: 'Zoë \u{1F600} \ud800 \0',
  name: 'MixedCase',
  text: 'words',
  vector: { x: 0.5, y: -0, z: 1e300 },
  vector2: { x: 1, y: 2 },
  rotator: { pitch: 1.25, yaw: 720, roll: -3 },
  color: { r: 1, g: 0.3, b: 0, a: 0.5 },
  transform: { location: { x: 1, y: 2, z: 3 }, rotation: { pitch: 0, yaw: 4, roll: 0 }, scale: { x: 2, y: 2, z: 2 } },
  Mood: 'Cross',
  Loot: { Name: 'Gem', Worth: [1, 2] },
  'array<Nothing>': [{}, {}, {}],
  'class<Actor>': 'Box',
  'asset<model>': 'Sphere',
  'set<name>': new Set(['b', 'A']),
  'map<int, Loot>': new Map([[7, { Name: '', Worth: [] }]]),
};

test('a value of each type arrives exactly, as a variable and as an input, in both directions', async () => {
  const names = Object.keys(SAMPLES).map((type, index) => [`V${index}`, type]);
  const byName = (pick) => Object.fromEntries(names.map(([name, type]) => [name, pick(type)]));
  const send = remote(
    'Send',
    'server',
    byName((type) => type),
  );
  const Box = replicating(
    { variables: byName(replicated) },
    send.next(...names.map(([name]) => node('Set', { Value: send.pin(name) }, name))),
  );
  const match = await playMatch({ files, blueprints: { Box }, actors: placedBox });
  const [original, mine, other] = boxesOf(match);
  original.owner = match.playerOf(match.clients[0]);
  await match.run();
  mine.call(
    'Send',
    byName((type) => SAMPLES[type]),
  );
  await match.run(2);
  expect(Object.fromEntries(names.map(([name, type]) => [type, other.get(name)]))).toEqual(SAMPLES);
  expect(match.problems).toEqual([]);
});

test('a container that is changed in place is sent, and so is a change of order or of letter case alone', async () => {
  const grow = customEvent('Grow').next(node('ArrayAdd', { Array: get('List'), Item: 1 }));
  const variables = {
    List: replicated('array<int>'),
    Word: replicated('name'),
    Bag: replicated('set<int>'),
    Tiny: replicated('float'),
  };
  const match = await playMatch({ blueprints: { Box: replicating({ variables }, grow) }, actors: placedBox });
  const [original, copy] = boxesOf(match);
  for (const [Word, Bag, Tiny] of [
    ['ada', [1, 2], 1e-9],
    ['ADA', [2, 1], Number.NaN],
  ]) {
    original.call('Grow');
    for (const [name, value] of Object.entries({ Word, Bag, Tiny })) original.set(name, value);
    await match.run();
  }
  expect([copy.get('List'), copy.get('Word'), [...copy.get('Bag')], copy.get('Tiny')]).toEqual([
    [1, 1],
    'ADA',
    [2, 1],
    Number.NaN,
  ]);
});

describe('conditions', () => {
  const variables = Object.fromEntries(
    ['ownerOnly', 'skipOwner', 'initialOnly'].map((condition) => [condition, replicated('int', { condition })]),
  );
  const valuesOf = (box) => Object.keys(variables).map((name) => box.get(name));
  const setAll = (box, value) => Object.keys(variables).map((name) => box.set(name, value));

  async function playOwned() {
    const match = await playMatch({ blueprints: { Box: replicating({ variables }) } });
    const original = match.server.world.spawnActor('Box', { owner: match.playerOf(match.clients[0]) });
    setAll(original, 1);
    await match.run();
    return { match, original, seen: () => match.clients.map(({ actor }) => valuesOf(actor('Box_0'))) };
  }

  test('decide who gets a value, and initial only is sent once to each', async () => {
    const { match, original, seen } = await playOwned();
    expect(seen()).toEqual([
      [1, 0, 1],
      [0, 1, 1],
    ]);
    setAll(original, 2);
    await match.join();
    expect(seen()).toEqual([
      [2, 0, 1],
      [0, 2, 1],
      [0, 2, 2],
    ]);
  });

  test('follow a change of owner at once', async () => {
    const { match, original, seen } = await playOwned();
    setAll(original, 2);
    await match.run();
    original.owner = match.playerOf(match.clients[1]);
    await match.run();
    expect(seen()).toEqual([
      [2, 2, 1],
      [2, 2, 1],
    ]);
  });
});

describe('references', () => {
  const Box = replicating({
    components: { Root: { class: 'SceneComponent' }, Lid: { class: 'SceneComponent' } },
    variables: { Friend: replicated('Object', { repNotify: 'Met' }) },
    graphs: { Met: fn({}, () => print(append('met ', node('GetDisplayName', { Object: get('Friend') })))) },
  });
  const parts = withPawns('Pawn', { blueprints: { Box }, actors: { ...placedBox, Rock: at('Actor', [0, 0, 0]) } });

  test('lead to the copy, to a placed actor that does not replicate, or to a component', async () => {
    const match = await playMatch(parts);
    const {
      server,
      clients: [client],
    } = match;
    server.world.spawnActor('Box');
    const finders = [
      ({ actor }) => actor('Box_0'),
      ({ actor }) => actor('Rock'),
      ({ actor }) => actor('Box_0').get('Lid'),
      ({ script }) => script,
    ];
    for (const find of finders) {
      server.actor('Box').set('Friend', find(server));
      await match.run();
      expect(client.actor('Box').get('Friend')).toBe(find(client));
    }
  });

  test('are None for what the client lacks, until that arrives', async () => {
    const match = await playMatch(parts);
    const {
      server,
      clients: [client],
    } = match;
    const friend = server.world.spawnActor('Box', { transform: { location: [1e5, 0, 0] } });
    for (const each of [server.world.gameMode, friend]) {
      server.actor('Box').set('Friend', each);
      await match.run();
      expect(client.actor('Box').get('Friend')).toBe(null);
    }
    for (const x of [0, 1e5, 0]) {
      friend.location = [x, 0, 0];
      await match.run();
    }
    expect(client.actor('Box').get('Friend')).toBe(client.actor('Box_0'));
    expect(client.printed).toEqual(['met Box_0', 'met Box_0']);
  });

  test('may form a ring among actors that arrive together', async () => {
    const match = await playMatch(parts);
    const [a, b] = [0, 1].map(() => match.server.world.spawnActor('Box'));
    a.set('Friend', b);
    b.set('Friend', a);
    await match.run();
    expect(match.clients[0].printed).toEqual(['met Box_1', 'met Box_0']);
  });
});

describe('what is sent', () => {
  const Box = replicating({
    variables: { Count: replicated('int'), Words: replicated('string', { default: 'x'.repeat(500) }) },
  });
  async function bytesIn(match, frames, each?) {
    const { received } = match.clients[0];
    received.length = 0;
    await match.run(frames, each);
    return received.map(({ length }) => length);
  }

  test('is only what has changed, and for a world at rest only a beat each second', async () => {
    const match = await playMatch({ blueprints: { Box }, actors: placedBox });
    const [beat, ...more] = await bytesIn(match, 45);
    expect([beat, more]).toEqual([4, []]);
    match.server.actor('Box').set('Count', 1);
    expect(await bytesIn(match, 1)).toEqual([beat + 6]);
  });

  test('keeps to the update rate, and ends with the latest value', async () => {
    const match = await playMatch({
      blueprints: { Box },
      actors: { Box: at('Box', [0, 0, 0], { values: { NetUpdateFrequency: 5 } }) },
    });
    const [original, copy] = boxesOf(match);
    expect(await bytesIn(match, 60, (frame) => original.set('Count', frame + 1))).toHaveLength(10);
    await match.wait(0.2);
    expect(copy.get('Count')).toBe(60);
  });

  test('is nothing for an actor that does not replicate, which the server is warned of if it has replicated variables', async () => {
    const match = await playMatch({ blueprints: { Box: { ...Box, defaults: {} } } });
    expect(await bytesIn(match, 3, () => match.server.world.spawnActor('Box').set('Count', 1))).toEqual([]);
    expect(match.problems).toEqual([expect.stringContaining('Count of Box reaches no client')]);
  });
});

test('a native class replicates the properties that say so', async () => {
  class Tank extends Actor {
    static definition = defineClass({
      name: 'Tank',
      doc: 'A tank.',
      properties: [
        { pin: pin.array(pin.int('Shells')), field: 'shells', doc: 'Its shells.', replicated: true },
        { pin: pin.int('Secret'), field: 'secret', doc: 'Not for clients.', editable: true },
      ],
    });
    replicates = true;
    shells = [];
    secret = 0;
  }
  const match = await playMatch({ natives: [Tank] });
  const tank = Object.assign(match.server.world.spawnActor(Tank), { secret: 7 });
  await match.run();
  tank.shells.push(3);
  await match.run();
  expect(match.clients[0].all(Tank)).toMatchObject([{ shells: [3], secret: 0 }]);
});

test('a native property with a wrong value, or a setter that throws, is named once and the match goes on', async () => {
  class Tank extends Actor {
    static definition = defineClass({
      name: 'Tank',
      doc: 'A tank.',
      properties: [
        { pin: pin.int('Armour'), field: 'armour', doc: 'Its armour.', replicated: true },
        { pin: pin.bool('IsOurs'), field: 'isOurs', doc: 'Has no setter.', replicated: true },
      ],
    });
    replicates = true;
    armour = 0;
    mark = false;
    get isOurs() {
      return this.mark;
    }
  }
  const match = await playMatch({ natives: [Tank] }, { match: { clients: 1 } });
  const tank = Object.assign(match.server.world.spawnActor(Tank), { armour: 1.5, mark: true });
  await match.run(3);
  tank.armour = 2;
  await match.run();
  const [client] = match.clients;
  expect(client.all(Tank)).toMatchObject([{ armour: 2 }]);
  expect(match.server.errors).toEqual([expect.stringMatching(/^Armour of Tank cannot be replicated.*but got 1\.5/)]);
  expect(client.errors).toEqual([expect.stringMatching(/^IsOurs of Tank did not take the server's value/)]);
});

test.each([
  ['error', 'no function "Nope" to be the RepNotify', { variables: { A: replicated('int', { repNotify: 'Nope' }) } }],
  [
    'error',
    'F cannot be a RepNotify',
    { variables: { A: replicated('int', { repNotify: 'F' }) }, graphs: { F: fn({ inputs: { X: 'int' } }, () => []) } },
  ],
  ['warning', 'is not replicated, so', { variables: { A: { type: 'int', condition: 'ownerOnly' } } }],
  ['warning', 'type timer cannot be sent', { variables: { A: replicated('array<timer>') } }],
  ['warning', 'type UserWidget cannot be sent', blueprint(remote('Go', 'all', { W: 'UserWidget' }))],
  ['warning', 'only actors and components replicate', { parent: 'GameInstance', variables: { A: replicated('int') } }],
  ['warning', 'Move it to the GameState', { parent: 'GameMode', variables: { A: replicated('int') } }],
  ['warning', 'only ever runs where it is called', blueprint({ parent: 'UserWidget' }, remote('Go', 'server'))],
  ['error', 'decides where it runs', blueprint({ parent: 'Base' }, remote('Ask', 'all'))],
  ['error', 'is a remote event', { parent: 'Base', graphs: { Ask: fn({}, () => []) } }],
])('the checks give the %s "%s"', async (kind, words, Box) => {
  const problems = await problemsOf({ blueprints: { Box, Base: blueprint(remote('Ask', 'server')) } });
  expect(problems).toMatchObject([{ kind, text: expect.stringContaining(words) }]);
});
