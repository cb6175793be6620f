import { expect } from 'vitest';
import { delay, node, onBeginPlay, onTick, print, spawn } from '../../support/graphs.js';
import { scenario } from '../../support/node-cases.js';

const overTwoFrames = (type, lines) =>
  scenario(type, 'over two frames', [onTick(print(node(type)))], (level) =>
    expect(level.printedAfter({ frames: 2 })).toEqual(lines),
  );

const acrossPause = (type, line) =>
  scenario(
    type,
    'in slow motion, with one frame of three paused',
    [{ worldSettings: { TimeDilation: 0.5 } }, onTick(print(node(type)))],
    (level) => {
      level.printedAfter({ frames: 1 });
      level.world.isPaused = true;
      level.printedAfter({ frames: 1 });
      level.world.isPaused = false;
      expect(level.printedAfter({ frames: 1 }).at(-1)).toBe(line);
    },
  );

const late = spawn('Actor');
const ageOf = (Target?) => node('GetGameTimeSinceCreation', { Target });

export default [
  overTwoFrames('GetGameTimeInSeconds', ['0.25', '0.5']),
  overTwoFrames('GetWorldDeltaSeconds', ['0.25', '0.25']),
  overTwoFrames('GetTimeSeconds', ['0.25', '0.5']),
  overTwoFrames('GetFrameCount', ['1', '2']),
  scenario(
    'GetRealTimeSeconds',
    'in slow motion',
    [{ worldSettings: { TimeDilation: 0.1 } }, onTick(print(node('GetRealTimeSeconds')))],
    (level) => expect(level.printedAfter({ frames: 2 })).toEqual(['0.25', '0.5']),
  ),
  scenario(
    'GetGameTimeSinceCreation',
    'of a spawned actor and of the level',
    [onBeginPlay(delay(0.5), late, delay(0.25), print(ageOf(late)), print(ageOf()))],
    (level) => expect(level.printedAfter({ seconds: 1 })).toEqual(['0.25', '0.75']),
  ),
  acrossPause('GetUnpausedTimeSeconds', '0.375'),
  acrossPause('GetAudioTimeSeconds', '0.5'),
];
