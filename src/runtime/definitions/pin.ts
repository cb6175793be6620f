import type { UnrealName } from '../../graph/signatures/unreal-names.js';
import {
  type EnumType,
  type MediaKind,
  type Pin,
  type PinType,
  type StructType,
  types,
} from '../../graph/types/pin-type.js';
import type { Color } from '../../math/color.js';
import type { Rotator } from '../../math/rotator.js';
import type { Transform } from '../../math/transform.js';
import type { Vector, Vector2 } from '../../math/vector.js';
import type { ScriptObject } from '../objects/script-object.js';
import type { NativeClass } from './define-class.js';

declare const carries: unique symbol;

/** A pin of a native node. `T` is what TypeScript code sees on it. */
export interface NativePin<T = unknown, Name extends string = string> {
  readonly name: Name;
  /** What the pin used to be called, so that older graphs keep working. */
  readonly formerNames?: readonly string[];
  /** @internal */
  readonly type: PinType;
  /** @internal In code form. It is read when the node joins a catalog, where names can be looked up. */
  readonly given?: unknown;
  /** @internal */
  readonly unwired?: Pin['unwired'];
  /** @internal */
  readonly names?: Pin['names'];
  readonly [carries]?: T;
}

/** An enum that code defines. In code, a value of it is the entry's name. */
export interface NativeEnum<Entry extends string = string> {
  readonly kind: 'enum';
  readonly name: string;
  readonly entries: readonly Entry[];
}

export function defineEnum<const Entry extends string>(name: string, entries: readonly Entry[]): NativeEnum<Entry> {
  return Object.defineProperty({ kind: 'enum', name, entries } satisfies EnumType, 'origin', { value: new Error() });
}

/** A struct that code defines. In code, a value of it is an object with a key for each field. */
export interface NativeStruct<T = unknown> {
  readonly kind: 'struct';
  readonly name: string;
  readonly [carries]?: T;
}

export type Carried<P> = P extends NativePin<infer T> ? T : never;

export type ByPinName<Pins extends readonly NativePin[]> = { [Each in Pins[number] as Each['name']]: Carried<Each> };

export function defineStruct<const Fields extends readonly NativePin[]>(
  name: string,
  fields: Fields,
): NativeStruct<ByPinName<Fields>> {
  // The copies get their defaults when the struct first joins a catalog, where names can be looked up.
  const struct = { kind: 'struct', name, fields: Array.from(fields ?? [], (field) => ({ ...field })) };
  return Object.defineProperty(struct, 'origin', { value: new Error() }) as NativeStruct<never>;
}

/** @internal Says what Unreal calls one of the engine's enums or structs. */
export const knownAs = <T extends NativeEnum | NativeStruct>(type: T, ...unreal: UnrealName[]): T =>
  Object.assign(type, { unreal });

type PinOptions = Pick<NativePin, 'formerNames'>;

type PinMaker<T> = <const Name extends string>(
  name: Name,
  defaultValue?: T,
  options?: PinOptions,
) => NativePin<T, Name>;

const maker =
  <T>(type: PinType): PinMaker<T> =>
  (name, given, options) => ({ ...options, name, type, given });

const nameOf = (of: NativeClass | string): string => (typeof of === 'string' ? of : of.definition.name);

/** Makes the pins of a native node. Most take a name and, if you like, a default and `{ formerNames }`. */
export const pin = {
  bool: maker<boolean>(types.bool),
  byte: maker<number>(types.byte),
  int: maker<number>(types.int),
  int64: maker<bigint>(types.int64),
  float: maker<number>(types.float),
  string: maker<string>(types.string),
  name: maker<string>(types.name),
  /** The name of a level. */
  level: maker<string>({ kind: 'name', isLevel: true }),
  text: maker<string>(types.text),
  vector: maker<Vector>(types.vector),
  vector2: maker<Vector2>(types.vector2),
  color: maker<Color>(types.color),
  rotator: maker<Rotator>(types.rotator),
  transform: maker<Transform>(types.transform),
  event: maker<{ readonly target: ScriptObject; readonly name: string } | null>(types.event),
  timer: maker<number>(types.timer),

  enum: <Entry extends string, const Name extends string>(
    name: Name,
    of: NativeEnum<Entry>,
    defaultValue?: NoInfer<Entry>,
    options?: PinOptions,
  ): NativePin<Entry, Name> => maker<Entry>(of)(name, defaultValue, options),

  struct: <T, const Name extends string>(
    name: Name,
    of: NativeStruct<T>,
    defaultValue?: NoInfer<T>,
    options?: PinOptions,
  ): NativePin<T, Name> => maker<T>(of as StructType)(name, defaultValue, options),

  /** An object of a native class, or of a class that is given by name. It may be None, which is `null`. */
  object: <T extends ScriptObject = ScriptObject, const Name extends string = string>(
    name: Name,
    of: NativeClass<T> | string,
    options?: PinOptions,
  ): NativePin<T | null, Name> => ({ ...options, name, type: types.object(nameOf(of)) }),

  /**
   * As a node's first input, makes the node a function of that class. Unwired, it is the Blueprint itself. The node is
   * skipped, with Accessed None, rather than given None.
   */
  target: <T extends ScriptObject>(of: NativeClass<T>): NativePin<T, 'Target'> => ({
    name: 'Target',
    type: types.object(nameOf(of)),
    unwired: 'self',
  }),

  /** The name of a class that is `of` or is based on it. */
  class: <const Name extends string>(
    name: Name,
    of: NativeClass | string,
    options?: PinOptions,
  ): NativePin<string | null, Name> => ({
    ...options,
    name,
    type: types.class(nameOf(of)),
  }),

  /** The name of a built-in asset, or of a file such as `Fox.glb`. */
  asset: <const Name extends string>(
    name: Name,
    media: MediaKind,
    options?: PinOptions,
  ): NativePin<string | null, Name> => ({
    ...options,
    name,
    type: types.asset(media),
  }),

  /** An array of what another pin carries, under that pin's name: `pin.array(pin.int('Scores'))`. */
  array: <T, Name extends string>(item: NativePin<T, Name>, defaultValue?: T[]): NativePin<T[], Name> =>
    maker<T[]>(types.array(item.type))(item.name, defaultValue, { formerNames: item.formerNames }),

  /** As `array`. */
  set: <T, Name extends string>(item: NativePin<T, Name>): NativePin<Set<T>, Name> => ({
    name: item.name,
    formerNames: item.formerNames,
    type: types.set(item.type),
  }),

  /** A map, under the name of the pin that gives its keys: `pin.map(pin.name('Stock'), pin.int('Count'))`. */
  map: <K, T, Name extends string>(key: NativePin<K, Name>, item: NativePin<T>): NativePin<Map<K, T>, Name> => ({
    name: key.name,
    formerNames: key.formerNames,
    type: types.map(key.type, item.type),
  }),
} as const;
