import { copyFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../graph/problems.js';
import { isMediaPath } from '../../graph/project/project-files.js';
import type { FileChange, ListedMedia } from '../../graph/storage/storage.js';
import { readMediaBytes } from '../disk-files.js';
import { DISK_STEPS } from './disk-steps.js';
import { isKept, keep, keptAt } from './kept-media.js';
import { locate } from './project-paths.js';
import { COARSEST_CLOCK_MS, stampOf, streamedVersionAt, versionOf } from './versions.js';

interface Known extends ListedMedia {
  readonly stamp: string;
  /** When it was read, while a later write could still have the same stamp. */
  readonly unsureSince?: number;
}

const GONE = 'Its contents are no longer on disk, since another program changed or removed them. Add the file again.';

/** The media in a project's folder, found by what they hold. */
export class FolderMedia {
  #known = new Map<string, Known>();

  constructor(private readonly root: string) {}

  async list(paths: readonly string[]): Promise<ListedMedia[]> {
    const known = new Map<string, Known>();
    for (const path of paths) known.set(path, await this.#look(path));
    this.#known = known;
    return Array.from(known.values(), ({ path, version, size }) => ({ path, version, size }));
  }

  async read(version: string): Promise<Uint8Array> {
    if (isKept(this.root, version)) return readMediaBytes(keptAt(this.root, version));
    const path = await this.#pathWith(version);
    if (path === undefined) throw new Refusal(GONE);
    return readMediaBytes(locate(this.root, path, 'media'));
  }

  async keep(version: string, bytes?: Uint8Array): Promise<void> {
    if (!bytes && !(await this.#keepCopy(version, await this.#pathWith(version)))) throw new Refusal(GONE);
    if (bytes && !(await keep(this.root, version, (place) => DISK_STEPS.create(place, bytes))))
      throw new Refusal('These bytes do not have that version.');
  }

  /** Keeps what a save is to write, and what it is to replace or remove. */
  async beforeSave(files: readonly FileChange[]): Promise<void> {
    // One that no longer has its base is left for the save to find.
    for (const { path, base } of files) if (isMediaPath(path) && base) await this.#keepCopy(base, path);
    for (const { path, media } of files) {
      if (media !== undefined && !(await this.#keepCopy(media, await this.#pathWith(media))))
        throw new Refusal(`${path} cannot be written. ${GONE}`);
    }
  }

  /** What a file now holds need not be kept twice. */
  async afterSave(files: readonly FileChange[]): Promise<void> {
    for (const { path, media } of files) {
      if (media === undefined) continue;
      this.#known.set(path, await this.#look(path));
      await rm(keptAt(this.root, media), { force: true }).catch(() => undefined);
    }
  }

  async #keepCopy(version: string, path: string | undefined): Promise<boolean> {
    const source = path === undefined ? '' : locate(this.root, path, 'media');
    const isThere = isKept(this.root, version) || (await stat(source).catch(() => undefined))?.isFile() === true;
    return isThere && keep(this.root, version, (place) => copyFile(source, place));
  }

  async #pathWith(version: string): Promise<string | undefined> {
    for (const { path, version: known } of this.#known.values())
      if (known === version && (await this.#look(path)).version === version) return path;
    return undefined;
  }

  /** Reads a file only when its stamp is new, and once more when the disk's clock has surely moved on. */
  async #look(path: string): Promise<Known> {
    const [stamp, known, now] = [await stampOf(join(this.root, path)), this.#known.get(path), Date.now()];
    const isSame = known?.stamp === stamp;
    if (isSame && now - (known.unsureSince ?? now) <= COARSEST_CLOCK_MS) return known;
    try {
      const place = locate(this.root, path, 'media');
      const status = await stat(place);
      if (status.isFile()) {
        const version = await streamedVersionAt(place);
        return { path, stamp, version, size: status.size, unsureSince: isSame ? undefined : now };
      }
    } catch {
      // It is listed all the same, and reading it says what is wrong.
    }
    return { path, stamp, version: versionOf(path + stamp), size: 0 };
  }
}
