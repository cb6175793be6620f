// The files under tests/stored are as a release wrote them. Never change one to make this pass: add a migration.
import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/graph/documents/document-text.js';
import { FORMAT } from '../../src/graph/documents/documents.js';
import { assetFormats, settingsFormat } from '../../src/graph/documents/formats.js';
import { MIGRATIONS, migrate } from '../../src/graph/documents/migrations.js';
import { assetAt } from '../../src/graph/project/project-files.js';
import { schemaAt } from '../../src/graph/storage/holdings.js';
import { cyanotype, treeOf } from '../support/disk.js';

const STORED = 'tests/stored/format-1';
const documentsIn = (folder) => Object.entries(treeOf(folder)).filter(([path]) => schemaAt(path.split('/').at(-1)));

test('a project of format 1 plays as it did, and loads its save game', () => {
  expect(cyanotype('run', `${STORED}/project`, '--frames', '8', '--dt', '0.25', '--saves', `${STORED}/saves`)).toEqual({
    status: 0,
    stdout: readFileSync(`${STORED}/expected.txt`, 'utf8'),
    stderr: '',
  });
});

test('a replay of format 1 plays as it was recorded', () => {
  expect(cyanotype('run', `${STORED}/walk`, '--replay', `${STORED}/walk/walk.replay`)).toEqual({
    status: 0,
    stdout: '',
    stderr: 'The replay played as it was recorded, for 40 frames.\n',
  });
});

test('every stored document is read whole, and between them they use every key of the format', () => {
  const shapes = [];
  /** A key that several kinds of file share counts once. */
  const idOf = (key, shape) => `${key} ${shapes.includes(shape) ? shapes.indexOf(shape) : shapes.push(shape) - 1}`;
  const unused = new Set();
  const list = (shape) => {
    if (shape.kind === 'collection') list(shape.item);
    for (const [key, inner] of shape.fields ?? []) {
      unused.add(idOf(key, inner));
      list(inner);
    }
  };
  const cross = (shape, json) => {
    for (const [key, value] of typeof json === 'object' ? Object.entries(json ?? {}) : []) {
      const inner = shape.item ?? shape.fields?.get(key);
      if (inner && shape.fields) unused.delete(idOf(key, inner));
      if (inner) cross(inner, value);
    }
  };
  for (const { shape } of [...Object.values(assetFormats), settingsFormat]) list(shape);
  for (const [path, text] of documentsIn('tests/stored')) {
    const schema = schemaAt(path.split('/').at(-1));
    expect(readDocument(schema, path, text).problems).toEqual([]);
    cross(schema.shape, JSON.parse(text));
  }
  expect([...unused]).toEqual([]);
});

test('there is a migration from each earlier format, and a file takes those after its own', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT - 1);
  const steps = ['a', 'b'].map((key) => (json) => new Map(json).set(key, json.get('format')));
  const from = (format) => Object.fromEntries(migrate(new Map([['format', format]]), 'File', steps));
  expect([1, 2, 3].map(from)).toEqual([{ format: 3, a: 1, b: 2 }, { format: 3, b: 2 }, { format: 3 }]);
});

const validators = Object.fromEntries(
  [...Object.keys(assetFormats), 'settings'].map((kind) => [
    kind,
    new Ajv({ keywords: ['allowComments', 'allowTrailingCommas'] }).compile(
      JSON.parse(readFileSync(`dist/schemas/${kind}.schema.json`, 'utf8')),
    ),
  ]),
);

test('the JSON Schemas accept every stored document, example and template', () => {
  for (const [path, text] of ['tests/stored', 'examples', 'templates'].flatMap(documentsIn)) {
    const validate = validators[assetAt(path)?.kind ?? 'settings'];
    expect([path, validate(JSON.parse(text)) || validate.errors]).toEqual([path, true]);
  }
});

test.each([
  { format: undefined },
  { varaibles: {} },
  { variables: { 'a.b': 'int' } },
  { variables: { A: { default: 1 } } },
  { graphs: { G: { kind: 'method' } } },
  { graphs: { G: { layout: { a: [1] } } } },
])('the JSON Schemas refuse %j', (document) => {
  expect(validators.blueprint({ format: 1, ...document })).toBe(false);
});
