import type { Banks, Holder, RecordedCall } from './holders.js';
import type { Probe } from './probes.js';
import { callBefore, Reader } from './reader.js';
import { IDS, type Page, type Ring } from './ring.js';

const MOST_FRAMES = 300;

/** A node that is about to run. */
export interface Step {
  readonly at: number;
  readonly probe: Probe;
  readonly call: RecordedCall;
}

export interface RecordedFrame {
  readonly frame: number;
  /** The positions that it runs from and up to. */
  readonly start: number;
  readonly end: number;
}

export const stepOf = ({ at, probe, call }: Reader): Step | undefined =>
  probe?.isStep && call ? { at, probe, call } : undefined;

/** What has been recorded, for reading. */
export class Recording {
  /** What holders had when the ring filled. They go on changing, but nothing is recorded that would undo that. */
  readonly #frozen = new Map<Holder, Banks>();
  readonly #frames: { readonly frame: number; readonly start: number }[] = [{ frame: 0, start: 0 }];
  #wasRescued = false;

  constructor(private readonly ring: Ring) {}

  get start(): number {
    return this.ring.start;
  }

  get end(): number {
    return this.ring.end;
  }

  /** What came after the last record is lost, since all that was there had to be kept. */
  get isFull(): boolean {
    return this.ring.isFull;
  }

  /** The latest of which anything is left, oldest first. */
  get frames(): RecordedFrame[] {
    return this.#frames
      .map(({ frame, start }, index) => ({ frame, start, end: this.#frames[index + 1]?.start ?? this.end }))
      .filter(({ end }) => end >= this.start);
  }

  /** A frame in which nothing was recorded is not kept, so a quiet game's last few events stay within reach. */
  beginFrame(frame: number): void {
    if (this.#frames.at(-1)?.start === this.end) this.#frames.pop();
    if (this.#frames.push({ frame, start: this.end }) > MOST_FRAMES) this.#frames.shift();
  }

  /** Undefined if it is too long ago. */
  frameAt(position: number): number | undefined {
    return this.#frames.findLast(({ start }) => start <= position)?.frame;
  }

  read(position: number, call?: RecordedCall): Reader {
    return new Reader(this.ring, position, call);
  }

  /** The first step from a position on that passes a test. */
  stepFrom(position: number, accepts: (step: Step) => boolean = () => true): Step | undefined {
    const reader = this.read(position);
    do {
      const step = stepOf(reader);
      if (step && accepts(step)) return step;
    } while (reader.next());
    return undefined;
  }

  /** The last step before a position that passes a test. */
  stepBefore(position: number, accepts: (step: Step) => boolean = () => true): Step | undefined {
    const reader = this.read(position);
    while (reader.previous()) {
      const step = stepOf(reader);
      if (step && accepts(step)) return step;
    }
    return undefined;
  }

  /** The step of the node that was running at a position, if one was and it is still here. */
  stepRunningAt(position: number): Step | undefined {
    if (position < this.start || (this.isFull && position >= this.end)) return undefined;
    const { call: running } = this.read(position);
    return running && this.stepBefore(position, ({ call }) => call === running);
  }

  /** What a holder had at the end of the recording. */
  latest(holder: Holder): Banks {
    return this.#frozen.get(holder) ?? holder;
  }

  freeze(holder: Holder): void {
    if (holder.bornAt >= this.end || this.#frozen.has(holder)) return;
    this.#frozen.set(holder, { numbers: holder.numbers.slice(), previews: holder.previews.slice() });
  }

  /** Records again after it was full. What it had cannot be joined to what comes, so that is dropped. */
  restart(): void {
    for (const page of this.ring.pages) this.#rescue(page);
    this.ring.clear();
    this.#frozen.clear();
    this.#frames.length = 0;
  }

  /**
   * A page is about to be dropped. If all its nodes have run again since, later pages have values for their pins. But
   * a call that began in the page before may have left the last values of some in this one.
   */
  drop(page: Page): void {
    if (page.lastRuns > 0 || this.#wasRescued) this.#rescue(page);
    this.#wasRescued = page.lastRuns > 0;
  }

  /** Leaves each pin its last value in a page. It runs for every cell, so it reads them raw. */
  #rescue(page: Page): void {
    const { base, ids } = page;
    const { none } = IDS;
    const length = this.ring.lengthOf(page);
    const last: Reader[] = [];
    const next = this.ring.pages[this.ring.pages.indexOf(page) + 1];
    let call = next ? next.firstCall : this.read(base + length).call;
    let probes = call?.routine.probes ?? [];
    for (let cell = length - 1; cell >= 0; cell--) {
      const id = ids[cell];
      if (id === none) continue;
      if (id < 0) {
        call = callBefore(page, cell, call);
        if (call) ({ probes } = call.routine);
        continue;
      }
      const probe = probes[id];
      if (probe.rescuedFrom === base) continue;
      probe.rescuedFrom = base;
      if (probe.ports.length > 0) last.push(this.read(base + cell, call));
    }
    for (const { probe, value, call: within } of last.reverse()) {
      const { ports, valueType } = probe as Probe;
      for (const port of ports) port.forgotten = { value, type: valueType, instance: within?.self.instance };
    }
  }
}
