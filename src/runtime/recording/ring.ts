// The records of a play, in a fixed number of pages. A record is an id in its first cell, and a number in each of its
// cells. The id is a probe's index in the code of the call that is running, so writing a record stores no reference.
// A position counts cells from the start of play, so it is never used twice.
import type { RecordedCall } from './holders.js';
import type { Probe } from './probes.js';

export const PAGES = 16;
const PAGE_CELLS = 1 << 14;
/** A page is turned between records, so the last may run over by this much. */
const WIDEST_RECORD = 16;
export const PAGE_SPAN = PAGE_CELLS + WIDEST_RECORD;

/** The ids that stand for no probe of the running call. All but the first have the index of a thing as their number. */
export const IDS = {
  /** No record starts in this cell. */
  none: -1,
  enter: -2,
  leave: -3,
  error: -4,
  /** A change by code. Its probe is the thing after its holder. */
  outside: -5,
} as const;

/** A change's first number is the index of its holder among the things, or one of these. The old value follows. */
export const HOLDERS = { self: -1, call: -2 } as const;

export class Page {
  readonly ids = new Int32Array(PAGE_SPAN);
  readonly numbers = new Float64Array(PAGE_SPAN);
  /** Calls, holders and previews. */
  things: unknown[] = [];
  /** The position of its first cell. */
  base = 0;
  /** The call that was running when it was begun. */
  firstCall: RecordedCall | undefined = undefined;
  /** How many cells are used. Only up to date once it has been turned. */
  length = 0;
  /** How many nodes have run in it that have not run since. */
  lastRuns = 0;
}

export interface RingKeeper {
  /** A page is full, and all of the ring can still be read. */
  beforeTurn(): void;
  /** The oldest page is about to be dropped. Refusing stops the recording. */
  mayDrop(page: Page): boolean;
}

export class Ring {
  /** The one that is written to. Once the ring is full, that is a scrap page, which is not among the others. */
  page = new Page();
  /** Oldest first. */
  readonly pages: Page[] = [this.page];
  /** Those of `page`. */
  ids = this.page.ids;
  numbers = this.page.numbers;
  /** The innermost call that is running. */
  call: RecordedCall | undefined = undefined;
  isFull = false;
  /** How many cells of `page` are used. The interpreter adds the commonest records itself. */
  used = 0;
  /** Shrinks by the weight of what the page refers to, so that heavy values make for fewer records. */
  room = PAGE_CELLS;

  constructor(private readonly keeper: RingKeeper) {
    this.#open(this.page, 0);
  }

  get start(): number {
    return this.pages[0].base;
  }

  /** The position after the last record. */
  get end(): number {
    const last = this.pages[this.pages.length - 1];
    return last.base + this.lengthOf(last);
  }

  lengthOf(page: Page): number {
    return page === this.page ? this.used : page.length;
  }

  /** Begins a record, and gives its first cell in `page`, which may have been turned for it. */
  add(id: number, cells: number): number {
    if (this.used >= this.room) this.turn();
    const cell = this.used;
    this.used = (cell + cells) | 0;
    this.ids[cell] = id;
    return cell;
  }

  /** Has a cell of the last record stand for a thing. */
  refer(cell: number, thing: unknown): void {
    this.numbers[cell] = this.page.things.push(thing) - 1;
  }

  /** Call it for a node's first run in `page`. */
  noteRun(probe: Probe): void {
    if (this.isFull) return;
    const earlier = this.pages[(probe.recordedIn - this.start) / PAGE_SPAN];
    if (earlier) earlier.lastRuns--;
    this.page.lastRuns++;
    probe.recordedIn = this.page.base;
  }

  weigh(cells: number): void {
    this.room -= cells;
  }

  /** Forgets all records, and records again if it was full. */
  clear(): void {
    const base = this.pages[this.pages.length - 1].base + PAGE_SPAN;
    this.isFull = false;
    this.pages.length = 0;
    this.pages.push(this.#open(this.page, base));
  }

  /** Call it before a record is added, if there is no room left. */
  turn(): void {
    const { page, pages } = this;
    if (!this.isFull) this.keeper.beforeTurn();
    page.length = this.used;
    const base = page.base + PAGE_SPAN;
    if (this.isFull) this.#open(page, page.base);
    else if (pages.length < PAGES) pages.push(this.#open(new Page(), base));
    else if (this.keeper.mayDrop(pages[0])) pages.push(this.#open(pages.shift() as Page, base));
    else {
      this.isFull = true;
      this.#open(new Page(), base);
    }
  }

  #open(page: Page, base: number): Page {
    this.page = Object.assign(page, { base, firstCall: this.call, things: [], length: 0, lastRuns: 0 });
    this.ids = page.ids.fill(IDS.none);
    this.numbers = page.numbers;
    this.used = 0;
    this.room = PAGE_CELLS;
    return page;
  }
}
