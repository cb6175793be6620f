import { packingOf } from '../bytecode/value-layout.js';
import type { RecordedCall } from './holders.js';
import type { Preview } from './previews.js';
import type { Probe } from './probes.js';
import { PAGE_SPAN, type Page, type Ring } from './ring.js';

/** Walks the ring's records either way, and knows the call that each belongs to. It is good until more is recorded. */
export class Reader {
  /** The call that is running just before the record. */
  call: RecordedCall | undefined;
  #index: number;
  #page: Page;
  #cell: number;

  /** Starts at the first record from `position` on, or after the last. Given the call there, it need not look for it. */
  constructor(
    private readonly ring: Ring,
    position: number,
    known?: RecordedCall,
  ) {
    const offset = Math.min(Math.max(position, ring.start), ring.end) - ring.start;
    this.#index = Math.min(Math.floor(offset / PAGE_SPAN), ring.pages.length - 1);
    this.#page = ring.pages[this.#index];
    this.#cell = Math.min(offset - this.#index * PAGE_SPAN, ring.lengthOf(this.#page));
    this.call = known ?? this.#findCall();
    this.#settle();
  }

  get at(): number {
    return this.#page.base + this.#cell;
  }

  /** Undefined after the last record. */
  get probe(): Probe | undefined {
    return this.#page.probes[this.#cell];
  }

  /** The call that begins or ends, the holder that is changed, or the text of an error. */
  get thing(): unknown {
    return this.#page.things[this.#cell];
  }

  /** What a pin carried, or what a variable held before it was changed. */
  get value(): Preview {
    const { kind, valueType } = this.probe as Probe;
    const packing = packingOf(valueType);
    if (packing) return packing.unpack(this.#page.numbers, this.#cell) as Preview;
    return this.#page.things[kind === 'change' ? this.#cell + 1 : this.#cell] as Preview;
  }

  /** False once it is past the last record. */
  next(): boolean {
    const { probe } = this;
    if (probe === undefined) return false;
    if (probe.kind === 'enter') this.call = this.thing as RecordedCall;
    else if (probe.kind === 'leave') this.call = (this.thing as RecordedCall).caller;
    this.#cell++;
    return this.#settle();
  }

  /** False, without moving, at the first record. */
  previous(): boolean {
    let [index, cell] = [this.#index, this.#cell];
    const { pages } = this.ring;
    do {
      while (cell === 0) {
        if (index === 0) return false;
        cell = pages[--index].length;
      }
    } while (pages[index].probes[--cell] === undefined);
    this.#index = index;
    this.#page = pages[index];
    this.#cell = cell;
    const { kind } = this.probe as Probe;
    if (kind === 'enter') this.call = (this.thing as RecordedCall).caller;
    else if (kind === 'leave') this.call = this.thing as RecordedCall;
    return true;
  }

  /** Moves on to the start of a record, if it is not at one. */
  #settle(): boolean {
    const { ring } = this;
    while (this.probe === undefined) {
      if (this.#cell < ring.lengthOf(this.#page)) this.#cell++;
      else if (this.#index === ring.pages.length - 1) return false;
      else {
        this.#page = ring.pages[++this.#index];
        this.#cell = 0;
      }
    }
    return true;
  }

  #findCall(): RecordedCall | undefined {
    const { probes, things, firstCall } = this.#page;
    for (let cell = this.#cell - 1; cell >= 0; cell--) {
      const kind = probes[cell]?.kind;
      if (kind === 'enter') return things[cell] as RecordedCall;
      if (kind === 'leave') return (things[cell] as RecordedCall).caller;
    }
    return firstCall;
  }
}
