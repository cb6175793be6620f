// How a file of an earlier format becomes one of this. A release that changes what a key means adds a step here, raises
// `FORMAT`, and adds a frozen project of the new format to tests/stored. A new optional key needs none of that.
import type { JsonObject } from '../json/json.js';

/** It gets any kind of file, before its shape has been checked, and so must leave alone what it does not recognise. */
export type Migration = (json: JsonObject, file: string) => JsonObject;

/** The first leads from format 1 to format 2, and so on. */
export const MIGRATIONS: readonly Migration[] = [];

/** Only in memory. The file changes when it is next saved or formatted. */
export function migrate(json: JsonObject, file: string, migrations = MIGRATIONS): JsonObject {
  const format = json.get('format');
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) return json;
  return migrations
    .slice(format - 1)
    .reduce((older, step, index) => new Map(step(older, file)).set('format', format + index + 1), json);
}
