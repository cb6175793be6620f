import { describeLogEntry, type LogEntry } from '../framework/log.js';
import type { Problem } from '../graph/problems.js';
import type { ProfileRow } from '../runtime/recording/profiler.js';
import { profileTable } from './profile-table.js';

export const EXIT = { ok: 0, projectError: 1, wrongCall: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

export const say = (line: string): void => void process.stdout.write(`${line}\n`);
export const complain = (line: string): void => void process.stderr.write(`${line}\n`);

/** Settles once all that was written so far has left the process, however slowly it is read. */
export async function flushOutput(): Promise<void> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Writes a command's log: as JSON on stdout, or as text with the problems on stderr. */
export class Output {
  errors = 0;
  warnings = 0;

  constructor(private readonly json = false) {}

  get status(): ExitStatus {
    return this.errors > 0 ? EXIT.projectError : EXIT.ok;
  }

  readonly write = (entry: LogEntry): void => this.writeFrom(entry);

  /** A server's first match is not named, since it is most often the only one. */
  writeFrom(entry: LogEntry, match = 1): void {
    if (entry.kind === 'error') this.errors++;
    if (entry.kind === 'warning') this.warnings++;
    const line = (match > 1 ? `[match ${match}] ` : '') + describeLogEntry(entry);
    if (this.json) say(JSON.stringify(match > 1 ? { ...entry, match } : entry));
    else if (entry.kind === 'error' || entry.kind === 'warning') complain(line);
    else say(line);
  }

  address(text: string): void {
    say(this.json ? JSON.stringify({ kind: 'address', text }) : text);
  }

  profile(rows: readonly ProfileRow[]): void {
    const lines = this.json
      ? rows.map(({ kind, ...row }) => JSON.stringify({ kind: 'profile', of: kind, ...row }))
      : profileTable(rows);
    for (const line of lines) say(line);
  }

  list(problems: readonly Problem[]): void {
    for (const { kind, text, ...place } of problems) this.write({ kind, text, frame: 0, ...place });
  }
}
