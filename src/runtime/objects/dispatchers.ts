// A dispatcher's listeners belong to the instance. Each list is replaced and never changed, so a broadcast that is
// under way keeps the snapshot that it began with.
import { sameName } from '../../graph/names.js';
import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import { conversionOf } from '../../graph/types/conversions.js';
import { typeName } from '../../graph/types/pin-type.js';
import type { ValueScope } from '../../graph/types/traits.js';
import { type EventValue, share, type Value } from '../../graph/types/values.js';
import type { ScriptFunction } from './script-function.js';
import type { ScriptObject } from './script-object.js';

/** An event of a Blueprint, or a function in code. */
export type Listener = EventValue | ((values: readonly Value[]) => void);

/** How a listener's event is entered: as an event of its own, or beneath the graph that is running. */
type Enter = (callee: ScriptFunction, self: ScriptObject, values: readonly Value[]) => unknown;

const isDestroyed = (listener: Listener): boolean =>
  typeof listener !== 'function' && (listener.target as ScriptObject).pendingKill;

const sameListener = (a: Listener, b: Listener): boolean =>
  typeof a === 'function' || typeof b === 'function' ? a === b : a.target === b.target && sameName(a.name, b.name);

/** Why an event cannot listen to a dispatcher, if it cannot. It may leave out inputs at the end. */
export function listenerFault(
  event: FunctionSignature,
  dispatcher: FunctionSignature,
  classes: ValueScope,
): string | undefined {
  const fits = event.inputs.every(({ type, byReference }, index) => {
    const given = dispatcher.inputs[index];
    return given && !byReference && conversionOf(given.type, type, classes) === 'none';
  });
  if (fits) return undefined;
  const given = dispatcher.inputs.map(({ name, type }) => `${name} (${typeName(type)})`).join(', ') || 'nothing';
  return `${event.name} cannot listen to ${dispatcher.name}, which gives ${given}. Give the event those inputs, in that order.`;
}

/** Binding the same listener again changes nothing. */
export function bind(object: ScriptObject, dispatcher: FunctionSignature, listener: Listener): void {
  const bound = object.boundListeners?.get(dispatcher) ?? [];
  if (bound.some((other) => sameListener(other, listener))) return;
  object.boundListeners ??= new Map();
  object.boundListeners.set(dispatcher, [...bound.filter((other) => !isDestroyed(other)), listener]);
}

/** Without a listener, it unbinds them all. */
export function unbind(object: ScriptObject, dispatcher: FunctionSignature, listener?: Listener): void {
  const bound = object.boundListeners?.get(dispatcher) ?? [];
  object.boundListeners?.set(dispatcher, listener ? bound.filter((other) => !sameListener(other, listener)) : []);
}

export function broadcast(
  object: ScriptObject,
  dispatcher: FunctionSignature,
  values: readonly Value[],
  enter: Enter,
): void {
  for (const value of values) share(value);
  for (const listener of object.boundListeners?.get(dispatcher) ?? []) {
    if (typeof listener === 'function') {
      listener(values);
    } else if (!isDestroyed(listener)) {
      const target = listener.target as ScriptObject;
      const event = target.scriptClass.functions.get(listener.name);
      if (event) enter(event, target, values);
    }
  }
}
