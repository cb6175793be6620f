import { type ReadDocument, readDocument, unreadable } from '../documents/document-text.js';
import { FORMAT, type SettingsDocument } from '../documents/documents.js';
import { type AssetDocuments, type AssetKind, assetFormats, settingsFormat } from '../documents/formats.js';
import type { Schema } from '../documents/schema.js';
import { NameMap, nameFault, quote } from '../names.js';
import type { Problem } from '../problems.js';
import { type AssetFile, assetAt, type MediaFile, mediaAt, type ProjectFiles, SETTINGS_FILE } from './project-files.js';
import type { TileOutline } from './tiles.js';

export interface Asset<Kind extends AssetKind> extends AssetFile<Kind>, ReadDocument<AssetDocuments[Kind]> {}

/** Every kind of asset but a level is small, and is read at the start so that spawning never has to wait. */
export type SmallAsset = { [Kind in Exclude<AssetKind, 'level'>]: Asset<Kind> }[Exclude<AssetKind, 'level'>];

export interface LevelFile extends AssetFile {
  load(): Promise<Asset<'level'>>;
  /** Where it was worked out ahead, so that a world need not fetch every tile to know where they are. Null if it is no tile. */
  readonly outline?: TileOutline | null;
}

export interface ProjectDocuments {
  readonly settings: ReadDocument<SettingsDocument> & { readonly document: SettingsDocument };
  readonly assets: readonly SmallAsset[];
  readonly levels: NameMap<LevelFile>;
  readonly media: readonly MediaFile[];
  /** Where the media are read from, when they are wanted. */
  readonly files: ProjectFiles;
  /** What is wrong with the settings, the small assets and the names of the files. */
  readonly problems: readonly Problem[];
  /** A module that the settings list under `natives` could not be loaded. */
  readonly lacksNatives?: boolean;
}

export async function readFile<T>(
  files: Pick<ProjectFiles, 'readText'>,
  path: string,
  schema: Schema<T>,
): Promise<ReadDocument<T>> {
  let text: string;
  try {
    text = await files.readText(path);
  } catch (thrown) {
    return unreadable(path, [{ text: thrown instanceof Error ? thrown.message : String(thrown) }]);
  }
  return readDocument(schema, path, text);
}

async function readAsset<Kind extends AssetKind>(files: ProjectFiles, file: AssetFile<Kind>): Promise<Asset<Kind>> {
  return { ...file, ...(await readFile(files, file.path, assetFormats[file.kind])) };
}

/** An asset is known by its name alone, so no two may share one. */
function listAssets(paths: readonly string[], problems: Problem[]): NameMap<AssetFile> {
  const assets = new NameMap<AssetFile>();
  for (const asset of paths.flatMap((path) => assetAt(path) ?? [])) {
    const twin = assets.get(asset.name);
    const text = twin
      ? `Two assets are named ${quote(asset.name)}: this one and ${twin.path}. Rename one.`
      : nameFault(asset.name);
    if (text) problems.push({ kind: 'error', text, file: asset.path });
    else assets.add(asset);
  }
  return assets;
}

/** Reads the settings and the small assets, and lists the rest. Whatever is wrong ends up in `problems`. */
export async function loadProject(files: ProjectFiles): Promise<ProjectDocuments> {
  const paths = files.paths.toSorted();
  const settings = await readFile(files, SETTINGS_FILE, settingsFormat);
  const naming: Problem[] = [];
  const assets: SmallAsset[] = [];
  const levels = new NameMap<LevelFile>();
  for (const file of listAssets(paths, naming)) {
    if (file.kind === 'level') levels.add({ ...file, load: () => readAsset(files, { ...file, kind: 'level' }) });
    else assets.push((await readAsset(files, file)) as SmallAsset);
  }
  return {
    settings: { ...settings, document: settings.document ?? { format: FORMAT, natives: [] } },
    assets,
    levels,
    media: paths.flatMap((path) => mediaAt(path) ?? []),
    files,
    problems: [...settings.problems, ...naming, ...assets.flatMap((asset) => asset.problems)],
  };
}
