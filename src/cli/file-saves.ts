import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SaveStore } from '../framework/saves/save-store.js';

/** Keeps each slot as a file in a folder, which is made when it is first needed. */
export function fileSaves(folder: string): SaveStore {
  // A slot's name may come from a player, so nothing in it can mean anything to a file system.
  const escaped = (slot: string): string =>
    slot.replace(/[^a-z0-9-]/g, (unit) => `_${unit.charCodeAt(0).toString(36)}_`);
  const pathOf = (slot: string): string => join(folder, `slot-${escaped(slot)}.json`);
  return {
    read(slot) {
      try {
        return readFileSync(pathOf(slot), 'utf8');
      } catch (thrown) {
        if ((thrown as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
        throw thrown;
      }
    },
    write(slot, text) {
      const draft = `${pathOf(slot)}.${process.pid}`;
      mkdirSync(folder, { recursive: true });
      writeFileSync(draft, text, { flush: true });
      renameSync(draft, pathOf(slot));
    },
    remove: (slot) => rmSync(pathOf(slot), { force: true }),
  };
}
