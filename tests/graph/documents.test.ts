import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDocument, writeDocument } from '../../src/graph/documents/document-text.js';
import { assetFormats } from '../../src/graph/documents/formats.js';

const read = (text, kind = 'blueprint') => readDocument(assetFormats[kind], 'file', text);
const rewritten = (text, kind = 'blueprint') => writeDocument(assetFormats[kind], read(text, kind).document);

test.each([
  ['blueprints/BP_Coin', 'blueprint'],
  ['levels/Main', 'level'],
])('the canonical %s is written back byte for byte', (name, kind) => {
  const text = readFileSync(`examples/coins/${name}.${kind}.json`, 'utf8');
  expect(rewritten(text, kind)).toBe(text);
  expect(rewritten(JSON.stringify(JSON.parse(text)), kind)).toBe(text);
});

test('keys take their fixed order, names keep theirs, and empty sections go', () => {
  const text =
    '{ "variables": { "z": { "type": "int" }, "10": "int", "2": { "default": 1, "type": "int" }, }, "graphs": {}, "format": 1 }';
  expect(rewritten(text)).toBe(
    '{\n  "format": 1,\n  "variables": {\n    "z": "int",\n    "10": "int",\n    "2": { "type": "int", "default": 1 }\n  }\n}\n',
  );
});

test('unknown nodes and keys survive at every depth, with every digit', () => {
  const text = `{
  "format": 1,
  "variables": {
    "__proto__": { "type": "int", "tooltip": "x" }
  },
  "graphs": {
    "G": {
      "nodes": {
        "a": { "type": "FromTheFuture", "values": { "__proto__": { "b": [1, {}] } }, "prongs": { "9": null, "1": [] } }
      },
      "zoom": 2
    }
  },
  "plugin": { "id": 123456789012345678901234567890 }
}
`;
  expect(rewritten(text)).toBe(text);
  expect(read(text).problems.map(({ kind, line }) => `${kind} ${line}`)).toEqual([
    'warning 4',
    'warning 9',
    'warning 11',
    'warning 14',
  ]);
});

test('comments are read, and noted so that nobody drops them unasked', () => {
  expect(read('// hi\n{ "format": 1 }')).toMatchObject({ hasComments: true, problems: [] });
});

test.each([
  ['', 1, /empty/],
  ['[]', 1, /has to be an object/],
  ['{}', 1, /"format" is missing/],
  ['{\n"format": 2, "variables": 7 }', 2, /newer than this version/],
  ['{ "format": 1\n"parent": "Actor" }', 2, /comma is missing/],
  ['{ "format": 1,\n<<<<<<< HEAD\n}', 2, /unfinished merge/],
  ['{ "format": 1,\n"parent": "A",\n"parent": "B" }', 3, /"parent" is repeated/],
  ['{ "format": 1, "variables": { "a": "int",\n"A": "int" } }', 2, /are one name/],
  ['{ "format": 1, "variables": {\n"a.b": "int" } }', 2, /holds a dot/],
  ['{ "format": 1,\n"variables": [] }', 2, /"variables" has to be an object/],
  ['{ "format": 1, "graphs": { "G": { "nodes": {\n"n": {} } } } }', 2, /"type" is missing/],
  ['{ "format": 1,\n"varaibles": {} }', 2, /Did you mean "variables"/],
  ['{ "format": 1,\n"x": 1e999 }', 2, /too large/],
  [`{ "format": 1, "x": ${'['.repeat(100_000)}`, 1, /limit of 64/],
])('a faulty file gets one problem, on its line: %#', (text, line, words) => {
  expect(read(text).problems).toMatchObject([{ line, text: expect.stringMatching(words) }]);
});
