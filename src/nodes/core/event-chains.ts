import type { NodeContext } from '../../framework/node-context.js';
import { WorldObject } from '../../framework/world-object.js';
import { type FunctionSignature, localBodyOf } from '../../graph/signatures/class-signature.js';
import { type Pin, types } from '../../graph/types/pin-type.js';
import type { Value } from '../../graph/types/values.js';
import { Block } from '../../runtime/compiler/ir.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';

export const EVENT_PIN: Pin = { name: 'Event', type: types.event };

/** Whoever calls a remote event, be it a node, a timer or code, comes in here and has the call sent where it belongs. */
function lowerRouting(emit: NodeEmitter, event: FunctionSignature): void {
  const route = (...given: [...Value[], NodeContext]): boolean => {
    const { self } = given.pop() as NodeContext;
    return !(self instanceof WorldObject) || self.world.role.route(self, event, given as Value[]);
  };
  const parameters = emit.start(event, { isQuiet: true });
  const inputs = event.inputs.map(({ type }) => type);
  const done = new Block();
  emit.onlyIf(emit.callNative(rawNative(`Route${event.name}`, inputs, types.bool, route), parameters)[0], done);
  emit.callFunction({ function: localBodyOf(event), outputs: [] }, parameters);
  emit.jump(done);
  emit.endChain(done);
}

/** An event's parameters are outputs like any other, so they belong to the instance and outlast a wait. */
export function lowerEvent(emit: NodeEmitter<FunctionSignature>): void {
  const event = emit.subject;
  if (event.runOn) lowerRouting(emit, event);
  const parameters = emit.start(localBodyOf(event));
  for (const [index, pin] of event.inputs.entries()) emit.move(emit.output(pin), parameters[index]);
  emit.proceed();
}
