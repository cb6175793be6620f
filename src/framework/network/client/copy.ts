import type { Actor } from '../../actors/actor.js';
import type { ActorComponent } from '../../components/actor-component.js';
import type { WorldObject } from '../../world-object.js';
import type { Anchor } from '../references.js';

/** The last value that the server sent for a field. */
export interface Slot {
  readonly holder: WorldObject;
  readonly index: number;
  bytes: Uint8Array;
  /** What its references hang on. It is read again when one of those comes to this machine. */
  anchors: readonly Anchor[];
}

export interface CopiedPart {
  readonly object: WorldObject;
  readonly slots: Slot[];
}

/** An actor on a client that the server is sending. */
export class Copy {
  isOwned = false;
  /** By their numbers. The actor is 0. */
  readonly parts = new Map<number, CopiedPart>();

  constructor(
    readonly id: number,
    readonly actor: Actor,
  ) {
    this.parts.set(0, { object: actor, slots: [] });
  }

  partOf(object: WorldObject): number | undefined {
    return [...this.parts].find(([, part]) => part.object === object)?.[0];
  }

  /** Finds the component that construction made, or else adds it. Gives it if it is new to this copy. */
  meet(number: number, name: string, className: string, added: WeakSet<ActorComponent>): ActorComponent | undefined {
    if (this.parts.has(number)) return undefined;
    const { actor } = this;
    const { components, services } = actor.world;
    const isAdded = className !== '';
    const known = actor.components.find(
      (each) => each.name === name && (isAdded ? added.has(each) : !components.wasAddedInPlay(each)),
    );
    const signature = services.catalog.classes.get(className);
    const object = known ?? (signature && components.add(actor, { signature, values: new Map(), name }));
    if (!object) return undefined;
    if (isAdded) added.add(object);
    object.replicates = true;
    this.parts.set(number, { object, slots: [] });
    return object;
  }
}
