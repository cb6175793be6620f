// A schema describes one part of a document once, for both reading and writing. Reading reports what is wrong and goes
// on, and it keeps the order of names and every key that it does not know.
import { isJsonObject, type Json, type JsonObject } from '../json/json.js';
import { Lines, type Printable } from '../json/print-json.js';
import { type Named, nameFault, nameKey, nearestName, quote } from '../names.js';
import { hasErrors, type Place, Problems, type Spot } from '../problems.js';

/** A part of a JSON Schema. */
export type JsonRule = Readonly<Record<string, unknown>>;

/** What a schema is made of, for whatever walks a document of any kind: merging, comparing and the JSON Schemas. */
export type Shape =
  | { readonly kind: 'plain' | 'names'; readonly rule: JsonRule }
  | { readonly kind: 'collection'; readonly item: Shape; readonly hasPaths: boolean }
  | {
      readonly kind: 'record';
      readonly fields: ReadonlyMap<string, Shape>;
      readonly required: readonly string[];
      /** The key whose text may stand for the whole. */
      readonly shorthand?: string;
    };

export interface Schema<T> {
  readonly shape: Shape;
  /** Gives undefined, having reported an error, when the JSON has the wrong shape. */
  read(json: Json, spot: Spot, problems: Problems): T | undefined;
  write(value: T): Printable;
  /** What an absent key stands for. A schema that has one leaves its key out of a file while it is empty. */
  readonly empty?: T;
  /** Play does not need it, so JSON of another shape is no error. It is kept as it stands, like an unknown key. */
  readonly isLenient?: boolean;
}

/** Keys that this version does not know. They are kept, so that saving loses nothing. */
export interface Extensible {
  readonly unknownKeys?: JsonObject;
}

export type Layout = 'one line' | 'a line each';

const arrange = (entries: Map<string, Printable>, layout: Layout): Printable =>
  layout === 'one line' ? entries : new Lines(entries);

function mismatch(spot: Spot, problems: Problems, expected: string): undefined {
  const key = spot.path.at(-1);
  problems.error(spot, `${key === undefined ? 'The file' : quote(String(key))} has to be ${expected}.`);
  return undefined;
}

/** JSON that is used as it stands, once it passes a test. `rule` says the same to a text editor. */
export function plain<T extends Json>(expected: string, rule: JsonRule, fits: (json: Json) => boolean): Schema<T> {
  return {
    shape: { kind: 'plain', rule },
    read: (json, spot, problems) => (fits(json) ? (json as T) : mismatch(spot, problems, expected)),
    write: (value) => value,
  };
}

export const anyJson: Schema<Json> = plain('JSON', {}, () => true);
export const flag: Schema<boolean> = plain('true or false', { type: 'boolean' }, (json) => typeof json === 'boolean');
export const text: Schema<string> = plain(
  'text in double quotes',
  { type: 'string' },
  (json) => typeof json === 'string',
);

const LIST_OF_TEXTS = { type: 'array', items: { type: 'string' } };

export const texts: Schema<readonly string[]> = {
  ...plain('a list of texts, such as ["a", "b"]', LIST_OF_TEXTS, (json) => Array.isArray(json) && json.every(isText)),
  shape: { kind: 'names', rule: LIST_OF_TEXTS },
  empty: [],
};

export const wholeNumber = (least: number): Schema<number> =>
  plain(
    `a whole number, ${least} or more`,
    { type: 'integer', minimum: least },
    (json) => Number.isSafeInteger(json) && (json as number) >= least,
  );

export const oneOf = <const T extends string>(...words: T[]): Schema<T> =>
  plain(words.map(quote).join(' or '), { enum: words }, (json) => words.includes(json as T));

function isText(json: Json): boolean {
  return typeof json === 'string';
}

/** A schema for each key, in the order in which they are written. */
export type Fields<T> = {
  readonly [K in Exclude<keyof T, 'unknownKeys' | 'name'>]-?: Schema<Exclude<T[K], undefined>>;
};

function reads(schema: Schema<unknown>, json: Json, spot: Spot): boolean {
  const problems = new Problems();
  schema.read(json, spot, problems);
  return !hasErrors(problems.all);
}

/** An object with known keys. */
export function record<T extends Extensible>(
  fields: Fields<T>,
  layout: Layout,
  required: readonly (keyof T & string)[] = [],
): Schema<Omit<T, 'name'>> {
  const schemas = new Map<string, Schema<unknown>>(Object.entries(fields));
  return {
    shape: { kind: 'record', fields: new Map(Array.from(schemas, ([key, { shape }]) => [key, shape])), required },
    read(json, spot, problems) {
      if (!isJsonObject(json)) return mismatch(spot, problems, 'an object, in { }');
      const result: Record<string, unknown> = {};
      const unknownKeys = new Map<string, Json>();
      for (const [key, inner] of json) {
        const schema = schemas.get(key);
        if (schema && (!schema.isLenient || reads(schema, inner, spot)))
          result[key] = schema.read(inner, spot.at(key), problems);
        else unknownKeys.set(key, inner);
      }
      for (const [key, { empty }] of schemas) if (empty !== undefined) result[key] ??= empty;
      for (const key of unknownKeys.keys()) {
        if (schemas.has(key)) continue;
        const nearest = nearestName(key, schemas.keys());
        const advice = nearest ? `Did you mean ${quote(nearest)}?` : 'It is kept, but does nothing.';
        problems.warning(spot.at(key), `The key ${quote(key)} is not known here. ${advice}`);
      }
      for (const key of required) if (!json.has(key)) problems.error(spot, `The key ${quote(key)} is missing. Add it.`);
      if (required.some((key) => result[key] === undefined)) return undefined;
      return (unknownKeys.size > 0 ? { ...result, unknownKeys } : result) as T;
    },
    write(value) {
      const entries = new Map<string, Printable>();
      for (const [key, schema] of schemas) {
        const inner = (value as Record<string, unknown>)[key];
        const isEmpty = inner === undefined || (schema.empty !== undefined && (inner as unknown[]).length === 0);
        if (!isEmpty) entries.set(key, schema.write(inner));
      }
      for (const [key, inner] of (value as Extensible).unknownKeys ?? []) entries.set(key, inner);
      return arrange(entries, layout);
    },
  };
}

interface CollectionOptions {
  /** The keys are paths such as `Pin.Field`, so they may hold dots. */
  readonly paths?: boolean;
  /** What problems within an item call it. */
  readonly label?: keyof Place;
}

/** An object keyed by users' names, held as a list of named items. */
export function collection<T extends Named>(
  item: Schema<Omit<T, 'name'>>,
  layout: Layout,
  { paths = false, label }: CollectionOptions = {},
): Schema<readonly T[]> {
  return {
    shape: { kind: 'collection', item: item.shape, hasPaths: paths },
    empty: [],
    read(json, spot, problems) {
      if (!isJsonObject(json)) return mismatch(spot, problems, 'an object, in { }, with a key for each name');
      const items: T[] = [];
      const spellings = new Map<string, string>();
      for (const [name, inner] of json) {
        const itemSpot = label ? spot.at(name).labelled({ [label]: name }) : spot.at(name);
        const twin = spellings.get(nameKey(name));
        const fault = paths ? undefined : nameFault(name);
        spellings.set(nameKey(name), name);
        if (fault) problems.error(itemSpot, fault);
        if (twin !== undefined) {
          const text = `${quote(name)} and ${quote(twin)} are one name, since letter case does not count. Rename one.`;
          problems.error(itemSpot, text);
          continue;
        }
        const read = item.read(inner, itemSpot, problems);
        if (read) items.push({ name, ...read } as T);
      }
      return items;
    },
    write: (items) => arrange(new Map(items.map((each) => [each.name, item.write(each)])), layout),
  };
}

/** The item of a collection that holds one bare value. */
export function holding<T>(schema: Schema<T>): Schema<{ readonly value: T }> {
  return {
    shape: schema.shape,
    read(json, spot, problems) {
      const value = schema.read(json, spot, problems);
      return value === undefined ? undefined : { value };
    },
    write: ({ value }) => schema.write(value),
  };
}

/** A record that may be written as the text of one key, while that is all it has. */
export function shorthand<T>(key: keyof T & string, schema: Schema<T>): Schema<T> {
  return {
    shape: schema.shape.kind === 'record' ? { ...schema.shape, shorthand: key } : schema.shape,
    read: (json, spot, problems) => schema.read(isText(json) ? new Map([[key, json]]) : json, spot, problems),
    write(value) {
      const written = schema.write(value);
      return isJsonObject(written) && written.size === 1 ? (written.get(key) ?? written) : written;
    },
  };
}
