import { Refusal } from '../../../graph/problems.js';
import { callEvent } from '../../../runtime/machine/events.js';
import type { WorldObject } from '../../world-object.js';
import { type Dialect, Reader, sameBytes } from '../bytes.js';
import type { Layouts } from '../fields.js';
import type { Anchor } from '../references.js';
import type { CopiedPart, Slot } from './copy.js';
import type { Gliding } from './gliding.js';

const NO_ANCHORS: readonly Anchor[] = [];

/** Gives copies their values. A reference to what has not arrived is None until it does. */
export class Values {
  readonly #watchers = new Map<Anchor, Set<Slot>>();
  readonly #due = new Set<Slot>();
  #noted: Anchor[] | undefined;

  constructor(
    private readonly layouts: Layouts,
    private readonly dialect: Dialect,
    private readonly gliding: Gliding,
  ) {}

  /** A value that is only sent again changes nothing, so what the client has written itself stays. */
  set({ object: holder, slots }: CopiedPart, index: number, bytes: Uint8Array): void {
    if (sameBytes(bytes, slots[index]?.bytes)) return;
    if (index >= this.layouts.of(holder).fields.length) throw new Refusal(`${holder.className} has no such field.`);
    slots[index] ??= { holder, index, bytes, anchors: NO_ANCHORS };
    // A copy, or the whole message would be kept for it.
    slots[index].bytes = bytes.slice();
    this.#due.add(slots[index]);
  }

  note(anchor: Anchor): void {
    this.#noted?.push(anchor);
  }

  wake(anchor: Anchor): void {
    for (const slot of this.#watchers.get(anchor) ?? []) this.#due.add(slot);
  }

  forget({ slots }: CopiedPart): void {
    for (const slot of slots.filter(Boolean)) {
      this.#watch(slot, NO_ANCHORS);
      this.#due.delete(slot);
    }
  }

  /** Writes all that is due, and gives a function that runs the RepNotifies. */
  write(): () => void {
    const notifies: (readonly [WorldObject, string])[] = [];
    for (const { holder, index } of this.#due) this.layouts.of(holder).fields[index].clear?.(holder);
    for (const slot of this.#due) {
      const notify = slot.holder.isValid ? this.#write(slot) : undefined;
      if (notify !== undefined) notifies.push([slot.holder, notify]);
    }
    this.#due.clear();
    return () => {
      for (const [holder, name] of notifies) {
        const code = holder.scriptClass.functions.get(name);
        if (code && holder.isValid) callEvent(code, holder, []);
      }
    };
  }

  #write(slot: Slot): string | undefined {
    const { holder } = slot;
    const field = this.layouts.of(holder).fields[slot.index];
    const anchors: Anchor[] = [];
    this.#noted = anchors;
    try {
      const value = field.form.unpack(new Reader(slot.bytes, this.dialect));
      return field.write(holder, value, this.gliding) ? field.notify : undefined;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      const text = `${holder.name} was sent a value that cannot be used here. ${thrown.message}`;
      holder.world.services.log.report('warning', text, thrown.message, { actor: holder.actorName });
      return undefined;
    } finally {
      this.#noted = undefined;
      this.#watch(slot, anchors);
    }
  }

  #watch(slot: Slot, anchors: readonly Anchor[]): void {
    for (const anchor of slot.anchors) {
      const watchers = this.#watchers.get(anchor);
      if (watchers?.delete(slot) && watchers.size === 0) this.#watchers.delete(anchor);
    }
    slot.anchors = anchors.length > 0 ? anchors : NO_ANCHORS;
    for (const anchor of anchors) this.#watchers.set(anchor, (this.#watchers.get(anchor) ?? new Set<Slot>()).add(slot));
  }
}
