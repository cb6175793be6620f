import { packingOf } from '../bytecode/value-layout.js';
import type { Holder, RecordedCall } from './holders.js';
import type { Preview } from './previews.js';
import { type Probe, probe } from './probes.js';
import { HOLDERS, IDS, PAGE_SPAN, type Page, type Ring } from './ring.js';

const [ENTER, LEAVE, ERROR] = [probe('enter'), probe('leave'), probe('error')];

/** The call that was running before a record, given the one that was running after it. */
export function callBefore(
  { ids, numbers, things }: Page,
  cell: number,
  after: RecordedCall | undefined,
): RecordedCall | undefined {
  if (ids[cell] === IDS.enter) return (things[numbers[cell]] as RecordedCall).caller;
  return ids[cell] === IDS.leave ? (things[numbers[cell]] as RecordedCall) : after;
}

function callAfter(
  { ids, numbers, things }: Page,
  cell: number,
  before: RecordedCall | undefined,
): RecordedCall | undefined {
  if (ids[cell] === IDS.leave) return (things[numbers[cell]] as RecordedCall).caller;
  return ids[cell] === IDS.enter ? (things[numbers[cell]] as RecordedCall) : before;
}

/** Walks the ring's records either way, and knows the call that each belongs to. It is good until more is recorded. */
export class Reader {
  /** The call that is running just before the record. */
  call: RecordedCall | undefined;
  /** Undefined after the last record. */
  probe: Probe | undefined;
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

  /** Of an error. */
  get text(): string {
    return this.#thing(0) as string;
  }

  /** Of a change. */
  get holder(): Holder | undefined {
    const which = this.#page.numbers[this.#cell];
    return which === HOLDERS.self ? this.call?.self : which === HOLDERS.call ? this.call : (this.#thing(0) as Holder);
  }

  /** What a pin carried, or what a variable held before it was changed. */
  get value(): Preview {
    const { kind, valueType } = this.probe as Probe;
    const offset = kind === 'change' ? 1 : 0;
    return (packingOf(valueType)?.unpack(this.#page.numbers, this.#cell + offset) ?? this.#thing(offset)) as Preview;
  }

  /** False once it is past the last record. */
  next(): boolean {
    if (this.probe === undefined) return false;
    this.call = callAfter(this.#page, this.#cell++, this.call);
    return this.#settle();
  }

  /** False, without moving, at the first record. */
  previous(): boolean {
    let index = this.#index;
    let cell = this.#cell;
    const { pages } = this.ring;
    do {
      while (cell === 0) {
        if (index === 0) return false;
        cell = pages[--index].length;
      }
    } while (pages[index].ids[--cell] === IDS.none);
    this.#index = index;
    this.#page = pages[index];
    this.#cell = cell;
    this.call = callBefore(this.#page, cell, this.call);
    this.probe = this.#probeHere();
    return true;
  }

  #thing(offset: number): unknown {
    return this.#page.things[this.#page.numbers[this.#cell + offset]];
  }

  #probeHere(): Probe | undefined {
    const { ids, numbers, things } = this.#page;
    const id = ids[this.#cell];
    if (id >= 0) return this.call?.routine.probes[id];
    if (id === IDS.outside) return things[numbers[this.#cell] + 1] as Probe;
    return id === IDS.enter ? ENTER : id === IDS.leave ? LEAVE : id === IDS.error ? ERROR : undefined;
  }

  /** Moves on to the start of a record, if it is not at one. */
  #settle(): boolean {
    const { ring } = this;
    while (this.#page.ids[this.#cell] === IDS.none) {
      if (this.#cell < ring.lengthOf(this.#page)) this.#cell++;
      else if (this.#index === ring.pages.length - 1) break;
      else {
        this.#page = ring.pages[++this.#index];
        this.#cell = 0;
      }
    }
    this.probe = this.#probeHere();
    return this.probe !== undefined;
  }

  #findCall(): RecordedCall | undefined {
    const { ids, firstCall } = this.#page;
    for (let cell = this.#cell - 1; cell >= 0; cell--)
      if (ids[cell] === IDS.enter || ids[cell] === IDS.leave) return callAfter(this.#page, cell, undefined);
    return firstCall;
  }
}
