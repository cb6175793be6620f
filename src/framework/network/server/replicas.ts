import type { Actor } from '../../actors/actor.js';
import type { EndPlayReason } from '../../actors/end-play-reason.js';
import type { ActorComponent } from '../../components/actor-component.js';
import type { GameServices } from '../../services.js';
import type { World } from '../../world/world.js';
import { type Dialect, Writer } from '../bytes.js';
import type { Layouts } from '../fields.js';
import { type Directory, isOfLevel, packReference, unpackReference } from '../references.js';
import { Replica } from './replica.js';

/** The actors that a server replicates, with their ids. An id is never used twice. */
export class Replicas implements Directory {
  /** In the order in which they began. */
  readonly live = new Map<Actor, Replica>();
  /** Those whose play has ended in this frame. */
  ended: Replica[] = [];
  /** The placed actors that have been destroyed in this frame. */
  destroyed: Actor[] = [];
  readonly dialect: Dialect;
  readonly #byId = new Map<number, Replica>();
  /** An actor whose level is shown again has the one that it had, which knows what components it has lost. */
  readonly #made = new WeakMap<Actor, Replica>();
  readonly #ids = new WeakMap<Actor, number>();
  readonly #scratch: Writer;
  #lastId = 0;
  #now = 0;
  #levels: World['levels'] = [];

  constructor(
    private readonly services: GameServices,
    private readonly layouts: Layouts,
  ) {
    this.dialect = {
      scope: services.catalog,
      pack: (object, to) => packReference(object, to, this),
      unpack: (from) => unpackReference(from, this),
    };
    this.#scratch = new Writer(this.dialect);
  }

  get world(): World {
    return this.services.current.world;
  }

  /** Any actor gets one when it is first named, since it may be made to replicate later. */
  idOf(actor: Actor): number {
    const id = this.#ids.get(actor) ?? ++this.#lastId;
    this.#ids.set(actor, id);
    return id;
  }

  hasGivenOut(id: number): boolean {
    return id > 0 && id <= this.#lastId;
  }

  with(id: number): Replica | undefined {
    return this.#byId.get(id);
  }

  actorWith(id: number): Actor | undefined {
    return this.with(id)?.actor;
  }

  componentOf({ components }: Actor, name: string): ActorComponent | undefined {
    return components.find((each) => each.name === name);
  }

  add(actor: Actor): void {
    if (this.live.has(actor)) return;
    const replica = this.#made.get(actor) ?? new Replica(this.idOf(actor), actor, this.layouts, this.#scratch);
    replica.doubt();
    this.#made.set(actor, replica);
    this.live.set(actor, replica);
    this.#byId.set(replica.id, replica);
  }

  /** Its last changes still go out, ahead of its end. */
  remove(actor: Actor, reason: EndPlayReason): void {
    const replica = this.live.get(actor);
    if (!replica) return;
    replica.look(this.#now);
    this.live.delete(actor);
    this.#byId.delete(replica.id);
    this.ended.push(replica);
    if (reason === 'Destroyed' && actor.replicates && isOfLevel(actor)) this.destroyed.push(actor);
  }

  hurry(actor: Actor): void {
    const replica = this.live.get(actor);
    if (replica) replica.lookedAt = Number.NEGATIVE_INFINITY;
  }

  /** Looks at those whose turn it is, or would be nearer now than in the next frame. */
  look(now: number, frameSeconds: number): void {
    this.#now = now;
    // A reference to an actor of a level that has gone must not come to mean its namesake in one that has come.
    if (this.#levels !== this.world.levels) for (const replica of this.live.values()) replica.doubt();
    this.#levels = this.world.levels;
    for (const replica of this.live.values()) {
      const interval = 1 / Math.max(0, replica.actor.netUpdateFrequency || 0);
      if (now - replica.lookedAt + frameSeconds / 2 >= interval || replica.hasNewTies) replica.look(now);
    }
  }

  settle(): void {
    for (const replicas of [this.live.values(), this.ended]) for (const replica of replicas) replica.settle();
    [this.ended, this.destroyed] = [[], []];
  }
}
