// node --expose-gc bench/build/streaming.js: crosses a world of 400 tiles with 250 actors each, and prints its figures.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, type Game } from 'cyanotype';
import { readProject } from 'cyanotype/node';
import { median, rounded } from './statistics.js';

export interface StreamingResults {
  readonly tilesLoaded: number;
  /** The largest heap at the end of a row, against that after the first. */
  readonly growth: number;
  readonly spawn500Ms: number;
  readonly worstFrameMs: number;
  /** The worst frame, less an idle one, against spawning 500 actors. */
  readonly ratio: number;
}

const [SIDE, ACTORS, TILE] = [20, 250, 5000];
const FRAMES_A_TILE = 30;
/** Each frame's cost is the least over this many crossings, which leaves out collections and other programs. */
const CROSSINGS = 3;

function writeWorld(folder: string): void {
  const write = (name: string, document: object): void =>
    writeFileSync(join(folder, name), JSON.stringify({ format: 1, ...document }));
  const Player = { class: 'Pawn', values: { AutoPossessPlayer: 'Player0' } };
  write('cyanotype.json', {});
  write('Main.level.json', { composition: { distance: 2000, margin: 500 }, actors: { Player } });
  for (let tile = 0; tile < SIDE * SIDE; tile++) {
    const actors = Array.from({ length: ACTORS }, (_, index) => {
      const location = [
        TILE * (tile % SIDE) + 300 * (index % 16),
        TILE * Math.floor(tile / SIDE) + 300 * Math.floor(index / 16),
        0,
      ];
      return [`Rock${index}`, { class: 'StaticMeshActor', transform: { location } }];
    });
    write(`Tile${tile}.level.json`, { actors: Object.fromEntries(actors) });
  }
}

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function heap(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

/** With the reading and parsing that happens between two frames. */
async function frame(game: Game): Promise<void> {
  await game.pendingWork();
  game.tick(1 / 60);
}

async function cross(game: Game, afterRow: () => void): Promise<number[]> {
  const costs: number[] = [];
  for (let row = 0; row < SIDE; row++) {
    for (let step = 0; step < SIDE * FRAMES_A_TILE; step++) {
      const along = (TILE * (row % 2 === 0 ? step : SIDE * FRAMES_A_TILE - step)) / FRAMES_A_TILE;
      game.world.playerController?.pawn?.setLocation([along, TILE * (row + 0.45), 0]);
      costs.push(await timed(() => frame(game)));
    }
    afterRow();
  }
  return costs;
}

async function measure(folder: string): Promise<StreamingResults> {
  const project = await readProject(folder);
  const [crossings, spawns, heaps, loaded] = [[] as number[][], [] as number[], [] as number[], new Set<string>()];
  for (let round = 0; round < CROSSINGS; round++) {
    const game = await createGame(project);
    await game.openLevel();
    for (const level of game.world.streaming.levels) level.on('OnLevelHidden', () => loaded.add(level.name));
    crossings.push(await cross(game, () => round === 0 && heaps.push(heap())));
    for (const { name, state } of game.world.streaming.levels) if (state === 'LoadedVisible') loaded.add(name);
    for (let batch = 0; batch < 15; batch++)
      spawns.push(
        await timed(() =>
          Array.from({ length: 500 }, (_, x) =>
            game.world.spawnActor('StaticMeshActor', { transform: { location: [x, 0, 0] } }),
          ),
        ),
      );
    game.quit();
  }
  const costs = crossings[0].map((_, index) => Math.min(...crossings.map((each) => each[index])));
  const [worst, spawn] = [Math.max(...costs), median(spawns)];
  return {
    tilesLoaded: loaded.size,
    growth: rounded(Math.max(...heaps) / heaps[0]),
    spawn500Ms: rounded(spawn),
    worstFrameMs: rounded(worst),
    ratio: rounded((worst - median(costs)) / spawn),
  };
}

const folder = mkdtempSync(join(tmpdir(), 'cyanotype-bench-'));
try {
  writeWorld(folder);
  console.log(JSON.stringify(await measure(folder)));
} finally {
  rmSync(folder, { recursive: true });
}
