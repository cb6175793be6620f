// Between a project's files as they were read, and the state that an editor changes.

import type { ReadDocument } from '../documents/document-text.js';
import { unreadable } from '../documents/document-text.js';
import { NameMap } from '../names.js';
import { hasErrors, Refusal, Spot } from '../problems.js';
import type { Asset, LevelFile, ProjectDocuments, SmallAsset } from '../project/load-project.js';
import {
  type AssetFile,
  assetAt,
  isMediaPath,
  mediaAt,
  type ProjectFiles,
  SETTINGS_FILE,
} from '../project/project-files.js';
import {
  type AssetOf,
  classDocumentOf,
  type EditableAsset,
  type EditableMedia,
  findMedia,
  type ProjectState,
} from './project-state.js';

/** All of a project that no edit changes. */
export interface Surroundings extends Omit<ProjectDocuments, 'settings' | 'assets' | 'levels' | 'media' | 'files'> {
  /** Files that could not be read whole. They are reported and left alone, since saving one would lose a part of it. */
  readonly damaged: readonly AssetFile[];
  /** Rejects with a message for the user if nothing has these contents any more. */
  readMedia(version: string): Promise<Uint8Array>;
}

export interface OpenedProject {
  readonly project: ProjectState;
  readonly surroundings: Surroundings;
}

type StoredMedia = Pick<ProjectState, 'media'> & Pick<Surroundings, 'readMedia'>;

/** Files that are never saved to do not change, so their paths can stand for their versions. */
const fixedMedia = (files: ProjectFiles): StoredMedia => ({
  media: files.paths.filter(isMediaPath).map((path) => ({ path, version: path, size: 0 })),
  readMedia: (path) => files.readBytes(path),
});

export async function openForEditing(
  { settings, assets, levels, files, problems, lacksNatives }: ProjectDocuments,
  { media, readMedia }: StoredMedia = fixedMedia(files),
): Promise<OpenedProject> {
  const loaded = await Promise.all(Array.from(levels, (level) => level.load()));
  const all = [...assets, ...loaded];
  const isWhole = ({ document, problems }: ReadDocument<unknown>): boolean =>
    document !== undefined && !hasErrors(problems);
  const editable = all.filter(isWhole).map(({ name, kind, path, document }) => ({ name, kind, path, document }));
  return {
    project: { settings: settings.document, assets: editable as EditableAsset[], media, folders: [] },
    surroundings: {
      lacksNatives,
      readMedia,
      problems: [...problems, ...loaded.flatMap((level) => level.problems)],
      damaged: all.filter((asset) => !isWhole(asset)).map(({ name, kind, path }) => ({ name, kind, path })),
    },
  };
}

/** The caller may do as it likes with the bytes. */
export const bytesOf = async ({ bytes, version }: EditableMedia, surroundings: Surroundings): Promise<Uint8Array> =>
  bytes ? new Uint8Array(bytes) : surroundings.readMedia(version);

/** The media as they are in one state, saved or not. */
export function mediaFilesOf(project: ProjectState, surroundings: Surroundings): ProjectFiles {
  const missing = (): Promise<never> => Promise.reject(new Refusal('This file cannot be read: it does not exist.'));
  return {
    paths: project.media.map(({ path }) => path).sort(),
    readText: missing,
    readBytes(path) {
      const file = findMedia(project, path);
      return file ? bytesOf(file, surroundings) : missing();
    },
  };
}

/** A document in memory has no lines. */
const asRead = <T>(file: string, document: T): ReadDocument<T> & { readonly document: T } => ({
  document,
  spot: new Spot({ file, lineOf: () => undefined, isEdited: true }),
  problems: [],
  hasComments: false,
});

/** A level with no blueprint of its own has the one that an editor would show. */
export const withBlueprint = (asset: EditableAsset): EditableAsset['document'] =>
  asset.kind === 'level' ? { ...asset.document, blueprint: classDocumentOf(asset) } : asset.document;

export const levelInMemory = (asset: AssetOf<'level'>): Asset<'level'> =>
  ({ ...asset, ...asRead(asset.path, withBlueprint(asset)) }) as Asset<'level'>;

export interface DocumentsInMemory extends ProjectDocuments {
  /** The same as `levels`, without having to wait. */
  readonly loadedLevels: readonly Asset<'level'>[];
}

/** What the checks and a game take. A damaged file still counts, so that whatever names it is not blamed. */
export function documentsOf(project: ProjectState, surroundings: Surroundings): DocumentsInMemory {
  const [{ settings, assets }, { damaged, problems, lacksNatives }] = [project, surroundings];
  const files = mediaFilesOf(project, surroundings);
  const all = [
    ...assets.map((asset) => ({ ...asset, ...asRead(asset.path, withBlueprint(asset)) })),
    ...damaged.map((file) => ({ ...file, ...unreadable(file.path, []) })),
  ];
  const loadedLevels = all.filter(({ kind }) => kind === 'level') as Asset<'level'>[];
  const paths = new Set([SETTINGS_FILE, ...all.map(({ path }) => path)]);
  return {
    files,
    media: files.paths.flatMap((path) => mediaAt(path) ?? []),
    lacksNatives,
    // What was noticed as a file was read goes when that file does.
    problems: problems.filter(
      ({ kind, file = SETTINGS_FILE }) => kind === 'error' || paths.has(file) || !assetAt(file),
    ),
    settings: asRead(SETTINGS_FILE, settings),
    assets: all.filter(({ kind }) => kind !== 'level') as SmallAsset[],
    levels: new NameMap<LevelFile>(loadedLevels.map((level) => ({ ...level, load: async () => level }))),
    loadedLevels,
  };
}
