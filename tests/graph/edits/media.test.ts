import { expect, test } from 'vitest';
import { deleteFolder } from '../../../src/graph/edits/assets/assets.js';
import { moveFolder } from '../../../src/graph/edits/assets/folders.js';
import { addMedia, deleteMedia, freeMediaPath, moveMedia, renameMedia } from '../../../src/graph/edits/assets/media.js';
import { changeSettings } from '../../../src/graph/edits/assets/settings.js';
import { findUses } from '../../../src/graph/edits/references/uses.js';
import { mediaItem } from '../../../src/graph/signatures/items.js';
import { editing } from '../../support/editing.js';

const SMALL = { version: 'v', size: 1, bytes: Uint8Array.of(1) };
const type = 'asset<model>';
const FILES = { 'art/Fox.glb': 'fox', 'Owl.glb': 'owl', 'a/skin.png': 'a', 'b/skin.png': 'b' };
const showing = (Mesh) => ({ class: 'StaticMeshActor', components: { StaticMeshComponent: { values: { Mesh } } } });
const pathsOf = ({ project }) => project.media.map(({ path }) => path).sort();

test('a rename follows every value that names the file, and no text that is spelt alike', async () => {
  const Fox = 'Fox.glb';
  const nodes = { add: { type: 'AddComponentByClass', of: 'StaticMeshComponent', values: { Mesh: 'fox.GLB' } } };
  const session = await editing({
    actors: { A: showing(Fox), B: { class: 'BP_Den', values: { One: Fox } } },
    files: {
      ...FILES,
      'Look.struct.json': { fields: { Model: { type, default: Fox } } },
      'BP_Den.blueprint.json': {
        components: { Body: { class: 'StaticMeshComponent', values: { Mesh: Fox } } },
        variables: {
          One: { type, default: Fox },
          Many: { type: `array<${type}>`, default: ['Owl.glb', Fox] },
          Looks: { type: `map<string, Look>`, default: [['a', { Model: Fox }]] },
          Words: { type: 'string', default: Fox },
        },
        graphs: { EventGraph: { nodes } },
      },
    },
  });
  expect(
    findUses({ project: session.project, survey: session.surveyor.survey(session.project) }, mediaItem(Fox)),
  ).toHaveLength(8);
  expect(session.edit(renameMedia, 'art/Fox.glb', 'Red v1.2')).toBe('art/Red v1.2.glb');
  const texts = Object.values(session.files).join();
  expect([texts.match(/Red v1.2.glb/g).length, texts.match(/fox.glb/gi).length]).toEqual([8, 1]);
  expect(session.problems).toEqual([]);
});

test('a value that names a missing file is one problem at its field, until such a file is added', async () => {
  const session = await editing({ files: FILES, actors: { A: showing('Fox.glb') } });
  session.edit(deleteMedia, 'art/Fox.glb');
  expect(session.problems).toMatchObject([
    {
      actor: 'A',
      keys: ['actors', 'A', 'components', 'StaticMeshComponent', 'values', 'Mesh'],
      text: expect.stringContaining('"Fox.glb" cannot be loaded'),
    },
  ]);
  session.edit(addMedia, 'new/Fox.glb', SMALL);
  expect(session.problems).toEqual([]);
});

test('media go along with their folder, and their list changes only when they do', async () => {
  const session = await editing({ files: FILES });
  const { media } = session.project;
  session.edit(changeSettings, { maxActors: 5 });
  expect(session.project.media).toBe(media);
  session.edit(moveMedia, 'Owl.glb', 'a');
  session.edit(moveFolder, 'a', 'art');
  session.edit(deleteFolder, 'b');
  expect(pathsOf(session)).toEqual(['art/Fox.glb', 'art/a/Owl.glb', 'art/a/skin.png']);
  expect(freeMediaPath(session.project, 'fox.glb')).toBe('fox2.glb');
});

test.each([
  [/has to end in .glb/, renameMedia, 'Owl.glb', 'Owl.png'],
  [/already a file named "fox.glb"/, renameMedia, 'Owl.glb', 'fox'],
  [/cannot hold \//, renameMedia, 'Owl.glb', 'a/b'],
  [/cannot be empty/, renameMedia, 'Owl.glb', ''],
  [/already a file "b\/skin.png"/, moveMedia, 'a/skin.png', 'b'],
  [/not a model/, addMedia, 'rules.ts', SMALL],
  [/begin or end with a dot/, addMedia, '../a.png', SMALL],
  [/No files are looked for/, addMedia, 'dist/a.png', SMALL],
  [/limit of 256 MB/, addMedia, 'a.png', { ...SMALL, size: 2 ** 28 + 1 }],
])('an edit of media is refused with %s', async (reason, work, ...parameters) => {
  const session = await editing({ files: FILES });
  expect(() => session.edit(work, ...parameters)).toThrow(reason);
});
