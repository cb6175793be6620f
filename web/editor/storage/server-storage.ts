import { Refusal } from '../../../src/graph/problems.js';
import type {
  Commit,
  Listing,
  NativeModules,
  ProjectStorage,
  Save,
  SaveResult,
  StoredText,
} from '../../../src/graph/storage/storage.js';
import { browserStore } from './browser-store.js';

export class ServerLost extends Refusal {
  constructor() {
    super('The server does not answer. Start the editor again.');
  }
}

const TOKEN = 'token';
/** The most that a browser still sends for a tab that is closing, with room to spare. */
const SMALL_NOTE = 16_000;

/** The project that `cyanotype edit` serves. */
export class ServerStorage implements ProjectStorage {
  #token = new URLSearchParams(location.search).get(TOKEN) ?? '';
  #projectId: string | undefined;

  async list(): Promise<Listing> {
    const listing = await this.#json<Listing>('listing');
    this.#projectId ??= listing.id;
    if (listing.id !== this.#projectId) throw new ServerLost();
    // After the server has started again, the tab that it opened passes the new token on to older ones.
    const key = `${listing.id}/${TOKEN}`;
    const shared = browserStore.get(key);
    if (listing.canWrite && shared !== this.#token) browserStore.set(key, this.#token);
    if (listing.canWrite || !shared || shared === this.#token) return listing;
    this.#token = shared;
    return this.list();
  }

  readText(path: string): Promise<StoredText> {
    return this.#json(`text?${new URLSearchParams({ path })}`);
  }

  readBytes(path: string): Promise<Uint8Array> {
    return this.#bytes(`bytes?${new URLSearchParams({ path })}`);
  }

  readMedia(version: string): Promise<Uint8Array> {
    return this.#bytes(`media?${new URLSearchParams({ version })}`);
  }

  keepMedia(version: string, bytes?: Uint8Array): Promise<void> {
    const options = bytes ? { method: 'PUT', body: new Blob([bytes as BlobPart]) } : { method: 'POST' };
    return this.#json(`media?${new URLSearchParams({ version })}`, options);
  }

  save({ files, newFolders, oldFolders }: Save): Promise<SaveResult> {
    return this.#json('save', { method: 'POST', body: JSON.stringify({ files, newFolders, oldFolders }) });
  }

  nativeModules(): Promise<NativeModules> {
    return this.#json('natives');
  }

  lastCommit(known = ''): Promise<Commit | null> {
    return this.#json(`commit?${new URLSearchParams({ known })}`);
  }

  readNotes(): Promise<Record<string, string>> {
    return this.#json('notes');
  }

  writeNote(name: string, text?: string): Promise<void> {
    const [method, keepalive] = [text === undefined ? 'DELETE' : 'PUT', (text?.length ?? 0) < SMALL_NOTE];
    return this.#json(`notes?${new URLSearchParams({ name })}`, { method, body: text, keepalive });
  }

  #bytes(route: string): Promise<Uint8Array> {
    return this.#request(route, {}, async (reply) => new Uint8Array(await reply.arrayBuffer()));
  }

  /** The project as it is saved, as a zip of a site. */
  build(): Promise<Blob> {
    return this.#request('build', { method: 'POST' }, (reply) => reply.blob());
  }

  #json<T>(route: string, options: RequestInit = {}): Promise<T> {
    return this.#request(route, options, (reply) => reply.json());
  }

  async #request<T>(route: string, options: RequestInit, read: (reply: Response) => Promise<T>): Promise<T> {
    try {
      const headers = { Authorization: `Bearer ${encodeURIComponent(this.#token)}` };
      const reply = await fetch(`/api/${route}`, { ...options, headers });
      if (!reply.ok) throw new Refusal(await reply.text());
      return await read(reply);
    } catch (thrown) {
      throw thrown instanceof Refusal ? thrown : new ServerLost();
    }
  }
}
