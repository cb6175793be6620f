import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cyanotype, folderWith, writeFiles } from '../support/disk.js';
import { forLoop, get, node, onBeginPlay, onTick, print, set } from '../support/graphs.js';
import { filesOf } from '../support/play.js';

const dice = (Max) =>
  filesOf([{ variables: { N: 'int' } }, onTick(set('N', node('RandomInteger', { Max })), print(get('N')))]);

test('--replay prints what --record did, and fails once the project plays differently', () => {
  const folder = folderWith(dice(1000));
  const file = join(folder, 'dice.replay');
  const { stdout } = cyanotype('run', folder, '--frames', '5', '--seed', '9', '--record', file);
  expect(new Set(stdout.trim().split('\n')).size).toBe(5);
  expect(cyanotype('run', folder, '--replay', file)).toMatchObject({ status: 0, stdout });
  writeFiles(folder, dice(7));
  expect(cyanotype('run', folder, '--replay', file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/another version of the project.*Main\.level\.json.*\n.*strays in frame 1/),
  });
});

test('a replay that is missing, or is given a seed, is refused', () => {
  const run = (...options) => cyanotype('run', 'examples/coins', '--replay', 'none.replay', ...options);
  expect(run()).toMatchObject({ status: 1, stderr: 'error: none.replay: There is no such file.\n' });
  expect(run('--seed', '1')).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot be used with') });
});

test('--profile counts the runs of each event and node', () => {
  const folder = folderWith(
    filesOf([onBeginPlay(forLoop(1, 7).on('LoopBody', print('x').named('say'))), onTick(print('y'))]),
  );
  const rows = cyanotype('run', folder, '--frames', '3', '--profile', '--json')
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(rows).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ kind: 'profile', of: 'event', title: 'Main: Tick', runs: 3 }),
      expect.objectContaining({ kind: 'profile', of: 'node', node: 'say', runs: 7, milliseconds: expect.any(Number) }),
    ]),
  );
});
