import { nameKey } from '../../names.js';
import { Refusal } from '../../problems.js';
import { LONGEST_NAME, spellingFault } from '../members/item-names.js';
import type { ActorList } from './actor-list.js';

/** Hands out names that a level does not have yet. A thousand copies of one actor cost no more each than the first. */
export class ActorNames {
  readonly #taken: Set<string>;
  /** The last number that each stem was tried with. */
  readonly #numbers = new Map<string, number>();

  constructor(actors: ActorList) {
    this.#taken = new Set(actors.map(({ name }) => nameKey(name)));
  }

  /** The name itself if it is free, else its stem with the lowest number that is. */
  take(wanted: string): string {
    const fault = spellingFault(wanted.slice(0, LONGEST_NAME).trim());
    if (fault) throw new Refusal(fault);
    const stem = wanted.slice(0, LONGEST_NAME - 8).replace(/\d+$/, '');
    let name = wanted;
    while (this.#taken.has(nameKey(name))) {
      const number = (this.#numbers.get(stem) ?? 1) + 1;
      this.#numbers.set(stem, number);
      name = stem + number;
    }
    this.#taken.add(nameKey(name));
    return name;
  }
}
