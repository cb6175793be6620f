import { nameKey, quote, sameName, suggest } from '../names.js';
import { Refusal } from '../problems.js';
import type { AssetType, ClassType, EnumType, PinType, SimpleType } from './pin-type.js';
import { checkSize, fixed, refuse, type Traits } from './traits.js';
import { type EventValue, ObjectValue } from './values.js';

export const boolTraits: Traits<SimpleType, boolean> = {
  zero: () => false,
  read: (input) => (typeof input === 'boolean' ? input : refuse('true or false', input)),
  pack: (value, _type, to) => to.whole(Number(value)),
  unpack: (from, type) => boolTraits.read([false, true][from.whole()], type, from.scope),
  text: String,
};

function wholeTraits(least: number, most: number): Traits<SimpleType, number> {
  return {
    zero: () => 0,
    read(input) {
      if (typeof input === 'number' && Number.isInteger(input) && input >= least && input <= most) return input + 0;
      return refuse(`a whole number from ${least} to ${most}`, input);
    },
    pack: (value, _type, to) => to.signed(value),
    unpack(from, type) {
      return this.read(from.signed(), type, from.scope);
    },
    text: String,
  };
}

export const byteTraits = wholeTraits(0, 255);
export const intTraits = wholeTraits(-0x80000000, 0x7fffffff);
export const timerTraits = { ...wholeTraits(0, Number.MAX_SAFE_INTEGER), pack: undefined, unpack: undefined };

export const int64Traits: Traits<SimpleType, bigint> = {
  toFile: String,
  zero: () => 0n,
  read(input) {
    const isWhole =
      typeof input === 'string' ? /^-?\d{1,19}$/.test(input) : typeof input === 'bigint' || Number.isSafeInteger(input);
    const value = isWhole ? BigInt(input as string) : undefined;
    if (value !== undefined && BigInt.asIntN(64, value) === value) return value;
    return refuse('a whole number of up to 64 bits, such as "9000000000"', input);
  },
  pack(value, _type, to) {
    to.signed(Number(value >> 32n));
    to.whole(Number(BigInt.asUintN(32, value)));
  },
  unpack: (from, type) => int64Traits.read((BigInt(from.signed()) << 32n) + BigInt(from.whole()), type, from.scope),
  text: String,
};

export function readFloat(input: unknown): number {
  return typeof input === 'number' || typeof input === 'bigint' ? Number(input) : refuse('a number', input);
}

export const floatTraits: Traits<SimpleType, number> = {
  zero: () => 0,
  read: readFloat,
  pack: (value, _type, to) => to.float(value),
  unpack: (from) => from.float(),
  text: (value) => fixed(value, 6).replace(/(\.\d+?)0+$/, '$1'),
};

export const stringTraits: Traits<SimpleType, string> = {
  zero: () => '',
  read(input) {
    if (typeof input !== 'string') return refuse('text in double quotes', input);
    checkSize(input.length, 'characters');
    return input;
  },
  pack: (value, _type, to) => to.text(value),
  unpack: (from) => from.text(),
  text: (value) => value,
  key: nameKey,
};

export const nameTraits: Traits<SimpleType, string> = { ...stringTraits, equal: sameName };

export const enumTraits: Traits<EnumType, string> = {
  zero: (type) => type.entries[0],
  read(input, { name, entries }) {
    if (typeof input !== 'string') return refuse(`an entry of ${name}, such as ${quote(entries[0])}`, input);
    const entry = entries.find((each) => sameName(each, input));
    if (entry === undefined) throw new Refusal(`${name} has no entry ${quote(input)}. ${suggest(input, entries)}`);
    return entry;
  },
  pack: (value, { entries }, to) => to.whole(entries.indexOf(value)),
  unpack: (from, type) => enumTraits.read(type.entries[from.whole()], type, from.scope),
  text: (value) => value,
};

const uncollected = (object: ObjectValue | null): ObjectValue | null => (object?.isCollected ? null : object);

export const objectTraits: Traits<ClassType, ObjectValue | null> = {
  zero: () => null,
  read(input, { className }, scope) {
    if (input === null) return null;
    const object = typeof input === 'string' ? scope.actorNamed?.(input) : input;
    if (object instanceof ObjectValue && scope.isSubclass(object.className, className)) return object;
    return refuse(`an object of class ${className}, or null`, object ?? input);
  },
  pack: (value, _type, to) => to.object(value),
  unpack: (from, type) => objectTraits.read(from.object(), type, from.scope),
  text: (value) => uncollected(value)?.name ?? 'None',
  equal: (a, b) => uncollected(a) === uncollected(b),
  key: (value) => value,
  toCode: uncollected,
  toFile: (value) => value?.name ?? null,
};

/** What the types have in common whose value is a name, or None. */
const namedTraits: Omit<Traits<PinType, string | null>, 'read'> = {
  zero: () => null,
  pack: (value, _type, to) => to.text(value ?? ''),
  unpack(this: Traits<PinType, string | null>, from, type) {
    return this.read(from.text() || null, type, from.scope);
  },
  text: (value) => value ?? 'None',
};

export const classTraits: Traits<ClassType, string | null> = {
  ...namedTraits,
  read(input, { className }, scope) {
    if (input === null) return null;
    const name = typeof input === 'string' ? scope.classNamed(input) : refuse('the name of a class', input);
    return scope.isSubclass(name, className) ? name : refuse(`${className} or a class based on it`, input);
  },
};

export const assetTraits: Traits<AssetType, string | null> = {
  ...namedTraits,
  read(input, { media }, scope) {
    if (input === null) return null;
    return typeof input === 'string' ? scope.assetNamed(input, media) : refuse(`the name of the ${media}`, input);
  },
};

export const eventTraits: Traits<SimpleType, EventValue | null> = {
  zero: () => null,
  read(input) {
    if (input === null) return null;
    const { target, name } = (input ?? {}) as Partial<EventValue>;
    if (target instanceof ObjectValue && typeof name === 'string') return { target, name };
    return refuse("a wire from a custom event's Event pin", input);
  },
  text: (value) => (value ? `${value.target.name}.${value.name}` : 'None'),
  equal: (a, b) => (a && b ? a.target === b.target && sameName(a.name, b.name) : a === b),
  toCode: (value) => value && { ...value },
};
