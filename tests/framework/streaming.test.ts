import { expect, test } from 'vitest';
import { blueprint, customEvent, delay, node, onBeginPlay, onTick, print } from '../support/graphs.js';
import { BP_Teller, heard, loading, room, teller, telling } from '../support/levels.js';
import { arm, glb } from '../support/media.js';
import { play } from '../support/play.js';

const open = (levels, main = {}, ...graphs) =>
  play({
    blueprints: { BP_Teller, ...main.blueprints },
    files: {
      ...Object.fromEntries(
        Object.entries(levels).map(([name, level]) => [name.includes('.') ? name : `${name}.level.json`, level]),
      ),
      'Main.level.json': { ...main, blueprints: undefined, blueprint: blueprint(...graphs) },
    },
  });
const show = (entry, shouldBeVisible = true) => Object.assign(entry, { shouldBeVisible, shouldBeLoaded: true });
const crowd = (count) => ({
  actors: Object.fromEntries(Array.from({ length: count }, (_, index) => [`A${index}`, { class: 'StaticMeshActor' }])),
});

test('7.1, 7.3: a level begins with its blueprint last and then Completed, moved by its transform, in one world', async () => {
  const sublevels = { Cave: { transform: { location: [0, 0, -500] } } };
  const level = await open(
    { Cave: room('Cave') },
    { sublevels },
    onBeginPlay(loading('cave').on('Completed', print('done'))),
  );
  await level.advance(5);
  const { world } = level.game;
  expect(heard(level)).toEqual(['begin CaveThing', 'begin Cave', 'done']);
  expect([
    world.levels.map(({ name }) => name),
    world.persistentLevel.name,
    world.findActor('CaveThing').location.z,
  ]).toEqual([['Main', 'Cave'], 'Main', -500]);
  expect(world.spawnActor('Actor').level).toBe(world.persistentLevel);
});

test('7.2: 100 actors take at most 5 frames, and many take longer, through each state in turn', async () => {
  const level = await open({ Small: crowd(100), Large: crowd(1500) });
  const { streaming } = level.game.world;
  const small = show(streaming.get('Small'));
  await level.advance(5);
  expect(small.state).toBe('LoadedVisible');

  const large = streaming.get('Large');
  const states = [large.state];
  for (const name of ['OnLevelLoaded', 'OnLevelShown', 'OnLevelHidden', 'OnLevelUnloaded'])
    large.on(name, () => states.push(name));
  for (const flags of [{ shouldBeLoaded: true }, { shouldBeVisible: true }, { shouldBeLoaded: false }]) {
    Object.assign(large, flags);
    while (!large.isSettled) {
      await level.advance(1);
      if (states.at(-1) !== large.state) states.push(large.state);
    }
  }
  expect(states.join(' ')).toBe(
    'Unloaded Loading OnLevelLoaded LoadedNotVisible MakingVisible OnLevelShown LoadedVisible MakingInvisible OnLevelHidden MakingInvisible OnLevelUnloaded Unloaded',
  );
});

test('7.2: a large level is not checked in the frame in which its file is parsed, and a small one is', async () => {
  const framesToCheck = async (count) => {
    const level = await open({ Crowd: crowd(count) });
    const entry = show(level.game.world.streaming.get('Crowd'));
    let frames = 0;
    for (; entry.progress === 0; frames++) await level.advance(1);
    return frames;
  };
  expect([await framesToCheck(100), await framesToCheck(250)]).toEqual([2, 3]);
});

test('7.3: hiding ends actors and drops their waits, showing begins the same ones, and loading again makes fresh ones', async () => {
  const BP_Holder = blueprint({
    components: { Held: { class: 'ChildActorComponent', values: { ChildActorClass: 'BP_Teller' } } },
  });
  const Cave = {
    actors: { Thing: teller(), Holder: { class: 'BP_Holder' } },
    blueprint: blueprint(onBeginPlay(delay(3), print('late'))),
  };
  const level = await open({ Cave }, { blueprints: { BP_Holder } });
  const { world } = level.game;
  const entry = show(world.streaming.get('Cave'));
  await level.advance(6);
  const [thing, child] = [world.findActor('Thing'), world.findActor('Holder').get('Held').childActor];
  heard(level);
  entry.shouldBeVisible = false;
  const ticks = (await level.advance(1)) && thing.get('Ticks');
  await level.advance(20);
  expect(heard(level)).toEqual(['end Thing RemovedFromWorld', `end ${child.name} RemovedFromWorld`]);
  expect([thing.get('Ticks'), thing.get('Body').isDrawn, world.findActor('Thing'), ticks > 0]).toEqual([
    ticks,
    false,
    undefined,
    true,
  ]);

  entry.shouldBeVisible = true;
  await level.advance(3);
  expect(heard(level)).toEqual(['begin Thing', `begin ${child.name}`]);
  expect([world.findActor('Thing') === thing, thing.get('Ticks'), child.get('Body').isDrawn]).toEqual([
    true,
    ticks + 2,
    true,
  ]);

  entry.shouldBeLoaded = false;
  await level.advance(2);
  show(entry);
  await level.advance(5);
  expect([thing.isValid, child.isValid, world.findActor('Thing').get('Ticks') < ticks + 2]).toEqual([
    false,
    false,
    true,
  ]);
});

test('7.3: an always-loaded sublevel begins right after the persistent level, and stays', async () => {
  const level = await open(
    { Sky: room('Sky') },
    { sublevels: { Sky: { alwaysLoaded: true } } },
    ...telling(() => 'Main'),
    onTick(node('UnloadStreamLevel', { LevelName: 'Sky' })),
  );
  expect(heard(level)).toEqual(['begin Main', 'begin SkyThing', 'begin Sky']);
  await level.advance(3);
  expect(heard(level)).toEqual([expect.stringContaining('always loaded')]);
});

test('7.4: a second pulse is ignored while it waits, and a load that is unloaded meanwhile still completes', async () => {
  const again = customEvent('Again').next(loading('Cave').on('Completed', print('done')));
  const level = await open({ Cave: room('Cave') }, {}, again);
  const { world } = level.game;
  for (const _ of [1, 2]) world.persistentLevel.scriptActor.call('Again');
  await level.advance(1);
  world.streaming.get('Cave').shouldBeLoaded = false;
  await level.advance(6);
  expect([heard(level), world.levels.length]).toEqual([['done'], 1]);
});

test.each([
  ['Nowhere', 'There is no level "Nowhere"'],
  ['Torn', 'not valid JSON'],
  ['Wrong', 'BP_Gone'],
  ['Main', 'is the persistent level'],
])('7.4: streaming %s logs one problem, and still completes', async (name, words) => {
  const level = await open(
    { Torn: '{ "format": 1, ', Wrong: { actors: { A: { class: 'BP_Gone' } } } },
    {},
    onBeginPlay(loading(name).on('Completed', print('done'))),
  );
  await level.advance(5);
  expect(heard(level)).toEqual([expect.stringContaining(words), 'done']);
});

test('a broken level that is unloaded while it loads ends as Unloaded, and its fault is still logged', async () => {
  const level = await open({ Torn: '{' });
  const entry = show(level.game.world.streaming.get('Torn'));
  await level.advance(1);
  expect(entry.state).toBe('Loading');
  entry.shouldBeLoaded = false;
  await level.advance(5);
  expect([entry.state, level.log[0].kind]).toEqual(['Unloaded', 'error']);
});

test('a level that lists itself, or one that is missing, is warned of and plays on', async () => {
  const level = await open(
    {},
    { sublevels: { Main: { alwaysLoaded: true }, Gone: {} } },
    onBeginPlay(print('playing')),
  );
  expect(heard(level)).toEqual([
    expect.stringContaining('lists itself'),
    expect.stringContaining('no level "Gone"'),
    'playing',
  ]);
});

test('7.4: each instance is a copy of its own, with its own blueprint', async () => {
  const level = await open({ Cell: room('Cell') });
  const { world } = level.game;
  const [first, second] = [100, 200].map((x) => world.streaming.loadInstance('Cell', { location: [x, 0, 0] }));
  await level.advance(6);
  expect([first, second].map((each) => each.level.findActor('CellThing').location.x)).toEqual([100, 200]);
  first.shouldBeLoaded = false;
  await level.advance(2);
  expect([world.streaming.levels, world.getAllActorsOfClass('BP_Teller').length, first.isValid]).toEqual([
    [second],
    1,
    false,
  ]);
});

test('a remote event reaches the other level blueprints that are in play', async () => {
  const alarm = (label) => customEvent('Alarm').next(print(`${label} heard`));
  const remote = node('RemoteEvent', { EventName: 'alarm' });
  const level = await open(
    { Near: { blueprint: blueprint(alarm('Near')) }, Far: { blueprint: blueprint(alarm('Far')) } },
    {},
    alarm('Main'),
    onBeginPlay(loading('Far', false).on('Completed', loading('Near').on('Completed', remote, print(remote)))),
  );
  await level.advance(10);
  expect(heard(level)).toEqual(['Near heard', 'true']);
});

test("a level's own media are loaded with it, and released when nothing else holds them", async () => {
  const Yard = {
    actors: { Arm: { class: 'StaticMeshActor', components: { StaticMeshComponent: { values: { Mesh: 'Arm.glb' } } } } },
  };
  const level = await open({ Yard, 'Arm.glb': glb(arm()) });
  const { streaming, services } = level.game.world;
  const counts = [services.media.loaded.length];
  const copies = [streaming.loadInstance('Yard'), streaming.loadInstance('Yard')];
  for (const copy of [undefined, ...copies]) {
    if (copy) copy.shouldBeLoaded = false;
    await level.advance(6);
    counts.push(services.media.loaded.length);
  }
  expect([counts, heard(level)]).toEqual([[0, 1, 1, 0], []]);
});

test('physics starts with the first level that needs it, and what was there already collides', async () => {
  const values = { SimulatePhysics: true, CollisionPreset: 'PhysicsActor' };
  const Crates = {
    actors: {
      Crate: {
        class: 'StaticMeshActor',
        transform: { location: [0, 0, 200] },
        components: { StaticMeshComponent: { values } },
      },
    },
  };
  const level = await open(
    { Crates },
    { actors: { Floor: { class: 'StaticMeshActor', transform: { scale: [9, 9, 1] } } } },
    onBeginPlay(loading('Crates')),
  );
  expect(level.game.world.physics.isLoaded).toBe(false);
  await level.advance(20);
  expect([Math.round(level.game.world.findActor('Crate').location.z), heard(level)]).toEqual([100, []]);
});

async function visibleAfter(level, x) {
  const { world } = level.game;
  world.playerController.pawn.setLocation([x, 0, 0]);
  await level.advance(8);
  return world.levels
    .slice(1)
    .filter(({ isVisible }) => isVisible)
    .map(({ name }) => name)
    .sort();
}

const PLAYER = { class: 'Pawn', values: { AutoPossessPlayer: 'Player0' } };

test('a volume keeps its levels while the player is in it, or within its margin', async () => {
  const Zone = { class: 'LevelStreamingVolume', transform: { location: [3000, 0, 0] }, values: { Levels: ['Cave'] } };
  const level = await open({ Cave: room('Cave') }, { actors: { Zone, Player: PLAYER } });
  const seen = [];
  for (const x of [1900, 2100, 1900, 1700]) seen.push(await visibleAfter(level, x));
  expect(seen).toEqual([[], ['Cave'], ['Cave'], []]);
});

test('7.7: the levels of the folder load within their distances, the nearest in frame 0, and none flickers', async () => {
  const tile = (x, more) => ({ actors: { Rock: teller([x, 0, 0]) }, tile: more });
  const composition = { distance: 1000, margin: 500, layers: { Far: 6000 } };
  const level = await open(
    {
      Here: tile(0),
      Next: tile(3050),
      Peak: tile(99_999, {
        layer: 'Far',
        bounds: [
          [9000, -10],
          [8000, 10],
        ],
      }),
    },
    { composition, actors: { Player: PLAYER } },
  );
  expect(level.game.world.levels.map(({ name }) => name)).toEqual(['Main', 'Here']);
  const seen = [];
  for (const x of [1500, 2001, 1999, 1600, 1400]) seen.push((await visibleAfter(level, x)).join());
  expect(seen).toEqual(['Here', 'Next,Peak', 'Next,Peak', 'Next,Peak', '']);
});
