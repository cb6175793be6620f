import { mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FolderStorage } from '../../src/cli/server/folder-storage.js';
import { mediaFilesOf } from '../../src/graph/edits/project-documents.js';
import { Baseline } from '../../src/graph/storage/baseline.js';
import { draftOf, withDraft } from '../../src/graph/storage/draft.js';
import { holdingsOf, mediaHolding, withHolding } from '../../src/graph/storage/holdings.js';
import { readSnapshot } from '../../src/graph/storage/snapshot.js';
import { contentsOf } from '../../web/editor/storage/media-contents.js';
import { folderWith, treeOf, writeFiles } from '../support/disk.js';

const COMMENTED = '// Mine\n{ "format": 1, "entries": ["Red"] }';
const FILES = {
  'cyanotype.json': {},
  'A.enum.json': { entries: ['One'] },
  'sub/B.enum.json': { entries: ['Two'] },
  'C.enum.json': COMMENTED,
};

async function open(root = realpathSync(folderWith(FILES))) {
  const storage = new FolderStorage(root);
  const read = async () => readSnapshot(storage, await storage.list());
  const snapshot = await read();
  return {
    root,
    baseline: Baseline.of(snapshot),
    project: snapshot.project,
    get plan() {
      return this.baseline.plan(this.project);
    },
    entriesOf(name) {
      return holdingsOf(this.project).get(name)?.document.entries;
    },
    change(name, keys, path?) {
      const held = holdingsOf(this.project).get(name);
      this.project = withHolding(this.project, name, {
        name,
        path: path ?? held.path,
        document: { format: 1, ...held?.document, ...keys },
      });
    },
    /** Gives a media file new contents, or with none, deletes it. */
    async putMedia(path, text?) {
      const contents = text && (await contentsOf(Buffer.from(text)));
      if (contents) await storage.keepMedia(contents.version, contents.bytes);
      this.project = withHolding(this.project, path, contents && mediaHolding({ path, ...contents }));
    },
    async mediaText(path) {
      return Buffer.from(await mediaFilesOf(this.project, snapshot.surroundings).readBytes(path)).toString();
    },
    async save() {
      const { plan } = this;
      this.baseline = this.baseline.afterSave(this.project, plan, (await storage.save(plan)).written);
    },
    async reload(files = {}) {
      writeFiles(root, files);
      const { baseline, project, ...outcome } = this.baseline.merge(this.project, await read());
      Object.assign(this, { baseline, project });
      return outcome;
    },
  };
}

test('only what differs is written, however it came to be the same again', async () => {
  const editor = await open();
  editor.change('A', { entries: ['One'] });
  editor.change('B', { entries: ['Three'] });
  expect(editor.plan.files.map(({ path }) => path)).toEqual(['sub/B.enum.json']);
  await editor.save();
  expect(editor.plan).toEqual({ files: [], newFolders: [], oldFolders: [], commented: [], damaged: [] });
  expect(await editor.reload()).toEqual({ reloaded: [], clashes: [] });
});

test('a file that is only moved or renamed keeps its comments, and one that is changed too is named', async () => {
  const editor = await open();
  editor.change('C', {}, 'new/D.enum.json');
  expect(editor.plan.commented).toEqual([]);
  await editor.save();
  expect(treeOf(editor.root)['new/D.enum.json']).toBe(COMMENTED);
  editor.change('D', { entries: ['Blue'] });
  expect(editor.plan.commented).toEqual(['new/D.enum.json']);
  editor.change('D', {}, 'E.enum.json');
  expect(editor.plan.commented).toEqual(['new/D.enum.json']);
  editor.project = withHolding(editor.project, 'E', undefined);
  expect(editor.plan.commented).toEqual([]);
});

test('empty folders are saved and read again, and emptied ones go', async () => {
  const editor = await open();
  editor.project = { ...withHolding(editor.project, 'B', undefined), folders: ['a/b'] };
  await editor.save();
  expect(treeOf(editor.root)).not.toHaveProperty('sub');
  expect((await open(editor.root)).project.folders).toEqual(['a/b']);
  mkdirSync(join(editor.root, 'c'));
  await editor.reload();
  expect(editor.project.folders).toEqual(['a/b', 'c']);
});

test('files that were changed, added, moved or removed on disk are taken in', async () => {
  const editor = await open();
  rmSync(join(editor.root, 'C.enum.json'));
  renameSync(join(editor.root, 'sub/B.enum.json'), join(editor.root, 'B.enum.json'));
  const { reloaded, clashes } = await editor.reload({
    'A.enum.json': { entries: ['New'] },
    'D.enum.json': { entries: ['Four'] },
  });
  expect([reloaded.sort(), clashes]).toEqual([['A', 'B', 'C', 'D'], []]);
  expect(['A', 'B', 'C', 'D'].map((name) => editor.entriesOf(name))).toEqual([['New'], ['Two'], undefined, ['Four']]);
  expect(editor.plan.files).toEqual([]);
});

test('what changed on both sides clashes and stays as it is here, unless it changed alike', async () => {
  const editor = await open();
  for (const name of ['A', 'B', 'C']) editor.change(name, { entries: ['Mine'] });
  editor.change('D', { entries: ['Mine'] }, 'D.enum.json');
  rmSync(join(editor.root, 'C.enum.json'));
  const theirs = { entries: ['Theirs'] };
  const { clashes } = await editor.reload({
    'A.enum.json': theirs,
    'sub/B.enum.json': { entries: ['Mine'] },
    'sub/d.enum.json': theirs,
  });
  expect(clashes.sort()).toEqual(['A', 'C', 'd']);
  expect(editor.entriesOf('A')).toEqual(['Mine']);
});

test('a file that is damaged while open stays open, and a save that would replace it says so', async () => {
  const editor = await open();
  expect(await editor.reload({ 'A.enum.json': '<<<<<<<', 'New.enum.json': '{' })).toEqual({
    reloaded: [],
    clashes: [],
  });
  expect([editor.entriesOf('A'), editor.plan.files]).toEqual([['One'], []]);
  editor.change('A', { entries: ['Mine'] });
  editor.change('New', { entries: [] }, 'New.enum.json');
  expect(editor.plan.damaged).toEqual(['A.enum.json', 'New.enum.json']);
});

test('the settings are always saved with the natives that are on disk', async () => {
  const editor = await open();
  editor.change('cyanotype.json', { startLevel: 'B' });
  const earlier = editor.project;
  expect((await editor.reload({ 'cyanotype.json': { natives: ['./a.ts'] } })).clashes).toEqual([]);
  editor.project = earlier;
  await editor.save();
  expect(JSON.parse(treeOf(editor.root)['cyanotype.json'])).toEqual({
    format: 1,
    startLevel: 'B',
    natives: ['./a.ts'],
  });
});

test('a draft brings back changes, moves, deletions and folders, and clashes where the disk has changed', async () => {
  const first = await open();
  expect(draftOf(first.baseline, first.project, [])).toBeUndefined();
  first.change('A', { entries: ['Mine'] });
  first.change('C', {}, 'moved/C.enum.json');
  first.project = { ...withHolding(first.project, 'B', undefined), folders: ['empty'] };
  const restored = async (clashes = []) => {
    const { baseline, project } = await open(first.root);
    const draft = JSON.parse(JSON.stringify(draftOf(first.baseline, first.project, clashes)));
    const result = withDraft(baseline, project, draft);
    return { clashes: result.clashes, plan: baseline.plan(result.project) };
  };
  expect(await restored()).toMatchObject({ clashes: [], plan: { files: first.plan.files, oldFolders: ['sub'] } });
  expect((await restored()).plan.newFolders.sort()).toEqual(['empty', 'moved']);
  expect((await restored([{ name: 'B' }])).clashes).toEqual(['B']);
  writeFiles(first.root, { 'A.enum.json': { entries: ['Theirs'] } });
  expect((await restored()).clashes).toEqual(['A']);
});

const openWithMedia = () =>
  open(realpathSync(folderWith({ 'cyanotype.json': {}, 'a.png': 'a', 'b.wav': 'b', 'c.glb': 'c' })));

test('media are added, replaced, moved and deleted in one save, which can be undone by another', async () => {
  const editor = await openWithMedia();
  const [before, tree] = [editor.project, treeOf(editor.root)];
  editor.project = withHolding(before, 'c.glb', mediaHolding({ ...before.media[2], path: 'art/d.glb' }));
  await editor.putMedia('a.png', 'new a');
  await editor.putMedia('b.wav');
  await editor.putMedia('e.bin', 'e');
  expect([await editor.mediaText('art/d.glb'), await editor.mediaText('a.png')]).toEqual(['c', 'new a']);
  await editor.save();
  expect(treeOf(editor.root)).toEqual({
    'cyanotype.json': tree['cyanotype.json'],
    'a.png': 'new a',
    art: null,
    'art/d.glb': 'c',
    'e.bin': 'e',
  });
  expect(await editor.reload()).toEqual({ reloaded: [], clashes: [] });
  editor.project = before;
  expect(await editor.mediaText('b.wav')).toBe('b');
  await editor.save();
  expect(treeOf(editor.root)).toEqual(tree);
});

test('media that change on disk are taken in, or clash with a change here', async () => {
  const editor = await openWithMedia();
  await editor.putMedia('a.png', 'mine');
  const { media } = editor.project;
  await editor.reload();
  expect(editor.project.media).toBe(media);
  expect(await editor.reload({ 'a.png': 'theirs', 'b.wav': 'new b' })).toEqual({
    reloaded: ['b.wav'],
    clashes: ['a.png'],
  });
  expect([await editor.mediaText('a.png'), await editor.mediaText('b.wav')]).toEqual(['mine', 'new b']);
});

test('a save of contents that another program has destroyed is refused whole', async () => {
  const editor = await openWithMedia();
  const before = editor.project;
  await editor.reload({ 'b.wav': 'new b' });
  editor.project = before;
  await editor.putMedia('a.png');
  await expect(editor.save()).rejects.toThrow('b.wav cannot be written. Its contents are no longer on disk');
  expect(treeOf(editor.root)).toMatchObject({ 'a.png': 'a', 'b.wav': 'new b' });
});

test('a draft brings back unsaved media', async () => {
  const first = await openWithMedia();
  await first.putMedia('new.png', 'new');
  const draft = JSON.parse(JSON.stringify(draftOf(first.baseline, first.project, [])));
  const second = await open(first.root);
  second.project = withDraft(second.baseline, second.project, draft).project;
  await second.save();
  expect(treeOf(first.root)['new.png']).toBe('new');
});
