import { readdir, readFile } from 'node:fs/promises';
import type { TEMPLATES } from '../defaults.js';
import { writeNewProject } from '../new-folder.js';
import { say } from '../output.js';

export interface NewOptions {
  readonly template: (typeof TEMPLATES)[number];
}

export async function newProject(folder: string, { template }: NewOptions): Promise<void> {
  const source = new URL(`../../../templates/${template}/`, import.meta.url);
  const files = (await readdir(source)).map(async (name) => [name, await readFile(new URL(name, source))] as const);
  await writeNewProject(folder, new Map(await Promise.all(files)));
  say(`Made a project in ${folder}. Open it with "cyanotype edit".`);
}
