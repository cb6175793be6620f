// Our side, through the package's public API.
import { createGame } from 'cyanotype';
import type { Runtime } from '../workloads.js';
import * as workloads from './on-cyanotype.js';

const open: workloads.Opener = async (project, options = workloads.OPTIONS) => {
  const game = await createGame(project, options);
  await game.openLevel();
  return game;
};

export const loop: Runtime['loop'] = () => workloads.counted(open, 'Loop');
export const calls: Runtime['calls'] = () => workloads.counted(open, 'Calls');
export const world: Runtime['world'] = () => workloads.world(open);
export const chain: Runtime['chain'] = (nodes) => workloads.chain(open, nodes);

await workloads.warmUp(open);
