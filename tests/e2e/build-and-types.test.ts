import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cyanotype, folderWith, treeOf } from '../support/disk.js';
import { blueprint, node, onBeginPlay } from '../support/graphs.js';
import { filesOf } from '../support/play.js';

const typeCheck = (...words) =>
  spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...words], { encoding: 'utf8' }).stdout;

test('a second build takes the place of the first, and nothing else is ever written over', () => {
  const project = folderWith(filesOf([{ files: { 'Old.level.json': {}, 'notes.txt': 'mine' } }]));
  const out = folderWith({});
  expect(cyanotype('build', project, '--out', out).status).toBe(0);
  expect(Object.keys(treeOf(out)).join()).toMatch(/Old\.level/);
  expect(cyanotype('build', folderWith(filesOf([])), '--out', out).status).toBe(0);
  expect(Object.keys(treeOf(out)).join()).not.toMatch(/Old\.level|notes/);
  expect(Object.values(treeOf(out)).join()).not.toContain(resolve('.'));
  expect(cyanotype('build', project, '--out', folderWith({ 'index.html': 'mine' })).stderr).toContain(
    'already holds other things',
  );
  expect(cyanotype('build', project, '--out', join(project, 'site')).stderr).toContain("among the project's files");
});

test('a project with an error in any level is not built', () => {
  const broken = { blueprint: blueprint(onBeginPlay(node('Prnt'))) };
  const out = folderWith({});
  const { status, stderr } = cyanotype(
    'build',
    folderWith(filesOf([{ files: { 'Late.level.json': broken } }])),
    '--out',
    out,
  );
  expect([status, stderr, treeOf(out)]).toEqual([1, expect.stringContaining('Late.level.json'), {}]);
});

test("declarations let TypeScript check a Blueprint's names and values", () => {
  const variables = { Worth: 'int', 'Odd "name" */': 'array<vector>', Next: 'BP_Coin' };
  const folder = folderWith({
    ...filesOf([
      { blueprints: { BP_Coin: blueprint({ variables, dispatchers: { Taken: { inputs: { By: 'string' } } } }) } },
    ]),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, noEmit: true, skipLibCheck: true, module: 'preserve', types: [] },
    }),
    'use.ts': `import type { Actor, World } from 'cyanotype';
      declare const world: World;
      const coin = world.spawnActor('BP_Coin', { values: { Worth: 5 } });
      export const fine: [number, number | undefined, Actor] = [coin.get('Worth'), coin.get('Next')?.get('Worth'), coin];
      coin.on('Taken', ({ By }) => By.length);
      world.spawnActor('BP_Con');
      world.spawnActor('BP_Coin', { values: { Worth: 'five' } });
      coin.get('Wroth');
      coin.set('Worth', 'five');
      coin.call('Taken', { By: 5 });`,
  });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/cyanotype'), 'junction');
  expect(cyanotype('types', folder).status).toBe(0);
  expect([...new Set(typeCheck('-p', folder).match(/\w+\.ts\(\d+/g))]).toEqual(
    [6, 7, 8, 9, 10].map((line) => `use.ts(${line}`),
  );
  expect(cyanotype('types', folder, '--out', join(folder, 'use.ts')).stderr).toContain('holds something else');
});

test("the embedding example's declarations are current, and its pages type-check", () => {
  const copy = folderWith({});
  cpSync('examples/embedding/game', copy, { recursive: true });
  cyanotype('types', copy);
  expect(treeOf(copy)['blueprints.d.ts']).toBe(readFileSync('examples/embedding/game/blueprints.d.ts', 'utf8'));
  expect(typeCheck('-p', 'examples/embedding')).toBe('');
});
