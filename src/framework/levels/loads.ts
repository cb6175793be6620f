import type { Inbox } from '../inbox.js';

/** Something that is being fetched. Play may only look at it once it is in. */
export interface Load<T> {
  isIn: boolean;
  result?: T;
  failure?: unknown;
}

/** Work that takes real time. Each result comes in through the inbox, and so at the start of a frame. */
export class Loads {
  readonly #waiting = new Map<number, Load<unknown>>();
  readonly #unsettled = new Map<number, Promise<void>>();
  #started = 0;

  constructor(private readonly inbox: Inbox) {}

  /** Settles when all have. Undefined if there is nothing to wait for. */
  get pending(): Promise<unknown> | undefined {
    return this.#unsettled.size > 0 ? Promise.all(this.#unsettled.values()) : undefined;
  }

  start<T>(work: Promise<T>): Load<T> {
    const [load, id] = [{ isIn: false }, this.#started++];
    const settle = (outcome: Partial<Load<T>>): void => {
      Object.assign(load, outcome);
      this.#unsettled.delete(id);
      this.inbox.post({ kind: 'load finished', load: id });
    };
    this.#waiting.set(id, load);
    this.#unsettled.set(
      id,
      work.then(
        (result) => settle({ result }),
        (failure) => settle({ failure }),
      ),
    );
    return load;
  }

  /** Call it as a frame starts. */
  receive(): void {
    if (this.#waiting.size === 0) return;
    for (const { load } of this.inbox.takeLoads()) {
      Object.assign(this.#waiting.get(load) ?? {}, { isIn: true });
      this.#waiting.delete(load);
    }
  }
}

/** What work yields when nothing more can be done for it in this frame. */
export const WAITING = -1;

/** Yields what starting the load cost, and then waits for it. Throws what it threw. */
export function* arrivalOf<T>(load: Load<T>, cost = WAITING): Generator<number, T> {
  yield cost;
  while (!load.isIn) yield WAITING;
  if ('failure' in load) throw load.failure;
  return load.result as T;
}
