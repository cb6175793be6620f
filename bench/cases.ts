import { HOT_AFTER } from '#built/runtime/objects/tiers.js';
import type { Case } from './cases/case.js';
import { blueprints, chain } from './cases/compiling.js';
import { cold, delays, movers, showcase } from './cases/playing.js';
import { churn, counted, idle, spawn, tick } from './cases/shared.js';

export const PEERS = ['behave-graph', 'litegraph', 'rete', 'babylon', 'wasmoon'];

/** What a workload's name ends in at ten times its size. */
export const TENFOLD = 'X10';

/** By then, with five actors to a class, each Tick has paid all that warming up costs, and has won nothing back. */
const FRAMES_TO_WORST = (HOT_AFTER + 30_000) / 5;

/** Each gets 1 or 10, and its size goes by that. */
const SIZED: Readonly<Record<string, (times: number) => Case>> = {
  loop: (times) => counted('loop', 'Arithmetic and a branch', 10_000 * times),
  calls: (times) => counted('calls', 'A native call', 10_000 * times),
  natives: (times) => counted('natives', 'Each of 16 different natives', 1000 * times),
  functions: (times) => counted('functions', "A call of another Blueprint's function", 10_000 * times),
  containers: (times) => counted('containers', 'A string through an array and a map', 1000 * times),
  tick: (times) => tick(10_000 * times, ['litegraph', 'rete']),
  cold: (times) => cold(200 * times, 600),
  barelyHot: (times) => cold(20 * times, FRAMES_TO_WORST, 5),
  movers: (times) => movers(1000 * times),
  delays: (times) => delays(10_000 * times),
  spawn: (times) => spawn(2000 * times),
  churn: (times) => churn(5000 * times),
  chain: (times) => chain(2000 * times),
  blueprints: (times) => blueprints(1000 * times),
  showcase: (times) => showcase(600 * times),
};

export const CASES: Readonly<Record<string, Case>> = {
  ...Object.fromEntries(
    Object.entries(SIZED).flatMap(([id, make]) => [
      [id, make(1)],
      [id + TENFOLD, { ...make(10), skips: PEERS }],
    ]),
  ),
  tick1k: tick(1000),
  idle,
};
