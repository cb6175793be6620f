// The records of a play, in a fixed number of pages. A record is a probe in its first cell, and one or more cells of
// numbers and things. A position counts cells from the start of play, so it is never used twice.
import type { RecordedCall } from './holders.js';
import type { Probe } from './probes.js';

export const PAGES = 16;
export const PAGE_CELLS = 1 << 14;
/** A page is turned between records, so the last may run over by this much. */
const WIDEST_RECORD = 16;
export const PAGE_SPAN = PAGE_CELLS + WIDEST_RECORD;

export class Page {
  readonly probes: (Probe | undefined)[] = new Array(PAGE_SPAN).fill(undefined);
  readonly numbers = new Float64Array(PAGE_SPAN);
  readonly things: unknown[] = new Array(PAGE_SPAN).fill(undefined);
  /** The position of its first cell. */
  base = 0;
  /** The call that was running when it was begun. */
  firstCall: RecordedCall | undefined = undefined;
  /** How many cells are used. Only up to date once it has been turned. */
  length = 0;

  reset(base: number, call: RecordedCall | undefined): this {
    this.probes.fill(undefined, 0, this.length);
    this.things.fill(undefined, 0, this.length);
    this.base = base;
    this.firstCall = call;
    this.length = 0;
    return this;
  }
}

export interface RingKeeper {
  /** A page is full, and all of the ring can still be read. */
  beforeTurn(): void;
  /** The oldest page is about to be dropped. Refusing stops the recording. */
  mayDrop(page: Page): boolean;
}

export class Ring {
  /** Oldest first. */
  readonly pages: Page[] = [new Page()];
  /** The one that is written to. Once the ring is full, that is a scrap page, which is not among the others. */
  page: Page = this.pages[0];
  /** The innermost call that is running. */
  call: RecordedCall | undefined = undefined;
  isFull = false;
  #used = 0;
  /** Shrinks by the weight of what the page refers to, so that heavy values make for fewer records. */
  #room = PAGE_CELLS;

  constructor(private readonly keeper: RingKeeper) {}

  get start(): number {
    return this.pages[0].base;
  }

  /** The position after the last record. */
  get end(): number {
    const last = this.pages[this.pages.length - 1];
    return last.base + this.lengthOf(last);
  }

  lengthOf(page: Page): number {
    return page === this.page ? this.#used : page.length;
  }

  /** Begins a record, and gives its first cell in `page`, which may have been turned for it. */
  add(probe: Probe, cells: number): number {
    if (this.#used >= this.#room) this.#turn();
    const cell = this.#used;
    this.#used = cell + cells;
    this.page.probes[cell] = probe;
    return cell;
  }

  weigh(cells: number): void {
    this.#room -= cells;
  }

  /** Forgets all records, and records again if it was full. */
  clear(): void {
    const base = this.pages[this.pages.length - 1].base + PAGE_SPAN;
    this.page.length = this.#used;
    this.isFull = false;
    this.pages.length = 0;
    this.pages.push(this.#open(this.page, base));
  }

  #turn(): void {
    const { page, pages } = this;
    if (!this.isFull) this.keeper.beforeTurn();
    page.length = this.#used;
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
    this.page = page.reset(base, this.call);
    this.#used = 0;
    this.#room = PAGE_CELLS;
    return page;
  }
}
