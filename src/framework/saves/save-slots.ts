import { LIMITS } from '../../graph/limits.js';
import { nameKey, quote } from '../../graph/names.js';
import { Refusal } from '../../graph/problems.js';
import type { ClassSignature, Values } from '../../graph/signatures/class-signature.js';
import { thrownMessage } from '../../runtime/definitions/source-line.js';
import { makeLooseObject } from '../data-objects.js';
import type { GameServices } from '../services.js';
import type { SaveGame } from './save-game.js';
import type { SaveStore } from './save-store.js';
import { readSave, writeSave } from './save-text.js';

const LONGEST_SLOT = 64;

/** Saving and loading, for a game. What goes wrong is a warning, and changes nothing. */
export class SaveSlots {
  constructor(
    private readonly services: () => GameServices,
    private readonly store: SaveStore,
  ) {}

  create(signature: ClassSignature, values: Values = new Map()): SaveGame {
    if (signature.abstract) throw new Refusal(`${signature.name} is abstract. Choose a class that is based on it.`);
    return makeLooseObject(this.services(), signature, values);
  }

  save(slot: string, save: SaveGame): boolean {
    const done = this.#attempt(slot, 'saved', (key) => {
      const text = writeSave(save);
      checkLength(text);
      this.#change(() => this.store.write(key, text));
      return true;
    });
    return done ?? false;
  }

  /** Null if there is no such slot, or if it cannot be loaded whole. */
  load(slot: string, wanted: ClassSignature): SaveGame | null {
    const loaded = this.#attempt(slot, 'loaded', (key) => {
      const text = this.#read(key);
      if (text === undefined) return undefined;
      checkLength(text);
      const { signature, values } = readSave(text, wanted, this.services().catalog);
      return this.create(signature, values);
    });
    return loaded ?? null;
  }

  has(slot: string): boolean {
    return this.#attempt(slot, 'looked for', (key) => this.#read(key)) !== undefined;
  }

  /** Says whether there was one. */
  delete(slot: string): boolean {
    const done = this.#attempt(slot, 'deleted', (key) => {
      const wasThere = this.#read(key) !== undefined;
      this.#change(() => this.store.remove(key));
      return wasThere;
    });
    return done ?? false;
  }

  #read(key: string): string | undefined {
    return this.services().inbox.consult(() => this.store.read(key) ?? null) ?? undefined;
  }

  #change(work: () => void): void {
    this.services().inbox.consult(() => {
      work();
      return null;
    });
  }

  #attempt<T>(slot: string, verb: string, work: (key: string) => T): T | undefined {
    try {
      if (slot === '' || slot.length > LONGEST_SLOT)
        throw new Refusal(`Give it a name of 1 to ${LONGEST_SLOT} characters.`);
      return work(nameKey(slot));
    } catch (thrown) {
      this.services().log.report('warning', `The slot ${quote(slot)} could not be ${verb}. ${thrownMessage(thrown)}`);
      return undefined;
    }
  }
}

function checkLength(text: string): void {
  if (text.length > LIMITS.documentBytes)
    throw new Refusal(`It is larger than the limit of ${LIMITS.documentBytes / 1024 / 1024} MB.`);
}
