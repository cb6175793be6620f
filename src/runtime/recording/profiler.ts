import type { Probe, Routine } from './probes.js';
import type { NodeAddress, Station } from './stations.js';

export interface ProfileRow extends NodeAddress {
  readonly kind: 'event' | 'function' | 'node';
  /** For an event or a function, such as `Door: BeginPlay`. */
  readonly title?: string;
  readonly runs: number;
  /** For an event or a function, with all that it called. For a node, without the graphs that ran beneath it. */
  readonly milliseconds: number;
}

interface Tally {
  runs: number;
  time: number;
}

interface RoutineTally extends Tally {
  readonly routine: Routine;
  /** How many of its calls are open. Only the outermost counts its time, or recursion would count it many times. */
  open: number;
  since: number;
}

/** Counts runs and time. The engine has no clock, so it is given one, in milliseconds. */
export class Profiler {
  readonly #nodes = new Map<Station, Tally>();
  readonly #routines = new Map<Station, RoutineTally>();
  readonly #callers: (readonly [RoutineTally, Tally | undefined])[] = [];
  #working: Tally | undefined;
  #since = 0;

  constructor(private readonly now: () => number) {}

  /** The slowest first. */
  get rows(): ProfileRow[] {
    const row = ({ address }: Station, { runs, time }: Tally) => ({ ...address, runs, milliseconds: time });
    const routines = Array.from(this.#routines, ([station, tally]): ProfileRow => {
      const { kind, title } = tally.routine;
      return { kind: kind === 'function' ? kind : 'event', title, ...row(station, tally) };
    });
    const nodes = Array.from(this.#nodes, ([station, tally]): ProfileRow => ({ kind: 'node', ...row(station, tally) }));
    return [...routines, ...nodes].sort((a, b) => b.milliseconds - a.milliseconds);
  }

  enter(routine: Routine): void {
    const tally = this.#routines.get(routine.station) ?? { routine, runs: 0, time: 0, open: 0, since: 0 };
    this.#routines.set(routine.station, tally);
    this.#callers.push([tally, this.#working]);
    this.#turnTo(undefined);
    if (tally.open++ === 0) tally.since = this.#since;
  }

  leave(): void {
    const [tally, caller] = this.#callers.pop() ?? [];
    this.#turnTo(caller);
    if (tally && --tally.open === 0) tally.time += this.#since - tally.since;
  }

  step({ kind, station }: Probe): void {
    const tally = this.#nodes.get(station as Station) ?? { runs: 0, time: 0 };
    this.#nodes.set(station as Station, tally);
    this.#turnTo(tally);
    // Counted here and not on entering, since a Timeline's node is also entered just to take its values.
    const [routine] = this.#callers.at(-1) ?? [];
    if (routine && (kind === 'start' || kind === 'resume')) routine.runs++;
    if (kind === 'start' || kind === 'arrive' || kind === 'compute') tally.runs++;
  }

  #turnTo(next: Tally | undefined): void {
    const now = this.now();
    if (this.#working) this.#working.time += now - this.#since;
    this.#working = next;
    this.#since = now;
  }
}
