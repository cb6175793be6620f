import { Fault } from '../../graph/problems.js';
import { type NodeShape, STEP } from '../../graph/signatures/node-signature.js';
import { type PinType, typeName, types } from '../../graph/types/pin-type.js';
import { type CodeBuilder, constant } from '../../runtime/compiler/code-builder.js';
import type { Operand, Register } from '../../runtime/compiler/ir.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { isNumber } from './operand-types.js';

const VALUE = 'Value';

const pinsFor = (type: PinType): NodeShape<undefined> => ({
  ...STEP,
  inputs: [{ name: VALUE, type }],
  outputs: [{ name: 'Result', type }],
  changes: VALUE,
});

function plus(code: CodeBuilder, value: Operand, step: number): Register {
  const { type } = value;
  if (type.kind === 'int64') {
    const add = (whole: bigint): bigint => BigInt.asIntN(64, whole + BigInt(step));
    return code.callNative(rawNative('StepInt64', [type], type, add), [value])[0];
  }
  const sum = code.compute(type.kind === 'float' ? 'Add' : 'AddInt', type, value, constant(step, types.int));
  return type.kind === 'byte' ? code.compute('WrapByte', type, sum) : sum;
}

function stepBy(name: string, step: number, sign: string, doc: string): NodeDefinition {
  return defineIntrinsic({
    name,
    category: 'Variables',
    doc,
    keywords: [sign, 'count'],
    unreal: ['Int', 'Float'].map((type) => `StandardMacros.${name}${type}`),
    typedBy: [VALUE],
    outline: pinsFor(types.wildcard),
    shape(_node, _scope, wired) {
      const type = wired(VALUE);
      if (!type) return new Fault(`${name} has nothing to change. Wire a variable into "Value".`);
      return isNumber(type)
        ? pinsFor(type)
        : new Fault(`${name} does not work on ${typeName(type)}. Wire in a number.`);
    },
    lower(emit) {
      const result = plus(emit, emit.read()[0], step);
      emit.placeOf(emit.inputs[0])?.write(result);
      emit.move(emit.outputs()[0], result);
      emit.proceed();
    },
  });
}

export const Increment = stepBy('Increment', 1, '++', 'Adds 1 to a variable, and gives its new value.');
export const Decrement = stepBy('Decrement', -1, '--', 'Takes 1 from a variable, and gives its new value.');
