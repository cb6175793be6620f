/**
 * JSON as it stands in a file. An object is a map, which keeps its keys in order and takes `__proto__` like any other.
 * A whole number too long for a double is a bigint, so that saving a file never changes a digit.
 */
export type Json = null | boolean | number | bigint | string | readonly Json[] | JsonObject;

export type JsonObject = ReadonlyMap<string, Json>;

/** The keys and indexes that lead from the top of a document to one of its parts. */
export type JsonPath = readonly (string | number)[];

export const isJsonObject = (json: unknown): json is JsonObject => json instanceof Map;

/** The order of an object's keys makes no difference. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (isJsonObject(a) && isJsonObject(b))
    return a.size === b.size && [...a].every(([key, inner]) => sameJson(inner, b.get(key)));
  return (
    Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, index) => sameJson(item, b[index]))
  );
}
