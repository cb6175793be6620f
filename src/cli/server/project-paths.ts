// The one check that every path from a page or a journal goes through.
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { quote } from '../../graph/names.js';
import { Refusal } from '../../graph/problems.js';
import { assetAt, isMediaPath, isSkippedFolder, SETTINGS_FILE } from '../../graph/project/project-files.js';

export type PathKind = 'document' | 'media' | 'folder';

export function kindOfFile(path: string): PathKind | undefined {
  if (path === SETTINGS_FILE || assetAt(path)) return 'document';
  return isMediaPath(path) ? 'media' : undefined;
}

// Windows reads a backslash as a separator and a colon as a drive or a stream, and drops a last dot or space.
const ODD_STEP = process.platform === 'win32' ? /^$|^\.|[\\:\p{Cc}]|[. ]$|~\d/u : /^$|^\.|[\\\p{Cc}]/u;

function isPlain(root: string, path: string, kind: PathKind): boolean {
  const steps = path.split('/');
  const folders = kind === 'folder' ? steps : steps.slice(0, -1);
  if (steps.some((step) => ODD_STEP.test(step)) || folders.some(isSkippedFolder)) return false;
  if (kind !== 'folder' && kindOfFile(path) !== kind) return false;
  return folders.every((name, index) => {
    const folder = join(root, ...folders.slice(0, index + 1));
    // A folder of that name would make its parent look like another project.
    return name.toLowerCase() !== SETTINGS_FILE && !isLink(folder) && !existsSync(join(folder, SETTINGS_FILE));
  });
}

export function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/**
 * Where a path of the project is on disk, whether or not it exists yet. `root` is a real path. It throws a `Refusal`
 * unless the path is of that kind and lies where assets may. A link to a file has to lead to just such a path.
 */
export function locate(root: string, path: string, kind: PathKind): string {
  if (!isPlain(root, path, kind))
    throw new Refusal(`${quote(path)} is not a ${kind === 'folder' ? 'folder' : 'file'} that the editor may use.`);
  const place = join(root, path);
  if (!isLink(place)) return place;
  const target = existsSync(place) ? relative(root, realpathSync(place)).replaceAll(sep, '/') : '';
  if (!isPlain(root, target, kind) || path === SETTINGS_FILE || target === SETTINGS_FILE)
    throw new Refusal(
      `${quote(path)} is a link that does not lead to an asset of this project. Put the file itself there.`,
    );
  return join(root, target);
}

/** The same for a file that a save may change, of either kind. */
export const locateFile = (root: string, path: string): string => locate(root, path, kindOfFile(path) ?? 'document');
