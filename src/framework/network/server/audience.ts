import type { Actor } from '../../actors/actor.js';
import type { PlayerController } from '../../players/player-controller.js';
import type { WorldObject } from '../../world-object.js';
import type { Writer } from '../bytes.js';
import { TRANSFORM } from '../forms.js';
import { News, packCall } from '../protocol.js';
import { isOfLevel, keyOf, levelWith, packActorOfLevel } from '../references.js';
import { relevancyFor, type Standing } from './relevancy.js';
import type { Replica } from './replica.js';
import type { Replicas } from './replicas.js';

export interface OutgoingCall {
  readonly target: WorldObject;
  readonly event: number;
  readonly inputs: Uint8Array;
}

/** The actors of a frame, as all the clients share them. */
export interface Standings {
  readonly all: readonly Standing[];
  readonly attached: readonly Standing[];
}

/** Which actors one client has, and what it has yet to be told of them. */
export class Audience {
  /** The keys of the levels whose actors it has made. */
  readonly levels = new Set<string>();
  calls: OutgoingCall[] = [];
  /** With whether it owns each. */
  readonly #known = new Map<Replica, boolean>();
  readonly #everOwned = new WeakSet<Actor>();
  /** Some updates have gone by without it. */
  #hasMissed = false;

  constructor(private readonly replicas: Replicas) {}

  has(replica: Replica | undefined): boolean {
    return replica !== undefined && this.#known.has(replica);
  }

  hasEverOwned(actor: Actor): boolean {
    return this.#everOwned.has(actor);
  }

  /** The server has a new level. Gives the ids of the actors that the client is to take along. */
  travel(isSeamless: boolean): number[] {
    for (const replica of this.#known.keys()) if (!isSeamless || !this.#isLive(replica)) this.#known.delete(replica);
    this.levels.clear();
    this.#hasMissed = true;
    if (!isSeamless) this.calls = [];
    return Array.from(this.#known.keys(), ({ id }) => id);
  }

  /** The client has hidden a level. If it shows it again, it is told everything anew. */
  forgetLevel(key: string): void {
    if (!this.levels.delete(key)) return;
    for (const replica of this.#known.keys())
      if (isOfLevel(replica.actor) && keyOf(replica.actor.level) === key) this.#known.delete(replica);
  }

  /** The client has made the actors of a level, as its file has them. */
  tellOfLevel(key: string, to: Writer): void {
    const level = levelWith(this.replicas.world, key);
    this.levels.add(key);
    for (const actor of level?.placed ?? []) if (actor.replicates && !actor.isValid) this.#tellDestroyed(actor, to);
  }

  tell(player: PlayerController, { all, attached }: Standings, to: Writer): void {
    const isRelevant = relevancyFor(player, this.levels, attached);
    const gone = this.#hasMissed ? [...this.#known.keys()] : this.replicas.ended;
    const ended = gone.filter((replica) => this.#known.has(replica) && !this.#isLive(replica));
    for (const replica of ended) replica.tell('change', this.#known.get(replica) === true, to);
    const leaving: Replica[] = [];
    for (const standing of all) {
      if (isRelevant(standing)) this.#tellOf(standing, standing.owner === player, to);
      else if (this.#known.delete(standing.replica)) leaving.push(standing.replica);
    }
    this.#hasMissed = false;
    this.#tellCalls(ended, to);
    for (const replica of [...ended, ...leaving]) {
      this.#known.delete(replica);
      to.whole(News.gone);
      to.whole(replica.id);
    }
    for (const actor of this.replicas.destroyed)
      if (this.levels.has(keyOf(actor.level))) this.#tellDestroyed(actor, to);
  }

  #isLive(replica: Replica): boolean {
    return this.replicas.live.has(replica.actor);
  }

  #tellOf({ replica, level }: Standing, isOwner: boolean, to: Writer): void {
    const wasOwner = this.#known.get(replica);
    if (wasOwner === isOwner && !this.#hasMissed) {
      replica.tell('change', isOwner, to);
      return;
    }
    const { actor, id } = replica;
    if (wasOwner === undefined) {
      to.whole(level === undefined ? News.spawned : News.placed);
      to.whole(id);
      if (level !== undefined) packActorOfLevel(actor, to);
      else {
        for (const text of [actor.className, actor.name]) to.text(text);
        TRANSFORM.pack(actor.transform, to);
      }
    }
    if (isOwner !== (wasOwner ?? false)) for (const number of [News.owned, id, Number(isOwner)]) to.whole(number);
    if (isOwner) this.#everOwned.add(actor);
    this.#known.set(replica, isOwner);
    replica.tell(wasOwner === undefined ? 'arrival' : 'refresh', isOwner, to);
  }

  #tellCalls(ended: readonly Replica[], to: Writer): void {
    for (const { target, event, inputs } of this.calls.splice(0)) {
      const replica = this.replicas.live.get(target.actor) ?? ended.find(({ actor }) => actor === target.actor);
      const part = replica?.partOf(target);
      if (!replica || part === undefined || !this.#known.has(replica)) continue;
      to.whole(News.call);
      packCall({ id: replica.id, part, event, inputs }, to);
    }
  }

  #tellDestroyed(actor: Actor, to: Writer): void {
    to.whole(News.destroyed);
    packActorOfLevel(actor, to);
  }
}
