import type { InputRules } from '../../graph/input/input-mappings.js';
import { callEvent, runEventWithNumber } from '../../runtime/machine/events.js';
import type { Actor } from '../actors/actor.js';
import type { WorldObject } from '../world-object.js';

/** An input event of a Blueprint, or a function from code, listening on behalf of one object. */
export interface Binding extends InputRules {
  readonly object: WorldObject;
  /** Gets an axis's value, or 1 for Pressed and 0 for Released, with the key. */
  fire(value: number, key: string): void;
  /** It is an event of the object's Blueprint. */
  readonly isEvent?: boolean;
  isRemoved?: boolean;
}

function eventsOf(object: WorldObject): Binding[] {
  return object.scriptClass.inputEvents.map((event) => {
    const rules = event.signature.hears as InputRules;
    const fire: Binding['fire'] =
      rules.trigger.kind === 'axis'
        ? (value) => runEventWithNumber(event, object, value)
        : (value, key) => callEvent(event, object, [value === 1, key]);
    return { ...rules, object, fire, isEvent: true };
  });
}

/** What each object listens to. An object gets an entry only once input reaches it or code binds to it. */
export class Bindings {
  readonly #byObject = new Map<WorldObject, readonly Binding[]>();

  /** The actor's own, and then its components'. */
  of(actor: Actor): readonly Binding[] {
    let all = this.#own(actor);
    for (const component of actor.components)
      if (component.scriptClass.inputEvents.length > 0 && component.isRegistered)
        all = [...all, ...this.#own(component)];
    return all;
  }

  /** Returns a function that removes it. */
  add(binding: Binding): () => void {
    const { object } = binding;
    if (object.isValid) this.#byObject.set(object, [...this.#own(object), binding]);
    return () => {
      binding.isRemoved = true;
      const left = this.#byObject.get(object)?.filter((each) => each !== binding);
      if (left) this.#byObject.set(object, left);
    };
  }

  /** Call it when an object's class has been replaced. */
  revise(object: WorldObject): void {
    const fromCode = this.#byObject.get(object)?.filter(({ isEvent }) => !isEvent);
    if (fromCode) this.#byObject.set(object, [...eventsOf(object), ...fromCode]);
  }

  forget(object: WorldObject): void {
    this.#byObject.delete(object);
  }

  #own(object: WorldObject): readonly Binding[] {
    const known = this.#byObject.get(object);
    if (known) return known;
    const events = eventsOf(object);
    this.#byObject.set(object, events);
    return events;
  }
}
