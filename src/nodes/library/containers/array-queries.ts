import type { NodeContext } from '../../../framework/node-context.js';
import { type PinType, types } from '../../../graph/types/pin-type.js';
import { valuesEqual, zeroOf } from '../../../graph/types/type-table.js';
import { ListValue, share, type Value } from '../../../graph/types/values.js';
import type { ScriptObject } from '../../../runtime/objects/script-object.js';
import { isNumber } from '../../core/operand-types.js';
import { arrayNode, givesBool, givesInt, takesItem } from './container-node.js';

const NUMBERS = { named: 'an array of numbers', accepts: isNumber };

const indexOf = ({ items }: ListValue, item: Value, type: PinType): number =>
  items.findIndex((each) => valuesEqual(each, item, type));

export const ArrayContains = arrayNode({
  name: 'ArrayContains',
  label: 'Contains Item',
  doc: 'Whether an array has an item that equals this one.',
  keywords: ['has', 'includes'],
  inputs: takesItem,
  outputs: givesBool,
  run: (type) => (array: ListValue, item: Value) => indexOf(array, item, type.item) >= 0,
});

export const ArrayFind = arrayNode({
  name: 'ArrayFind',
  label: 'Find Item',
  doc: 'The index of the first item that equals this one, or -1 if there is none.',
  keywords: ['search', 'indexof'],
  inputs: takesItem,
  outputs: givesInt,
  run: (type) => (array: ListValue, item: Value) => indexOf(array, item, type.item),
});

export const ArrayLastIndex = arrayNode({
  name: 'ArrayLastIndex',
  label: 'Last Index',
  doc: 'The index of the last item of an array, or -1 if it is empty.',
  keywords: ['end'],
  outputs: givesInt,
  run:
    () =>
    ({ items }: ListValue) =>
      items.length - 1,
});

export const ArrayIsValidIndex = arrayNode({
  name: 'ArrayIsValidIndex',
  label: 'Is Valid Index',
  doc: 'Whether an array has an item at an index.',
  keywords: ['bounds', 'range'],
  inputs: () => ({ Index: types.int }),
  outputs: givesBool,
  run:
    () =>
    ({ items }: ListValue, index: number) =>
      index >= 0 && index < items.length,
});

export const ArrayIsEmpty = arrayNode({
  name: 'ArrayIsEmpty',
  label: 'Is Empty',
  doc: 'Whether an array has no items.',
  keywords: ['none'],
  outputs: givesBool,
  run:
    () =>
    ({ items }: ListValue) =>
      items.length === 0,
});

export const ArrayIsNotEmpty = arrayNode({
  name: 'ArrayIsNotEmpty',
  label: 'Is Not Empty',
  doc: 'Whether an array has any item.',
  keywords: ['any'],
  outputs: givesBool,
  run:
    () =>
    ({ items }: ListValue) =>
      items.length > 0,
});

export const ArrayIdentical = arrayNode({
  name: 'ArrayIdentical',
  label: 'Identical',
  doc: 'Whether two arrays have equal items in the same order.',
  keywords: ['same', 'compare'],
  inputs: (type) => ({ Other: type }),
  outputs: givesBool,
  run: (type) => (array: ListValue, other: ListValue) => valuesEqual(array, other, type),
});

export const ArrayRandom = arrayNode({
  name: 'ArrayRandom',
  label: 'Random Array Item',
  doc: 'An item picked at random, with its index. An empty array gives zero and -1.',
  keywords: ['pick', 'choose'],
  random: true,
  outputs: ({ item }) => ({ Item: item, Index: types.int }),
  run:
    (type) =>
    ({ items }: ListValue, { world }: NodeContext) => {
      if (items.length === 0) return { Item: zeroOf(type.item), Index: -1 };
      const index = world.services.random.integer(0, items.length - 1);
      return { Item: share(items[index]), Index: index };
    },
});

export const ArraySum = arrayNode({
  name: 'ArraySum',
  label: 'Sum of Array',
  doc: 'All the numbers in an array added up. Bytes add up to an int.',
  keywords: ['total'],
  only: NUMBERS,
  outputs: ({ item }) => ({ ReturnValue: item.kind === 'byte' ? types.int : item }),
  run:
    ({ item }) =>
    ({ items }: ListValue) => {
      if (item.kind === 'int64')
        return BigInt.asIntN(
          64,
          (items as bigint[]).reduce((sum, each) => sum + each, 0n),
        );
      return (items as number[]).reduce((sum, each) => (item.kind === 'float' ? sum + each : (sum + each) | 0), 0);
    },
});

export const ArrayFilter = arrayNode({
  name: 'ArrayFilter',
  unreal: ['FilterArray'],
  label: 'Filter Array',
  doc: 'A new array of the objects that are of a class. It leaves out None and those that are destroyed.',
  keywords: ['class', 'type'],
  effect: 'builds',
  only: { named: 'an array of objects', accepts: ({ kind }) => kind === 'object' },
  inputs: () => ({ FilterClass: types.class('Object') }),
  outputs: (type) => ({ ReturnValue: type }),
  run:
    () =>
    ({ items }: ListValue, className: string | null) =>
      new ListValue(
        (items as (ScriptObject | null)[]).filter((each) => className !== null && each?.isValid && each.isA(className)),
      ),
});
