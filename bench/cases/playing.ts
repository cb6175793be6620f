// Workloads of the whole framework, which only Cyanotype has.
import { type Game, openProject, type Project, type Vector } from 'cyanotype';
import { DebugSession } from '#built/debug-session.js';
import type { Replay } from '#built/framework/debugging/replay.js';
import { benchProject, openGame } from '../games.js';
import { filesIn } from '../platform.js';
import { check, DT, digest, expected, startPos, startVel, sum } from '../workloads.js';
import { allocatedBy, type Case } from './case.js';

const indices = (length: number): number[] => Array.from({ length }, (_, index) => index);

function play(game: Game, frames: number): void {
  for (let left = frames; left > 0; left--) game.tick(DT);
}

/** The ticking Blueprint under so many names. Each is compiled, and translated, by itself. */
export function manyClasses(classes: number): Promise<Project> {
  const { 'BP_Ball.blueprint.json': ball, 'cyanotype.json': settings, 'Main.level.json': level } = filesIn('project');
  const balls = indices(classes).map((index) => [`BP_Ball${index}.blueprint.json`, ball]);
  return openProject({ files: { 'cyanotype.json': settings, 'Main.level.json': level, ...Object.fromEntries(balls) } });
}

const ACTORS_A_CLASS = 5;

export function spawnBalls({ world }: Game, classes: number): void {
  for (const i of indices(classes * ACTORS_A_CLASS))
    world.spawnActor(`BP_Ball${i % classes}`, { values: { Pos: startPos(i), Vel: startVel(i) } });
}

/** Each sample is a new game, so nothing of it is hot as it starts. */
export const cold = (classes: number, frames: number, mostRounds?: number): Case => ({
  title: `${classes} classes of ${ACTORS_A_CLASS} actors, for each tick of their first ${frames} frames`,
  mostRounds,
  async prepare({ options }) {
    if (!options) return undefined;
    const [project, actors] = [await manyClasses(classes), classes * ACTORS_A_CLASS];
    let game: Game;
    return {
      units: actors * frames,
      mostRepeats: 1,
      async before() {
        game = await openGame(project, options);
        spawnBalls(game, classes);
      },
      step: async () => play(game, frames),
      async verify() {
        const balls = game.world.actors.filter(({ className }) => className.startsWith('BP_Ball'));
        const state = sum(balls, (ball) => {
          const { x, y, z } = ball.get<Vector>('Pos');
          return digest(ball.get('T'), x, y, z, ball.get<Vector>('Vel').z);
        });
        return check('cold', state, expected.world(actors, frames));
      },
    };
  },
});

/** After each frame the place of every child is read, as a renderer would. */
export const movers = (actors: number): Case => ({
  title: `Set Actor Location with two attached actors, for each of ${actors}`,
  async prepare({ options }) {
    if (!options) return undefined;
    const game = await openGame(await benchProject(), options);
    const children = indices(actors).flatMap((i) => {
      const parent = game.world.spawnActor('BP_Mover', { values: { Vel: startVel(i) } });
      return [1, 2].map((x) => {
        const child = game.world.spawnActor('Actor', { transform: { location: [x, 0, 0] } });
        child.attachTo(parent);
        return child;
      });
    });
    let frames = 0;
    return {
      units: actors,
      mostRepeats: 10_000,
      async step(repeats) {
        for (let left = repeats; left > 0; left--) {
          game.tick(DT);
          check(
            'movers',
            sum(children, ({ location }) => location.x),
            actors * (3 + ++frames * DT),
          );
        }
      },
      verify: async () => ({ allocated: allocatedBy(() => game.tick(DT), actors) }),
    };
  },
});

/** Each waits for between a half and one and a half seconds, and then again. */
export const delays = (actors: number): Case => ({
  title: `A frame, for each of ${actors} pending Delays`,
  async prepare({ options }) {
    if (!options) return undefined;
    const game = await openGame(await benchProject(), options);
    const napFrames = (i: number): number => 32 + (i % 64);
    const sleepers = indices(actors).map((i) =>
      game.world.spawnActor('BP_Sleeper', { values: { Nap: napFrames(i) * DT } }),
    );
    play(game, 100);
    return {
      units: actors,
      mostRepeats: 10_000,
      step: async (repeats) => play(game, repeats),
      verify: async () =>
        check(
          'delays',
          sum(sleepers, (each) => each.get('Woken')),
          sum(indices(actors), (i) => Math.floor(game.frame / napFrames(i))),
        ),
    };
  },
});

async function advance(session: DebugSession, seconds: number): Promise<void> {
  await session.game.pendingWork();
  session.game.tick(seconds);
}

/** A player who starts the game, and then runs round a square and jumps. */
async function recordShowcase(project: Project, frames: number): Promise<Replay> {
  const session = await DebugSession.create(project, { onLog() {}, translate: false });
  const { game } = session;
  await session.begin();
  for (const frame of indices(frames)) {
    const key = 'WDSA'[Math.floor(frame / 30) % 4];
    if (frame === 5) game.sendInput({ kind: 'click', widget: 'Play' });
    if (frame % 30 === 10) game.sendInput({ kind: 'press', key }, { kind: 'press', key: 'SpaceBar' });
    if (frame % 30 === 29) game.sendInput({ kind: 'releaseAll' });
    await advance(session, 1 / 60);
  }
  const { replay } = (await session.taped?.finish()) ?? {};
  if (!replay || !game.world.playerController?.pawn || game.world.isPaused)
    throw new Error('The showcase was not played.');
  return replay;
}

/** The replay was recorded on the interpreter, and each of its frames is checked. */
export const showcase = (frames: number): Case => ({
  title: `The showcase's replay, for each of ${frames} frames`,
  mostRounds: 5,
  async prepare({ options }) {
    if (!options) return undefined;
    const project = await openProject({ files: filesIn('showcase') });
    const replay = await recordShowcase(project, frames);
    let session: DebugSession | undefined;
    return {
      units: frames,
      mostRepeats: 1,
      async before() {
        session?.game.quit();
        session = await DebugSession.create(project, { ...options, onLog() {}, replay });
        await session.begin();
      },
      async step() {
        while (session?.playback?.nextSeconds !== undefined) await advance(session, session.playback.nextSeconds);
        check('the frame in which the replay strays', session?.playback?.divergedAt ?? -1, -1);
      },
    };
  },
});
