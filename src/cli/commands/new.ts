import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../graph/problems.js';
import { SETTINGS_FILE } from '../../graph/project/project-files.js';
import type { TEMPLATES } from '../defaults.js';
import { reasonFor } from '../disk-files.js';
import { say } from '../output.js';
import { addGitAttributes } from './setup-git.js';

export interface NewOptions {
  readonly template: (typeof TEMPLATES)[number];
}

export async function newProject(folder: string, { template }: NewOptions): Promise<void> {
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
  const source = new URL(`../../../templates/${template}/`, import.meta.url);
  await addGitAttributes(folder);
  // The settings come last, since they are what makes a folder a project.
  for (const name of [...(await readdir(source)).filter((each) => each !== SETTINGS_FILE), SETTINGS_FILE])
    await writeFile(join(folder, name), await readFile(new URL(name, source)), { flag: 'wx' }).catch(refuse);
  say(`Made a project in ${folder}. Open it with "cyanotype edit".`);
}
