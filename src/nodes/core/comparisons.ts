import { type PinType, types } from '../../graph/types/pin-type.js';
import { valuesEqual } from '../../graph/types/type-table.js';
import type { Value } from '../../graph/types/values.js';
import { bankOf, widthOf } from '../../runtime/bytecode/value-layout.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { isNumber, operator } from './operand-types.js';

/** The comparisons that have an instruction, and how each is done for the types that it cannot take. */
const TESTS = {
  Less: (a: Value, b: Value): boolean => (a as bigint) < (b as bigint),
  LessEqual: (a: Value, b: Value): boolean => (a as bigint) <= (b as bigint),
  Equal: valuesEqual,
  NotEqual: (a: Value, b: Value, type: PinType): boolean => !valuesEqual(a, b, type),
};

const UNREAL_NAMES = new Map([
  ['Equal', ['EqualEqual_*', 'K2Node_EnumEquality']],
  ['NotEqual', ['NotEqual_*', 'K2Node_EnumInequality']],
]);

function comparison(name: string, sign: string, test: keyof typeof TESTS, doc: string): NodeDefinition {
  const isOrdering = test.startsWith('Less');
  return defineIntrinsic<PinType>({
    name,
    category: 'Compare',
    doc,
    symbol: sign,
    keywords: [sign],
    unreal: UNREAL_NAMES.get(name) ?? [`${name}_*`],
    ...operator({ result: types.bool, accepts: (type) => !isOrdering || isNumber(type) }),
    lower(emit) {
      const type = emit.subject;
      const read = emit.read();
      // A > B is B < A.
      const operands = name === test ? read : read.toReversed();
      const outputs = emit.outputs();
      if (bankOf(type) === 'number' && widthOf(type) === 1) emit.op(test, ...outputs, ...operands);
      else
        emit.callNative(
          rawNative(test, [type, type], types.bool, (a: Value, b: Value) => TESTS[test](a, b, type)),
          operands,
          outputs,
        );
    },
  });
}

export const Less = comparison('Less', '<', 'Less', 'Whether A is less than B.');
export const LessEqual = comparison('LessEqual', '<=', 'LessEqual', 'Whether A is at most B.');
export const Greater = comparison('Greater', '>', 'Less', 'Whether A is more than B.');
export const GreaterEqual = comparison('GreaterEqual', '>=', 'LessEqual', 'Whether A is at least B.');
export const Equal = comparison(
  'Equal',
  '==',
  'Equal',
  'Whether A and B are the same. Letter case counts in strings, but not in names.',
);
export const NotEqual = comparison(
  'NotEqual',
  '!=',
  'NotEqual',
  'Whether A and B differ. Letter case counts in strings, but not in names.',
);
