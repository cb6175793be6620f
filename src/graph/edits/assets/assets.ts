// Making, copying, moving and deleting assets. Renaming one is like renaming anything else.

import { castDraft } from 'immer';
import { FORMAT } from '../../documents/documents.js';
import type { AssetDocuments, AssetKind } from '../../documents/formats.js';
import { findNamed, sameName } from '../../names.js';
import { Refusal } from '../../problems.js';
import { DEFAULT_START_LEVEL, parseLevelAddress } from '../../project/level-address.js';
import { assetPath, folderOf } from '../../project/project-files.js';
import { WELL_KNOWN } from '../../signatures/class-signature.js';
import { assetItem, sameItem } from '../../signatures/items.js';
import { parentFault } from '../members/classes.js';
import { addFunction } from '../members/functions.js';
import { droppingMisfits } from '../members/misfits.js';
import { must } from '../members/values.js';
import type { EditableAsset } from '../project-state.js';
import { walkProject } from '../references/walk-project.js';
import { FIRST_EVENTS, newClass } from '../starters.js';
import type { Transaction } from '../transaction.js';
import { assetNamingFault, fileNameFault, freeAssetName } from './asset-names.js';
import { isWithin, keepFolder, requireChangeable, requireFolder } from './folders.js';
import { deleteMedia } from './media.js';

export interface NewAsset {
  /** A free one if absent. */
  readonly name?: string;
  readonly folder?: string;
  /** Of a Blueprint. */
  readonly parent?: string;
}

const STEMS: Readonly<Record<AssetKind, string>> = {
  blueprint: 'NewBlueprint',
  level: 'NewLevel',
  enum: 'NewEnum',
  struct: 'NewStruct',
  interface: 'NewInterface',
  library: 'NewLibrary',
};

const STARTERS: Omit<AssetDocuments, 'blueprint'> = {
  level: { format: FORMAT, worldSettings: [], actors: [] },
  enum: { format: FORMAT, entries: ['NewEntry'] },
  struct: { format: FORMAT, fields: [{ name: 'NewField', type: 'bool' }] },
  interface: { format: FORMAT, functions: [] },
  library: { format: FORMAT, graphs: [] },
};

function newBlueprint(transaction: Transaction, parentName: string): AssetDocuments['blueprint'] {
  const parent = must(transaction.survey.catalog.findClass(parentName));
  const fault = parentFault(parent);
  if (fault) throw new Refusal(fault);
  const document = {
    format: FORMAT,
    ...newClass(['Construct', ...FIRST_EVENTS].filter((event) => parent.functions.has(event))),
  };
  return parent.name === WELL_KNOWN.actor ? document : { ...document, parent: parent.name };
}

export function addAsset(
  transaction: Transaction,
  kind: AssetKind,
  name: string,
  folder: string,
  document: EditableAsset['document'],
): void {
  const fault = assetNamingFault(transaction, name);
  if (fault) throw new Refusal(fault);
  const asset = { name, kind, path: assetPath(folder, name, kind), document } as EditableAsset;
  transaction.change(({ assets }) => assets.push(castDraft(asset)));
}

/** Gives its name. A project's first level becomes the one that it starts in. */
export function createAsset(transaction: Transaction, kind: AssetKind, options: NewAsset = {}): string {
  const { folder = '', parent = WELL_KNOWN.actor } = options;
  const name = options.name?.normalize('NFC') ?? freeAssetName(transaction, STEMS[kind]);
  const isFirstLevel = kind === 'level' && !transaction.project.assets.some((each) => each.kind === 'level');
  requireFolder(transaction, folder);
  addAsset(transaction, kind, name, folder, kind === 'blueprint' ? newBlueprint(transaction, parent) : STARTERS[kind]);
  if (kind === 'interface' || kind === 'library') addFunction(transaction, name);
  if (isFirstLevel) transaction.change(({ settings }) => (settings.startLevel ??= name));
  return name;
}

/** Gives the copy's name. Where the original names itself, the copy names the copy, and drops values that then do not fit. */
export function duplicateAsset(transaction: Transaction, original: string): string {
  const source = transaction.asset(original);
  const name = freeAssetName(transaction, fileNameFault(source.name) ? STEMS[source.kind] : source.name);
  const { assets } = walkProject(transaction.project, transaction.survey, ({ item, site }) =>
    site.where.asset === source.name && sameItem(item, assetItem(source.name)) ? name : undefined,
  );
  const { document } = findNamed(assets, name) as EditableAsset;
  droppingMisfits(transaction, () => addAsset(transaction, source.kind, name, folderOf(source.path), document));
  return name;
}

/** An asset is known by its name alone, so nothing else has to change. */
export function moveAsset(transaction: Transaction, name: string, folder: string): void {
  const { path, kind, name: spelt } = transaction.asset(name);
  requireFolder(transaction, folder);
  if (folderOf(path) === folder) return;
  transaction.changeAsset(name, (asset) => (asset.path = assetPath(folder, spelt, kind)));
  keepFolder(transaction, folderOf(path));
}

/**
 * What uses it stays, marked, until the user mends it: `findUses` lists that beforehand. So do the values of what was
 * based on it, which fit again once that has another parent. Values that name it are dropped.
 */
export function deleteAsset(transaction: Transaction, name: string): void {
  const asset = transaction.asset(name);
  const remove = (): void =>
    transaction.change(({ assets }) => assets.splice(transaction.project.assets.indexOf(asset), 1));
  const hasChildren = [...transaction.survey.catalog.classes].some(({ parent }) => parent?.name === asset.name);
  if (hasChildren) remove();
  else droppingMisfits(transaction, remove);
  keepFolder(transaction, folderOf(asset.path));
  if (!sameName(parseLevelAddress(transaction.project.settings.startLevel ?? DEFAULT_START_LEVEL).level, asset.name))
    return;
  const other = transaction.project.assets.find(({ kind }) => kind === 'level');
  transaction.change(({ settings }) => (settings.startLevel = other?.name));
}

/** With all the assets and media in it. */
export function deleteFolder(transaction: Transaction, folder: string): void {
  requireChangeable(transaction, folder);
  for (const { name, path } of transaction.project.assets) if (isWithin(path, folder)) deleteAsset(transaction, name);
  for (const { path } of transaction.project.media) if (isWithin(path, folder)) deleteMedia(transaction, path);
  transaction.change((project) => (project.folders = project.folders.filter((each) => !isWithin(`${each}/`, folder))));
  keepFolder(transaction, folderOf(folder));
}
