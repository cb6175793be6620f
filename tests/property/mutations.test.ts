// `npm run fuzz` runs this for 100,000 cases.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildProject } from '../../src/create-game.js';
import { readDocument, writeDocument } from '../../src/graph/documents/document-text.js';
import { mergeDocuments } from '../../src/graph/merging/merge.js';
import { hasErrors } from '../../src/graph/problems.js';
import { schemaAt } from '../../src/graph/storage/holdings.js';
import { treeOf } from '../support/disk.js';
import { projectOf } from '../support/play.js';
import { anyRandom } from './any-random.js';
import { mutator } from './mutate.js';

const SEED = Number(process.env.CYANOTYPE_SEED ?? 1);
const RUNS = Number(process.env.CYANOTYPE_RUNS ?? 150);
const BATCH = 500;

const PROJECTS = ['tests/stored/format-1/project', 'tests/stored/format-1/walk', 'examples/coins', 'examples/door'].map(
  (folder) => {
    const files = Object.fromEntries(Object.entries(treeOf(folder)).filter(([path]) => schemaAt(path)));
    return { files, mutate: mutator(files) };
  },
);

async function problemsIn(files) {
  const build = buildProject(await projectOf(files), {}, { isThorough: true });
  const levels = await Promise.all(Array.from(build.project.levels, ({ name }) => build.buildLevel(name)));
  return [...build.problems, ...levels.flatMap(({ problems }) => problems)];
}

/** What can be read whole is written as it will be read again, and survives a merge with the undamaged file. */
function expectKept(path, text, original) {
  const schema = schemaAt(path);
  const read = (each) => readDocument(schema, path, each);
  const { document, problems } = read(text);
  if (hasErrors(problems)) return;
  const written = writeDocument(schema, document);
  expect(writeDocument(schema, read(written).document)).toBe(written);
  expect(mergeDocuments(schema, undefined, read(original).document, document)).toBeDefined();
}

const batches = Array.from({ length: Math.ceil(RUNS / BATCH) }, (_, index) => index);

test.each(batches)(
  'damaged documents get problems that say where they are, and never a crash: batch %i',
  async (batch) => {
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(anyRandom, async (random) => {
        const { files, mutate } = PROJECTS[Math.max(0, random.nextInt(-2, PROJECTS.length - 1))];
        const damaged = mutate(random);
        try {
          const problems = await problemsIn({ ...files, ...damaged });
          expect(problems.filter(({ file, text }) => !file || !text)).toEqual([]);
          for (const [path, text] of Object.entries(damaged)) expectKept(path, text, files[path]);
          outcomes.add(hasErrors(problems));
        } catch (cause) {
          throw new Error(`With ${JSON.stringify(damaged)}`, { cause });
        }
      }),
      { seed: SEED * 1000 + batch, numRuns: Math.min(BATCH, RUNS - batch * BATCH) },
    );
    expect(outcomes.size).toBe(2);
  },
);
