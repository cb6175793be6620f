// Our side as a game gets it by default, with its hot functions translated.
import type { GameOptions } from 'cyanotype';
import { OPTIONS, openGame } from '../games.js';
import { warmedUp } from './on-cyanotype.js';

export const options: GameOptions = OPTIONS;

export const { loop, calls, natives, functions, containers, world } = await warmedUp((project, more) =>
  openGame(project, { ...options, ...more }),
);
