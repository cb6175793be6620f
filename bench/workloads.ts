// The workloads, and the answers that every runtime is checked against. Every value in the tick workload is a small
// multiple of 1/256, so that runtimes with 32-bit and 64-bit floats agree exactly.

import type { GameOptions } from 'cyanotype';

type Eventually<T> = T | Promise<T>;
type Triple = [number, number, number];

export interface BenchWorld {
  spawn(count: number): Eventually<void>;
  /** For each actor: `t += DT; pos += vel * DT; if (pos.z < 0) vel.z = -vel.z`. */
  tick(): Eventually<void>;
  checksum(): number;
  /** Adds actors that do nothing in a frame. */
  spawnIdle?(count: number): void;
  /** Plays a frame in which so many actors are spawned, and those of the last such frame destroyed. */
  churn?(count: number): void;
  /** For a runtime whose memory is not on the JavaScript heap. */
  bytes?(): number;
}

/** What a runtime's module exports. It takes part in the workloads that it has a function for. */
export interface Runtime {
  /** `acc = 0; for i in 0..n-1: if (i % 3 == 0) acc += i * 0.5 else acc -= 1` */
  loop?(): Eventually<(n: number) => Eventually<number>>;
  /** `acc = 0; for i in 0..n-1: acc = host(acc, i)` */
  calls?(): Eventually<(n: number) => Eventually<number>>;
  /** `acc = 0; for i in 0..n-1: for each of HOSTS: acc = it(acc, i)` */
  natives?(): Eventually<(n: number) => Eventually<number>>;
  /** As `calls`, where `host` is a function of another object. */
  functions?(): Eventually<(n: number) => Eventually<number>>;
  /** Puts `item 0` and so on in a list and a map, and then adds up each one's length in capitals and its place. */
  containers?(): Eventually<(n: number) => Eventually<number>>;
  world?(): Eventually<BenchWorld>;
  /** Present if the runtime is Cyanotype, for the workloads that only it has. */
  readonly options?: GameOptions;
}

export const DT = 1 / 64;
export const host = (a: number, b: number): number => a + b * 0.25;
/** Sixteen different functions, so that no call site of an interpreter sees only one. */
export const HOSTS: readonly ((a: number, b: number) => number)[] = [
  (a, b) => a + b * 0.25,
  (a, b) => a - b * 0.125,
  (a, b) => Math.max(a, b),
  (a, b) => a * 0.5 + b,
  (a, b) => Math.abs(a - b),
  (a, b) => Math.min(a, b + 100),
  (a, b) => (a + b) / 2,
  (a, b) => Math.floor(a) + b,
  (a, b) => (a > b ? a - b : b - a),
  (a, b) => Math.sqrt(a + b),
  (a, b) => a * a - b,
  (a, b) => a + (b - a) * 0.75,
  (a, b) => Math.ceil(a - b * 0.5),
  (a, b) => a / (b + 1),
  (a, b) => Math.max(-b, Math.min(b, a)),
  (a, b) => a + b + 1,
];
export const startPos = (i: number): Triple => [(i % 7) + 0.5, 0.25, ((i % 16) + 0.5) / 64];
export const startVel = (i: number): Triple => [0.5, -0.25, -0.75 - (i % 3)];
export const digest = (t: number, px: number, py: number, pz: number, vz: number): number =>
  t + px + 2 * py + 3 * pz + 5 * vz;
export const sum = <T>(items: readonly T[], term: (item: T) => number): number =>
  items.reduce((total, item) => total + term(item), 0);

export function check(what: string, got: number, wanted: number): undefined {
  if (got !== wanted) throw new Error(`${what}: the checksum is ${got}, but should be ${wanted}`);
}

export const expected = {
  loop(n: number): number {
    const multiples = Math.ceil(n / 3);
    return 0.75 * multiples * (multiples - 1) - (n - multiples);
  },
  calls: (n: number): number => (n * (n - 1)) / 8,
  functions: (n: number): number => (n * (n - 1)) / 8,
  natives(n: number): number {
    let acc = 0;
    for (let i = 0; i < n; i++) for (const each of HOSTS) acc = each(acc, i);
    return acc;
  },
  containers: (n: number): number =>
    sum(
      Array.from({ length: n }, (_, i) => i),
      (i) => `item ${i}`.length + i,
    ),
  world(actors: number, frames: number): number {
    let total = 0;
    for (let i = 0; i < actors; i++) {
      const [[x, y, z], [vx, vy, vz], t] = [startPos(i), startVel(i), frames * DT];
      const falling = Math.min(frames, Math.floor(z / (-vz * DT)) + 1);
      const bounced = z + falling * vz * DT < 0;
      total += digest(t, x + vx * t, y + vy * t, z + (2 * falling - frames) * vz * DT, bounced ? -vz : vz);
    }
    return total;
  },
};
