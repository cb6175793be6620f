import type { SaveStore } from '../../../src/framework/saves/save-store.js';
import type { Preferences } from '../editor.js';

const KEY = 'save games';

type Slots = readonly (readonly [slot: string, text: string])[];

/** What is saved while playing in the editor is kept with the layout, and is no part of the project. */
export class EditorSaves implements SaveStore {
  constructor(private readonly preferences: Preferences) {}

  get #slots(): Slots {
    return this.preferences.get<Slots>(KEY) ?? [];
  }

  get isEmpty(): boolean {
    return this.#slots.length === 0;
  }

  read(slot: string): string | undefined {
    return new Map(this.#slots).get(slot);
  }

  write(slot: string, text: string): void {
    this.preferences.set(KEY, [...new Map(this.#slots).set(slot, text)]);
  }

  remove(slot: string): void {
    this.preferences.set(
      KEY,
      this.#slots.filter(([name]) => name !== slot),
    );
  }

  clear(): void {
    this.preferences.set(KEY, []);
  }
}
