import type { ScriptObject } from '../../runtime/objects/script-object.js';

const FIRST_SWEEP = 1024;

/** Numbers a game's objects in the order in which they are made, and keeps none of them alive. */
export class Census {
  readonly #objects = new Map<number, WeakRef<ScriptObject>>();
  readonly #numbers = new WeakMap<ScriptObject, number>();
  #made = 0;
  #sweepAt = FIRST_SWEEP;

  readonly add = (object: ScriptObject): void => {
    if (this.#objects.size >= this.#sweepAt) this.#sweep();
    this.#numbers.set(object, this.#made);
    this.#objects.set(this.#made++, new WeakRef(object));
  };

  /** Destroyed ones too, for as long as anything can still reach them. */
  get all(): ScriptObject[] {
    return [...this.#objects.values()].flatMap((each) => each.deref() ?? []);
  }

  numberOf(object: ScriptObject): number | undefined {
    return this.#numbers.get(object);
  }

  find(number: number): ScriptObject | undefined {
    return this.#objects.get(number)?.deref();
  }

  #sweep(): void {
    for (const [number, each] of this.#objects) if (each.deref()?.isCollected !== false) this.#objects.delete(number);
    this.#sweepAt = Math.max(FIRST_SWEEP, 2 * this.#objects.size);
  }
}
