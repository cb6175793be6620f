import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';

test('no node of an example or a template lies on top of another', () => {
  const paths = ['examples', 'templates']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    .filter((path) => /\.(blueprint|level)\.json$/.test(path));
  const piled = paths.flatMap((path) => {
    const document = parse(readFileSync(path, 'utf8'));
    return Object.entries((document.blueprint ?? document).graphs ?? {}).flatMap(([name, { layout = {} }]) => {
      const places = Object.values(layout).map(String);
      return new Set(places).size < places.length ? [`${path} ${name}`] : [];
    });
  });
  expect(paths).toContain(join('templates/starters/BP_Door.blueprint.json'));
  expect(piled).toEqual([]);
});
