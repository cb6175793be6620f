import type { Editor } from '../editor.js';
import { MOST_PLAYERS } from './machines.js';

export const LONGEST_DELAY_MS = 500;

const [PLAYERS, DELAY] = ['players', 'network delay'];

/** How Play starts. These are preferences, and no part of the project. */
export class PlayOptions {
  #players: number;
  #delayMs: number;

  constructor(private readonly editor: Editor) {
    const kept = (key: string, least: number, most: number): number =>
      Math.min(most, Math.max(least, Math.round(Number(editor.preferences.get(key))) || 0));
    this.#players = kept(PLAYERS, 1, MOST_PLAYERS);
    this.#delayMs = kept(DELAY, 0, LONGEST_DELAY_MS);
  }

  get players(): number {
    return this.#players;
  }

  set players(count: number) {
    this.#players = count;
    this.#keep(PLAYERS, count);
  }

  /** How long a message takes between the server and a client, each way. */
  get delayMs(): number {
    return this.#delayMs;
  }

  set delayMs(milliseconds: number) {
    this.#delayMs = milliseconds;
    this.#keep(DELAY, milliseconds);
  }

  #keep(key: string, value: number): void {
    this.editor.preferences.set(key, value);
    this.editor.store.announce();
  }
}
