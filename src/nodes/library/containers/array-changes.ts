import type { NodeContext } from '../../../framework/node-context.js';
import { nameKey } from '../../../graph/names.js';
import { isTextual, types } from '../../../graph/types/pin-type.js';
import { checkSize } from '../../../graph/types/traits.js';
import { valuesEqual, zeroOf } from '../../../graph/types/type-table.js';
import { type ListValue, share, type Value } from '../../../graph/types/values.js';
import { isInside } from '../../core/array-pins.js';
import { isNumber } from '../../core/operand-types.js';
import { arrayNode, givesBool, givesInt, takesItem } from './container-node.js';

const effect = 'changes';

function grow(items: Value[], length: number, zero: Value): void {
  checkSize(length, 'items');
  while (items.length < length) items.push(share(zero));
}

function swap(items: Value[], first: number, second: number): void {
  [items[first], items[second]] = [items[second], items[first]];
}

export const ArrayAddUnique = arrayNode({
  name: 'ArrayAddUnique',
  label: 'Add Unique',
  doc: 'Puts an item at the end of an array and gives its index, or gives -1 if the array already has it.',
  keywords: ['push', 'distinct'],
  effect,
  inputs: takesItem,
  outputs: givesInt,
  run:
    (type) =>
    ({ items }: ListValue, item: Value) => {
      if (items.some((each) => valuesEqual(each, item, type.item))) return -1;
      checkSize(items.length + 1, 'items');
      return items.push(item) - 1;
    },
});

export const ArrayAppend = arrayNode({
  name: 'ArrayAppend',
  label: 'Append Array',
  doc: 'Puts all the items of another array at the end of an array.',
  keywords: ['concat', 'extend'],
  effect,
  inputs: (type) => ({ SourceArray: type }),
  run:
    () =>
    ({ items }: ListValue, source: ListValue) => {
      checkSize(items.length + source.items.length, 'items');
      for (const item of source.items) items.push(share(item));
    },
});

export const ArrayInsert = arrayNode({
  name: 'ArrayInsert',
  label: 'Insert',
  doc: 'Puts an item at an index, which may be the length of the array. Those after it move down.',
  keywords: ['splice', 'prepend'],
  effect,
  inputs: ({ item }) => ({ Item: item, Index: types.int }),
  run: () => (array: ListValue, item: Value, index: number, context: NodeContext) => {
    if (index !== array.items.length && !isInside(array, index, 'nothing was inserted', context)) return;
    checkSize(array.items.length + 1, 'items');
    array.items.splice(index, 0, item);
  },
});

export const ArrayRemoveItem = arrayNode({
  name: 'ArrayRemoveItem',
  label: 'Remove Item',
  doc: 'Takes out every item that equals this one, and says whether there was any.',
  keywords: ['delete'],
  effect,
  inputs: takesItem,
  outputs: givesBool,
  run:
    (type) =>
    ({ items }: ListValue, item: Value) => {
      const before = items.length;
      let kept = 0;
      for (const each of items) if (!valuesEqual(each, item, type.item)) items[kept++] = each;
      items.length = kept;
      return kept < before;
    },
});

export const ArraySetElement = arrayNode({
  name: 'ArraySetElement',
  unreal: ['Array_Set'],
  label: 'Set Array Elem',
  doc: 'Replaces the item at an index. With Size to Fit, an array that is too short is first filled up with zeros.',
  keywords: ['replace', 'assign'],
  effect,
  inputs: ({ item }) => ({ Index: types.int, Item: item, SizeToFit: types.bool }),
  run: (type) => (array: ListValue, index: number, item: Value, fits: boolean, context: NodeContext) => {
    if (fits && index >= array.items.length) grow(array.items, index + 1, zeroOf(type.item));
    if (isInside(array, index, 'nothing was set', context)) array.items[index] = item;
  },
});

export const ArrayClear = arrayNode({
  name: 'ArrayClear',
  label: 'Clear',
  doc: 'Takes all the items out of an array.',
  keywords: ['empty', 'reset'],
  effect,
  run:
    () =>
    ({ items }: ListValue) => {
      items.length = 0;
    },
});

export const ArrayResize = arrayNode({
  name: 'ArrayResize',
  label: 'Resize',
  doc: 'Cuts an array down to a size, or fills it up with zeros.',
  keywords: ['length', 'truncate'],
  effect,
  inputs: () => ({ Size: types.int }),
  run:
    (type) =>
    ({ items }: ListValue, size: number, context: NodeContext) => {
      if (size < 0)
        context.warn(`An array cannot have the size ${size}, so it was left as it is. Use 0 or more.`, 'size');
      else if (size <= items.length) items.length = size;
      else grow(items, size, zeroOf(type.item));
    },
});

export const ArrayReverse = arrayNode({
  name: 'ArrayReverse',
  label: 'Reverse',
  doc: 'Puts the items of an array in the opposite order.',
  keywords: ['flip', 'backwards'],
  effect,
  run:
    () =>
    ({ items }: ListValue) =>
      void items.reverse(),
});

export const ArraySwap = arrayNode({
  name: 'ArraySwap',
  label: 'Swap Array Elements',
  doc: 'Makes the items at two indexes change places.',
  keywords: ['exchange'],
  effect,
  inputs: () => ({ FirstIndex: types.int, SecondIndex: types.int }),
  run: () => (array: ListValue, first: number, second: number, context: NodeContext) => {
    if ([first, second].every((index) => isInside(array, index, 'nothing was swapped', context)))
      swap(array.items, first, second);
  },
});

export const ArrayShuffle = arrayNode({
  name: 'ArrayShuffle',
  label: 'Shuffle',
  doc: 'Puts the items of an array in a random order.',
  keywords: ['random', 'mix'],
  effect,
  run:
    () =>
    ({ items }: ListValue, { world }: NodeContext) => {
      for (let last = items.length - 1; last > 0; last--) swap(items, last, world.services.random.integer(0, last));
    },
});

export const ArraySort = arrayNode({
  name: 'ArraySort',
  label: 'Sort',
  doc: 'Puts numbers in order, or text in the order of its character codes without regard to letter case.',
  keywords: ['order', 'alphabetical'],
  effect,
  only: { named: 'an array of numbers, strings or names', accepts: (item) => isNumber(item) || isTextual(item) },
  inputs: () => ({ Descending: types.bool }),
  run:
    (type) =>
    ({ items }: ListValue, descending: boolean) => {
      const sign = descending ? -1 : 1;
      const ranked = items.map((item) => ({
        item,
        rank: isTextual(type.item) ? nameKey(item as string) : (item as number),
      }));
      ranked.sort((a, b) => sign * (Number(a.rank > b.rank) - Number(a.rank < b.rank)));
      for (const [index, { item }] of ranked.entries()) items[index] = item;
    },
});
