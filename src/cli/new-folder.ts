import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../graph/problems.js';
import { SETTINGS_FILE } from '../graph/project/project-files.js';
import { addGitAttributes } from './commands/setup-git.js';
import { reasonFor } from './disk-files.js';

/** Into a new or empty folder, so that nothing is ever overwritten. */
export async function writeNewProject(folder: string, files: ReadonlyMap<string, string | Uint8Array>): Promise<void> {
  const refuse = (thrown: NodeJS.ErrnoException): never => {
    const reason = thrown.code === 'EEXIST' ? 'a file is in the way' : reasonFor(thrown);
    throw new Refusal(`A project cannot be made in ${folder}: ${reason}.`);
  };
  await mkdir(folder, { recursive: true }).catch(refuse);
  // Hidden things, such as a fresh git repository, are in nobody's way.
  const present = (await readdir(folder).catch(refuse)).filter((name) => !name.startsWith('.'));
  if (present.includes(SETTINGS_FILE))
    throw new Refusal(`${folder} is already a project. Open it with "cyanotype edit".`);
  if (present.length > 0) throw new Refusal(`${folder} already holds other things. Give a new or empty folder.`);
  await addGitAttributes(folder);
  // The settings come last, since they are what makes a folder a project.
  const isSettings = (name: string): number => Number(name === SETTINGS_FILE);
  for (const [name, contents] of [...files].sort(([a], [b]) => isSettings(a) - isSettings(b)))
    await writeFile(join(folder, name), contents, { flag: 'wx' }).catch(refuse);
}
