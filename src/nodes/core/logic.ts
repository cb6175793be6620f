import { types } from '../../graph/types/pin-type.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { combining } from './lettered-pins.js';

function junction(name: 'And' | 'Or', sign: string, doc: string): NodeDefinition {
  return defineIntrinsic({
    name,
    category: 'Logic',
    doc: `${doc} All of them are evaluated.`,
    symbol: name.toUpperCase(),
    keywords: [sign],
    unreal: [`Boolean${name}`],
    ...combining(types.bool),
    lower(emit) {
      const [first, second = first, ...rest] = emit.read();
      const [result] = emit.outputs();
      emit.op(name, result, first, second);
      for (const operand of rest) emit.op(name, result, result, operand);
    },
  });
}

export const And = junction('And', '&&', 'Whether every input is true.');
export const Or = junction('Or', '||', 'Whether any input is true.');

export const Not = defineIntrinsic({
  name: 'Not',
  unreal: ['Not_PreBool'],
  category: 'Logic',
  doc: 'True if A is false, and false if it is true.',
  symbol: 'NOT',
  keywords: ['!', 'invert'],
  outline: { inputs: [{ name: 'A', type: types.bool }], outputs: [{ name: 'ReturnValue', type: types.bool }] },
  lower: (emit) => emit.op('Not', ...emit.outputs(), ...emit.read()),
});
