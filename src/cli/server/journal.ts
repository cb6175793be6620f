// Saves that are all or nothing. The new contents are staged and flushed, a journal says what is about to change, and the
// files are renamed into place, the old ones being kept. Removing the journal is what makes the save count. While it is
// there, the save is taken back: at once after a failure, and at the next start after a crash.
import { randomUUID } from 'node:crypto';
import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { Refusal } from '../../graph/problems.js';
import { type FileChange, isRemoval, type Save, type SaveResult } from '../../graph/storage/storage.js';
import { reasonFor } from '../disk-files.js';
import { DISK_STEPS, type DiskSteps } from './disk-steps.js';
import { HIDDEN_FOLDER, listHidden, makeHiddenFolder } from './hidden-folder.js';
import { keptAt } from './kept-media.js';
import { isLink, locate, locateFile } from './project-paths.js';
import { versionAt, versionOf } from './versions.js';

interface Journal {
  /** `after` is the version that is written, and is absent for a file that is removed. */
  readonly files: readonly { readonly path: string; readonly after?: string }[];
  /** The folders that the save makes. */
  readonly folders: readonly string[];
}

class Outdated extends Error {}

const versionAfter = ({ text, media }: FileChange): string | undefined =>
  text === undefined ? media : versionOf(text);

const deepestFirst = (folders: readonly string[]): string[] => folders.toSorted((a, b) => b.length - a.length);

/** One save, with the folder in which it keeps its journal, its new files and the old ones. */
class Attempt {
  readonly #journal: string;
  /** What a failure is blamed on. */
  subject = HIDDEN_FOLDER;

  constructor(
    private readonly root: string,
    private readonly folder: string,
    private readonly disk: DiskSteps,
  ) {
    this.#journal = join(folder, 'journal.json');
  }

  carryOut(files: readonly FileChange[], folders: readonly string[]): void {
    const { root, disk } = this;
    disk.makeFolder(this.folder);
    for (const [index, change] of files.entries()) this.#stage(change, index);
    const entries = files.map((change) => ({ path: change.path, after: versionAfter(change) }));
    disk.create(`${this.#journal}.new`, JSON.stringify({ files: entries, folders } satisfies Journal));
    disk.rename(`${this.#journal}.new`, this.#journal);
    for (const folder of [this.folder, dirname(this.folder)]) disk.flushFolder(folder);

    for (const folder of folders) {
      this.subject = folder;
      disk.makeFolder(locate(root, folder, 'folder'));
    }
    for (const [index, change] of files.entries()) this.#apply(change, index);
    const paths = [...files.map(({ path }) => path), ...folders];
    for (const folder of new Set(paths.map((path) => dirname(join(root, path))))) disk.flushFolder(folder);
    disk.remove(this.#journal);
  }

  /** It can be cut short and run again. A file that someone has changed since is left as they made it. */
  takeBack(): boolean {
    const { root, disk } = this;
    if (!existsSync(this.#journal)) return false;
    const { files, folders } = JSON.parse(readFileSync(this.#journal, 'utf8')) as Journal;
    for (const [index, { path, after }] of [...files.entries()].reverse()) {
      const [target, staged, old] = [locateFile(root, path), ...this.#namesFor(index)];
      if (existsSync(staged) || versionAt(target) !== after) continue;
      if (existsSync(old)) disk.rename(old, target);
      else if (after !== undefined) disk.remove(target);
      disk.flushFolder(dirname(target));
    }
    for (const folder of deepestFirst(folders)) disk.removeIfEmpty(locate(root, folder, 'folder'));
    disk.remove(this.#journal);
    return true;
  }

  tidy(oldFolders: readonly string[] = []): void {
    try {
      this.disk.flushFolder(this.folder);
      for (const folder of deepestFirst(oldFolders)) this.disk.removeIfEmpty(folder);
      this.disk.remove(this.folder);
    } catch {
      // With no journal in it, the folder means nothing, and goes at the next start.
    }
  }

  #namesFor(index: number): [staged: string, old: string] {
    return [join(this.folder, `${index}.new`), join(this.folder, `${index}.old`)];
  }

  #stage({ path, base, text, media }: FileChange, index: number): void {
    this.subject = path;
    const target = locateFile(this.root, path);
    if (base !== undefined && versionAt(target) !== base) throw new Outdated();
    // A rename would replace a file that is marked read-only.
    if (base !== undefined) accessSync(target, constants.W_OK);
    const mode = base === undefined ? undefined : statSync(target).mode;
    const contents = media === undefined ? text : readFileSync(keptAt(this.root, media));
    if (contents !== undefined) this.disk.create(this.#namesFor(index)[0], contents, mode);
  }

  #apply(change: FileChange, index: number): void {
    const { path, base } = change;
    this.subject = path;
    const [target, staged, old] = [locateFile(this.root, path), ...this.#namesFor(index)];
    if (!isRemoval(change) && base !== undefined) this.disk.keep(target, old);
    if (versionAt(target) !== base) throw new Outdated();
    if (isRemoval(change)) this.disk.rename(target, old);
    else this.disk.rename(staged, target);
    // Another program may have written to it in the instant between.
    if (versionAt(old) !== base) throw new Outdated();
  }
}

function missingFolders(root: string, { files, newFolders }: Save): string[] {
  const missing = new Set<string>();
  const parents = files.filter((change) => !isRemoval(change)).map(({ path }) => posix.dirname(path));
  for (const start of [...newFolders, ...parents.filter((parent) => parent !== '.')])
    for (let folder = start; !existsSync(locate(root, folder, 'folder')); ) {
      missing.add(folder);
      if (!folder.includes('/')) break;
      folder = posix.dirname(folder);
    }
  return [...missing];
}

/** Makes every change or none. Throws a `Refusal` if it cannot. */
export function saveAll(root: string, save: Save, disk: DiskSteps = DISK_STEPS): SaveResult {
  const places = new Set(save.files.map(({ path }) => locateFile(root, path)));
  if (places.size < save.files.length) throw new Refusal('Two of the changed assets are one and the same file.');
  const link = save.files.find((change) => isRemoval(change) && isLink(join(root, change.path)));
  if (link) throw new Refusal(`${link.path} is a link. Move or delete it outside the editor.`);
  const oldFolders = save.oldFolders.map((folder) => locate(root, folder, 'folder'));
  const newFolders = missingFolders(root, save);
  // Removals go first: where the disk ignores letter case, "door" is only free once "Door" is gone.
  const files = save.files.toSorted((a, b) => Number(isRemoval(b)) - Number(isRemoval(a)));

  const attempt = new Attempt(root, join(root, HIDDEN_FOLDER, `saving-${process.pid}-${randomUUID()}`), disk);
  try {
    makeHiddenFolder(root);
    attempt.carryOut(files, newFolders);
  } catch (thrown) {
    const failure =
      thrown instanceof Refusal ? thrown.message : `${attempt.subject} cannot be written: ${reasonFor(thrown)}.`;
    try {
      attempt.takeBack();
    } catch {
      throw new Refusal(`${failure} The files will be put back as soon as that is possible.`);
    }
    attempt.tidy();
    if (thrown instanceof Outdated) return { outdated: attempt.subject };
    throw new Refusal(failure);
  }
  attempt.tidy(oldFolders);
  const written = files.filter((change) => !isRemoval(change));
  return { written: written.map((change) => ({ path: change.path, version: versionAfter(change) as string })) };
}

/** No save takes this long, so by then a process with the saver's id is another program. */
const LONGEST_SAVE_MS = 60_000;

function isUnderWay(folder: string, saver: number): boolean {
  try {
    return saver !== process.pid && process.kill(saver, 0) && Date.now() - statSync(folder).mtimeMs < LONGEST_SAVE_MS;
  } catch {
    return false;
  }
}

/** Takes back the saves that were cut short, and says whether there were any. */
export function recover(root: string, disk: DiskSteps = DISK_STEPS): boolean {
  let found = false;
  for (const name of listHidden(root, 'isDirectory')) {
    const [, saver] = /^saving-([1-9]\d*)-/.exec(name) ?? [];
    const folder = join(root, HIDDEN_FOLDER, name);
    if (!saver || isUnderWay(folder, Number(saver))) continue;
    const attempt = new Attempt(root, folder, disk);
    try {
      found = attempt.takeBack() || found;
    } catch (thrown) {
      throw new Refusal(
        `A save was cut short, and cannot be taken back: ${reasonFor(thrown).replace(/\.$/, '')}. The earlier files are in ${HIDDEN_FOLDER}/${name}. Remove that folder to go on with the files as they are.`,
      );
    }
    attempt.tidy();
  }
  return found;
}
