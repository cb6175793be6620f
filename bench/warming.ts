// node bench/build/warming.js: what it costs to translate a function, which is what decides when one counts as hot.
import type { Game, GameOptions } from 'cyanotype';
import { manyClasses, spawnBalls } from './cases/playing.js';
import { OPTIONS, openGame } from './games.js';
import { FOLDERS } from './hosts.js';
import { platform } from './platform.js';
import { DT } from './workloads.js';

const [CLASSES, FRAMES_A_STEP, STEPS] = [200, 1000, 20];

platform.folders = FOLDERS;
const project = await manyClasses(CLASSES);

async function open(options: object): Promise<Game> {
  const game = await openGame(project, { ...OPTIONS, ...(options as GameOptions) });
  spawnBalls(game, CLASSES);
  return game;
}

function cpuTimeOf(game: Game): number {
  const start = process.cpuUsage();
  for (let frame = 0; frame < FRAMES_A_STEP; frame++) game.tick(DT);
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

const [interpreted, translated] = [await open({ translate: false }), await open({ hotAfter: 0 })];
cpuTimeOf(interpreted);
const callsAStep = 5 * FRAMES_A_STEP;
let behind = 0;
console.table(
  Array.from({ length: STEPS }, (_, step) => {
    const ratio = cpuTimeOf(translated) / cpuTimeOf(interpreted);
    behind += (ratio - 1) * callsAStep;
    return {
      calls: (step + 1) * callsAStep,
      'against the interpreter': Number(ratio.toFixed(2)),
      'behind, in interpreted calls': Math.round(behind),
    };
  }),
);
