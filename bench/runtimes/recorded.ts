// Our side as the editor plays it: recorded for the debugger, and taped for a replay.
import { openRecorded } from '../recorded-game.js';
import type { Runtime } from '../workloads.js';
import * as workloads from './on-cyanotype.js';

const open: workloads.Opener = (project, options = workloads.OPTIONS) => openRecorded(project, options);

export const loop: Runtime['loop'] = () => workloads.counted(open, 'Loop');
export const calls: Runtime['calls'] = () => workloads.counted(open, 'Calls');
export const world: Runtime['world'] = () => workloads.world(open);

await workloads.warmUp(open);
