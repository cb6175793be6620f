import type { MediaContents } from '../../../src/graph/edits/project-state.js';
import { Refusal } from '../../../src/graph/problems.js';
import type { ProjectStorage } from '../../../src/graph/storage/storage.js';

/** A draft only names its media, and so does a save. This sees to it that storage has their contents. */
export class UnsavedMedia {
  readonly #kept = new Set<string>();
  #sending: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly storage: ProjectStorage,
    private readonly current: () => readonly MediaContents[],
  ) {
    addEventListener('beforeunload', (event) => {
      if (this.#unsent().some(({ bytes }) => bytes)) event.preventDefault();
    });
  }

  /** Gives the first refusal, if there was one. What failed is sent the next time. */
  send(): Promise<Refusal | undefined> {
    const sent = this.#sending.then(() => this.#sendAll());
    this.#sending = sent;
    return sent;
  }

  /** After a save, storage no longer keeps a copy of what it wrote. */
  forget(): void {
    this.#kept.clear();
  }

  #unsent(): MediaContents[] {
    return this.current().filter(({ version }) => !this.#kept.has(version));
  }

  async #sendAll(): Promise<Refusal | undefined> {
    let refusal: Refusal | undefined;
    for (const { version, bytes } of this.#unsent()) {
      try {
        await this.storage.keepMedia(version, bytes);
        this.#kept.add(version);
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown;
        // A save says which file it is that storage has lost.
        if (bytes) refusal ??= thrown;
      }
    }
    return refusal;
  }
}
