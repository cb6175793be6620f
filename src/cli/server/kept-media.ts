// The contents of media that no file of the project may have: those of unsaved work, and those that a save replaced or
// removed, which Undo can ask for again. Each is a file in the hidden folder, named by its version.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { quote } from '../../graph/names.js';
import { Refusal } from '../../graph/problems.js';
import { reasonFor } from '../disk-files.js';
import { HIDDEN_FOLDER, listHidden, makeHiddenFolder } from './hidden-folder.js';
import { readNotes } from './notes.js';
import { isLink } from './project-paths.js';
import { streamedVersionAt } from './versions.js';

const ENDING = '.media';
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/** Whether or not it exists. */
export function keptAt(root: string, version: string): string {
  if (!/^[0-9a-f]{64}$/.test(version)) throw new Refusal(`${quote(version)} is not the version of a file.`);
  return join(root, HIDDEN_FOLDER, version + ENDING);
}

export function isKept(root: string, version: string): boolean {
  const place = keptAt(root, version);
  return existsSync(place) && !isLink(place) && !isLink(join(root, HIDDEN_FOLDER));
}

/** `write` makes a file at the path that it is given. Says whether that had the version, for else it is not kept. */
export async function keep(root: string, version: string, write: (path: string) => unknown): Promise<boolean> {
  const [place, temporary] = [keptAt(root, version), join(root, HIDDEN_FOLDER, randomUUID() + ENDING)];
  try {
    makeHiddenFolder(root);
    if (!isKept(root, version)) {
      await write(temporary);
      if ((await streamedVersionAt(temporary)) !== version) return false;
      await rename(temporary, place);
    }
    await utimes(place, new Date(), new Date());
    return true;
  } catch (thrown) {
    throw thrown instanceof Refusal ? thrown : new Refusal(`${HIDDEN_FOLDER} cannot be written: ${reasonFor(thrown)}.`);
  } finally {
    await rm(temporary, { force: true }).catch(() => undefined);
  }
}

/** Removes what has been kept for a week, unless a draft names it. */
export async function dropOldMedia(root: string): Promise<void> {
  const notes = Object.values(await readNotes(root)).join();
  for (const name of listHidden(root, 'isFile').filter((each) => each.endsWith(ENDING))) {
    const place = join(root, HIDDEN_FOLDER, name);
    const isOld = Date.now() - (await stat(place)).mtimeMs > KEPT_MS;
    if (isOld && !notes.includes(name.slice(0, -ENDING.length))) await rm(place);
  }
}
