import { expect, test } from 'vitest';
import { Recorder } from '../../src/runtime/recording/recorder.js';
import {
  append,
  blueprint,
  call,
  customEvent,
  delay,
  get,
  increment,
  node,
  onBeginPlay,
  onTick,
  placed,
  print,
  set,
  spawn,
} from '../support/graphs.js';
import { frameWith, onKey, tap } from '../support/input.js';
import { play, setUp } from '../support/play.js';

/** Plays a level, and gives it a way to go on as another. */
async function playing(...parts) {
  const level = await play(...parts, { options: { session: { recorder: new Recorder() } } });
  return Object.assign(level, { become: async (...next) => level.session.revise(await setUp(next).project) });
}

const APPLIED = { outcome: 'applied' };
const placing = (Thing) => ({ blueprints: { Thing }, actors: { A: { class: 'Thing' } } });

test('a changed Tick takes effect from the next frame, and variables are kept by name and type', async () => {
  const before = { Gone: 'vector', N: 'int', Text: 'string', Kind: 'int', List: 'array<int>' };
  const level = await playing(placing(blueprint({ variables: before }, onTick(increment('N')))));
  const actor = level.tick({ frames: 2 }).world.findActor('A');
  for (const [name, value] of Object.entries({ Text: 'kept', Kind: 3, List: [1, 2] })) actor.set(name, value);
  const after = {
    List: 'array<int>',
    Fresh: { type: 'float', default: 1.5 },
    Kind: 'float',
    Text: { type: 'string', default: 'new' },
    N: 'int',
  };
  expect(await level.become(placing(blueprint({ variables: after }, onTick(increment('N'), print(get('N'))))))).toEqual(
    APPLIED,
  );
  expect(level.timelineAfter({ frames: 2 })).toEqual(['3: 3', '4: 4']);
  expect(Object.keys(after).map((name) => actor.get(name))).toEqual([[1, 2], 1.5, 0, 'kept', 4]);
});

test('a Tick that is added begins, and one that is removed ends', async () => {
  const level = await playing(placing(blueprint()), onTick(print('level')));
  await level.tick({ frames: 1 }).become(placing(blueprint(onTick(print('thing')))));
  expect(level.timelineAfter({ frames: 1 })).toEqual(['1: level', '2: thing']);
});

test('a wait whose node still exists goes on into the new code, and nodes keep their state', async () => {
  const parts = (text, ids) => {
    const started = customEvent('Go', { Who: 'string' }).named('go');
    const waits = ids.map((id) =>
      delay(1)
        .named(id)
        .on('Completed', print(append(`${text} ${id} `, started.pin('Who')))),
    );
    started.next(node('Sequence').named('both').on('Then0', waits[0]).on('Then1', waits[1]));
    return [started, onTick(node('DoOnce').named('once').on('Completed', print('once')))];
  };
  const level = await playing(...parts('old', ['kept', 'deleted']));
  level.script.call('Go', { Who: 'Bob' });
  await level.tick({ frames: 2 }).become(...parts('new', ['kept', 'added']));
  expect(level.timelineAfter({ frames: 4 })).toEqual(['1: once', '4: new kept Bob']);
});

test('a Timeline goes on from where it was, along its new curve', async () => {
  const parts = (top) => {
    const timeline = node('Timeline', {}, 'T');
    const tracks = {
      X: {
        type: 'float',
        keys: [
          [0, 0],
          [1, top],
        ],
      },
    };
    return [{ timelines: { T: { length: 1, tracks } } }, onBeginPlay(timeline.on('Update', print(timeline.pin('X'))))];
  };
  const level = await playing(...parts(4));
  await level.tick({ frames: 1 }).become(...parts(40));
  expect(level.printedAfter({ frames: 1 })).toEqual(['1.0', '20.0']);
});

test('listeners, bound events, timers and input go to the new code', async () => {
  const Thing = blueprint({ dispatchers: { Rang: {} } });
  const parts = (text) => {
    const [heard, timed] = ['Heard', 'Timed'].map((name) => customEvent(name).next(print(`${text} ${name}`)));
    const bind = node('BindEvent', { Target: placed('A'), Event: heard.pin('Event') }, 'Thing.Rang');
    const timer = node('SetTimerByEvent', { Event: timed.pin('Event'), Time: 0.5 });
    return [
      placing(Thing),
      onBeginPlay(bind, timer),
      node('BoundEvent', {}, 'A.Rang').next(print(`${text} bound`)),
      onKey('K', text),
    ];
  };
  const level = await playing(...parts('old'));
  expect(frameWith(level, tap('K'))).toEqual(['old down', 'old up']);
  expect(await level.become(...parts('new'))).toEqual(APPLIED);
  level.world.findActor('A').call('Rang');
  frameWith(level, tap('K'));
  expect(level.printed.slice(2).sort()).toEqual(['new Heard', 'new Timed', 'new bound', 'new down', 'new up']);
});

test('actors that are spawned afterwards have the new class, the next name, and work with the old ones', async () => {
  const parts = (text) => {
    const Thing = blueprint(customEvent('Speak').next(print(text)));
    const made = spawn('Thing');
    return [
      { blueprints: { Thing }, variables: { Last: 'Thing' } },
      onTick(
        node('IsValidBranch', { InputObject: get('Last') })
          .on('IsValid', call('Thing.Speak', { Target: get('Last') }), made)
          .on('IsNotValid', made),
      ),
      made.next(set('Last', made), print(made)),
    ];
  };
  const level = await playing(...parts('old'));
  await level.tick({ frames: 1 }).become(...parts('new'));
  expect(level.printedAfter({ frames: 1 })).toEqual(['Thing_0', 'new', 'Thing_1']);
  expect(level.world.getAllActorsOfClass('Thing')).toHaveLength(2);
});

test('an edit with errors leaves the old code running, and a later one without them is taken', async () => {
  const level = await playing(onTick(print('old')));
  for (const broken of [[onTick(print(get('Missing')))], [placing(blueprint(onTick(print(get('Missing')))))]])
    expect(await level.become(...broken)).toMatchObject({
      outcome: 'errors',
      problems: [{ text: expect.stringContaining('Missing') }],
    });
  await level.tick({ frames: 1 }).become(onTick(print('new')));
  expect(level.printedAfter({ frames: 1 })).toEqual(['old', 'new']);
});

test.each([
  ['parent class of Thing', placing({ parent: 'Pawn' })],
  ['components of Thing', placing({ components: { Box: { class: 'SceneComponent' } } })],
  ['Thing was renamed or deleted', {}],
  ['project settings', { ...placing({}), settings: { maxActors: 50 } }],
])('it asks for a restart: %s', async (words, next) => {
  const level = await playing(placing({}), onTick(print('old')));
  expect(await level.become(next)).toEqual({ outcome: 'restart', reason: expect.stringContaining(words) });
  expect(level.printedAfter({ frames: 1 })).toEqual(['old']);
});

test('it waits for a level that is streaming in, and changes that too', async () => {
  const parts = (text) => [
    {
      files: {
        'Cave.level.json': {
          blueprint: blueprint({ variables: { N: 'int' } }, onTick(increment('N'), print(append(text, get('N'))))),
        },
      },
    },
    onBeginPlay(node('LoadStreamLevel', { LevelName: 'Cave', MakeVisibleAfterLoad: true })),
  ];
  const level = await playing(...parts('old'));
  const project = await setUp(parts('new')).project;
  const revisions = [];
  level.session.revise(project).then((revision) => revisions.push(revision));
  while (revisions.length === 0) {
    await level.advance(1);
    await new Promise((resolve) => setImmediate(resolve));
  }
  expect(revisions).toEqual([APPLIED]);
  const count = level.printed.length;
  expect(level.printedAfter({ frames: 1 }).at(-1)).toBe(`new${count + 1}`);
  expect(level.errors).toEqual([]);
});
