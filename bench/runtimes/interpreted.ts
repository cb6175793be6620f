// Our side, kept on the interpreter.
import type { GameOptions } from 'cyanotype';
import { OPTIONS, openGame } from '../games.js';
import { warmedUp } from './on-cyanotype.js';

export const options: GameOptions = { ...OPTIONS, translate: false };

export const { loop, calls, natives, functions, containers, world } = await warmedUp((project, more) =>
  openGame(project, { ...options, ...more }),
);
