import { Refusal } from '../../graph/problems.js';
import type { Opening } from '../game.js';

export interface Destination extends Opening {
  readonly options: string;
}

/** A graph's request for another level. The world is held while that loads, and goes on if it cannot. */
export class Travel {
  load!: (address: string) => Promise<Destination>;
  /** Never rejects. */
  pending: Promise<void> | undefined;
  #arrived: Destination | undefined;

  get isUnderWay(): boolean {
    return this.pending !== undefined;
  }

  request(address: string): void {
    const settle = (arrived: Destination | undefined): void => {
      if (this.pending === pending) [this.pending, this.#arrived] = [undefined, arrived];
    };
    const pending = this.load(address).then(settle, (thrown) => {
      settle(undefined);
      if (!(thrown instanceof Refusal)) throw thrown;
    });
    this.pending = pending;
  }

  take(): Destination | undefined {
    const arrived = this.#arrived;
    this.#arrived = undefined;
    return arrived;
  }
}
