// The workloads as the graphs in bench/project, compiled and run on real actors by the built package.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Actor, defineNode, type Game, type GameOptions, type Project, pin, type Vector } from 'cyanotype';
import { readProject } from 'cyanotype/node';
import { type BenchWorld, DT, digest, host, startPos, startVel, sum } from '../workloads.js';

const Host = defineNode({
  name: 'Host',
  pure: true,
  inputs: [pin.float('A'), pin.float('B')],
  outputs: [pin.float('ReturnValue')],
  run: host,
});

export const OPTIONS: GameOptions = {
  natives: [Host],
  translate: false,
  onLog({ text }) {
    throw new Error(text);
  },
};

/** Makes a game of a project, and opens its level. */
export type Opener = (project: Project, options?: GameOptions) => Promise<Game>;

const project = await readProject(fileURLToPath(new URL('../../project', import.meta.url)));

export async function counted(open: Opener, name: string): Promise<(n: number) => number> {
  const counter = (await open(project)).world.spawnActor('BP_Counter');
  return (n) => {
    counter.call(name, { Last: n - 1 });
    return counter.get('Acc');
  };
}

export async function world(open: Opener): Promise<BenchWorld> {
  const game = await open(project);
  const actors: Actor[] = [];
  const spawn = (count: number): void => {
    for (let i = 0; i < count; i++)
      actors.push(game.world.spawnActor('BP_Ball', { values: { Pos: startPos(i), Vel: startVel(i) } }));
  };
  return {
    spawn,
    spawnIdle(count) {
      for (let i = 0; i < count; i++) game.world.spawnActor('BP_Counter', { transform: { location: [i, 0, 0] } });
    },
    churn(count) {
      for (const actor of actors.splice(0)) actor.destroy();
      spawn(count);
      game.tick(DT);
    },
    tick: () => game.tick(DT),
    checksum: () =>
      sum(actors, (actor) => {
        const { x, y, z } = actor.get<Vector>('Pos');
        return digest(actor.get('T'), x, y, z, actor.get<Vector>('Vel').z);
      }),
  };
}

export function chain(open: Opener, length: number): () => Promise<number> {
  const steps = length / 2;
  const nodes: Record<string, object> = {
    begin: { type: 'Event', of: 'BeginPlay', next: { Then: 'set0' } },
    count: { type: 'Get', of: 'Count' },
  };
  for (let i = 0; i < steps; i++) {
    nodes[`add${i}`] = { type: 'Add', values: { B: 1 }, from: { A: 'count.Value' } };
    nodes[`set${i}`] = {
      type: 'Set',
      of: 'Count',
      from: { Value: `add${i}.ReturnValue` },
      next: i + 1 < steps ? { Then: `set${i + 1}` } : {},
    };
  }
  const folder = mkdtempSync(join(tmpdir(), 'cyanotype-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const blueprint = { variables: { Count: 'int' }, graphs: { EventGraph: { nodes } } };
  writeFileSync(join(folder, 'cyanotype.json'), JSON.stringify({ format: 1 }));
  writeFileSync(join(folder, 'Main.level.json'), JSON.stringify({ format: 1, blueprint }));
  return async () => (await open(await readProject(folder))).world.persistentLevel.scriptActor.get<number>('Count');
}

/**
 * An interpreter can look faster while it has only ever seen one game, and only a few of its instructions. So before
 * anything is timed, other games run every workload and an ordinary level.
 */
export async function warmUp(open: Opener): Promise<void> {
  for (const name of ['Loop', 'Calls']) (await counted(open, name))(1000);
  const earlier = await world(open);
  earlier.spawn(100);
  earlier.tick();
  const coins = await readProject(fileURLToPath(new URL('../../../examples/coins', import.meta.url)));
  const example = await open(coins, { onLog() {} });
  for (let frame = 0; frame < 200; frame++) example.tick(DT);
  example.quit();
}
