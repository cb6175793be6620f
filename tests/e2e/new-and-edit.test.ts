import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { cyanotype, folderWith, treeOf } from '../support/disk.js';
import { startEditor } from '../support/editor-process.js';

test.each(['third-person', 'first-person', 'empty'])('a new %s project plays, and is in canonical form', (template) => {
  const folder = join(folderWith({}), 'games/first');
  expect(cyanotype('new', folder, '--template', template).status).toBe(0);
  const blueprints = template === 'empty' ? [] : ['BP_GameMode.blueprint.json', 'BP_Player.blueprint.json'];
  expect(Object.keys(treeOf(folder)).sort()).toEqual([
    '.gitattributes',
    ...blueprints,
    'Main.level.json',
    'cyanotype.json',
  ]);
  expect(cyanotype('run', folder, '--frames', '1')).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(cyanotype('format', folder, '--check').status).toBe(0);
});

test('new makes a third-person game unless it is told otherwise, and lists the templates when given another', () => {
  const folder = folderWith({});
  expect(cyanotype('new', folder, '--template', 'racing').stderr).toContain('third-person, first-person, empty');
  cyanotype('new', folder);
  expect(treeOf(folder)['BP_Player.blueprint.json']).toContain('SpringArmComponent');
});

test('new refuses a folder that holds other things, and a file', () => {
  const folder = folderWith({ 'notes.txt': 'mine' });
  expect(cyanotype('new', folder)).toMatchObject({ status: 1, stderr: expect.stringContaining('holds other things') });
  expect(cyanotype('new', join(folder, 'notes.txt')).stderr).toMatch(/a file is in the way/);
  expect(treeOf(folder)).toEqual({ 'notes.txt': 'mine' });
});

test('edit refuses what is no project or no port, and stops when it is told to', async () => {
  expect(cyanotype('edit', folderWith({}), '--no-open')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a project'),
  });
  expect(cyanotype('edit', 'examples/coins', '--port', '70000').status).toBe(2);
  const editor = await startEditor(folderWith({ 'cyanotype.json': {} }));
  expect(editor.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=\w{32}$/);
  expect((await editor.stop('SIGINT')).status).toBe(0);
});

test.each([
  [[], 'playground', 'Game/BP_Player.blueprint.json'],
  [['my game'], 'my game', 'Main.level.json'],
])('the start script, given %j, serves %s', async (words, name, path) => {
  const cwd = folderWith({});
  symlinkSync(resolve('dist'), join(cwd, 'dist'), 'junction');
  cpSync('examples/showcase', join(cwd, 'examples/showcase'), { recursive: true });
  cpSync('templates', join(cwd, 'templates'), { recursive: true });
  const env = { ...process.env, INIT_CWD: cwd };
  const child = spawn(process.execPath, [resolve('scripts/start.mjs'), '--no-open', ...words], { cwd, env });
  onTestFinished(() => void child.kill());
  const [address] = await once(createInterface(child.stdout), 'line');
  const listing = await (await fetch(new URL('/api/listing', address))).json();
  expect(listing).toMatchObject({ name, documents: expect.arrayContaining([expect.objectContaining({ path })]) });
});
