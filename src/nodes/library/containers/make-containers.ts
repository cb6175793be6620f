import type { NodeDocument } from '../../../graph/documents/documents.js';
import { LIMITS } from '../../../graph/limits.js';
import { Fault } from '../../../graph/problems.js';
import type { NodeShape } from '../../../graph/signatures/node-signature.js';
import { type ListType, type MapType, type PinType, typeName, types } from '../../../graph/types/pin-type.js';
import { canBeKey, valueKey } from '../../../graph/types/type-table.js';
import { ListValue, MapValue, share, type Value } from '../../../graph/types/values.js';
import { defineIntrinsic, type NodeDefinition } from '../../../runtime/definitions/node-definition.js';
import { commonType } from '../../core/common-type.js';
import { nativeOf } from '../../core/node-native.js';
import { growing, numbered, type PinSeries, pinNames } from '../../core/pin-count.js';
import { setOf } from './set-items.js';

type Container = ListType | MapType;

interface MakeNode<T extends Container> {
  /** Array, Set or Map. */
  readonly category: string;
  readonly doc: string;
  readonly of: string;
  /** What the pins of one entry are called, before their number. */
  readonly prefixes: readonly string[];
  /** Takes a type for each prefix. */
  typeOf(...parts: PinType[]): T;
  build(values: Value[], type: T): Value;
}

const partsOf = (type: Container): PinType[] => (type.kind === 'map' ? [type.key, type.item] : [type.item]);
const depthOf = (type: PinType): number => ('item' in type ? 1 + depthOf(type.item) : 0);

/** The numbers of the entries, which a pin with any of the prefixes can name. */
function entryNumbers(prefixes: readonly string[]): PinSeries {
  const all = prefixes.map(numbered);
  return {
    most: LIMITS.pins / prefixes.length,
    nameAt: String,
    indexOf: (name) => Math.max(...all.map((series) => series.indexOf(name))),
  };
}

function faultIn(type: Container): Fault | undefined {
  const [key] = partsOf(type);
  if (type.kind !== 'array' && !canBeKey(key))
    return new Fault(`A ${type.kind} cannot be keyed by ${typeName(key)}. Use a name or a number.`);
  if (depthOf(type) <= LIMITS.nesting) return undefined;
  return new Fault(`This type is nested deeper than the limit of ${LIMITS.nesting} levels.`);
}

function makeNode<T extends Container>({ category, doc, of, prefixes, typeOf, build }: MakeNode<T>): NodeDefinition {
  const series = entryNumbers(prefixes);
  const pinsFor = (type: Container, numbers: readonly string[]): NodeShape<undefined> => ({
    inputs: numbers.flatMap((number) => partsOf(type).map((part, at) => ({ name: prefixes[at] + number, type: part }))),
    outputs: [{ name: 'ReturnValue', type }],
  });
  const numbersOf = (node: NodeDocument): string[] | Fault => pinNames({ ...node, count: node.count ?? 1 }, series, 0);
  const anyType = typeOf(...prefixes.map(() => types.wildcard));
  return defineIntrinsic({
    name: `Make${category}`,
    unreal: [{ name: `K2Node_Make${category}`, pins: { [category]: 'ReturnValue' } }],
    category,
    doc,
    keywords: ['new', 'create', 'literal'],
    of: { names: of, optional: true },
    typedBy: 'all',
    growth: growing(series, 0),
    sketch(node) {
      const numbers = numbersOf(node);
      return pinsFor(anyType, numbers instanceof Fault ? [] : numbers);
    },
    outline: pinsFor(anyType, ['0']),
    shape(node, { catalog }, wired) {
      const numbers = numbersOf(node);
      if (numbers instanceof Fault) return numbers;
      if (node.of !== undefined) {
        const declared = catalog.parseType(`${anyType.kind}<${node.of}>`);
        return declared instanceof Fault ? declared : pinsFor(declared as Container, numbers);
      }
      const parts = prefixes.map((prefix) =>
        commonType(
          node,
          numbers.map((number) => prefix + number),
          catalog,
          wired,
        ),
      );
      const fault = parts.find((part) => part instanceof Fault);
      if (fault) return fault;
      const type = typeOf(...(parts as PinType[]));
      return faultIn(type) ?? pinsFor(type, numbers);
    },
    lower(emit) {
      const type = emit.outputPins[0].type as T;
      // The last argument is the context.
      const run = (...given: Value[]): Value => build(given.slice(0, -1).map(share), type);
      emit.callNative(nativeOf(emit, run), emit.read(), emit.outputs());
    },
  });
}

export const MakeArray = makeNode({
  category: 'Array',
  doc: 'An array of the items on its pins.',
  of: 'the type of the items',
  prefixes: ['Item'],
  typeOf: types.array,
  build: (items) => new ListValue(items),
});

export const MakeSet = makeNode({
  category: 'Set',
  doc: 'A set of the items on its pins, each only once.',
  of: 'the type of the items',
  prefixes: ['Item'],
  typeOf: types.set,
  build: (items, type) => setOf(items, type.item),
});

export const MakeMap = makeNode({
  category: 'Map',
  doc: 'A map of the keys and values on its pins. Of two pairs with the same key, the later one counts.',
  of: 'the types of the keys and values, such as string,int',
  prefixes: ['Key', 'Value'],
  typeOf: types.map,
  build(values, type) {
    const map = new MapValue(new Map());
    for (let at = 0; at < values.length; at += 2)
      map.entries.set(valueKey(values[at], type.key), [values[at], values[at + 1]]);
    return map;
  },
});
