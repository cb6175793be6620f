// What a host can ask of one runtime, wherever that runs.
import type { Figures, Prepared } from './cases/case.js';
import { CASES } from './cases.js';
import { type Folders, platform } from './platform.js';
import type { Runtime } from './workloads.js';

const SAMPLE_NS = 20e6;
let runtime: Runtime;
let current: Prepared | undefined;
let repeats = 1;

async function time(prepared: Prepared): Promise<number> {
  await prepared.before?.();
  const start = platform.now();
  await prepared.step(repeats);
  return Math.max(1000, platform.now() - start);
}

export const commands = {
  async load(module: string, folders: Folders): Promise<void> {
    platform.folders = folders;
    runtime = await import(/* @vite-ignore */ module);
  },

  /** Warms the workload up, and sizes a sample. False if the runtime does not take part. */
  async prepare(id: string, warmMs: number): Promise<boolean> {
    current = await CASES[id].prepare(runtime);
    repeats = 1;
    for (let spent = 0, rounds = 0; current && spent < warmMs * 1e6 && rounds < warmMs / 5; rounds++) {
      const ns = await time(current);
      spent += ns;
      repeats = Math.min(current.mostRepeats, Math.max(1, Math.round(repeats * Math.min(8, SAMPLE_NS / ns))));
    }
    return current !== undefined;
  },

  /** Nanoseconds for each operation. */
  async sample(): Promise<number> {
    return current ? (await time(current)) / (repeats * current.units) : Number.NaN;
  },

  async finish(): Promise<Figures> {
    const figures = await current?.verify?.(repeats);
    current = undefined;
    globalThis.gc?.();
    return figures ?? {};
  },
};

export type Commands = typeof commands;
