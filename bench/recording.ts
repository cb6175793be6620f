// node --expose-gc bench/build/recording.js: plays for hours of game time with and without recording, and prints how
// much more memory the recorded game holds.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createGame, type Game, type Project } from 'cyanotype';
import { readProject } from 'cyanotype/node';
import { openRecorded } from './recorded-game.js';
import { rounded } from './statistics.js';

export interface RecordingResults {
  readonly frames: number;
  /** The most at any of the readings. */
  readonly megabytes: number;
  readonly megabytesAtTheEnd: number;
}

/** With input in each, that is more than a replay can hold, so the last readings are of a full one. */
const FRAMES = 400_000;
const READINGS = 10;

/** Each frame makes a new long text and a new array of those, and spawns an actor that destroys itself. */
const nodes = {
  tick: { type: 'Event', of: 'Tick', next: { Then: 'setText' } },
  time: { type: 'GetGameTimeInSeconds' },
  text: { type: 'Append', values: { B: '語'.repeat(300) }, from: { A: 'time.ReturnValue' } },
  setText: { type: 'Set', of: 'Text', from: { Value: 'text.ReturnValue' }, next: { Then: 'setTexts' } },
  texts: { type: 'MakeArray', count: 2, from: { Item0: 'text.ReturnValue', Item1: 'text.ReturnValue' } },
  setTexts: { type: 'Set', of: 'Texts', from: { Value: 'texts.ReturnValue' }, next: { Then: 'spawn' } },
  spawn: { type: 'SpawnActor', of: 'Spark' },
};
const sparkNodes = { begin: { type: 'Event', of: 'BeginPlay', next: { Then: 'end' } }, end: { type: 'DestroyActor' } };

async function writeProject(folder: string): Promise<Project> {
  const write = (name: string, document: object): void =>
    writeFileSync(join(folder, name), JSON.stringify({ format: 1, ...document }));
  write('cyanotype.json', {});
  write('Spark.blueprint.json', { variables: { Where: 'transform' }, graphs: { EventGraph: { nodes: sparkNodes } } });
  write('Main.level.json', {
    blueprint: { variables: { Text: 'string', Texts: 'array<string>' }, graphs: { EventGraph: { nodes } } },
  });
  return readProject(folder);
}

/** What is only weakly held is not let go of until the event loop has turned. */
async function heap(): Promise<number> {
  await setImmediate();
  gc?.();
  gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function readings(open: () => Promise<Game>): Promise<number[]> {
  const before = await heap();
  const game = await open();
  const taken: number[] = [];
  for (let frame = 1; frame <= FRAMES; frame++) {
    game.sendInput({ kind: 'cursor', position: [(frame % 997) / 997, (frame % 991) / 991] });
    game.tick(1 / 60);
    if (frame % 100 === 0) await setImmediate();
    if (frame % (FRAMES / READINGS) === 0) taken.push((await heap()) - before);
  }
  game.quit();
  return taken;
}

const folder = mkdtempSync(join(tmpdir(), 'cyanotype-bench-'));
try {
  const project = await writeProject(folder);
  const plain = await readings(async () => {
    const game = await createGame(project);
    await game.openLevel();
    return game;
  });
  const extra = (await readings(() => openRecorded(project, {}))).map((bytes, index) => (bytes - plain[index]) / 1e6);
  const results: RecordingResults = {
    frames: FRAMES,
    megabytes: rounded(Math.max(...extra)),
    megabytesAtTheEnd: rounded(extra[READINGS - 1]),
  };
  console.log(JSON.stringify(results));
} finally {
  rmSync(folder, { recursive: true });
}
