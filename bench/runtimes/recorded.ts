// Our side as the editor plays it: recorded for the debugger, and taped for a replay.
import { OPTIONS } from '../games.js';
import { openRecorded } from '../recorded-game.js';
import { warmedUp } from './on-cyanotype.js';

export const { loop, calls, world } = await warmedUp((project, more) => openRecorded(project, { ...OPTIONS, ...more }));
