// Imports each `.t3d` file under a folder, compiles the project that it gives, and prints how much was supported.
// Usage: node scripts/import-unreal.mjs <folder> [--verbose]
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { buildEverything } from '../dist/cli/build-everything.js';
import { readNamedText } from '../dist/cli/disk-files.js';
import { importedProject } from '../dist/cli/imported-project.js';
import { writeNewProject } from '../dist/cli/new-folder.js';
import { describeProblem } from '../dist/graph/problems.js';
import { grouped } from '../dist/graph/unreal/report.js';
import { readSelection } from '../dist/graph/unreal/text/read-selection.js';

const TARGET = 0.95;
const MOST_LISTED = 15;

const [folder, ...flags] = process.argv.slice(2);
const leftOut = (await readFile(new URL('unreal-left-out.txt', import.meta.url), 'utf8'))
  .split('\n')
  .filter((line) => /^\w/.test(line));

/** @param {{ text: string }} finding */
function isLeftOut({ text }) {
  const [owner] = text.split('.');
  return leftOut.some((name) => (name.endsWith('*') ? owner.startsWith(name.slice(0, -1)) : owner === name));
}

const files = (await readdir(folder, { recursive: true })).filter((path) => path.endsWith('.t3d')).sort();
const scratch = await mkdtemp(join(tmpdir(), 'cyanotype-import-'));
/** @type {Parameters<typeof isLeftOut>[0][]} */
const unsupported = [];
/** @type {string[]} */
const failures = [];
let nodes = 0;
for (const [index, file] of files.entries()) {
  try {
    const selection = readSelection(await readNamedText(join(folder, file)));
    const { report, texts } = await importedProject([{ selection, name: basename(file, '.t3d') }]);
    await writeNewProject(join(scratch, String(index)), texts);
    const { problems } = await buildEverything(join(scratch, String(index)));
    failures.push(
      ...problems.filter(({ kind }) => kind === 'error').map((each) => `${file}: ${describeProblem(each)}`),
    );
    nodes += report.nodes;
    unsupported.push(...report.unsupported);
    if (flags.includes('--verbose'))
      for (const { text } of [...report.notes, ...problems]) console.log(`${file}: ${text}`);
  } catch (thrown) {
    failures.push(`${file}: ${thrown instanceof Error ? thrown.stack : thrown}`);
  }
}
await rm(scratch, { recursive: true });

const missing = unsupported.filter((finding) => !isLeftOut(finding));
const [supported, counted] = [nodes - unsupported.length, nodes - unsupported.length + missing.length];
const percent = (/** @type {number} */ of) => `${((100 * supported) / of).toFixed(1)}%`;
console.log(`${files.length} selections, ${failures.length} errors.`);
console.log(`${supported} of ${counted} nodes are supported: ${percent(counted)}.`);
console.log(`With the ${nodes - counted} of the classes that are left out: ${percent(nodes)}.`);
const frequent = [...grouped(missing)].sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_LISTED);
for (const [text, { length }] of frequent) console.log(`${String(length).padStart(5)}  ${text}`);
for (const failure of failures) console.error(failure);
if (failures.length > 0 || !(supported / counted >= TARGET)) process.exitCode = 1;
