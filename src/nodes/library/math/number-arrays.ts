import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { formulas } from '../formula.js';

const category = 'Math';
const float = formulas(category, pin.float);

function extreme(end: 'Min' | 'Max', kind: 'Int' | 'Float'): NativeNode {
  const number = kind === 'Int' ? pin.int : pin.float;
  const [indexPin, valuePin] = [`IndexOf${end}Value`, `${end}Value`];
  return defineNode({
    name: `${end}Of${kind}Array`,
    label: `${end} of ${kind} Array`,
    unreal: kind === 'Int' ? [{ name: `${end}OfByteArray`, pins: { ByteArray: 'IntArray' } }] : [],
    category,
    doc: `The ${end === 'Min' ? 'smallest' : 'largest'} number in an array and its first index, which is -1 if the array is empty.`,
    keywords: end === 'Min' ? ['minimum', 'lowest'] : ['maximum', 'highest'],
    pure: true,
    inputs: [pin.array(number(`${kind}Array`))],
    outputs: [pin.int(indexPin), number(valuePin)],
    run(items) {
      let best = -1;
      for (const [index, item] of items.entries()) {
        if (best < 0 || (end === 'Min' ? item < items[best] : item > items[best])) best = index;
      }
      return { [indexPin]: best, [valuePin]: items[best] ?? 0 };
    },
  });
}

export const MinOfIntArray = extreme('Min', 'Int');
export const MaxOfIntArray = extreme('Max', 'Int');
export const MinOfFloatArray = extreme('Min', 'Float');
export const MaxOfFloatArray = extreme('Max', 'Float');

export const AverageOfIntArray = float(
  'Average of Int Array',
  'The mean of the numbers in an array, or 0 if it is empty.',
  ['mean'],
  [pin.array(pin.int('IntArray'))],
  (items) => items.reduce((sum, item) => sum + item, 0) / Math.max(1, items.length),
);
