import type { LogEntry } from '../../framework/log.js';
import { describeLogEntry } from '../../framework/log.js';
import { withCommas } from '../../graph/limits.js';

const MOST_LINES = 1000;

/** The first lines of something that may have millions. */
export class Excerpt {
  readonly lines: string[] = [];
  #leftOut = 0;

  add(line: string): void {
    if (this.lines.length < MOST_LINES) this.lines.push(line);
    else this.#leftOut++;
  }

  get text(): string {
    return [...this.lines, ...(this.#leftOut > 0 ? [`… and ${withCommas(this.#leftOut)} more.`] : [])].join('\n');
  }
}

/** What one test logged. It has passed if none of that was an error. */
export class TestRecord {
  readonly errors = new Excerpt();
  readonly output = new Excerpt();
  /** In real time. */
  seconds = 0;

  constructor(
    readonly name: string,
    readonly file?: string,
  ) {}

  get hasPassed(): boolean {
    return this.errors.lines.length === 0;
  }

  add(entry: LogEntry): void {
    (entry.kind === 'error' ? this.errors : this.output).add(describeLogEntry(entry));
  }
}
