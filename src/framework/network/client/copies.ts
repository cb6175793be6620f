import { Refusal } from '../../../graph/problems.js';
import { localBodyOf } from '../../../graph/signatures/class-signature.js';
import { callEvent } from '../../../runtime/machine/events.js';
import type { Actor } from '../../actors/actor.js';
import type { ActorComponent } from '../../components/actor-component.js';
import { SceneComponent } from '../../components/scene-component.js';
import type { Level } from '../../world/level.js';
import type { World } from '../../world/world.js';
import type { WorldObject } from '../../world-object.js';
import { type Dialect, Reader } from '../bytes.js';
import type { Layouts } from '../fields.js';
import { type Call, Change, unpackInputs } from '../protocol.js';
import { type Anchor, type Directory, isOfLevel, keyOf, packReference, unpackReference } from '../references.js';
import { Copy } from './copy.js';
import type { Gliding } from './gliding.js';
import type { Arrival, Update } from './updates.js';
import { Values } from './values.js';

/** The actors that the server is sending to one of a client's worlds. */
export class Copies implements Directory {
  readonly dialect: Dialect;
  readonly #byId = new Map<number, Copy>();
  readonly #byActor = new Map<Actor, Copy>();
  /** The components that were added here because the server has them. */
  readonly #added = new WeakSet<ActorComponent>();
  readonly #values: Values;

  constructor(
    readonly world: World,
    private readonly layouts: Layouts,
    private readonly gliding: Gliding,
    /** Gets each actor that is spawned for the server, before it is constructed. */
    private readonly spawned: WeakSet<Actor>,
  ) {
    this.dialect = {
      scope: world.services.catalog,
      pack: (object, to) => packReference(object, to, this),
      unpack: (from) => unpackReference(from, this),
    };
    this.#values = new Values(layouts, this.dialect, gliding);
  }

  of(actor: Actor): Copy | undefined {
    return this.#byActor.get(actor);
  }

  idOf(actor: Actor): number | undefined {
    return this.of(actor)?.id;
  }

  actorWith(id: number): Actor | undefined {
    return this.#byId.get(id)?.actor;
  }

  /** What the client has added by itself may have the name of something else on the server. */
  componentOf({ components }: Actor, name: string): ActorComponent | undefined {
    return components.find(
      (each) => each.name === name && (this.#added.has(each) || !this.world.components.wasAddedInPlay(each)),
    );
  }

  note(anchor: Anchor): void {
    this.#values.note(anchor);
  }

  forgetLevel(level: Level): void {
    for (const copy of this.#byId.values()) if (copy.actor.level === level && isOfLevel(copy.actor)) this.#forget(copy);
  }

  /** After seamless travel. */
  forgetEnded(): void {
    for (const copy of this.#byId.values()) if (!copy.actor.isValid) this.#forget(copy);
  }

  /** Construction, first values and RepNotifies. Gives the rest: BeginPlay, calls, and the ends of those that are gone. */
  apply(update: Update): () => void {
    const { destruction, lifecycle } = this.world;
    for (const actor of update.destroyed) if (actor && !lifecycle.playing.has(actor)) destruction.discard(actor);
    const arrived = update.arrivals.flatMap((arrival) => this.#arrive(arrival) ?? []);
    for (const key of update.levelsSent) this.#values.wake(key);
    for (const [id, isOwned] of update.owned) Object.assign(this.#byId.get(id) ?? {}, { isOwned });
    const added = update.changes.flatMap(([id, bytes]) => this.#change(this.#byId.get(id), bytes));
    const notify = this.#values.write();
    this.gliding.settle(update.frameSeconds);
    notify();
    for (const component of added) component.register();
    return () => {
      for (const { actor } of arrived) if (!isOfLevel(actor)) lifecycle.beginPlay(actor);
      for (const call of update.calls) this.#call(call);
      for (const id of update.gone) this.#remove(this.#byId.get(id));
      for (const actor of update.destroyed) if (actor) destruction.discard(actor);
    };
  }

  #arrive(arrival: Arrival): Copy | undefined {
    this.#remove(this.#byId.get(arrival.id));
    const adopt = (actor: Actor): void => {
      const copy = new Copy(arrival.id, actor);
      actor.replicates = true;
      this.#byId.set(copy.id, copy);
      this.#byActor.set(actor, copy);
      this.#values.wake(copy.id);
    };
    if (!('placed' in arrival)) {
      const { className, name, transform } = arrival;
      const signature = this.world.services.catalog.classes.get(className);
      if (!signature?.isA('Actor') || signature.onePerLevel) throw new Refusal('It names no class of actor.');
      const actor = this.world.spawning.spawnCopy(signature, name, transform, (made) => {
        this.spawned.add(made);
        adopt(made);
      });
      this.world.players.adopt(actor);
    } else if (arrival.placed && arrival.placed.lifeStage !== 'unfinished') adopt(arrival.placed);
    return this.#byId.get(arrival.id);
  }

  /** Gives the components that it has added. */
  #change(copy: Copy | undefined, bytes: Uint8Array): ActorComponent[] {
    const added: ActorComponent[] = [];
    if (!copy?.actor.isValid) return added;
    const from = new Reader(bytes, this.dialect);
    const { components } = copy.actor;
    const lost = new Set<WorldObject>(
      bytes[0] === Change.whole ? components.filter((each) => this.#added.has(each)) : [],
    );
    for (let number = 0; !from.isDone; ) {
      const kind = from.whole();
      if (kind === Change.part || kind === Change.newPart) number = from.whole();
      const met = kind === Change.newPart ? copy.meet(number, from.text(), from.text(), this.#added) : undefined;
      if (met) this.#values.wake(isOfLevel(copy.actor) ? keyOf(copy.actor.level) : copy.id);
      if (met && this.#added.has(met)) added.push(met);
      const part = copy.parts.get(number);
      const value = kind >= Change.field ? from.chunk() : undefined;
      if (!part) continue;
      if (value) this.#values.set(part, kind - Change.field, value);
      if (kind === Change.partGone && number > 0) lost.add(part.object);
      else lost.delete(part.object);
    }
    for (const each of lost) this.#removePart(copy, each as ActorComponent);
    return added;
  }

  #removePart(copy: Copy, component: ActorComponent): void {
    const number = copy.partOf(component) ?? -1;
    const part = copy.parts.get(number);
    if (part) this.#values.forget(part);
    copy.parts.delete(number);
    component.destroy();
  }

  #call({ id, part, event: index, inputs }: Call): void {
    const target = this.#byId.get(id)?.parts.get(part)?.object;
    const event = target && this.layouts.of(target).events[index];
    const code = event && target.scriptClass.functions.get(localBodyOf(event).name);
    if (code && target.isValid) callEvent(code, target, unpackInputs(event, inputs, this.dialect));
  }

  #remove(copy: Copy | undefined): void {
    if (!copy) return;
    // It is still the server's while its EndPlay runs.
    if (!isOfLevel(copy.actor)) this.world.destruction.discard(copy.actor);
    this.#forget(copy);
  }

  #forget({ id, actor, parts }: Copy): void {
    this.#byId.delete(id);
    this.#byActor.delete(actor);
    for (const part of parts.values()) this.#values.forget(part);
    for (const each of actor.components) if (each instanceof SceneComponent) this.gliding.freeze(each);
  }
}
