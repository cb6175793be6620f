import { type AssetKind, assetFormats } from '../documents/formats.js';
import type { Spot } from '../problems.js';
import type { MediaKind } from '../types/pin-type.js';

export const SETTINGS_FILE = 'cyanotype.json';

/** A project's files, wherever they are kept. Paths are relative to the project and have forward slashes. */
export interface ProjectFiles {
  readonly paths: readonly string[];
  /** Rejects with a message for the user when the file cannot be read. */
  readText(path: string): Promise<string>;
  /** The same for a model or a sound, which is refused unread if it is larger than `LIMITS.mediaBytes`. */
  readBytes(path: string): Promise<Uint8Array>;
}

export interface AssetFile<Kind extends AssetKind = AssetKind> {
  readonly name: string;
  readonly kind: Kind;
  readonly path: string;
}

export interface MediaFile {
  /** With its ending, as in `Fox.glb`. */
  readonly name: string;
  readonly kind: MediaKind;
  /** Absent for a built-in, and for a file that the project lacks. */
  readonly path?: string;
  /** For a file that the project lacks: where a document first names it. */
  readonly missedAt?: Spot;
}

const MEDIA_ENDINGS: readonly (readonly [MediaKind, RegExp])[] = [
  ['model', /\.(glb|gltf)$/i],
  ['sound', /\.(wav|mp3|ogg|m4a|flac)$/i],
  ['image', /\.(png|jpe?g|webp)$/i],
];

export const fileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1).normalize('NFC');

/** No assets are looked for in it. */
export const isSkippedFolder = (name: string): boolean => name === 'node_modules' || name === 'dist';

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const inFolder = (folder: string, name: string): string => (folder === '' ? name : `${folder}/${name}`);

export const assetPath = (folder: string, name: string, kind: AssetKind): string =>
  inFolder(folder, `${name}.${kind}.json`);

/** The asset that a path such as `doors/Gate.blueprint.json` holds, if it is one. */
export function assetAt(path: string): AssetFile | undefined {
  const [, name, word] = /^(.*)\.(\w+)\.json$/is.exec(fileName(path)) ?? [];
  const kind = word?.toLowerCase();
  return kind && Object.hasOwn(assetFormats, kind) ? { name, kind: kind as AssetKind, path } : undefined;
}

export function mediaAt(path: string): MediaFile | undefined {
  const [kind] = MEDIA_ENDINGS.find(([, ending]) => ending.test(path)) ?? [];
  return kind && { name: fileName(path), kind, path };
}

/** A model, a sound, an image, or the buffer of a model. */
export const isMediaPath = (path: string): boolean => mediaAt(path) !== undefined || /\.bin$/i.test(path);
