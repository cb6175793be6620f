import { isJsonObject } from '../../graph/json/json.js';
import { NameMap } from '../../graph/names.js';
import type { ProjectDocuments, SmallAsset } from '../../graph/project/load-project.js';
import type { ClassSignature } from '../../graph/signatures/class-signature.js';
import { assetOfClass } from '../../graph/signatures/items.js';
import { type Pin, typeName } from '../../graph/types/pin-type.js';
import type { Build } from '../../runtime/build.js';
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

const pinText = ({ name, type }: Pin): string => `${name}: ${typeName(type)}`;

/** In order, since a message names a variable or an event by its index. */
function whatIsSent(signature: ClassSignature): Readonly<Record<string, string>> {
  const [variables, functions] = [[...signature.variables], [...signature.functions]];
  const replicates = signature.variables.get('Replicates');
  return {
    'the replicated variables of % were changed': JSON.stringify(
      variables.filter(({ replicated }) => replicated).map((each) => [pinText(each), each.condition]),
    ),
    'the remote events of % were changed': JSON.stringify(
      functions.filter(({ runOn }) => runOn).map(({ name, runOn, inputs }) => [name, runOn, inputs.map(pinText)]),
    ),
    'Replicates was changed in %': String(replicates && signature.defaultOf(replicates)),
  };
}

/** Why a server and its clients cannot go on with another version of a class, if they cannot. */
export function replicationReason(old: ClassSignature, next: ClassSignature): string | undefined {
  const [before, after] = [old, next].map(whatIsSent);
  return Object.keys(before)
    .find((reason) => before[reason] !== after[reason])
    ?.replace('%', () => assetOfClass(old.name));
}

/** The same for all but the levels' blueprints. A connection knows the classes and the enums that it began with. */
export function networkRestartReason(old: Build, next: Build): string | undefined {
  const assets = new NameMap(old.project.assets);
  for (const asset of next.project.assets) {
    const before = assets.get(asset.name);
    if (!before) return `${asset.name} was added while a server runs`;
    if (asset.kind === 'enum' && printOf(before, 'entries') !== printOf(asset, 'entries'))
      return `the entries of ${asset.name} were changed while a server runs`;
    const [was, is] = [old, next].map(({ catalog }) => catalog.classes.get(asset.name));
    const reason = was && is && replicationReason(was, is);
    if (reason) return reason;
  }
  return undefined;
}
