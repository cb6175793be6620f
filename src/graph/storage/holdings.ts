// A project's files by name, the settings and the media among them, so that two states of it can be compared file by file.
import { assetFormats, settingsFormat } from '../documents/formats.js';
import type { Schema } from '../documents/schema.js';
import type { EditableAsset, EditableMedia, ProjectState } from '../edits/project-state.js';
import { NameMap, sameName } from '../names.js';
import { assetAt, isMediaPath, SETTINGS_FILE } from '../project/project-files.js';

/** The settings and the media go by their paths, which are no asset's name, since they hold a dot. */
export interface Holding {
  readonly name: string;
  readonly path: string;
  readonly document: unknown;
}

/** Undefined if the path is neither an asset's nor that of the settings. */
export function schemaAt(path: string): Schema<unknown> | undefined {
  const asset = assetAt(path);
  return path === SETTINGS_FILE ? settingsFormat : asset && assetFormats[asset.kind];
}

export const mediaHolding = (file: EditableMedia): Holding => ({ name: file.path, path: file.path, document: file });

/** Undefined for a document. */
export const mediaIn = (holding: Holding | undefined): EditableMedia | undefined =>
  holding && isMediaPath(holding.path) ? (holding.document as EditableMedia) : undefined;

export function holdingsOf({ settings, assets, media }: ProjectState): NameMap<Holding> {
  const held = { name: SETTINGS_FILE, path: SETTINGS_FILE, document: settings };
  return new NameMap<Holding>([held, ...assets, ...media.map(mediaHolding)]);
}

const spliced = <T>(list: readonly T[], index: number, added: readonly T[]): T[] =>
  index < 0 ? [...list, ...added] : list.toSpliced(index, 1, ...added);

/** Puts a file in the place of the one with a name, or with none, takes that one out. */
export function withHolding(project: ProjectState, name: string, holding: Holding | undefined): ProjectState {
  if (name === SETTINGS_FILE)
    return holding ? { ...project, settings: holding.document as ProjectState['settings'] } : project;
  if (isMediaPath(name)) {
    const [at, file] = [project.media.findLastIndex(({ path }) => sameName(path, name)), mediaIn(holding)];
    return { ...project, media: spliced(project.media, at, file ? [file] : []) };
  }
  const index = project.assets.indexOf(new NameMap(project.assets).get(name) as EditableAsset);
  const added = holding ? [{ ...assetAt(holding.path), document: holding.document } as EditableAsset] : [];
  return { ...project, assets: spliced(project.assets, index, added) };
}

/** Quick for two states of one document, since what they share is not looked into. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (a instanceof Map || b instanceof Map) return a instanceof Map && b instanceof Map && sameData([...a], [...b]);
  if (Array.isArray(a) || Array.isArray(b))
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, at) => sameData(x, b[at]));
  return Object.keys({ ...a, ...b }).every((key) => sameData(a[key as keyof object], b[key as keyof object]));
}

/** The list of natives is left out, since it is not an editor's to change. */
export function sameHolding(a: Holding | undefined, b: Holding | undefined): boolean {
  if (!a || !b || a.path !== b.path) return a === b;
  if (isMediaPath(a.path)) return mediaIn(a)?.version === mediaIn(b)?.version;
  const editable = ({ path, document }: Holding): unknown =>
    path === SETTINGS_FILE ? { ...(document as object), natives: undefined } : document;
  return sameData(editable(a), editable(b));
}

/** The names under which two states differ. */
export function differingNames(a: NameMap<Holding>, b: NameMap<Holding>): string[] {
  return new NameMap([...a, ...b]).names().filter((name) => !sameHolding(a.get(name), b.get(name)));
}

/** Every folder of a state: those that are listed, those that hold a file, and all above them. */
export function foldersOf({ assets, media, folders }: ProjectState): Set<string> {
  const found = new Set<string>();
  for (const path of [...folders.map((folder) => `${folder}/`), ...[...assets, ...media].map((file) => file.path)])
    for (let at = path.indexOf('/'); at > 0; at = path.indexOf('/', at + 1)) found.add(path.slice(0, at));
  return found;
}

export interface FolderChanges {
  readonly newFolders: readonly string[];
  readonly oldFolders: readonly string[];
}

export function folderChanges(from: ProjectState, to: ProjectState): FolderChanges {
  const [before, after] = [foldersOf(from), foldersOf(to)];
  return {
    newFolders: [...after].filter((folder) => !before.has(folder)),
    oldFolders: [...before].filter((folder) => !after.has(folder)),
  };
}

export function withFolderChanges(project: ProjectState, { newFolders, oldFolders }: FolderChanges): ProjectState {
  const present = foldersOf(project);
  const folders = [
    ...project.folders.filter((folder) => !oldFolders.includes(folder)),
    ...newFolders.filter((folder) => !present.has(folder)),
  ];
  return sameData(folders, project.folders) ? project : { ...project, folders };
}
