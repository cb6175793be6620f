// For nodes that make an object, and have a pin for each of its Expose on Spawn variables.
import { findNamed } from '../../graph/names.js';
import { Fault } from '../../graph/problems.js';
import type { ClassSignature, Values, Variable } from '../../graph/signatures/class-signature.js';
import { type NodeShape, STEP } from '../../graph/signatures/node-signature.js';
import { type Pin, types } from '../../graph/types/pin-type.js';
import type { Value } from '../../graph/types/values.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import type { NodeContext } from '../../runtime/objects/host.js';

interface Exposed {
  readonly pins: readonly Pin[];
  adviseOn(input: string, isEdited: boolean): string | undefined;
}

export function exposedPins(made: ClassSignature, own: readonly Pin[]): Exposed | Fault {
  const exposed = [...made.variables].filter(({ exposeOnSpawn }) => exposeOnSpawn);
  const clash = exposed.find(({ name }) => findNamed(own, name));
  if (clash)
    return new Fault(
      `${made.name} exposes ${clash.name} on spawn, but this node has a pin of that name. Rename the variable.`,
    );
  return {
    pins: exposed.map((variable) => ({
      name: variable.name,
      formerNames: variable.formerNames,
      type: variable.type,
      default: made.defaultOf(variable),
    })),
    adviseOn: (input, isEdited) =>
      made.variables.has(input)
        ? `Turn on Expose on Spawn${isEdited ? '' : ' ("exposeOnSpawn")'} for that variable of ${made.name}.`
        : undefined,
  };
}

/** The pins of a node that takes only a class, besides the exposed variables. */
export const makingPins = (className: string, chosen: string | null, exposed: readonly Pin[]): NodeShape<never> => ({
  ...STEP,
  inputs: [{ name: 'Class', type: types.class(className), default: chosen }, ...exposed],
  outputs: [{ name: 'ReturnValue', type: types.object(className) }],
});

export function makingShape(made: ClassSignature, isChosen: boolean): NodeShape<ClassSignature> | Fault {
  const exposed = exposedPins(made, makingPins(made.name, null, []).inputs ?? []);
  if (exposed instanceof Fault) return exposed;
  return {
    ...makingPins(made.name, isChosen ? made.name : null, exposed.pins),
    subject: made,
    adviseOn: exposed.adviseOn,
  };
}

/** `make` gets what the node's own pins hold, and then the values for the variables. */
export function callWithExposed<Own extends unknown[]>(
  emit: NodeEmitter<ClassSignature>,
  name: string,
  own: readonly Pin[],
  make: (own: Own, values: Values, context: NodeContext) => unknown,
): void {
  // A pin that is left alone keeps the default of the class that is made, which may be a subclass of this one.
  const inputs = emit.inputs.filter((pin, index) => index < own.length || emit.node.feeds.has(pin));
  const given = inputs.slice(own.length).map((pin) => emit.subject.variables.get(pin.name) as Variable);
  const run = (...parameters: unknown[]): unknown => {
    const values = new Map(given.map((variable, index) => [variable, parameters[own.length + index] as Value]));
    return make(parameters as Own, values, parameters.at(-1) as NodeContext);
  };
  emit.callNative(
    { name, inputs, outputs: emit.outputPins, pure: false, raw: true, run },
    emit.read(inputs),
    emit.outputs(),
  );
  emit.proceed();
}
