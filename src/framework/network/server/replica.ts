import type { Actor } from '../../actors/actor.js';
import type { ActorComponent } from '../../components/actor-component.js';
import type { WorldObject } from '../../world-object.js';
import type { Writer } from '../bytes.js';
import type { Field, Layouts } from '../fields.js';
import { Change, News } from '../protocol.js';

/** Why a client is told of an actor: it is new to it, it may have missed something, or something has changed. */
type Occasion = 'arrival' | 'refresh' | 'change';

const NEVER_READ = Symbol('never read');

/** The actor or one of its components, as it was when it was last looked at. */
class Part {
  readonly #read: unknown[] = [];
  readonly #bytes: Uint8Array[] = [];
  /** The fields that have changed since they were last sent. */
  readonly #unsent: boolean[] = [];
  /** The indices of the fields that have a change to send in this frame. */
  changed: number[] = [];
  isNew = true;
  isGone = false;
  hasJustGone = false;

  constructor(
    readonly number: number,
    readonly object: WorldObject,
    /** Empty if construction makes it on each machine. */
    readonly className: string,
  ) {}

  forgetReads(): void {
    this.#read.length = 0;
  }

  look(fields: readonly Field[], scratch: Writer): void {
    const { object } = this;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index];
      const value = field.read(object);
      if (!Object.is(value, index < this.#read.length ? this.#read[index] : NEVER_READ)) {
        this.#read[index] = value;
        scratch.length = 0;
        field.form.pack(value, scratch);
        if (!scratch.holds(this.#bytes[index])) [this.#bytes[index], this.#unsent[index]] = [scratch.take(), true];
      }
      if (!this.#unsent[index] || field.isLive?.(object) === false) continue;
      this.#unsent[index] = false;
      if (!this.changed.includes(index)) this.changed.push(index);
    }
  }

  write(fields: readonly Field[], occasion: Occasion, isOwner: boolean, to: Writer): void {
    const isIntroduced = this.isNew || occasion !== 'change';
    const isWanted = (index: number): boolean => {
      const { condition, isLive } = fields[index];
      if (condition === (isOwner ? 'skipOwner' : 'ownerOnly')) return false;
      return this.isNew || occasion === 'arrival' || (condition !== 'initialOnly' && isLive?.(this.object) !== false);
    };
    const indices = this.isGone ? [] : (isIntroduced ? [...fields.keys()] : this.changed).filter(isWanted);
    const goes = this.hasJustGone || (this.isGone && isIntroduced);
    if (this.number > 0 && (isIntroduced || goes || indices.length > 0)) {
      to.whole(isIntroduced ? Change.newPart : Change.part);
      to.whole(this.number);
      if (isIntroduced) for (const text of [this.object.name, this.className]) to.text(text);
    }
    if (goes) to.whole(Change.partGone);
    for (const index of indices) {
      to.whole(Change.field + index);
      to.chunk(this.#bytes[index]);
    }
  }
}

/** What the server knows of an actor that replicates. It is looked at once for all the clients. */
export class Replica {
  /** The real time of the last look. */
  lookedAt = Number.NEGATIVE_INFINITY;
  #parts: Part[];
  #partsMade = 1;
  #owner: Actor | null = null;
  #parent: Actor | null = null;
  #hasChanges = false;
  /** The news of the last look for the other clients, and for the owner. */
  #news: (Uint8Array | undefined)[] = [];

  constructor(
    readonly id: number,
    readonly actor: Actor,
    private readonly layouts: Layouts,
    private readonly scratch: Writer,
  ) {
    this.#parts = [new Part(0, actor, '')];
    this.#findParts();
  }

  partOf(object: WorldObject): number | undefined {
    return this.#parts.find((part) => part.object === object)?.number;
  }

  objectWith(number: number): WorldObject | undefined {
    return this.#parts.find((part) => part.number === number)?.object;
  }

  /** Has all its values packed again in this frame, even those that are the very same. */
  doubt(): void {
    this.lookedAt = Number.NEGATIVE_INFINITY;
    for (const part of this.#parts) part.forgetReads();
  }

  /** A client must never hold an old owner or parent beside a new one, or they could form a ring. */
  get hasNewTies(): boolean {
    return this.actor.owner !== this.#owner || this.actor.attachParentActor !== this.#parent;
  }

  look(now: number): void {
    [this.lookedAt, this.#owner, this.#parent] = [now, this.actor.owner, this.actor.attachParentActor];
    this.#findParts();
    for (const part of this.#parts) {
      if (part.isGone) continue;
      if (part.object.isValid) part.look(this.layouts.of(part.object).fields, this.scratch);
      else part.isGone = part.hasJustGone = true;
      this.#hasChanges ||= part.isNew || part.hasJustGone || part.changed.length > 0;
    }
  }

  /** Call it once the news has gone to every client. */
  settle(): void {
    if (!this.#hasChanges) return;
    this.#hasChanges = false;
    this.#news = [];
    for (const part of this.#parts) Object.assign(part, { isNew: false, hasJustGone: false, changed: [] });
    // A client that comes later has to be told of those that its construction will make.
    if (this.#parts.some(({ isGone }) => isGone))
      this.#parts = this.#parts.filter(({ isGone, className }) => !isGone || className === '');
  }

  tell(occasion: Occasion, isOwner: boolean, to: Writer): void {
    if (occasion !== 'change') to.raw(this.#newsOf(occasion, isOwner));
    else if (this.#hasChanges) {
      const news = this.#news[Number(isOwner)] ?? this.#newsOf(occasion, isOwner);
      this.#news[Number(isOwner)] = news;
      to.raw(news);
    }
  }

  #newsOf(occasion: Occasion, isOwner: boolean): Uint8Array {
    const { scratch } = this;
    scratch.length = 0;
    if (occasion !== 'change') scratch.whole(Change.whole);
    for (const part of this.#parts) part.write(this.layouts.of(part.object).fields, occasion, isOwner, scratch);
    const changes = scratch.take();
    if (changes.length === 0) return changes;
    scratch.whole(News.changes);
    scratch.whole(this.id);
    scratch.chunk(changes);
    return scratch.take();
  }

  #findParts(): void {
    const { components, world } = this.actor;
    for (const each of components as readonly ActorComponent[]) {
      if (!this.layouts.replicates(each) || this.partOf(each) !== undefined) continue;
      this.#parts.push(new Part(this.#partsMade++, each, world.components.wasAddedInPlay(each) ? each.className : ''));
    }
  }
}
