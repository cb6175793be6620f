// Gives a project every class, enum and struct that some text names, so that each pin has a type here.

import { castDraft } from 'immer';
import { postOrder } from '../../checks/depth-first.js';
import type { Declaration } from '../../documents/documents.js';
import { findAsset } from '../../edits/project-state.js';
import { walkProject } from '../../edits/references/walk-project.js';
import type { Transaction } from '../../edits/transaction.js';
import { findNamed } from '../../names.js';
import { WELL_KNOWN } from '../../signatures/class-signature.js';
import { assetOfItem } from '../../signatures/items.js';
import { typeName } from '../../types/pin-type.js';
import { Counterparts } from '../matching/counterparts.js';
import { memberName } from '../matching/spelling.js';
import type { Finding } from '../report.js';
import { pathKey } from '../text/paths.js';
import { allNodes } from '../text/selection.js';
import { declareClasses } from './declare-classes.js';
import { NewAssets } from './new-assets.js';
import type { Owned } from './sightings.js';
import { TypeMap, type TypeNames } from './type-map.js';
import { entriesOf, type SeenType, ValueTypes } from './value-types.js';

export interface DeclaredTypes extends TypeNames {
  /** One for each new asset. Some may turn out not to be needed. */
  readonly made: readonly Finding[];
  /** What was added to assets that were there. */
  readonly changed: readonly Finding[];
}

/** Makes an empty asset for each that has no counterpart. */
function nameValueTypes(transaction: Transaction, seen: readonly SeenType[], assets: NewAssets): void {
  const { project, survey } = transaction;
  const natives = new Counterparts([...survey.catalog.types].filter(({ name }) => !findAsset(project, name)));
  for (const each of seen) {
    const { path, kind } = each;
    const native = path.origin === 'asset' ? undefined : natives.find(path.name);
    if (native) assets.names.set(pathKey(path), native.item.name);
    else if (assets.name(path, [kind])) {
      const entries = entriesOf(each);
      if (kind === 'struct') assets.add(path, kind, { fields: [] });
      else assets.add(path, kind, { entries: entries.length > 0 ? entries : ['None'] });
    }
  }
  assets.flush();
}

/** Adds the fields and the entries that the project's structs and enums lack. */
function fillValueTypes(
  transaction: Transaction,
  seen: readonly SeenType[],
  types: TypeMap,
  assets: NewAssets,
): Finding[] {
  const made = new Set(assets.made.map(({ asset }) => asset));
  return seen.flatMap((each) => {
    const type = types.catalog.types.get(assets.nameOf(each.path));
    if (!type || !findAsset(transaction.project, type.name)) return [];
    const [fields, entries]: [Declaration[], string[]] = [[], []];
    if (type.kind === 'struct') {
      for (const { name, type: written } of each.fields)
        if (!findNamed(type.fields, name)) fields.push({ name, type: typeName(types.declarable(written)) });
    } else {
      for (const name of new Set([...each.listed.keys(), ...each.mentioned]))
        if (!types.entryOf(type, name)) entries.push(memberName(each.listed.get(name) ?? name));
    }
    const names = [...fields.map(({ name }) => name), ...entries];
    if (names.length === 0) return [];
    transaction.changeAsset(type.name, (asset) => {
      if (asset.kind === 'struct') asset.document.fields = asset.document.fields.concat(castDraft(fields));
      else if (asset.kind === 'enum') asset.document.entries = asset.document.entries.concat(entries);
    });
    return made.has(type.name) ? [] : { asset: type.name, text: `${type.name} also has ${names.join(', ')}` };
  });
}

export function declareTypes(transaction: Transaction, owned: readonly Owned[]): DeclaredTypes {
  const assets = new NewAssets(transaction);
  for (const { selection, self, asset } of owned) {
    if (asset && self.origin === 'asset') assets.names.set(pathKey(self), asset);
    if (selection.isFromLevel && selection.owner) assets.names.set(pathKey(selection.owner), WELL_KNOWN.levelScript);
  }
  const changed = declareClasses(transaction, owned, assets);
  const values = new ValueTypes();
  for (const { selection } of owned) for (const node of allNodes(selection)) values.gather(node);
  const seen = [...values.all.values()].filter(({ path }) => !assets.names.has(pathKey(path)));
  nameValueTypes(transaction, seen, assets);
  const labels = new Map(
    seen.map(({ path, listed }) => [
      assets.nameOf(path),
      new Map([...listed].map(([name, label]) => [name, memberName(label)])),
    ]),
  );
  const known = { names: assets.names, labels };
  const types = new TypeMap(transaction.survey.catalog, known, WELL_KNOWN.object);
  return { ...known, made: assets.made, changed: [...changed, ...fillValueTypes(transaction, seen, types, assets)] };
}

/** Takes out the new assets that only pins which we lack had named, and gives the rest. */
export function keepNeeded(transaction: Transaction, made: readonly Finding[], kept: readonly string[]): Finding[] {
  const uses = new Map<string | undefined, string[]>(made.map(({ asset }) => [asset, []]));
  const roots = [...kept];
  walkProject(transaction.project, transaction.survey, ({ item, site }) => {
    const used = assetOfItem(item);
    if (used && uses.has(used)) (uses.get(site.where.asset) ?? roots).push(used);
    return undefined;
  });
  const needed = new Set<string | undefined>(postOrder(roots, (asset) => uses.get(asset) ?? []));
  const { project } = transaction;
  const assets = project.assets.filter(({ name }) => needed.has(name) || !uses.has(name));
  if (assets.length < project.assets.length) transaction.replace({ ...project, assets });
  return made.filter(({ asset }) => needed.has(asset));
}
