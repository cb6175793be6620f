import type { LogEntry } from '../../../src/framework/log.js';
import type { Machine } from './machines.js';
import type { Play } from './play.js';

export const MOST_LINES = 1000;
/** While a break waits to be shown, since the lines before it must not be pushed out by those after it. */
const MOST_LINES_HELD = 100_000;
const LONGEST_LINE = 2000;

export interface LogLine extends LogEntry {
  readonly machine: Pick<Machine, 'index' | 'name'>;
  /** Where that machine's recording had come to. */
  readonly position: number;
}

/** The last lines that play has logged. It shows none that come after the debugger's cursor. */
export class PlayLog {
  #lines: LogLine[] = [];
  #total = 0;
  /** Differs after lines are added or cleared. */
  revision = 0;

  constructor(private readonly picked: () => Play | undefined) {}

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
    const play = this.picked();
    if (!play?.cursor.stopped) return 0;
    const { recording, stopped, upTo = Infinity } = play.cursor;
    const [here, now] = [play.machine.index, recording.frameAt(stopped.step.at) ?? 0];
    const hasHappened = ({ machine: { index }, position, frame }: LogLine): boolean =>
      index === here ? position <= upTo : frame < now || (frame === now && index < here);
    return this.#lines.length - 1 - this.#lines.findLastIndex(hasHappened);
  }

  /** `all` are the plays of its match. */
  add(entry: LogEntry, { machine: { index, name }, recorder }: Play, all: readonly Play[]): void {
    const isAfterBreak = all.some((play) => play.recorder.lookout.found !== undefined);
    const text = entry.text.length > LONGEST_LINE ? `${entry.text.slice(0, LONGEST_LINE)}…` : entry.text;
    const kept = isAfterBreak ? MOST_LINES_HELD : MOST_LINES;
    if (this.#lines.push({ ...entry, text, machine: { index, name }, position: recorder.recording.end }) > 2 * kept)
      this.#lines = this.#lines.slice(-kept);
    this.#total++;
    this.revision++;
  }

  clear(): void {
    this.#lines = [];
    this.#total = 0;
    this.revision++;
  }
}
