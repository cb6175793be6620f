import { appendFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { assetFormats } from '../../graph/documents/formats.js';
import { Refusal } from '../../graph/problems.js';
import { SETTINGS_FILE } from '../../graph/project/project-files.js';
import { diskFiles, reasonFor } from '../disk-files.js';
import { git, requireRepository } from '../git.js';
import { say } from '../output.js';

const DRIVER = 'cyanotype';
const ATTRIBUTES = [SETTINGS_FILE, ...Object.keys(assetFormats).map((kind) => `*.${kind}.json`)].map(
  (pattern) => `${pattern} merge=${DRIVER}`,
);

/** Adds the lines that a project's `.gitattributes` lacks. Git merges by lines until the driver is registered too. */
export async function addGitAttributes(folder: string): Promise<void> {
  const path = join(folder, '.gitattributes');
  const text = await readFile(path, 'utf8').catch(() => '');
  const lacking = ATTRIBUTES.filter((line) => !text.split(/\r?\n/).includes(line));
  if (lacking.length === 0) return;
  await appendFile(path, `${text === '' || text.endsWith('\n') ? '' : '\n'}${lacking.join('\n')}\n`).catch((thrown) => {
    throw new Refusal(`${path} cannot be written: ${reasonFor(thrown)}.`);
  });
}

/** Git expands `%` in a driver's command, and then hands it to a POSIX shell, on Windows too. */
const asWord = (path: string): string => `'${path.replaceAll("'", `'\\''`).replaceAll('%', '%%')}'`;

export async function setUpGit(folder: string): Promise<void> {
  await diskFiles(folder);
  await requireRepository(folder);
  await addGitAttributes(folder);
  const program = [process.execPath, fileURLToPath(new URL('../main.js', import.meta.url))].map(asWord).join(' ');
  const settings = { name: 'Cyanotype documents', driver: `${program} merge -- %O %A %B %P` };
  for (const [key, value] of Object.entries(settings))
    if (!(await git(folder, ['config', '--local', `merge.${DRIVER}.${key}`, value])))
      throw new Refusal("Git could not write to this repository's configuration.");
  say('Git now merges this project with Cyanotype. Commit .gitattributes, and run this once in each clone.');
}
