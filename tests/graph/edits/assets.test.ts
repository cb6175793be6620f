import { expect, test } from 'vitest';
import {
  createAsset,
  deleteAsset,
  deleteFolder,
  duplicateAsset,
  moveAsset,
} from '../../../src/graph/edits/assets/assets.js';
import { createFolder, foldersOf, moveFolder } from '../../../src/graph/edits/assets/folders.js';
import { changeSettings } from '../../../src/graph/edits/assets/settings.js';
import { editing } from '../../support/editing.js';
import { VAULT } from '../../support/vault.js';

const foldersIn = ({ project, surveyor }) => foldersOf({ project, survey: surveyor.survey(project) });

test('a new asset of each kind has a free name and no problem', async () => {
  const session = await editing();
  const kinds = ['blueprint', 'blueprint', 'level', 'enum', 'struct', 'interface', 'library'];
  expect(kinds.map((kind) => session.edit(createAsset, kind))).toEqual([
    'NewBlueprint',
    'NewBlueprint2',
    'NewLevel',
    'NewEnum',
    'NewStruct',
    'NewInterface',
    'NewLibrary',
  ]);
  expect(session.problems).toEqual([]);
});

test('a new Blueprint has BeginPlay, Tick and EndPlay waiting, as far as its parent has them', async () => {
  const session = await editing();
  const eventsOf = (parent) => {
    const name = session.edit(createAsset, 'blueprint', { parent });
    const { nodes } = JSON.parse(session.files[`${name}.blueprint.json`]).graphs.EventGraph;
    return Object.values(nodes ?? {}).map(({ of }) => of);
  };
  expect(eventsOf('Actor')).toEqual(['BeginPlay', 'Tick', 'EndPlay']);
  expect(eventsOf('GameInstance')).not.toContain('BeginPlay');
  expect(session.problems).toEqual([]);
});

test.each([
  '',
  'a/b',
  'a\\b',
  '..',
  'What?',
  'array<int>',
  'NUL',
  'com1',
  'Door ',
  'a\nb',
  '门'.repeat(70),
  'main',
  'TORN',
  'actor',
  'Vector',
  'EndPlayReason',
])('no asset can be named %j', async (name) => {
  const session = await editing({ files: { 'Torn.level.json': '{' } });
  expect(() => session.edit(createAsset, 'enum', { name })).toThrow(/name/);
});

test('a copy names itself where the original did, and changes nothing else', async () => {
  const session = await editing(VAULT);
  const before = session.files;
  expect(session.edit(duplicateAsset, 'ZzSafe')).toBe('ZzSafe2');
  const { 'ZzSafe2.blueprint.json': copy, ...rest } = session.files;
  expect(rest).toEqual(before);
  expect(copy).toContain('"of": "ZzSafe2.ZzGold"');
  expect(session.problems.filter(({ kind }) => kind === 'error')).toEqual([]);
});

test('folders are made, filled, moved and deleted, and one that is emptied stays', async () => {
  const session = await editing({ files: { 'old/A.enum.json': { entries: ['X'] } } });
  const inner = session.edit(createFolder, session.edit(createFolder, '', 'Types'));
  session.edit(moveAsset, 'A', inner);
  expect(foldersIn(session)).toEqual(['Types', 'Types/NewFolder', 'old']);
  session.edit(moveFolder, 'Types', 'old', 'Kinds');
  expect(Object.keys(session.files)).toContain('old/Kinds/NewFolder/A.enum.json');
  session.edit(deleteFolder, 'old/Kinds');
  expect([foldersIn(session), Object.keys(session.files)]).toEqual([['old'], ['Main.level.json']]);
});

test('deleting the start level hands that to another, and a first level takes it up', async () => {
  const session = await editing({ files: { 'Cave.level.json': {} } });
  session.edit(deleteAsset, 'Main');
  expect(session.project.settings.startLevel).toBe('Cave');
  session.edit(deleteAsset, 'Cave');
  session.edit(createAsset, 'level', { name: 'Hall' });
  expect(session.problems).toEqual([]);
});

test('deleting a class drops the values that name it, but not the values of its children and placed actors', async () => {
  const session = await editing(VAULT);
  session.edit(deleteAsset, 'ZzBigSafe');
  expect(session.files['ZzSafe.blueprint.json']).not.toContain('ZzBigSafe');
  expect(session.files['ZzBank.level.json']).toContain('"ZzHoard"');
  session.history.undo();
  session.edit(deleteAsset, 'ZzSafe');
  expect(session.files['ZzBigSafe.blueprint.json']).toContain('"ZzGold": 70');
});

test('a setting is changed and removed', async () => {
  const session = await editing({ settings: { maxActors: 5 } });
  session.edit(changeSettings, { startLevel: 'Main', maxActors: undefined });
  expect(session.project.settings).toEqual({ format: 1, natives: [], startLevel: 'Main' });
});

test.each([
  [/already a folder/, createFolder, '', 'ART'],
  [/No assets are looked for/, createFolder, '', 'dist'],
  [/no folder/, moveAsset, 'Main', '../out'],
  [/into itself/, moveFolder, 'a', 'a/b'],
  [/holds Torn.enum.json/, deleteFolder, 'art'],
  [/cannot be based on/, createAsset, 'blueprint', { parent: 'WorldSettings' }],
  [/no level/, changeSettings, { startLevel: 'Nowhere' }],
  [/not a GameMode/, changeSettings, { gameMode: 'Actor' }],
  [/whole number/, changeSettings, { maxActors: 0 }],
  [/natives/, changeSettings, { natives: ['./mine.ts'] }],
])('an edit is refused with %s', async (reason, work, ...parameters) => {
  const session = await editing({ files: { 'art/Torn.enum.json': '{', 'a/b/C.level.json': {} } });
  expect(() => session.edit(work, ...parameters)).toThrow(reason);
});
