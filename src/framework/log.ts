import { describeProblem, type Place, type Problem, type Severity } from '../graph/problems.js';
import { runningNode } from '../runtime/machine/stacks.js';
import { type PrintOptions, ScreenLines } from './screen-lines.js';

/** A line of a game's log. `cyanotype run --json` writes these. */
export interface LogEntry extends Place {
  readonly kind: 'print' | 'warning' | 'error' | 'hook';
  readonly text: string;
  /** 0 during start-up, and then the number of the tick. */
  readonly frame: number;
}

/** A line of the log as a person reads it. */
export function describeLogEntry(entry: LogEntry): string {
  const { kind, text } = entry;
  if (kind === 'hook') return `[${entry.actor}] ${text}`;
  return kind === 'print' ? text : describeProblem({ ...entry, kind });
}

/** A problem met during play, with how often. Only the first time is logged. */
export interface CountedProblem extends Problem {
  readonly count: number;
}

export function runningPlace(): Place {
  const running = runningNode();
  return running ? { actor: running.self.actorName, ...running.spot.place() } : {};
}

export class Log {
  frame = 0;
  readonly screen = new ScreenLines();
  readonly #problems = new Map<string, Problem & { count: number }>();

  constructor(
    private readonly write: (entry: LogEntry) => void,
    private readonly showsHooks: boolean,
    /** Hears of each error in play, also of one that is only counted. */
    private readonly onError?: (text: string) => void,
  ) {}

  /** An empty log that writes to the same place. */
  fresh(): Log {
    return new Log(this.write, this.showsHooks);
  }

  get problems(): CountedProblem[] {
    return [...this.#problems.values()];
  }

  /** An editor is about to construct an actor again, so what went wrong the last time no longer counts. */
  forget(actor: string): void {
    for (const [key, problem] of this.#problems) if (problem.actor === actor) this.#problems.delete(key);
  }

  print(text: string, options: PrintOptions = {}): void {
    const { toScreen = true, toLog = true } = options;
    if (toScreen || toLog) this.screen.add(text, options);
    if (toLog) this.write({ kind: 'print', text, frame: this.frame, ...runningPlace() });
  }

  /** A step of an actor's lifecycle is beginning. */
  hook(actor: string, step: string): void {
    if (this.showsHooks) this.write({ kind: 'hook', text: step, frame: this.frame, actor });
  }

  /** Problems that were found without playing. */
  list(problems: readonly Problem[]): void {
    for (const { kind, text, ...place } of problems) this.write({ kind, text, frame: this.frame, ...place });
  }

  /** A problem of the running node, if there is one. Repeats of one topic from one node are counted, not listed. */
  report(kind: Severity, text: string, topic = text, place: Place = {}): void {
    if (kind === 'error') this.onError?.(text);
    const spot = runningNode()?.spot;
    const key = `${spot?.source.file}\n${spot?.labels.graph}\n${spot?.labels.node}\n${topic}`;
    const known = this.#problems.get(key);
    if (known) {
      known.count++;
      return;
    }
    const problem = { kind, text, ...runningPlace(), ...place };
    this.#problems.set(key, { ...problem, count: 1 });
    this.list([problem]);
  }
}
