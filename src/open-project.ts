import type { Project } from './create-game.js';
import { LIMITS } from './graph/limits.js';
import { Refusal } from './graph/problems.js';
import { loadProject } from './graph/project/load-project.js';
import type { TileOutline } from './graph/project/tiles.js';
import { nativesIn } from './runtime/definitions/native-modules.js';

export interface ProjectSource {
  /** By its path in the project: each file's text, or where to fetch it from when it is wanted. */
  readonly files: Readonly<Record<string, string | URL>>;
  /** The modules that the settings list under `natives`, as `import * as` gives them. */
  readonly modules?: readonly object[];
  /** @internal By the path of each level. */
  readonly outlines?: Readonly<Record<string, TileOutline | null>>;
}

async function download(address: URL, limit: number): Promise<Uint8Array> {
  const response = await fetch(address).catch(() => undefined);
  const bytes = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
  if (!bytes)
    throw new Refusal(`This file could not be downloaded${response?.ok === false ? ` (${response.status})` : ''}.`);
  if (bytes.byteLength > limit) throw new Refusal(`This file is larger than the limit of ${limit / 1024 / 1024} MB.`);
  return new Uint8Array(bytes);
}

/** Reads a project that is not on a disk, as in a page. What is wrong within it is reported by `createGame`. */
export async function openProject(source: ProjectSource): Promise<Project> {
  const { files, modules = [], outlines = {} } = source;
  const sources = new Map(Object.entries(files));
  const bytesOf = async (path: string, limit: number): Promise<Uint8Array> => {
    const source = sources.get(path);
    if (source === undefined) throw new Refusal('This file cannot be read: it does not exist.');
    return typeof source === 'string' ? new TextEncoder().encode(source) : download(source, limit);
  };
  const documents = await loadProject({
    paths: [...sources.keys()],
    readText: async (path) => new TextDecoder().decode(await bytesOf(path, LIMITS.documentBytes)),
    readBytes: (path) => bytesOf(path, LIMITS.mediaBytes),
  });
  for (const level of [...documents.levels]) documents.levels.add({ ...level, outline: outlines[level.path] });
  return { documents, natives: [...new Set(modules.flatMap(nativesIn))] };
}
