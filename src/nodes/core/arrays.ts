import type { NodeContext } from '../../framework/node-context.js';
import { STEP } from '../../graph/signatures/node-signature.js';
import { type Pin, types } from '../../graph/types/pin-type.js';
import { checkSize } from '../../graph/types/traits.js';
import { zeroOf } from '../../graph/types/type-table.js';
import { type ListValue, share, type Value } from '../../graph/types/values.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { arrayLength, isInside, onArray } from './array-pins.js';
import { lowerInPlace } from './in-place.js';
import { itemPlace } from './item-place.js';
import { nativeOf } from './node-native.js';

const INDEX: Pin = { name: 'Index', type: types.int };
const WHOLE_RESULT: Pin = { name: 'ReturnValue', type: types.int };

export const ArrayAdd = defineIntrinsic({
  name: 'ArrayAdd',
  label: 'Add',
  category: 'Array',
  doc: 'Puts an item at the end of an array, and gives its index.',
  keywords: ['push'],
  ...onArray((array, type) => ({
    ...STEP,
    inputs: [array, { name: 'Item', type }],
    outputs: [WHOLE_RESULT],
    changes: array.name,
  })),
  lower: (emit) =>
    lowerInPlace(emit, ({ items }: ListValue, item: Value) => {
      checkSize(items.length + 1, 'items');
      return items.push(item) - 1;
    }),
});

export const ArrayRemoveIndex = defineIntrinsic({
  name: 'ArrayRemoveIndex',
  unreal: ['Array_Remove'],
  label: 'Remove Index',
  category: 'Array',
  doc: 'Takes out the item at an index. Those after it move up.',
  keywords: ['delete'],
  ...onArray((array) => ({ ...STEP, inputs: [array, INDEX], changes: array.name })),
  lower: (emit) =>
    lowerInPlace(emit, (array: ListValue, index: number, context: NodeContext) => {
      if (isInside(array, index, 'nothing was removed', context)) array.items.splice(index, 1);
    }),
});

function lowerCopy(emit: NodeEmitter): void {
  const zero = zeroOf(emit.outputPins[0].type);
  const get = (array: ListValue, index: number, context: NodeContext): Value =>
    share(isInside(array, index, 'the result is zero', context) ? array.items[index] : zero);
  emit.callNative(nativeOf(emit, get), emit.read(), emit.outputs());
}

export const ArrayGet = defineIntrinsic({
  name: 'ArrayGet',
  unreal: ['Array_Get'],
  label: 'Get (a copy)',
  category: 'Array',
  doc: 'A copy of the item at an index. The first is at 0.',
  keywords: ['item', 'element', 'at'],
  ...onArray((array, type) => ({ inputs: [array, INDEX], outputs: [{ name: 'ReturnValue', type }] })),
  lower: lowerCopy,
});

export const ArrayGetRef = defineIntrinsic({
  name: 'ArrayGetRef',
  unreal: ['K2Node_GetArrayItem'],
  label: 'Get (a ref)',
  category: 'Array',
  doc: 'The item itself at an index of an array variable, so that changing it changes the array.',
  keywords: ['item', 'element', 'at', 'reference'],
  ...onArray((array, type) => ({ inputs: [array, INDEX], outputs: [{ name: 'ReturnValue', type }], passesOn: true })),
  lower(emit) {
    const holder = emit.placeOf(emit.inputs[0]);
    if (holder) emit.provide(emit.outputPins[0], itemPlace(emit, holder, emit.value(INDEX)));
    else lowerCopy(emit);
  },
});

export const ArrayLength = defineIntrinsic({
  name: 'ArrayLength',
  label: 'Length',
  category: 'Array',
  doc: 'How many items an array has.',
  keywords: ['count', 'size', 'length'],
  ...onArray((array) => ({ inputs: [array], outputs: [WHOLE_RESULT] })),
  lower: (emit) => void emit.callNative(arrayLength(emit.inputs[0].type), emit.read(), emit.outputs()),
});
