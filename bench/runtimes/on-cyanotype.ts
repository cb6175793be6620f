// The workloads that every runtime has, as graphs on real actors.
import { type Actor, type Game, type GameOptions, openProject, type Project, type Vector } from 'cyanotype';
import { benchProject } from '../games.js';
import { filesIn } from '../platform.js';
import { type BenchWorld, DT, digest, type Runtime, startPos, startVel, sum } from '../workloads.js';

/** Makes a game of a project, and opens its level. */
type Opener = (project: Project, more?: GameOptions) => Promise<Game>;

async function counted(open: Opener, name: string): Promise<(n: number) => number> {
  const { world } = await open(await benchProject());
  const counter = world.spawnActor('BP_Counter', { values: { Partner: world.spawnActor('BP_Counter') } });
  return (n) => {
    counter.call(name, { Last: n - 1 });
    return counter.get('Acc');
  };
}

async function world(open: Opener): Promise<BenchWorld> {
  const game = await open(await benchProject());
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

/**
 * An interpreter can look faster while it has only ever seen one game, and only a few of its instructions. So before
 * anything is timed, other games run every workload and an ordinary level.
 */
export async function warmedUp(open: Opener): Promise<Runtime> {
  for (const name of ['Loop', 'Calls', 'Natives', 'Functions', 'Containers']) (await counted(open, name))(1000);
  const earlier = await world(open);
  earlier.spawn(100);
  earlier.tick();
  const example = await open(await openProject({ files: filesIn('coins') }), { onLog() {} });
  for (let frame = 0; frame < 200; frame++) example.tick(DT);
  example.quit();
  return {
    loop: () => counted(open, 'Loop'),
    calls: () => counted(open, 'Calls'),
    natives: () => counted(open, 'Natives'),
    functions: () => counted(open, 'Functions'),
    containers: () => counted(open, 'Containers'),
    world: () => world(open),
  };
}
