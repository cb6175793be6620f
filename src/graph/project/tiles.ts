// World composition: which levels are a world's tiles, where each lies, and from how far it is loaded.
import type { Vector } from '../../math/vector.js';
import type { CompositionDocument, Corner, LevelDocument } from '../documents/documents.js';
import { transformOf } from '../edits/levels/actor-places.js';
import { findNamed, type Named, sameName } from '../names.js';
import { folderOf } from './project-files.js';

/** In centimetres. */
export const [USUAL_DISTANCE, USUAL_MARGIN] = [5000, 1000];

/** All that has to be known of a tile before it is loaded. */
export interface TileOutline {
  readonly layer?: string;
  /** The least corner and the greatest. */
  readonly bounds: readonly [Corner, Corner];
}

/** An actor is taken to be as large as a cube at its scale. Undefined for a level that has tiles of its own. */
export function outlineOf({ tile, actors, composition }: LevelDocument): TileOutline | undefined {
  if (composition) return undefined;
  const corners =
    tile?.bounds ??
    actors.flatMap((actor): Corner[] => {
      const { location, scale } = transformOf(actor);
      return actor.attachTo === undefined
        ? [-50, 50].map((half) => [location.x + half * scale.x, location.y + half * scale.y])
        : [];
    });
  const [first = [0, 0]] = corners;
  const furthest = (pick: (a: number, b: number) => number): Corner =>
    corners.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])], first);
  return { layer: tile?.layer, bounds: [furthest(Math.min), furthest(Math.max)] };
}

/** The other levels in a level's folder and below it, but for those that have another part to play. */
export function tilesAround<T extends Named & { readonly path: string }>(
  persistent: T,
  levels: Iterable<T>,
  others: readonly (string | undefined)[],
): T[] {
  const folder = folderOf(persistent.path);
  return [...levels].filter(
    ({ name, path }) =>
      (folder === '' || path.startsWith(`${folder}/`)) &&
      ![persistent.name, ...others].some((other = '') => sameName(other, name)),
  );
}

export const reachOf = (
  { layer = '' }: TileOutline,
  { layers, distance = USUAL_DISTANCE }: CompositionDocument,
): number => findNamed(layers, layer)?.value ?? distance;

/** As seen from above. 0 within it. */
export function distanceTo({ bounds: [least, most] }: TileOutline, { x, y }: Vector): number {
  const [across, along] = [Math.max(least[0] - x, 0, x - most[0]), Math.max(least[1] - y, 0, y - most[1])];
  return Math.sqrt(across * across + along * along);
}
