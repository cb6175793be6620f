import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SaveStore } from '../framework/saves/save-store.js';

/** Escaping makes a name several times as long, and a file's may have 255 bytes. */
const LONGEST_NAME = 200;

/** Keeps each slot as a file in a folder, which is made when it is first needed. */
export function fileSaves(folder: string): SaveStore {
  // A slot's name may come from a player, so nothing in it can mean anything to a file system.
  const escaped = (slot: string): string =>
    slot.replace(/[^a-z0-9-]/g, (unit) => `_${unit.charCodeAt(0).toString(36)}_`);
  const fileOf = (name: string): string =>
    name.length > LONGEST_NAME
      ? `long-slot-${createHash('sha256').update(name).digest('hex')}.json`
      : `slot-${name}.json`;
  const pathOf = (slot: string): string => join(folder, fileOf(escaped(slot)));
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
