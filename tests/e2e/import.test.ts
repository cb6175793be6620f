import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cyanotype, folderWith, runNode } from '../support/disk.js';
import { beginPlay, call, get, print, textOf } from '../support/unreal-text.js';

const GRAPH = textOf(beginPlay(print('Grüße'), call('KismetSystemLibrary.BakeCake'), print(get('Lives: int'))));

test('import makes a project of UTF-16 text, which plays and is in canonical form, and overwrites nothing', () => {
  const folder = folderWith({ 'my graph.t3d': Buffer.from(`\ufeff${GRAPH}`, 'utf16le') });
  const [file, out] = [join(folder, 'my graph.t3d'), join(folder, 'game')];
  expect(JSON.parse(cyanotype('import', file, '--out', out, '--json').stdout)).toEqual({
    nodes: 5,
    supported: 4,
    unsupported: ['KismetSystemLibrary.BakeCake'],
    assumed: ['Blueprint BP_Self, based on Actor', 'Variable BP_Self.Lives (int)', 'One BP_Self is placed in Main'],
    notes: [],
  });
  expect(cyanotype('run', out)).toEqual({
    status: 0,
    stdout: 'Grüße\n0\n',
    stderr: expect.stringMatching(/warning: This is a placeholder/),
  });
  expect(cyanotype('format', out, '--check').status).toBe(0);
  expect(cyanotype('import', file, '--out', out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already a project'),
  });
});

test('import names the file that is cut short, and makes nothing', () => {
  const folder = folderWith({ 'half.t3d': GRAPH.slice(0, -300) });
  const { status, stderr } = cyanotype('import', join(folder, 'half.t3d'), '--out', join(folder, 'game'));
  expect([status, stderr, existsSync(join(folder, 'game'))]).toEqual([
    1,
    expect.stringMatching(/half.t3d: This Unreal text is cut short/),
    false,
  ]);
});

test('the script that measures a folder fails below its target, and names what is missing', () => {
  expect(runNode(['scripts/import-unreal.mjs', folderWith({ 'a.t3d': GRAPH })])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/4 of 5 nodes are supported: 80.0%.*1 {2}KismetSystemLibrary.BakeCake/s),
  });
});
