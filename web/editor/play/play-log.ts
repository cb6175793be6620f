import type { LogEntry } from '../../../src/framework/log.js';

export const MOST_LINES = 1000;
/** While a break waits to be shown, since the lines before it must not be pushed out by those after it. */
const MOST_LINES_HELD = 100_000;
const LONGEST_LINE = 2000;

export interface LogLine extends LogEntry {
  /** Where the recording had come to. */
  readonly position: number;
}

/** The last lines that play has logged. It shows none that come after the debugger's cursor. */
export class PlayLog {
  #lines: LogLine[] = [];
  #total = 0;
  /** Differs after lines are added or cleared. */
  revision = 0;

  constructor(private readonly cursorAt: () => number | undefined) {}

  get lines(): readonly LogLine[] {
    const end = this.#lines.length - this.later;
    return this.#lines.slice(Math.max(0, end - MOST_LINES), end);
  }

  /** How many there have been since it was cleared, up to the cursor. */
  get total(): number {
    return this.#total - this.later;
  }

  /** How many come after the cursor. */
  get later(): number {
    const upTo = this.cursorAt() ?? Infinity;
    return this.#lines.length - 1 - this.#lines.findLastIndex(({ position }) => position <= upTo);
  }

  add(entry: LogEntry, position: number, isAfterBreak: boolean): void {
    const text = entry.text.length > LONGEST_LINE ? `${entry.text.slice(0, LONGEST_LINE)}…` : entry.text;
    const kept = isAfterBreak ? MOST_LINES_HELD : MOST_LINES;
    if (this.#lines.push({ ...entry, text, position }) > 2 * kept) this.#lines = this.#lines.slice(-kept);
    this.#total++;
    this.revision++;
  }

  clear(): void {
    this.#lines = [];
    this.#total = 0;
    this.revision++;
  }
}
