import { setImmediate, setTimeout } from 'node:timers/promises';

/** After a longer stall the lost frames are not made up for. */
const MOST_BEHIND_MS = 250;

/** Keeps frames in step with the clock, without drifting. */
export class Pace {
  #due = performance.now();

  /** Settles when the next frame is due. Whatever has come in over the network has been taken in by then. */
  async next(seconds: number): Promise<void> {
    const now = performance.now();
    this.#due = Math.max(this.#due, now - MOST_BEHIND_MS) + seconds * 1000;
    await (this.#due > now ? setTimeout(this.#due - now) : setImmediate());
  }
}

/** Aborts when the process is told to stop. A second Ctrl+C ends it at once. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort()).once('SIGTERM', () => stop.abort());
  return stop.signal;
}
