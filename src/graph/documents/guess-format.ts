import { isJsonObject } from '../json/json.js';
import { parseJson } from '../json/parse-json.js';
import type { FileDocument } from './documents.js';
import { assetFormats, settingsFormat } from './formats.js';
import type { Schema } from './schema.js';

const FORMATS = [...Object.values(assetFormats), settingsFormat] as readonly Schema<unknown>[];

/**
 * The format that knows the most of the keys in some versions of a file whose name is not known. Where two know them
 * all, as for a library and a Blueprint that has only graphs, they also read and write them alike.
 */
export function guessFormat(texts: readonly string[]): Schema<FileDocument> {
  const keys = texts
    .map((text) => parseJson(text).json)
    .flatMap((json) => (isJsonObject(json) ? [...json.keys()] : []));
  const known = ({ shape }: Schema<unknown>): number =>
    keys.filter((key) => shape.kind === 'record' && shape.fields.has(key)).length;
  return FORMATS.reduce((best, each) => (known(each) > known(best) ? each : best)) as Schema<FileDocument>;
}
