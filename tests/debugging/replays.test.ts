import { expect, test } from 'vitest';
import { readReplay, writeReplay } from '../../src/framework/debugging/replay.js';
import { memoryStore } from '../../src/framework/saves/save-store.js';
import { defineNode, pin } from '../../src/index.js';
import { Recorder } from '../../src/runtime/recording/recorder.js';
import { append, blueprint, get, increment, node, onBeginPlay, onTick, print, set } from '../support/graphs.js';
import { onKey, tap } from '../support/input.js';
import { play, setUp } from '../support/play.js';

const turn = () => new Promise((resolve) => setImmediate(resolve));

/** Plays frames of uneven length under a recorder, and gives the log with the replay as a file has it. */
async function recorded(parts, { frames = 8, before = (_level, _frame) => {}, ...options } = {}) {
  const level = await play(...parts, { options: { seed: 5, ...options, session: { recorder: new Recorder() } } });
  for (let frame = 1; frame <= frames; frame++) {
    await before(level, frame);
    level.game.tick(0.01 * frame);
  }
  return { level, text: writeReplay((await level.session.taped.finish()).replay) };
}

async function replayed(parts, text, options = {}) {
  const level = await play(...parts, { options: { ...options, session: { replay: readReplay(text) } } });
  const { session, game } = level;
  while (session.playback.nextSeconds !== undefined) {
    await session.loading;
    game.tick(session.playback.nextSeconds);
  }
  return level;
}

const dice = (top = 1000) => [
  { variables: { N: 'int' } },
  onTick(set('N', node('RandomInteger', { Max: top })), print(get('N'))),
  onKey('K', 'K'),
];

test('a replay has the same seed, frame times and input, and ignores what is really pressed', async () => {
  const { level, text } = await recorded(dice(), {
    before: ({ game }, frame) => frame % 3 === 0 && game.sendInput(...tap('K')),
  });
  const again = await replayed(dice(), text, { seed: 99 });
  expect(level.printed).toContain('K down');
  expect(again.log).toEqual(level.log);
  expect(again.world.timeSeconds).toBe(level.world.timeSeconds);
  const deaf = await play(...dice(), { options: { session: { replay: readReplay(text) } } });
  deaf.game.sendInput(...tap('K'));
  expect(deaf.printedAfter({ frames: 1, dt: 0.01 })).toEqual([level.printed[0]]);
});

test('a latent native ends in the frame and with the values that were recorded', async () => {
  const parts = (run) => {
    const outputs = [
      pin.array(pin.vector('Path')),
      pin.object('Who', 'Object'),
      pin.int64('Big'),
      pin.map(pin.string('Scores'), pin.float('Item')),
    ];
    const fetch = node('Fetch');
    const natives = [defineNode({ name: 'Fetch', latent: true, outputs, run })];
    return [
      { natives, variables: { Path: 'array<vector>', Who: 'Object', Big: 'int64', Scores: 'map<string,float>' } },
      onBeginPlay(fetch.on('Completed', ...outputs.map(({ name }) => set(name, fetch.pin(name))), print('done'))),
    ];
  };
  const answer = async ({ self }) => ({
    Path: [{ x: 1, y: 2, z: 3 }],
    Who: self,
    Big: 2n ** 60n,
    Scores: new Map([['a', 0.5]]),
  });
  const { level, text } = await recorded(
    parts(async (context) => turn().then(() => answer(context))),
    { before: (_, frame) => frame === 4 && turn().then(turn) },
  );
  const again = await replayed(
    parts(() => new Promise(() => {})),
    text,
  );
  expect(again.log).toMatchObject([{ text: 'done', frame: 4 }]);
  expect(['Path', 'Big', 'Scores'].map((name) => again.script.get(name))).toEqual(
    ['Path', 'Big', 'Scores'].map((name) => level.script.get(name)),
  );
  expect(again.script.get('Who')).toBe(again.script);
});

test('a replay reads the save games that the play did, and writes none', async () => {
  const exists = (asked = node('DoesSaveGameExist', { SlotName: 'a' })) => [asked, print(asked)];
  const made = node('CreateSaveGameObject', { SaveGameClass: 'Slot' });
  const parts = [
    { blueprints: { Slot: { parent: 'SaveGame' } } },
    onBeginPlay(...exists(), made, node('SaveGameToSlot', { SaveGameObject: made, SlotName: 'a' }), ...exists()),
  ];
  const { level, text } = await recorded(parts);
  const saves = memoryStore();
  expect(level.printed).toEqual(['false', 'true']);
  expect([(await replayed(parts, text, { saves })).printed, saves.read('a')]).toEqual([level.printed, undefined]);
});

test('a level arrives in the frame in which it did, with the progress that was seen', async () => {
  const Screen = blueprint(
    { parent: 'UserWidget' },
    onTick(print(append('at ', node('GetLoadingProgress').pin('Progress')))),
  );
  const files = { 'Cave.level.json': { blueprint: blueprint(onBeginPlay(print('cave'))) } };
  const parts = [
    { files, blueprints: { Screen }, settings: { loadingScreen: 'Screen' } },
    onBeginPlay(node('OpenLevel', { LevelName: 'Cave' })),
  ];
  const { level, text } = await recorded(parts, { frames: 12, before: (_, frame) => frame % 4 === 0 && turn() });
  expect(level.log.at(-1)).toMatchObject({ text: 'cave', frame: expect.toSatisfy((frame) => frame > 2) });
  expect((await replayed(parts, text)).log).toEqual(level.log);
});

test('a replay of another version says which files differ, and in which frame it strays', async () => {
  const { text } = await recorded(dice());
  const again = await replayed(dice(10), text);
  expect(again.warnings).toMatchObject([{ text: expect.stringMatching(/another version.*: Main.level.json\.$/) }]);
  expect(again.errors).toMatchObject([{ text: expect.stringContaining('strays in frame 1:') }]);
});

test('moving nodes about makes no other version', async () => {
  const laidOut = (x) => {
    const script = blueprint(onTick(print('')).named('tick'));
    script.graphs.EventGraph.layout = { tick: [x, 0] };
    return [{ files: { 'Main.level.json': { blueprint: script } } }];
  };
  expect((await replayed(laidOut(500), (await recorded(laidOut(0))).text)).warnings).toEqual([]);
});

test('a replay ends at the first live edit', async () => {
  const parts = () => [{ variables: { N: 'int' } }, onTick(increment('N'))];
  const before = async ({ session }, frame) =>
    frame === 4 && session.revise(await setUp([{ variables: { N: 'int' } }]).project);
  const { level, text } = await recorded(parts(), { before });
  const again = await replayed(parts(), text);
  const { warning } = await level.session.taped.finish();
  expect([again.game.frame, again.log, warning]).toEqual([
    3,
    [],
    'The replay ends after frame 3, since a graph was changed during play.',
  ]);
});

test.each([
  ['is not a replay', () => '{"format":1}'],
  ['cut short', (text) => text.slice(0, -20)],
  ['newer Cyanotype', (text) => text.replace('"replay":1', '"replay":2')],
  ['"seed"', (text) => text.replace('"seed":5', '"seed":"5"')],
  ['frame 2 cannot be read', (text) => text.replace('"dt":0.02', '"dt":-1')],
  ['longer than the limit', () => ' '.repeat(32_000_001)],
])('a file is refused: %s', async (words, spoil) => {
  const { text } = await recorded(dice());
  expect(() => readReplay(spoil(text))).toThrow(words);
});
