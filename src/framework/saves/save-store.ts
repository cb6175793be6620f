/** Where save games are kept. Each method may throw, with a message that says why it could not. */
export interface SaveStore {
  /** Undefined if there is no such slot. */
  read(slot: string): string | undefined;
  /** Either all of it is written, or what was there stays. */
  write(slot: string, text: string): void;
  remove(slot: string): void;
}

export function memoryStore(): SaveStore {
  const slots = new Map<string, string>();
  return {
    read: (slot) => slots.get(slot),
    write: (slot, text) => void slots.set(slot, text),
    remove: (slot) => void slots.delete(slot),
  };
}
