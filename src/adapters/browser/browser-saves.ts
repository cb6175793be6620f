import type { SaveStore } from '../../framework/saves/save-store.js';

/** Keeps slots in the browser's storage. Games on one site each need a name of their own. */
export function browserSaves(game: string): SaveStore {
  const keyOf = (slot: string): string => JSON.stringify(['cyanotype', game, slot]);
  return {
    read: (slot) => localStorage.getItem(keyOf(slot)) ?? undefined,
    write: (slot, text) => localStorage.setItem(keyOf(slot), text),
    remove: (slot) => localStorage.removeItem(keyOf(slot)),
  };
}
