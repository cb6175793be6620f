import type { ActorAddress } from '../../../src/graph/edits/levels/actor-list.js';
import type { Store } from '../store/store.js';

/** Lets the next click on an actor fill a field, where it would otherwise select. */
export class Eyedropper {
  #taking: { readonly take: (actor: ActorAddress) => void; readonly selection: unknown } | undefined;

  constructor(private readonly store: Store) {}

  /** It ends by itself once the field's actor is no longer what is selected. */
  get isActive(): boolean {
    return this.#taking?.selection === this.store.selection;
  }

  start(take: (actor: ActorAddress) => void): void {
    this.#taking = { take, selection: this.store.selection };
    this.store.announce();
  }

  /** With no actor, it is cancelled. False if it was not waiting for one. */
  offer(actor: ActorAddress | undefined): boolean {
    const taking = this.isActive ? this.#taking : undefined;
    if (!taking) return false;
    this.#taking = undefined;
    if (actor) taking.take(actor);
    this.store.announce();
    return true;
  }
}
