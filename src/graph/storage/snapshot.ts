import { type OpenedProject, openForEditing } from '../edits/project-documents.js';
import { Refusal } from '../problems.js';
import { loadProject } from '../project/load-project.js';
import type { Listing, ProjectStorage, StoredText } from './storage.js';

/** A project as it was stored at one moment. */
export interface Snapshot extends OpenedProject {
  /** By path. */
  readonly texts: ReadonlyMap<string, StoredText>;
}

/** A browser refuses thousands of requests at once. */
const READS_AT_ONCE = 64;

/** Reads only the files that `known` has in another version, or not at all. */
export async function readSnapshot(
  storage: ProjectStorage,
  { documents, media, emptyFolders }: Listing,
  known: Snapshot['texts'] = new Map(),
): Promise<Snapshot> {
  const texts = new Map<string, StoredText>();
  for (let start = 0; start < documents.length; start += READS_AT_ONCE) {
    const reads = documents.slice(start, start + READS_AT_ONCE).map(({ path, version }) => {
      const earlier = known.get(path);
      return earlier?.version === version ? earlier : storage.readText(path);
    });
    for (const read of await Promise.all(reads)) texts.set(read.path, read);
  }
  const { project, surroundings } = await openForEditing(
    await loadProject({
      paths: [...documents, ...media].map(({ path }) => path),
      readBytes: (path) => storage.readBytes(path),
      async readText(path) {
        const { text, fault = 'This file cannot be read: it does not exist.' } = texts.get(path) ?? {};
        if (text === undefined) throw new Refusal(fault);
        return text;
      },
    }),
    { media, readMedia: (version) => storage.readMedia(version) },
  );
  return { project: { ...project, folders: emptyFolders }, surroundings, texts };
}
