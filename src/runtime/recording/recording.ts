import type { Banks, Holder, RecordedCall } from './holders.js';
import type { Probe } from './probes.js';
import { Reader } from './reader.js';
import type { Page, Ring } from './ring.js';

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

  beginFrame(frame: number): void {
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
    for (const page of this.ring.pages) this.rescue(page);
    this.ring.clear();
    this.#frozen.clear();
    this.#frames.length = 0;
  }

  /** Leaves each pin its last value in a page that is about to be dropped. */
  rescue({ base, length }: Page): void {
    const last: [number, RecordedCall | undefined][] = [];
    const reader = this.read(base + length);
    while (reader.previous() && reader.at >= base) {
      const probe = reader.probe as Probe;
      if (probe.rescuedFrom === base) continue;
      probe.rescuedFrom = base;
      if (probe.ports.length > 0) last.push([reader.at, reader.call]);
    }
    for (const [at, call] of last.reverse()) {
      const { probe, value } = this.read(at, call) as Reader & { probe: Probe };
      for (const port of probe.ports) port.forgotten = { value, type: probe.valueType, instance: call?.self.instance };
    }
  }
}
