import { liveHeap, platform } from '../platform.js';
import { median } from '../statistics.js';
import type { Runtime } from '../workloads.js';

export interface Figures {
  readonly bytes?: number;
  /** The heap at the end, as a multiple of what it was early on. */
  readonly growth?: number;
  /** A frame's time beside idle actors, as a multiple of its time without. */
  readonly slowdown?: number;
  /** Bytes for each actor in a steady frame. */
  readonly allocated?: number;
}

/** A workload that is ready to be timed. */
export interface Prepared {
  /** The operations in one repeat. */
  readonly units: number;
  readonly mostRepeats: number;
  before?(): Promise<void>;
  step(repeats: number): Promise<void>;
  /** Checks the final state, and may give more figures. */
  verify?(repeats: number): Promise<Figures | undefined>;
}

export interface Case {
  readonly title: string;
  /** Undefined if the runtime does not take part. */
  prepare(runtime: Runtime): Promise<Prepared | undefined>;
  /** Peers that would take minutes. */
  readonly skips?: readonly string[];
  /** For one whose samples are long. */
  readonly mostRounds?: number;
}

const [SETTLING_TICKS, STEADY_FRAMES] = [1_000_000, 20];

/** In bytes for each actor in a frame. What reading the heap takes itself is taken off. */
export function allocatedBy(frame: () => unknown, actors: number): number {
  // What the timed frames did besides may have left the engine's code unready for these.
  for (let left = SETTLING_TICKS / actors; left > 0; left--) frame();
  const tries = (frames: number): number[] =>
    Array.from({ length: 5 }, () => {
      const before = liveHeap();
      for (let left = frames; left > 0; left--) frame();
      return platform.heap() - before;
    });
  const bytes = median(tries(STEADY_FRAMES)) - median(tries(0));
  return Math.max(0, Math.round((100 * bytes) / STEADY_FRAMES / actors) / 100);
}
