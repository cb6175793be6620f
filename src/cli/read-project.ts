import type { Project } from '../create-game.js';
import { hasErrors } from '../graph/problems.js';
import { loadProject } from '../graph/project/load-project.js';
import { loadNatives } from './load-natives.js';
import { openFolder } from './open-folder.js';

/**
 * Reads the project in a folder, and runs the modules that it lists under `natives`. It rejects only if the folder is
 * not a project: what is wrong within one is reported by `createGame`, all at once.
 */
export async function readProject(folder: string): Promise<Project> {
  const documents = await loadProject(await openFolder(folder));
  const { natives, problems } = await loadNatives(folder, documents.settings);
  return {
    documents: { ...documents, problems: [...documents.problems, ...problems], lacksNatives: hasErrors(problems) },
    natives,
  };
}
