import type { SaveStore } from '../../../src/framework/saves/save-store.js';
import type { Preferences } from '../editor.js';
import { type Machine, MOST_PLAYERS, machinesFor } from './machines.js';

const KEY = 'save games';

type Slots = readonly (readonly [slot: string, text: string])[];

/** The first player has the same saves alone as with others. */
const keyOf = ({ index, name }: Machine): string => (name === undefined || index === 1 ? KEY : `${KEY} of ${name}`);

const ALL_KEYS = machinesFor({ start: 'editor', players: MOST_PLAYERS }).map(keyOf);

/** What is saved while playing in the editor is kept with the layout, and is no part of the project. */
export class EditorSaves {
  constructor(private readonly preferences: Preferences) {}

  get isEmpty(): boolean {
    return ALL_KEYS.every((key) => this.#slotsAt(key).length === 0);
  }

  /** Each machine has its own, as it would on its own computer. */
  of(machine: Machine): SaveStore {
    const key = keyOf(machine);
    const slots = (): Slots => this.#slotsAt(key);
    return {
      read: (slot) => new Map(slots()).get(slot),
      write: (slot, text) => this.preferences.set(key, [...new Map(slots()).set(slot, text)]),
      remove: (slot) =>
        this.preferences.set(
          key,
          slots().filter(([name]) => name !== slot),
        ),
    };
  }

  clear(): void {
    for (const key of ALL_KEYS) this.preferences.set(key, []);
  }

  #slotsAt(key: string): Slots {
    return this.preferences.get<Slots>(key) ?? [];
  }
}
