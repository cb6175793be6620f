// Live editing gives a living object the class that a new build has made of its Blueprint.
import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import { typeName } from '../../graph/types/pin-type.js';
import { readAt, writeAt } from '../bytecode/value-layout.js';
import type { Slot } from '../compiler/ir.js';
import { type Listener, listenerFault } from './dispatchers.js';
import type { ScriptClass } from './script-class.js';
import type { ScriptObject } from './script-object.js';

type Held = Slot['holds'];

/** What the old class holds in slots, each with its match in the new: the one with the same name and type. */
function matches(from: ScriptClass, to: ScriptClass): (readonly [Held, Held])[] {
  const variables = [...from.signature.variables].map((old): [Held, Held | undefined] => [
    old,
    to.signature.variables.get(old.name),
  ]);
  const kept = Array.from(from.kept, ([name, old]): [Held, Held | undefined] => [old, to.kept.get(name)]);
  return [...variables, ...kept].flatMap(([old, next]) =>
    next && old.kind !== 'property' && next.kind === old.kind && typeName(next.type) === typeName(old.type)
      ? [[old, next] as const]
      : [],
  );
}

/** Gives a function that moves objects of one class to another. What has no match starts from its default. */
export function classChange(from: ScriptClass, to: ScriptClass): (object: ScriptObject) => void {
  const pairs = matches(from, to);
  return (object) => {
    const { numberSlots, referenceSlots } = object;
    object.scriptClass = to;
    to.resetSlots(object);
    for (const [old, next] of pairs) {
      const value = readAt(numberSlots, referenceSlots, from.slotOf(old), old.type);
      writeAt(object.numberSlots, object.referenceSlots, to.slotOf(next), next.type, value);
    }
    to.host.recorder?.witness(object);
  };
}

/**
 * Call it once every object has its new class. Listeners stay with the dispatcher of the same name, if they still fit.
 * Bound events are dropped, to be bound again as the new classes say.
 */
export function reviseListeners(object: ScriptObject): void {
  const { boundListeners, scriptClass } = object;
  if (!boundListeners) return;
  const stays = (listener: Listener, dispatcher: FunctionSignature): boolean => {
    if (typeof listener === 'function') return true;
    const event = (listener.target as ScriptObject).scriptClass.functions.get(listener.name)?.signature;
    return event !== undefined && !event.boundTo && !listenerFault(event, dispatcher, scriptClass.host.catalog);
  };
  object.boundListeners = new Map();
  for (const [{ name }, listeners] of boundListeners) {
    const dispatcher = scriptClass.signature.dispatchers.get(name);
    if (dispatcher)
      object.boundListeners.set(
        dispatcher,
        listeners.filter((each) => stays(each, dispatcher)),
      );
  }
}
