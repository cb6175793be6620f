import { isJsonObject, type Json } from '../json/json.js';
import { LIMITS, withCommas } from '../limits.js';
import { quote } from '../names.js';
import { Refusal, type Spot } from '../problems.js';
import type { MediaKind, Pin, PinType } from './pin-type.js';
import { ObjectValue, type Value } from './values.js';

/** What the names within a literal can refer to. */
export interface ValueScope {
  /** The class's name as it was declared. Refuses an unknown one. */
  classNamed(name: string): string;
  isSubclass(className: string, ancestor: string): boolean;
  /** The built-in's or the file's name as it was declared. Refuses an unknown one, unless a document names a file. */
  assetNamed(name: string, media: MediaKind, inDocument?: Spot): string;
  /** Present only in a level. Refuses an unknown name. */
  actorNamed?(name: string): ObjectValue;
}

/** Where a value is written in its network form. */
export interface Packer {
  /** From 0 up. Small ones take less room. */
  whole(value: number): void;
  signed(value: number): void;
  float(value: number): void;
  text(value: string): void;
  object(value: ObjectValue | null): void;
}

/** Reads what a `Packer` wrote, and throws a `Refusal` for anything else. */
export interface Unpacker {
  readonly scope: ValueScope;
  whole(): number;
  signed(): number;
  float(): number;
  text(): string;
  /** Null also for one that this machine does not have. */
  object(): ObjectValue | null;
  /** Reads a count, and then so many items. Each has to take a byte at least, so a false count is refused at once. */
  list<T>(item: () => T): T[];
}

/** Everything that depends on a value's type. `T` is the type, `V` the value as the engine holds it. */
export interface Traits<T extends PinType = PinType, V extends Value = Value> {
  zero(type: T): V;
  /** Takes the file form or the code form. Throws a `Refusal` for anything else. */
  read(input: unknown, type: T, scope: ValueScope): V;
  text(value: V, type: T): string;
  /** Absent for a type that means nothing on another machine, which arrives as its zero. */
  pack?(value: V, type: T, to: Packer): void;
  /** The bytes may come from anyone, so it has to be as strict as `read`. */
  unpack?(from: Unpacker, type: T): V;
  /** `===` if absent. */
  equal?(a: V, b: V, type: T): boolean;
  /** A form that a `Map` finds equal keys by. The value itself if absent. */
  key?(value: V, type: T): unknown;
  /** A copy for TypeScript code to keep. The value itself if absent. */
  toCode?(value: V, type: T): unknown;
  /** The literal that `read` would make it from. The value itself if absent. */
  toFile?(value: V, type: T): Json;
  /** The parts that a pin of this type splits into. */
  fields?(type: T): readonly Pin[];
}

/** A wrong value, as a message shows it. */
export function describeInput(input: unknown): string {
  if (typeof input === 'string') return quote(input);
  if (input instanceof ObjectValue) return `${input.name}, of class ${input.className}`;
  if (Array.isArray(input)) return `a list of ${input.length}`;
  if (input instanceof Promise) return 'a promise';
  if (typeof input === 'function') return 'a function';
  return typeof input === 'object' && input !== null ? 'an object' : String(input);
}

export function refuse(expected: string, input: unknown): never {
  throw new Refusal(`Expected ${expected}, but got ${describeInput(input)}.`);
}

export function checkSize(size: number, unit: 'characters' | 'items'): void {
  if (size <= LIMITS.items) return;
  throw new Refusal(`${withCommas(size)} ${unit} are more than the limit of ${withCommas(LIMITS.items)}.`);
}

/** The keys and values of an object from a file or from code. */
export function entriesOf(input: unknown): Iterable<readonly [string, unknown]> | undefined {
  if (isJsonObject(input)) return input;
  const isRecord = typeof input === 'object' && input !== null && !Array.isArray(input);
  return isRecord && !(input instanceof ObjectValue || input instanceof Promise) ? Object.entries(input) : undefined;
}

/** The number with so many decimals: never with an exponent, and never with a minus before zero. */
export function fixed(value: number, decimals: number): string {
  if (!Number.isFinite(value)) return String(value);
  const digits = Math.abs(value) < 1e21 ? value.toFixed(decimals) : `${BigInt(value)}.${'0'.repeat(decimals)}`;
  return Number(digits) === 0 ? digits.replace('-', '') : digits;
}
