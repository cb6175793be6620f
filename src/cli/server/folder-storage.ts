import { basename, join } from 'node:path';
import { readDocument } from '../../graph/documents/document-text.js';
import { settingsFormat } from '../../graph/documents/formats.js';
import { hasErrors, Refusal } from '../../graph/problems.js';
import { isMediaPath, SETTINGS_FILE } from '../../graph/project/project-files.js';
import type {
  Commit,
  ListedFile,
  Listing,
  NativeModules,
  ProjectStorage,
  SaveResult,
  StoredText,
} from '../../graph/storage/storage.js';
import { decode, listFiles, readDocumentBytes, readMediaBytes, reasonFor } from '../disk-files.js';
import { findCommit, readCommit } from '../git.js';
import { checkChange, parseSave } from './check-save.js';
import { FolderMedia } from './folder-media.js';
import { recover, saveAll } from './journal.js';
import { readNotes, writeNote } from './notes.js';
import { kindOfFile, locate } from './project-paths.js';
import { ServedNatives } from './served-natives.js';
import { COARSEST_CLOCK_MS, stampOf, versionOf } from './versions.js';

/** A project in a folder, with every guard on what may be read and written. */
export class FolderStorage implements ProjectStorage {
  readonly natives: ServedNatives;
  readonly id: string;
  readonly #media: FolderMedia;
  readonly #versions = new Map<string, { stamp: string; version: string; since: number; readAt: number }>();

  /** `root` is a real path. */
  constructor(readonly root: string) {
    this.id = versionOf(root).slice(0, 16);
    this.natives = new ServedNatives(root);
    this.#media = new FolderMedia(root);
  }

  async list(): Promise<Listing> {
    recover(this.root);
    const emptyFolders: string[] = [];
    const paths = await listFiles(this.root, '', emptyFolders).catch((thrown: NodeJS.ErrnoException) => {
      throw new Refusal(`The folder ${thrown.path} cannot be read: ${reasonFor(thrown)}.`);
    });
    const documents: ListedFile[] = [];
    for (const path of paths.sort())
      if (kindOfFile(path) === 'document') documents.push({ path, version: await this.#versionOf(path) });
    const media = await this.#media.list(paths.filter(isMediaPath));
    const nativesVersion = await this.natives.version((await this.#settings()).natives);
    return { id: this.id, name: basename(this.root), documents, media, emptyFolders, nativesVersion, canWrite: true };
  }

  async readText(path: string): Promise<StoredText> {
    let version: string | undefined;
    try {
      const bytes = await readDocumentBytes(locate(this.root, path, 'document'));
      version = versionOf(bytes);
      return { path, version, text: decode(bytes) };
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      return { path, version: version ?? versionOf(thrown.message), fault: thrown.message };
    }
  }

  async readBytes(path: string): Promise<Uint8Array> {
    return readMediaBytes(locate(this.root, path, 'media'));
  }

  readMedia(version: string): Promise<Uint8Array> {
    return this.#media.read(version);
  }

  keepMedia(version: string, bytes?: Uint8Array): Promise<void> {
    return this.#media.keep(version, bytes);
  }

  async save(body: unknown): Promise<SaveResult> {
    recover(this.root);
    const save = parseSave(body);
    const { natives, isWhole, version } = await this.#settings();
    if (save.files.some(({ path, base }) => path === SETTINGS_FILE && base !== version))
      return { outdated: SETTINGS_FILE };
    for (const change of save.files) checkChange(change, isWhole ? natives : undefined);
    await this.#media.beforeSave(save.files);
    const result = saveAll(this.root, save);
    if ('written' in result) await this.#media.afterSave(save.files);
    return result;
  }

  async lastCommit(known?: string): Promise<Commit | null> {
    const id = await findCommit(this.root);
    return id === known ? null : readCommit(this.root, id);
  }

  async nativeModules(): Promise<NativeModules> {
    return this.natives.modules((await this.#settings()).natives);
  }

  readNotes(): Promise<Record<string, string>> {
    return readNotes(this.root);
  }

  writeNote(name: string, text?: string): Promise<void> {
    return writeNote(this.root, name, text);
  }

  async #settings(): Promise<{ natives: readonly string[]; isWhole: boolean; version: string }> {
    const { text = '', version } = await this.readText(SETTINGS_FILE);
    const { document, problems } = readDocument(settingsFormat, SETTINGS_FILE, text);
    return { natives: document?.natives ?? [], isWhole: !hasErrors(problems), version };
  }

  async #versionOf(path: string): Promise<string> {
    const [stamp, known, now] = [await stampOf(join(this.root, path)), this.#versions.get(path), Date.now()];
    const since = known?.stamp === stamp ? known.since : now;
    if (known && known.readAt - since > COARSEST_CLOCK_MS) return known.version;
    const { version } = await this.readText(path);
    this.#versions.set(path, { stamp, version, since, readAt: now });
    return version;
  }
}
