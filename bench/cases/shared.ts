// The workloads that other runtimes can take part in.
import { liveHeap, platform } from '../platform.js';
import { median, rounded } from '../statistics.js';
import { type BenchWorld, check, expected, HOSTS } from '../workloads.js';
import { allocatedBy, type Case } from './case.js';

/** One repeat is one call, with a loop of so many passes. */
export const counted = (kind: Exclude<keyof typeof expected, 'world'>, title: string, passes: number): Case => ({
  title: `${title}, in a loop of ${passes}`,
  async prepare(runtime) {
    const [run, wanted] = [await runtime[kind]?.(), expected[kind](passes)];
    const step = async (repeats: number): Promise<void> => {
      for (let left = repeats; left > 0; left--) {
        const result = run?.(passes) ?? 0;
        check(kind, typeof result === 'number' ? result : await result, wanted);
      }
    };
    return run && { units: passes * (kind === 'natives' ? HOSTS.length : 1), mostRepeats: 10_000, step };
  },
});

export const tick = (actors: number, skips?: readonly string[]): Case => ({
  title: `Tick, for each of ${actors} actors`,
  skips,
  async prepare(runtime) {
    const world = await runtime.world?.();
    if (!world) return undefined;
    await world.spawn(actors);
    let frames = 0;
    return {
      units: actors,
      mostRepeats: 400_000,
      async step(repeats) {
        frames += repeats;
        for (let left = repeats; left > 0; left--) {
          const pending = world.tick();
          if (pending) await pending;
        }
      },
      async verify() {
        check('tick', world.checksum(), expected.world(actors, frames));
        return runtime.options && { allocated: allocatedBy(world.tick, actors) };
      },
    };
  },
});

const [BUSY, IDLE, IDLE_ROUNDS] = [100, 100_000, 21];

/** The two worlds take turns, so that whatever else the machine is doing slows both alike. */
export const idle: Case = {
  title: `Tick, for each of ${BUSY} actors beside ${IDLE} idle ones`,
  async prepare({ world: create }) {
    const [crowded, quiet] = [await create?.(), await create?.()];
    if (!crowded?.spawnIdle || !quiet) return undefined;
    crowded.spawnIdle(IDLE);
    for (const world of [crowded, quiet]) await world.spawn(BUSY);
    const time = (world: BenchWorld, frames: number): number => {
      const start = platform.now();
      for (let left = frames; left > 0; left--) world.tick();
      return platform.now() - start;
    };
    return {
      units: BUSY,
      mostRepeats: 400_000,
      step: async (repeats) => void time(crowded, repeats),
      async verify(repeats) {
        const ratios = Array.from({ length: IDLE_ROUNDS }, () => time(crowded, repeats) / time(quiet, repeats));
        check('idle', quiet.checksum(), expected.world(BUSY, repeats * IDLE_ROUNDS));
        return { slowdown: rounded(median(ratios)) };
      },
    };
  },
};

const heapOf = (world: BenchWorld): number => world.bytes?.() ?? liveHeap();

export const spawn = (actors: number, skips?: readonly string[]): Case => ({
  title: `Spawn, for each of ${actors} actors`,
  skips,
  async prepare({ world: create, options }) {
    if (!create) return undefined;
    let world = await create();
    return {
      units: actors,
      mostRepeats: 1,
      async before() {
        world = await create();
      },
      step: async () => world.spawn(actors),
      async verify() {
        // Beside a small number of small actors, what the game itself comes to hold would count too much.
        const many = options ? 20_000 : actors;
        const fresh = await create();
        const empty = heapOf(fresh);
        await fresh.spawn(many);
        // Some runtimes only allocate an instance's state when it is first used.
        await fresh.tick();
        const bytes = Math.round((heapOf(fresh) - empty) / many);
        check('spawn', fresh.checksum(), expected.world(many, 1));
        return { bytes };
      },
    };
  },
});

/** With their roots, 5,000 actors bring on a collection in each frame, so each reading of the heap is alike. */
export const churn = (actors: number): Case => ({
  title: `Spawn, tick, destroy and collect, for each of ${actors} actors`,
  async prepare({ world: create }) {
    const world = await create?.();
    if (!world?.churn) return undefined;
    const play = (frames: number): void => {
      for (let left = frames; left > 0; left--) world.churn?.(actors);
    };
    play(1);
    return {
      units: actors,
      mostRepeats: 10,
      step: async (repeats) => play(repeats),
      async verify() {
        const early = heapOf(world);
        play(1_000_000 / actors);
        const growth = rounded(heapOf(world) / early);
        check('churn', world.checksum(), expected.world(actors, 1));
        return { growth };
      },
    };
  },
});
