import { expect, test } from 'vitest';
import { append, customEvent, destroy, fn, node, onBeginPlay, print } from '../support/graphs.js';
import { play, problemsOf } from '../support/play.js';

const RAMP = {
  X: {
    type: 'float',
    keys: [
      [0, 0],
      [1, 4],
    ],
  },
};

/** Plays a timeline that prints a track on Update. Each of its exec inputs has a custom event of the same name. */
async function playing(document, { track = 'X', pins = {}, more = [], wire = (_timeline) => {} } = {}) {
  const timeline = node('Timeline', pins, 'T');
  timeline.on('Update', print(timeline.pin(track))).on('Finished', print('finished'));
  wire(timeline);
  const inputs = ['Exec', 'PlayFromStart', 'Stop', 'Reverse', 'ReverseFromEnd', 'SetNewTime'];
  const level = await play(
    { timelines: { T: document } },
    ...more,
    ...inputs.map((name) => customEvent(name).next(timeline.pin(name))),
  );
  /** Takes pulses and numbers of frames, and gives all that was printed. */
  return (...steps) => {
    for (const step of steps) typeof step === 'number' ? level.tick({ frames: step }) : level.script.call(step);
    expect(level.errors).toEqual([]);
    return level.printed.join(' ');
  };
}

test('each frame it moves and fires Update, and at the end Finished, once', async () => {
  expect((await playing({ tracks: RAMP }))('Exec', 6)).toBe('1.0 2.0 3.0 4.0 finished');
});

test('Play and Reverse go on from the current time, and Stop fires nothing', async () => {
  expect((await playing({ tracks: RAMP }))('Exec', 1, 'Stop', 3, 'Exec', 1, 'Reverse', 3)).toBe(
    '1.0 2.0 1.0 0.0 finished',
  );
});

test('From Start, From End and Set New Time fire Update at once', async () => {
  const run = await playing({ tracks: RAMP }, { pins: { NewTime: 0.5 } });
  expect(run('SetNewTime', 2, 'PlayFromStart', 1, 'ReverseFromEnd', 1)).toBe('2.0 0.0 1.0 4.0 3.0');
});

test('a looping one keeps its overshoot and never finishes', async () => {
  const faster = onBeginPlay(node('SetTimelinePlayRate', { NewRate: 1.5 }, 'T'));
  expect((await playing({ tracks: RAMP, loop: true }, { more: [faster] }))('Exec', 4)).toBe('1.5 3.0 0.5 2.0');
});

test('one with autoplay starts at BeginPlay, with nothing wired into its node', async () => {
  const timeline = node('Timeline', {}, 'T');
  const level = await play(
    { timelines: { T: { tracks: RAMP, autoplay: true } } },
    timeline.on('Update', print(timeline.pin('X'))),
  );
  expect(level.printedAfter({ frames: 2 })).toEqual(['1.0', '2.0']);
});

test('other nodes control the same playback, also from a function', async () => {
  const on = (type, pins?) => node(type, pins, 'T');
  const steps = {
    Go: on('PlayTimeline'),
    Again: on('PlayTimelineFromStart'),
    Back: on('ReverseTimeline'),
    Halt: on('StopTimeline'),
    Jump: on('SetTimelinePosition', { NewTime: 0.75 }),
    Round: on('SetTimelineLooping', { NewLooping: true }),
    Tell: print(append(on('IsTimelinePlaying'), ':', on('GetTimelinePosition'), '/', on('GetTimelineLength'))),
  };
  const graphs = Object.fromEntries(Object.entries(steps).map(([name, step]) => [name, fn({}, () => step)]));
  const run = await playing({ tracks: RAMP }, { more: [{ graphs }] });
  expect(run('Go', 1, 'Tell', 'Halt', 1, 'Jump', 'Tell', 'Back', 1, 'Again', 'Round', 'Jump', 2)).toBe(
    '1.0 true:0.25/1.0 3.0 false:0.75/1.0 2.0 0.0 3.0 0.0 1.0',
  );
});

test('a length past the last key holds the last value', async () => {
  expect((await playing({ tracks: RAMP, length: 1.25 }))('Exec', 6)).toBe('1.0 2.0 3.0 4.0 4.0 finished');
});

test('event keys fire when crossed, either way: after the tracks are set, and before Update', async () => {
  const tracks = { ...RAMP, Ping: { type: 'event', keys: [0, 0.4] } };
  const run = await playing(
    { tracks },
    { wire: (timeline) => timeline.on('Ping', print('ping'), print(timeline.pin('X'))) },
  );
  expect(run('Exec', 2, 'Reverse', 1)).toBe('ping 1.0 1.0 ping 2.0 2.0 ping 1.0 1.0');
});

test.each([
  ['constant', '0.0 0.0 0.0 4.0 finished'],
  ['cubic', '0.625 2.0 3.375 4.0 finished'],
])('a %s key shapes the way to the next', async (mode, printed) => {
  const tracks = {
    X: {
      type: 'float',
      keys: [
        [0, 0, mode],
        [1, 4],
      ],
    },
  };
  expect((await playing({ tracks }))('Exec', 4)).toBe(printed);
});

test.each([
  ['vector', [0, 0, 0], [4, 8, 0], 'X=1.000 Y=2.000 Z=0.000'],
  ['color', [0, 0, 0], [1, 0, 0, 0], '(R=0.250000,G=0.000000,B=0.000000,A=0.750000)'],
])('a %s track moves part by part', async (type, from, to, printed) => {
  expect(
    (
      await playing({
        tracks: {
          X: {
            type,
            keys: [
              [0, from],
              [1, to],
            ],
          },
        },
      })
    )('Exec', 1),
  ).toBe(printed);
});

test('Direction says which way it goes', async () => {
  expect((await playing({ tracks: RAMP }, { track: 'Direction' }))('Exec', 2, 'Reverse', 1)).toBe(
    'Forward Forward Backward',
  );
});

test('it stops when its actor is destroyed', async () => {
  const timeline = node('Timeline', {}, 'T').on('Update', print('update'), destroy());
  const level = await play({ timelines: { T: { tracks: RAMP } } }, onBeginPlay(timeline));
  expect(level.printedAfter({ frames: 3 })).toEqual(['update']);
});

test.each([
  [{ graphs: { F: fn({}, () => node('Timeline', {}, 'T')) } }, /cannot wait/],
  [onBeginPlay(node('Timeline', {}, 'T').on('Finished', node('Timeline', {}, 'T'))), /already has the node/],
  [onBeginPlay(node('Timeline', {}, 'U')), /There is no timeline "U"/],
  [{ timelines: { T: { tracks: { X: { type: 'float', keys: [[0, 'high']] } } } } }, /"high"/],
  [{ timelines: { T: { tracks: { X: { type: 'float', keys: [[0, 1, 'smooth']] } } } } }, /cubic/],
  [{ timelines: { T: { tracks: { Update: { type: 'event', keys: [1] } } } } }, /Update/],
])('a mistake with a timeline is one error: %#', async (part, words) => {
  expect(await problemsOf({ timelines: { T: { tracks: RAMP } } }, part)).toMatchObject([
    { kind: 'error', text: expect.stringMatching(words) },
  ]);
});

test('a timeline is reversed from its end by name, and says how it is moving', async () => {
  const asked = ['IsTimelineReversing', 'IsTimelineLooping', 'GetTimelinePlayRate', 'GetTimelinePosition'];
  const report = () => print(append(...asked.flatMap((type) => [node(type, {}, 'T'), ' '])));
  const level = await play(
    { timelines: { T: { loop: true, tracks: RAMP } } },
    onBeginPlay(
      report(),
      node('SetTimelinePlayRate', { NewRate: 2 }, 'T'),
      node('ReverseTimelineFromEnd', {}, 'T'),
      report(),
    ),
  );
  expect(level.printed).toEqual(['false true 1.0 0.0 ', 'true true 2.0 1.0 ']);
});
