// What the workloads need of the place that they run in, which is a Node.js process or a page.
import type { ProjectSource } from 'cyanotype';

/** The text of each file of a project, or for one that is not text, a `data:` address. */
export type Folder = Readonly<Record<string, string>>;

export type Folders = Readonly<Record<'project' | 'coins' | 'showcase', Folder>>;

export interface Platform {
  /** In nanoseconds, from any start. */
  now(): number;
  /** The bytes in use, without a collection. */
  heap(): number;
  folders: Folders;
}

/** The host fills it in before anything runs. */
export const platform = {} as Platform;

export const filesIn = (name: keyof Folders): ProjectSource['files'] =>
  Object.fromEntries(
    Object.entries(platform.folders[name]).map(([path, text]) => [
      path,
      text.startsWith('data:') ? new URL(text) : text,
    ]),
  );

export function liveHeap(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  return platform.heap();
}
