import type { InputRules } from '../../graph/input/input-mappings.js';
import { keyNamed } from '../../graph/input/keys.js';
import type { Value } from '../../graph/types/values.js';
import { type Vector, type Vector2, vector } from '../../math/vector.js';
import { callEvent, runEventWithNumber } from '../../runtime/machine/events.js';
import type { ScriptFunction } from '../../runtime/objects/script-function.js';
import type { Actor } from '../actors/actor.js';
import type { WorldObject } from '../world-object.js';
import { ActionPhases, actionValue, isActuated } from './action-phases.js';
import { fingerOf } from './devices.js';

/** An input event of a Blueprint, or a function from code, listening on behalf of one object. */
export interface Binding extends InputRules {
  readonly object: WorldObject;
  /** Gets an axis's value, or 1 for Pressed and 0 for Released, with the key. */
  fire?(value: number, key: string): void;
  /** A value trigger has this instead, which gets its parts in each frame. */
  read?(reading: Vector): void;
  /** It is an event of the object's Blueprint. */
  readonly isEvent?: boolean;
  isRemoved?: boolean;
}

/** What the binding of a finger gets between Pressed and Released. */
export const MOVED = 2;

const TOUCH_EXITS = ['Released', 'Pressed', 'Moved'];

function listenerFor(event: ScriptFunction, object: WorldObject): Pick<Binding, 'fire' | 'read'> {
  const { trigger, holdSeconds } = event.signature.hears as InputRules;
  const call = (...values: Value[]): unknown => callEvent(event, object, values);
  if (trigger.kind === 'axis') return { fire: (value) => runEventWithNumber(event, object, value) };
  if (trigger.kind === 'touch') {
    const fire: Binding['fire'] = (value, name) => {
      const key = keyNamed(name);
      const { x, y } = object.world.services.devices.touches.get(key) as Vector2;
      call(TOUCH_EXITS[value], vector(x, y, 0), fingerOf(key));
    };
    return { fire };
  }
  if (trigger.kind !== 'value') return { fire: (value, key) => call(value === 1, key) };
  if (holdSeconds === undefined) return { read: call };
  const phases = new ActionPhases(holdSeconds);
  const read = (reading: Vector): void => {
    for (const phase of phases.advance(isActuated(reading), object.world.clock.realDelta))
      if (object.isValid) call(phase, actionValue(trigger, reading), phases.elapsedSeconds, phases.triggeredSeconds);
  };
  return { read };
}

const eventsOf = (object: WorldObject): Binding[] =>
  object.scriptClass.inputEvents.map((event) => ({
    ...(event.signature.hears as InputRules),
    ...listenerFor(event, object),
    object,
    isEvent: true,
  }));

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
