// A project as an editor holds it: one immutable value, of which each edit makes a new one that shares all it can.

import type { ClassDocument, GraphDocument, SettingsDocument } from '../documents/documents.js';
import type { AssetDocuments, AssetKind } from '../documents/formats.js';
import { findNamed } from '../names.js';
import type { AssetFile } from '../project/project-files.js';
import { newClass } from './starters.js';

export interface AssetOf<Kind extends AssetKind> extends AssetFile<Kind> {
  readonly document: AssetDocuments[Kind];
}

export type EditableAsset = { [Kind in AssetKind]: AssetOf<Kind> }[AssetKind];

/** What a media file holds. It is found by its version, so it outlives a rename, a move and a save. */
export interface MediaContents {
  /** The SHA-256 of its bytes. */
  readonly version: string;
  readonly size: number;
  /** Only of what was added in this editor. Storage has the others. */
  readonly bytes?: Uint8Array;
}

/** A model, a sound, an image, or the buffer of a model. */
export interface EditableMedia extends MediaContents {
  readonly path: string;
}

export interface ProjectState {
  readonly settings: SettingsDocument;
  readonly assets: readonly EditableAsset[];
  /** The very same list until a file is added, replaced, renamed, moved or deleted, here or on disk. */
  readonly media: readonly EditableMedia[];
  /** Those that were made in the editor. A folder that holds a file exists without being listed. */
  readonly folders: readonly string[];
}

export interface GraphAddress {
  readonly asset: string;
  readonly graph: string;
}

export const findAsset = ({ assets }: ProjectState, name: string): EditableAsset | undefined => findNamed(assets, name);

export const findMedia = ({ media }: ProjectState, path: string): EditableMedia | undefined =>
  media.find((each) => each.path === path);

/** What a level with no blueprint shows, and gets at its first edit. So merely opening it changes nothing. */
export const UNTOUCHED_BLUEPRINT: ClassDocument = newClass();

/** A Blueprint, or a level's blueprint. */
export function classDocumentOf(asset: EditableAsset | undefined): ClassDocument | undefined {
  if (asset?.kind === 'level') return asset.document.blueprint ?? UNTOUCHED_BLUEPRINT;
  return asset?.kind === 'blueprint' ? asset.document : undefined;
}

export function graphsOf(asset: EditableAsset | undefined): readonly GraphDocument[] {
  return (asset?.kind === 'library' ? asset.document : classDocumentOf(asset))?.graphs ?? [];
}

export const findGraph = (project: ProjectState, { asset, graph }: GraphAddress): GraphDocument | undefined =>
  findNamed(graphsOf(findAsset(project, asset)), graph);
