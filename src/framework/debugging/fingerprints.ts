import { writeDocument } from '../../graph/documents/document-text.js';
import { assetFormats, settingsFormat } from '../../graph/documents/formats.js';
import type { Schema } from '../../graph/documents/schema.js';
import { withBlueprint } from '../../graph/edits/project-documents.js';
import type { EditableAsset } from '../../graph/edits/project-state.js';
import { isJsonObject, type Json } from '../../graph/json/json.js';
import { parseJson } from '../../graph/json/parse-json.js';
import type { Asset, ProjectDocuments, SmallAsset } from '../../graph/project/load-project.js';
import { SETTINGS_FILE } from '../../graph/project/project-files.js';
import { Hash } from './checksum.js';

/** A number for each file of a project, by its path, that changes when what the file means does. */
export type Fingerprints = Readonly<Record<string, number>>;

function add(hash: Hash, json: Json): void {
  if (isJsonObject(json)) {
    // Where a graph's nodes lie, and the comments round them, make no difference to play.
    const isGraph = json.has('nodes');
    for (const [key, value] of json) {
      if (isGraph && (key === 'layout' || key === 'comments')) continue;
      hash.text(key);
      add(hash, value);
    }
  } else if (Array.isArray(json)) for (const item of json) add(hash, item);
  hash.text(typeof json === 'object' ? '' : String(json));
}

export function fingerprintOfJson(json: Json): number {
  const hash = new Hash();
  add(hash, json);
  return hash.value;
}

/** As it would be written, so that it makes no difference how a file was laid out or whether it has been saved. */
const written = <T>(schema: Schema<T>, document: T): Json => parseJson(writeDocument(schema, document)).json ?? null;

export const jsonOf = ({ kind, document }: SmallAsset | Asset<'level'>): Json =>
  document === undefined ? null : written(assetFormats[kind] as Schema<typeof document>, document);

export const fingerprintOfSettings = ({ settings }: ProjectDocuments): number =>
  fingerprintOfJson(written(settingsFormat, settings.document));

/** It reads every level. */
export async function fingerprintsOf(project: ProjectDocuments): Promise<Fingerprints> {
  const { assets, levels } = project;
  const prints = new Map([[SETTINGS_FILE, fingerprintOfSettings(project)]]);
  for (const asset of assets) prints.set(asset.path, fingerprintOfJson(jsonOf(asset)));
  for (const file of levels) {
    const level = await file.load();
    const document = level.document && withBlueprint(level as EditableAsset);
    prints.set(file.path, fingerprintOfJson(jsonOf({ ...level, document } as Asset<'level'>)));
  }
  return Object.fromEntries([...prints].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The paths of the files that were changed, added or removed. */
export function differences(before: Fingerprints, after: Fingerprints): string[] {
  const [old, next] = [before, after].map((prints) => new Map(Object.entries(prints)));
  return [...new Set([...old.keys(), ...next.keys()])].filter((path) => old.get(path) !== next.get(path)).sort();
}
