import type { Project } from '../create-game.js';
import { FORMAT } from '../graph/documents/documents.js';
import { loadProject } from '../graph/project/load-project.js';

/** For asking what the engine itself has. */
export async function emptyProject(): Promise<Project> {
  const readText = async (): Promise<string> => `{ "format": ${FORMAT} }`;
  return {
    documents: await loadProject({ paths: [], readText, readBytes: async () => new Uint8Array() }),
    natives: [],
  };
}
