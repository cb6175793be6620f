// The outputs of a latent native, as a replay stores them. A code says what it is, so reading it takes no type.
import { Refusal } from '../../graph/problems.js';
import { ListValue, MapValue, ObjectValue, share, type Value } from '../../graph/types/values.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import type { Census } from './census.js';

/** What JSON holds exactly stands for itself. All else is a list: a tag, and then what it is made of. */
export type ValueCode = null | boolean | number | string | readonly ValueCode[];

export function encodeValue(value: Value, census: Census): ValueCode {
  const encode = (part: unknown): ValueCode => encodeValue(part as Value, census);
  if (typeof value === 'bigint') return ['int64', String(value)];
  if (Object.is(value, -0)) return ['number', '-0'];
  if (typeof value === 'number' && !Number.isFinite(value)) return ['number', String(value)];
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof ObjectValue) return ['object', census.numberOf(value as ScriptObject) ?? null];
  if (value instanceof ListValue) return ['list', ...value.items.map(encode)];
  if (value instanceof MapValue)
    return ['map', ...[...value.entries].flatMap(([key, entry]) => [key, ...entry]).map(encode)];
  return ['parts', ...Object.entries(value).flat().map(encode)];
}

const inGroups = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.floor(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

export function decodeValue(code: ValueCode, census: Census): Value {
  if (typeof code !== 'object' || code === null) return code;
  const [tag, ...rest] = Array.isArray(code) ? code : [];
  const parts = rest.map((part) => decodeValue(part, census));
  switch (tag) {
    case 'int64':
      return BigInt(parts[0] as string);
    case 'number':
      return Number(parts[0]);
    case 'object':
      return census.find(parts[0] as number) ?? null;
    case 'list':
      return share(new ListValue(parts));
    case 'map':
      return share(new MapValue(new Map(inGroups(parts, 3).map(([key, ...entry]) => [key, entry as [Value, Value]]))));
    case 'parts':
      return Object.fromEntries(inGroups(parts, 2));
    default:
      throw new Refusal('A value is in no form that is known.');
  }
}
