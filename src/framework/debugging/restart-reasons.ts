import { isJsonObject } from '../../graph/json/json.js';
import { NameMap } from '../../graph/names.js';
import type { ProjectDocuments, SmallAsset } from '../../graph/project/load-project.js';
import { fingerprintOfJson, fingerprintOfSettings, jsonOf } from './fingerprints.js';

function printOf(asset: SmallAsset, key: string): number {
  const json = jsonOf(asset);
  return fingerprintOfJson((isJsonObject(json) && json.get(key)) || null);
}

function reasonFor(old: SmallAsset, next: SmallAsset | undefined): string | undefined {
  if (next?.kind !== old.kind) return `${old.name} was renamed or deleted`;
  if (next.document === old.document) return undefined;
  const changed = (key: string): boolean => printOf(old, key) !== printOf(next, key);
  if (changed('parent')) return `the parent class of ${old.name} was changed`;
  if (changed('components')) return `the components of ${old.name} were changed`;
  if (changed('fields')) return `the fields of ${old.name} were changed`;
  const isShorter =
    old.kind === 'enum' &&
    next.kind === 'enum' &&
    old.document?.entries.some((entry) => !next.document?.entries.includes(entry));
  return isShorter ? `an entry of ${old.name} was renamed or removed` : undefined;
}

/** Why the objects of a game that plays one version of a project cannot go on in another, if they cannot. */
export function restartReason(old: ProjectDocuments, next: ProjectDocuments): string | undefined {
  if (fingerprintOfSettings(old) !== fingerprintOfSettings(next)) return 'the project settings were changed';
  const assets = new NameMap(next.assets);
  for (const asset of old.assets) {
    const reason = reasonFor(asset, assets.get(asset.name));
    if (reason) return reason;
  }
  return undefined;
}
