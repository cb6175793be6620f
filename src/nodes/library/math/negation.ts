import { wiresInto } from '../../../graph/checks/typed-graph.js';
import { Fault } from '../../../graph/problems.js';
import { STEP } from '../../../graph/signatures/node-signature.js';
import { type PinType, types } from '../../../graph/types/pin-type.js';
import { fieldsOf } from '../../../graph/types/type-table.js';
import { constant } from '../../../runtime/compiler/code-builder.js';
import { defineIntrinsic, type NodeDefinition } from '../../../runtime/definitions/node-definition.js';

function negation(name: string, type: PinType, subtract: 'Subtract' | 'SubtractInt'): NodeDefinition {
  return defineIntrinsic({
    name,
    unreal: [{ name: `StandardMacros.${name}`, pins: { Result: 'ReturnValue' } }],
    category: 'Math',
    doc: 'Flips the sign of the variable that is wired in, and gives its new value.',
    keywords: ['-', 'minus', 'invert', 'opposite'],
    outline: { ...STEP, inputs: [{ name: 'Value', type }], outputs: [{ name: 'ReturnValue', type }], changes: 'Value' },
    check(node) {
      const [wire] = wiresInto(node);
      const wired = wire?.fields.reduce((holder, index) => fieldsOf(holder)[index].type, wire.pin.type) ?? type;
      if (wired.kind === type.kind) return undefined;
      return new Fault(`${name} changes a variable of type ${type.kind}, not ${wired.kind}. Multiply by -1 instead.`);
    },
    lower(emit) {
      const [value] = emit.read();
      const [result] = emit.outputs();
      emit.op(subtract, result, constant(0, type), value);
      emit.placeOf(emit.inputs[0])?.write(result);
      emit.proceed();
    },
  });
}

export const NegateInt = negation('NegateInt', types.int, 'SubtractInt');
export const NegateFloat = negation('NegateFloat', types.float, 'Subtract');
