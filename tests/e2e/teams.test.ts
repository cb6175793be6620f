import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cyanotype, folderWith, treeOf, writeFiles } from '../support/disk.js';
import { startEditor } from '../support/editor-process.js';
import { repositoryIn } from '../support/git.js';
import { edited } from '../support/merging.js';

const LEVEL = {
  blueprint: {
    variables: { Größe: { type: 'int', default: 3 } },
    graphs: {
      EventGraph: {
        nodes: {
          begin: { type: 'Event', of: 'BeginPlay', next: { Then: 'say' } },
          say: { type: 'PrintString', values: { InString: 'hello' } },
        },
      },
    },
  },
};
const nodesOf = (level) => level.blueprint.graphs.EventGraph.nodes;
const saying = (InString) => (level) => Object.assign(nodesOf(level).say, { values: { InString } });
function thenSayingSize(level) {
  nodesOf(level).say.next = { Then: 'more' };
  Object.assign(nodesOf(level), {
    more: { type: 'PrintString', from: { InString: 'size.Value' } },
    size: { type: 'Get', of: 'Größe' },
  });
}

/** A new project in a folder of a repository, with the driver registered. */
function teamProject() {
  const top = folderWith({});
  const folder = join(top, "Our game's $files");
  expect(cyanotype('new', folder, '--template', 'empty').status).toBe(0);
  const write = (edit) => () => writeFiles(folder, { 'Main.level.json': edited(LEVEL, edit) });
  write(() => {})();
  const repository = repositoryIn(top);
  expect(cyanotype('setup-git', folder).status).toBe(0);
  expect(repository.git('status', '--short').stdout).toBe('');
  return { folder, write, ...repository };
}

test('git merges two branches that edit one node, through the driver, and diff says what each did', () => {
  const { folder, write, merge } = teamProject();
  expect(merge(write(saying('ours')), write(thenSayingSize)).status).toBe(0);
  expect(cyanotype('run', folder, '--frames', '0')).toEqual({ status: 0, stdout: 'ours\n3\n', stderr: '' });
  expect(cyanotype('diff', folder).stdout).toBe('No changes.\n');
  renameSync(join(folder, 'Main.level.json'), join(folder, 'main.level.json'));
  writeFiles(folder, { 'Kind.enum.json': {} });
  expect(cyanotype('diff', folder, '--since', 'theirs').stdout.split('\n')).toEqual([
    'Kind.enum.json',
    '  This file is new.',
    'main.level.json',
    '  This file was at Main.level.json.',
    '  Changed the value "InString" of the node "say" (Print String) in the graph "EventGraph" from "hello" to "ours".',
    '',
  ]);
});

test('a conflict stops the merge and the game, and a name that a clean merge leaves dangling fails check', () => {
  const { folder, write, merge, git } = teamProject();
  const words = /Main\.level\.json:\d+ \(graph EventGraph, node say\).*Ours has "ours", and theirs has "theirs"/;
  expect(merge(write(saying('ours')), write(saying('theirs')))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(words),
  });
  expect(cyanotype('run', folder)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(words) });
  git('reset', '--hard', 'main~');
  expect(
    merge(
      write((level) => delete level.blueprint.variables),
      write(thenSayingSize),
    ).status,
  ).toBe(0);
  expect(cyanotype('check', folder)).toMatchObject({ status: 1, stderr: expect.stringMatching(/node size.*"Größe"/) });
});

function merged(base, ours, theirs) {
  const folder = folderWith({ base, ours, theirs });
  const result = cyanotype('merge', ...['base', 'ours', 'theirs'].map((name) => join(folder, name)));
  return { ...result, text: readFileSync(join(folder, 'ours'), 'utf8') };
}

test('merge takes files that both sides made, keeps JSON comments where it can, and leaves ours if it cannot read', () => {
  expect(merged('', { entries: ['A'] }, { entries: ['B'] }).text).toContain('"entries": ["A", "B"]');
  const lines = (a, b) => `{\n"format": 1,\n"maxActors": ${a},\n// Why\n\n"maxLoopPasses": ${b}\n}\n`;
  expect(merged(lines(1, 1), lines(2, 1), lines(1, 3))).toMatchObject({ status: 0, stderr: '', text: lines(2, 3) });
  expect(merged(lines(1, 1), lines(2, 1), '{ "format": 2 }')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/their side.*newer than this version.*\n.*Nothing was merged/),
    text: lines(2, 1),
  });
});

test('files as people save them play the same, and differ in nothing', () => {
  const level = edited(LEVEL, thenSayingSize);
  const clean = folderWith({ 'cyanotype.json': {}, 'Main.level.json': level });
  const backwards = (key, value) =>
    value?.constructor === Object && key !== 'nodes' ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const text = `\ufeff// Mine\n${JSON.stringify({ format: 1, ...level }, backwards, '\t')}`
    .replace(/\n(\t*)}/g, ', /* end */\n$1}')
    .replaceAll('\n', '\r\n');
  const respelt = text
    .replace('"of": "Größe"', `"of": "${'GRÖSSE'.normalize('NFD')}"`)
    .replaceAll('PrintString', 'printstring');
  const folder = folderWith({
    'cyanotype.json': '\ufeff{ "format": 1, }',
    'My Levels/MAIN.Level.JSON': Buffer.from(respelt, 'utf16le').swap16(),
  });
  expect(cyanotype('run', folder, '--frames', '0')).toEqual({ status: 0, stdout: 'hello\n3\n', stderr: '' });
  writeFiles(folder, { other: Buffer.from(text, 'utf16le') });
  expect(cyanotype('diff', join(clean, 'Main.level.json'), join(folder, 'other')).stdout).toBe('No changes.\n');
});

/** Loaded into the server, to kill it just after it has put a file of the project in its place. */
const KILLER = `import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
const { renameSync } = fs;
fs.renameSync = (from, to) => { renameSync(from, to); if (to.endsWith('.enum.json')) process.kill(process.pid, 'SIGKILL'); };
syncBuiltinESMExports();`;

test('a server that is killed between two files of a save leaves the old project to whatever opens it next', async () => {
  const old = { entries: ['Old'] };
  const folder = folderWith({ 'cyanotype.json': {}, 'Main.level.json': {}, 'A.enum.json': old, 'B.enum.json': old });
  const before = treeOf(folder);
  const killer = pathToFileURL(join(folderWith({ 'killer.mjs': KILLER }), 'killer.mjs'));
  const server = await startEditor(folder, { nodeOptions: ['--import', killer.href] });
  const address = new URL(server.address);
  const { documents } = await (await fetch(new URL('/api/listing', address))).json();
  const text = '{ "format": 1, "entries": ["New"] }';
  const files = documents
    .filter(({ path }) => path.includes('enum'))
    .map(({ path, version }) => ({ path, base: version, text }));
  const saving = fetch(new URL('/api/save', address), {
    method: 'POST',
    headers: { authorization: `Bearer ${address.searchParams.get('token')}` },
    body: JSON.stringify({ files, newFolders: [], oldFolders: [] }),
  });
  await expect(saving).rejects.toThrow();
  await server.stop();
  expect(Object.values(treeOf(folder)).filter((each) => each === text)).toHaveLength(1);
  expect(cyanotype('check', folder)).toMatchObject({ status: 0, stderr: expect.stringContaining('cut short') });
  expect(treeOf(folder)).toEqual(before);
});
