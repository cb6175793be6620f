import { isJsonObject } from '../json/json.js';
import { jsonSource } from '../json/json-source.js';
import { parseJson } from '../json/parse-json.js';
import { printJson } from '../json/print-json.js';
import { type Problem, Problems, Spot } from '../problems.js';
import { FORMAT } from './documents.js';
import { migrate } from './migrations.js';
import type { Schema } from './schema.js';

export interface ReadDocument<T> {
  /** Absent when the file could not be read at all. If there are errors it may lack parts, and must not be saved. */
  readonly document?: T;
  /** The top of the file. */
  readonly spot: Spot;
  readonly problems: readonly Problem[];
  readonly hasComments: boolean;
}

/** A file that gave no document, and why. */
export function unreadable(file: string, problems: readonly Omit<Problem, 'kind'>[]): ReadDocument<never> {
  return {
    spot: new Spot({ file, lineOf: () => undefined }),
    problems: problems.map(({ text, ...place }) => ({ kind: 'error', text, file, ...place })),
    hasComments: false,
  };
}

/** Reads a document, reporting all that is wrong with its shape. Never throws. */
export function readDocument<T>(schema: Schema<T>, file: string, text: string): ReadDocument<T> {
  if (text.trim() === '')
    return unreadable(file, [{ line: 1, text: 'The file is empty. Write { "format": 1 } in it.' }]);
  const { json, faults, hasComments } = parseJson(text);
  if (json === undefined) return unreadable(file, faults);

  const spot = new Spot(jsonSource(file, text));
  const format = isJsonObject(json) ? json.get('format') : FORMAT;
  if (typeof format === 'number' && format > FORMAT) {
    const text = `This file has format ${format}, which is newer than this version reads (${FORMAT}). Update Cyanotype.`;
    return unreadable(file, [{ ...spot.at('format').place(), text }]);
  }

  const problems = new Problems();
  for (const { text, line } of faults) problems.all.push({ kind: 'error', text, file, line });
  if (format === undefined) problems.error(spot, `The key "format" is missing. Add "format": ${FORMAT}.`);
  const current = isJsonObject(json) ? migrate(json, file) : json;
  return { document: schema.read(current, spot, problems), spot, problems: problems.all, hasComments };
}

/** The canonical text of a document: one node, actor or variable to a line, so that a save changes few lines. */
export function writeDocument<T>(schema: Schema<T>, document: T): string {
  return `${printJson(schema.write(document))}\n`;
}
