import { realpath } from 'node:fs/promises';
import type { ProjectFiles } from '../graph/project/project-files.js';
import { diskFiles } from './disk-files.js';
import { complain } from './output.js';
import { recover } from './server/journal.js';

/** The files of a project, never halfway through a save: one that was cut short is taken back first. */
export async function openFolder(folder: string): Promise<ProjectFiles> {
  const files = await diskFiles(folder);
  if (!recover(await realpath(folder))) return files;
  complain('The last save was cut short, so its files were put back as they were before it.');
  return diskFiles(folder);
}
