// The traits of types that are made of other types. They reach their parts' traits through the table that holds them.
import type { Json } from '../json/json.js';
import { findNamed, quote, suggest } from '../names.js';
import { Refusal } from '../problems.js';
import type { ListType, MapType, Pin, PinType, SimpleType, StructType } from './pin-type.js';
import { checkSize, entriesOf, type Packer, refuse, type Traits, type Unpacker, type ValueScope } from './traits.js';
import { ListValue, MapValue, share, type Value } from './values.js';

/** The operations on a value of any type. */
export interface AnyType {
  defaultOf(pin: Pin): Value;
  readValue(input: unknown, type: PinType, scope: ValueScope): Value;
  valueText(value: Value, type: PinType): string;
  valuesEqual(a: Value, b: Value, type: PinType): boolean;
  valueKey(value: Value, type: PinType): unknown;
  toCode(value: Value, type: PinType): unknown;
  toFile(value: Value, type: PinType): Json;
  packValue(value: Value, type: PinType, to: Packer): void;
  unpackValue(from: Unpacker, type: PinType): Value;
}

/** Reads an object whose keys name fields. A field that it leaves out keeps its default. */
function readFields(
  any: AnyType,
  entries: Iterable<readonly [string, unknown]>,
  fields: readonly Pin[],
  scope: ValueScope,
): Value[] {
  const values = fields.map(any.defaultOf);
  for (const [name, input] of entries) {
    const field = findNamed(fields, name);
    if (!field) {
      const names = fields.map((each) => each.name);
      throw new Refusal(`There is no field ${quote(name)}. ${suggest(name, names)}`);
    }
    if (input !== undefined) values[fields.indexOf(field)] = any.readValue(input, field.type, scope);
  }
  return values;
}

type Parts = Readonly<Record<string, Value>>;

/** What may be an object or a list of numbers. */
type Numbers = Readonly<Record<string | number, unknown>> | null | undefined;

export interface MathForm {
  /** In code each field's name is in lower case. */
  readonly fields: readonly Pin[];
  /** How many fields a list such as `[x, y, z]` has to give. Absent if a list would be ambiguous. */
  readonly shortestList?: number;
  readonly example: string;
  /** A quick way for what code and natives mostly give. Undefined for anything else. */
  readPlain?(input: Numbers): Value | undefined;
}

/** A vector, colour, rotator or transform. */
export function mathTraits<V extends Value>(
  any: AnyType,
  { fields, shortestList = Number.POSITIVE_INFINITY, example, readPlain }: MathForm,
  text: (value: V) => string,
): Traits<SimpleType, V> {
  const keys = fields.map(({ name }) => name.toLowerCase());
  const part = (value: V, index: number): Value => (value as unknown as Parts)[keys[index]];
  const build = (values: readonly unknown[]): V => {
    const built: Record<string, unknown> = {};
    for (let index = 0; index < keys.length; index++) built[keys[index]] = values[index];
    return built as unknown as V;
  };
  const ownFields = (input: unknown): [string, unknown][] | undefined => {
    if (Array.isArray(input)) {
      const fits = input.length >= shortestList && input.length <= fields.length;
      return fits ? input.map((each, index) => [fields[index].name, each]) : undefined;
    }
    // Another library's vector may have more keys than ours, or have them as getters.
    const hasAll = typeof input === 'object' && input !== null && keys.every((key) => key in input);
    return hasAll ? fields.map(({ name }, index) => [name, part(input as V, index)]) : undefined;
  };
  return {
    zero: () => build(fields.map(any.defaultOf)),
    read: (input, _type, scope) =>
      (readPlain?.(input as Numbers) as V | undefined) ??
      build(readFields(any, ownFields(input) ?? entriesOf(input) ?? refuse(example, input), fields, scope)),
    pack(value, _type, to) {
      for (const [index, { type }] of fields.entries()) any.packValue(part(value, index), type, to);
    },
    unpack: (from) => build(fields.map(({ type }) => any.unpackValue(from, type))),
    text,
    equal: (a, b) => fields.every(({ type }, index) => any.valuesEqual(part(a, index), part(b, index), type)),
    key: (value) => fields.map(({ type }, index) => any.valueKey(part(value, index), type)).join(),
    toCode: (value) => build(fields.map(({ type }, index) => any.toCode(part(value, index), type))),
    toFile(value) {
      const parts = fields.map(({ type }, index) => any.toFile(part(value, index), type));
      return shortestList <= fields.length ? parts : new Map(parts.map((each, index) => [keys[index], each]));
    },
    fields: () => fields,
  };
}

export function structTraits(any: AnyType): Traits<StructType, ListValue> {
  return {
    zero: ({ fields }) => new ListValue(fields.map(any.defaultOf)),
    read: (input, { name, fields }, scope) =>
      new ListValue(readFields(any, entriesOf(input) ?? refuse(`the fields of ${name}, in { }`, input), fields, scope)),
    pack({ items }, { fields }, to) {
      if (fields.length === 0) to.whole(0);
      for (const [index, { type }] of fields.entries()) any.packValue(items[index], type, to);
    },
    unpack(from, { fields }) {
      if (fields.length === 0) from.whole();
      return new ListValue(fields.map(({ type }) => any.unpackValue(from, type)));
    },
    text: ({ items }, { fields }) =>
      `(${fields.map(({ name, type }, index) => `${name}=${any.valueText(items[index], type)}`).join(', ')})`,
    equal: (a, b, { fields }) =>
      fields.every(({ type }, index) => any.valuesEqual(a.items[index], b.items[index], type)),
    toCode: ({ items }, { fields }) =>
      Object.fromEntries(fields.map(({ name, type }, index) => [name, any.toCode(items[index], type)])),
    toFile: ({ items }, { fields }) =>
      new Map(fields.map(({ name, type }, index) => [name, any.toFile(items[index], type)])),
    fields: ({ fields }) => fields,
  };
}

function listOf(input: unknown, expected: string): readonly unknown[] {
  if (!Array.isArray(input)) return refuse(expected, input);
  checkSize(input.length, 'items');
  return input;
}

function packItems(any: AnyType, items: readonly Value[], type: PinType, to: Packer): void {
  to.whole(items.length);
  for (const item of items) any.packValue(item, type, to);
}

export function arrayTraits(any: AnyType): Traits<ListType, ListValue> {
  return {
    zero: () => new ListValue([]),
    read: (input, { item }, scope) =>
      new ListValue(Array.from(listOf(input, 'a list, in [ ]'), (each) => any.readValue(each, item, scope))),
    pack: ({ items }, { item }, to) => packItems(any, items, item, to),
    unpack: (from, { item }) => new ListValue(from.list(() => any.unpackValue(from, item))),
    text: ({ items }, { item }) => `[${items.map((each) => any.valueText(each, item)).join(', ')}]`,
    equal: ({ items: a }, { items: b }, { item }) =>
      a.length === b.length && a.every((each, index) => any.valuesEqual(each, b[index], item)),
    toFile: ({ items }, { item }) => items.map((each) => any.toFile(each, item)),
    toCode: ({ items }, { item }) => items.map((each) => any.toCode(each, item)),
  };
}

export function setTraits(any: AnyType): Traits<ListType, MapValue> {
  const itemsOf = ({ entries }: MapValue): Value[] => Array.from(entries.values(), ([item]) => item);
  const setOf = (items: readonly Value[], type: PinType): MapValue => {
    const set = new MapValue(new Map());
    for (const item of items) {
      const key = any.valueKey(item, type);
      if (!set.entries.has(key)) set.entries.set(key, [item, item]);
    }
    return set;
  };
  return {
    zero: () => new MapValue(new Map()),
    read(input, { item }, scope) {
      const given = listOf(input instanceof Set ? [...input] : input, 'a list, in [ ]');
      return setOf(
        Array.from(given, (each) => any.readValue(each, item, scope)),
        item,
      );
    },
    pack: (set, { item }, to) => packItems(any, itemsOf(set), item, to),
    unpack: (from, { item }) =>
      setOf(
        from.list(() => any.unpackValue(from, item)),
        item,
      ),
    text: (set, { item }) => `{${Array.from(itemsOf(set), (each) => any.valueText(each, item)).join(', ')}}`,
    equal: ({ entries: a }, { entries: b }) => a.size === b.size && [...a.keys()].every((key) => b.has(key)),
    toFile: (set, { item }) => itemsOf(set).map((each) => any.toFile(each, item)),
    toCode: (set, { item }) => new Set(itemsOf(set).map((each) => any.toCode(each, item))),
  };
}

export function mapTraits(any: AnyType): Traits<MapType, MapValue> {
  return {
    zero: () => new MapValue(new Map()),
    read(input, type, scope) {
      const map = new MapValue(new Map());
      for (const pair of listOf(input instanceof Map ? [...input] : input, 'a list of [key, value] pairs')) {
        if (!Array.isArray(pair) || pair.length !== 2) return refuse('a [key, value] pair', pair);
        const key = any.readValue(pair[0], type.key, scope);
        map.entries.set(any.valueKey(key, type.key), [key, share(any.readValue(pair[1], type.item, scope))]);
      }
      return map;
    },
    pack({ entries }, type, to) {
      to.whole(entries.size);
      for (const [key, item] of entries.values()) {
        any.packValue(key, type.key, to);
        any.packValue(item, type.item, to);
      }
    },
    unpack(from, type) {
      const pairs = from.list(() => [any.unpackValue(from, type.key), any.unpackValue(from, type.item)] as const);
      return new MapValue(new Map(pairs.map((pair) => [any.valueKey(pair[0], type.key), pair])));
    },
    text({ entries }, type) {
      const pairs = [...entries.values()];
      return `{${pairs.map(([key, item]) => `${any.valueText(key, type.key)}: ${any.valueText(item, type.item)}`).join(', ')}}`;
    },
    equal: ({ entries: a }, { entries: b }, type) =>
      a.size === b.size &&
      [...a].every(([key, [, item]]) => {
        const other = b.get(key);
        return other !== undefined && any.valuesEqual(item, other[1], type.item);
      }),
    toFile: ({ entries }, type) =>
      Array.from(entries.values(), ([key, item]) => [any.toFile(key, type.key), any.toFile(item, type.item)]),
    toCode: ({ entries }, type) =>
      new Map(Array.from(entries.values(), ([key, item]) => [any.toCode(key, type.key), any.toCode(item, type.item)])),
  };
}
