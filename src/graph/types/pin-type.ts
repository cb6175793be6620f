import type { Named } from '../names.js';
import type { KnownToUnreal } from '../signatures/unreal-names.js';
import type { Value } from './values.js';

export const SIMPLE_KINDS = [
  'bool',
  'byte',
  'int',
  'int64',
  'float',
  'string',
  'name',
  'text',
  'vector',
  'vector2',
  'color',
  'rotator',
  'transform',
  'event',
  'timer',
] as const;

export const MEDIA_KINDS = ['model', 'sound', 'image'] as const;

export type SimpleKind = (typeof SIMPLE_KINDS)[number];
export type MediaKind = (typeof MEDIA_KINDS)[number];

export interface SimpleType {
  readonly kind: SimpleKind;
  /** A name of this type is a level's, so it is chosen from a list and follows a rename. It is a name like any other. */
  readonly isLevel?: true;
}

export interface EnumType extends Named, KnownToUnreal {
  readonly kind: 'enum';
  readonly entries: readonly string[];
}

export interface StructType extends Named, KnownToUnreal {
  readonly kind: 'struct';
  readonly fields: readonly Pin[];
  /** Some field's type is unknown. */
  readonly isUnknown?: boolean;
}

/** A reference to an object of a class, or to the class itself. Either may also be of a subclass. */
export interface ClassType {
  readonly kind: 'object' | 'class';
  readonly className: string;
}

export interface AssetType {
  readonly kind: 'asset';
  readonly media: MediaKind;
}

export interface ListType {
  readonly kind: 'array' | 'set';
  readonly item: PinType;
}

export interface MapType {
  readonly kind: 'map';
  readonly key: PinType;
  readonly item: PinType;
}

/** Stands for any type, in a node's outline and on a macro's pin, until a wire says which. */
export interface WildcardType {
  readonly kind: 'wildcard';
  readonly isUnknown?: boolean;
}

export type PinType = WildcardType | SimpleType | EnumType | StructType | ClassType | AssetType | ListType | MapType;

/** A named, typed place for a value: a node's data pin, a parameter, a variable or a struct's field. */
export interface Pin extends Named {
  readonly type: PinType;
  /** The type's zero if absent. */
  readonly default?: Value;
  /** Without a wire, the pin stands for the object whose graph it is in. */
  readonly unwired?: 'self';
  /** Its text is the name of a level, or of a function of the node's target, so a rename follows it. */
  readonly names?: 'level' | 'function';
  /** A function's input that stands for the caller's variable. */
  readonly byReference?: boolean;
  /** What documents may still call it. */
  readonly formerNames?: readonly string[];
}

const simple = Object.fromEntries(SIMPLE_KINDS.map((kind) => [kind, { kind }])) as Record<SimpleKind, SimpleType>;

export const types = {
  ...simple,
  wildcard: { kind: 'wildcard' } as WildcardType,
  /** Of a declaration whose type is wrong. That is reported once, and whatever uses the declaration is not blamed. */
  unknown: { kind: 'wildcard', isUnknown: true } as WildcardType,
  object: (className: string): ClassType => ({ kind: 'object', className }),
  class: (className: string): ClassType => ({ kind: 'class', className }),
  asset: (media: MediaKind): AssetType => ({ kind: 'asset', media }),
  array: (item: PinType): ListType => ({ kind: 'array', item }),
  set: (item: PinType): ListType => ({ kind: 'set', item }),
  map: (key: PinType, item: PinType): MapType => ({ kind: 'map', key, item }),
} as const;

/** The type as it is written in a file. */
export function typeName(type: PinType): string {
  switch (type.kind) {
    case 'enum':
    case 'struct':
      return type.name;
    case 'object':
      return type.className;
    case 'class':
      return `class<${type.className}>`;
    case 'asset':
      return `asset<${type.media}>`;
    case 'array':
    case 'set':
      return `${type.kind}<${typeName(type.item)}>`;
    case 'map':
      return `map<${typeName(type.key)},${typeName(type.item)}>`;
    default:
      return type.kind;
  }
}

export const sameType = (a: PinType, b: PinType): boolean =>
  a === b || (a.kind === b.kind && typeName(a) === typeName(b));

export const isContainer = (type: PinType): type is ListType | MapType =>
  type.kind === 'array' || type.kind === 'set' || type.kind === 'map';

export const isTextual = ({ kind }: PinType): boolean => kind === 'string' || kind === 'name' || kind === 'text';

export const isUnknown = (type: PinType): boolean =>
  'item' in type ? isUnknown(type.item) : 'isUnknown' in type && type.isUnknown === true;
