import { chmodSync, readdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DISK_STEPS } from '../../src/cli/server/disk-steps.js';
import { recover, saveAll } from '../../src/cli/server/journal.js';
import { versionOf } from '../../src/cli/server/versions.js';
import { folderWith, treeOf, writeFiles } from '../support/disk.js';

const FILES = { 'A.enum.json': 'a', 'B.enum.json': 'b', 'old/C.enum.json': 'c', 'D.enum.json': 'd', 'E.png': 'e' };
const BEFORE = { ...FILES, old: null };
const SAVE = {
  files: [
    { path: 'A.enum.json', base: versionOf('a'), text: 'a2' },
    { path: 'E.png', base: versionOf('e'), media: versionOf('e2') },
    { path: 'new/deep/C.enum.json', text: 'c' },
    { path: 'old/C.enum.json', base: versionOf('c') },
    { path: 'B.enum.json', base: versionOf('b'), text: 'b2' },
  ],
  newFolders: ['empty'],
  oldFolders: ['old'],
};
const AFTER = {
  'A.enum.json': 'a2',
  'B.enum.json': 'b2',
  'D.enum.json': 'd',
  'E.png': 'e2',
  'new/deep/C.enum.json': 'c',
  'new/deep': null,
  new: null,
  empty: null,
};

const KEPT = `${versionOf('e2')}.media`;
const project = () => realpathSync(folderWith({ ...FILES, [`.cyanotype/${KEPT}`]: 'e2' }));
const leftOvers = (root) =>
  readdirSync(join(root, '.cyanotype')).filter((name) => name !== '.gitignore' && name !== KEPT);

/** A disk that calls `before` ahead of each step, with its number. */
function watchedDisk(before) {
  let count = 0;
  const watched = ([name, step]) => [
    name,
    (...given) => {
      before(count++, name, ...given);
      step(...given);
    },
  ];
  return Object.fromEntries(Object.entries(DISK_STEPS).map(watched));
}

const failingDisk = (fails) =>
  watchedDisk((step) => {
    if (fails(step)) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });

/** Gives what it threw, if anything. */
function attempt(work) {
  try {
    return void work();
  } catch (thrown) {
    return thrown;
  }
}

function stepsOfASave() {
  const steps = [];
  saveAll(
    project(),
    SAVE,
    watchedDisk((_, name, path) => steps.push(name === 'remove' && path.endsWith('journal.json') ? 'commit' : name)),
  );
  return steps;
}

test('a save writes, moves and removes files and folders, and leaves nothing behind', () => {
  const root = project();
  expect(saveAll(root, SAVE).written).toContainEqual({ path: 'A.enum.json', version: versionOf('a2') });
  expect(treeOf(root)).toEqual(AFTER);
  expect(leftOvers(root)).toEqual([]);
});

test('when any one step fails, the save is refused with nothing changed, or it has been made whole', () => {
  const steps = stepsOfASave();
  for (const failing of steps.keys()) {
    const root = project();
    const thrown = attempt(() =>
      saveAll(
        root,
        SAVE,
        failingDisk((step) => step === failing),
      ),
    );
    if (failing > steps.indexOf('commit')) expect([thrown, treeOf(root)]).toMatchObject([undefined, AFTER]);
    else
      expect([thrown.message, treeOf(root), leftOvers(root)]).toEqual([
        expect.stringMatching(/the disk is full\.$/),
        BEFORE,
        [],
      ]);
  }
});

test('after a crash at any step, the next start has all of the save or none', () => {
  const steps = stepsOfASave();
  for (const crash of steps.keys()) {
    const root = project();
    attempt(() =>
      saveAll(
        root,
        SAVE,
        failingDisk((step) => step >= crash),
      ),
    );
    recover(root);
    // An emptied folder is only removed once the save counts.
    expect({ ...treeOf(root), old: null }).toEqual(crash > steps.indexOf('commit') ? { ...AFTER, old: null } : BEFORE);
    expect(leftOvers(root)).toEqual([]);
  }
});

function crashedAtTheEnd(commit = stepsOfASave().indexOf('commit')) {
  const root = project();
  attempt(() =>
    saveAll(
      root,
      SAVE,
      failingDisk((step) => step >= commit),
    ),
  );
  return root;
}

test('recovery can itself be cut short at any step', () => {
  const commit = stepsOfASave().indexOf('commit');
  for (let crash = 0, isDone = false; !isDone; crash++) {
    const root = crashedAtTheEnd(commit);
    isDone = !attempt(() =>
      recover(
        root,
        failingDisk((step) => step >= crash),
      ),
    );
    recover(root);
    expect(treeOf(root)).toEqual(BEFORE);
  }
});

test('recovery leaves a file that was changed after the crash', () => {
  const root = writeFiles(crashedAtTheEnd(), { 'A.enum.json': 'by hand' });
  expect(recover(root)).toBe(true);
  expect(treeOf(root)).toEqual({ ...BEFORE, 'A.enum.json': 'by hand' });
});

test.each(['B.enum.json', 'old/C.enum.json'])(
  'what another program writes to %s during a save is never lost',
  (path) => {
    const steps = stepsOfASave();
    const lastMoment = path.startsWith('B')
      ? steps.lastIndexOf('rename')
      : steps.indexOf('rename', steps.indexOf('rename') + 1);
    for (let moment = 0; moment <= lastMoment; moment++) {
      const root = project();
      const disk = watchedDisk((step) => step === moment && writeFileSync(join(root, path), 'theirs'));
      expect(saveAll(root, SAVE, disk)).toEqual({ outdated: path });
      expect(treeOf(root)).toEqual({ ...BEFORE, [path]: 'theirs' });
    }
  },
);

test('a new file does not replace one that has appeared', () => {
  const root = project();
  const files = [SAVE.files[0], { path: 'D.enum.json', text: 'mine' }];
  expect(saveAll(root, { files, newFolders: [], oldFolders: [] })).toEqual({ outdated: 'D.enum.json' });
  expect(treeOf(root)).toEqual(BEFORE);
});

test("a save keeps a file's permissions, and a folder that holds other things", () => {
  const root = writeFiles(project(), { 'old/notes.txt': 'keep' });
  chmodSync(join(root, 'A.enum.json'), 0o660);
  const { mode } = statSync(join(root, 'A.enum.json'));
  saveAll(root, SAVE);
  expect(statSync(join(root, 'A.enum.json')).mode).toBe(mode);
  expect(treeOf(root)['old/notes.txt']).toBe('keep');
});

test('a journal that came with a project cannot reach past its assets', () => {
  const folder = `.cyanotype/saving-${process.pid}-x`;
  const root = writeFiles(project(), {
    [`${folder}/journal.json`]: { files: [{ path: 'natives.ts' }], folders: [] },
    [`${folder}/0.old`]: 'code',
  });
  expect(() => recover(root)).toThrow(/"natives.ts" is not a file that the editor may use.*Remove that folder/);
  expect(treeOf(root)).toEqual(BEFORE);
});
