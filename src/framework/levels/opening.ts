// Getting together all that a world starts with.
import { findClassFor } from '../../graph/checks/check-settings.js';
import { Fault, type Problem } from '../../graph/problems.js';
import { findOption } from '../../graph/project/level-address.js';
import { distanceTo } from '../../graph/project/tiles.js';
import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { ZERO_VECTOR } from '../../math/vector.js';
import { ProjectError } from '../project-error.js';
import type { GameServices } from '../services.js';
import type { OnProgress, ReadyLevel, Tile } from './level-source.js';

export interface Opening {
  readonly level: ReadyLevel;
  /** Those that begin with it: the always-loaded ones, and the tiles around where the player starts. */
  readonly sublevels: readonly ReadyLevel[];
  /** The names of those that should have, but are missing or broken. */
  readonly failed: readonly string[];
  readonly tiles: readonly Tile[];
}

/** Throws a `ProjectError` if they choose a GameMode that will not do. */
export function checkOptions(options: string, { catalog, log }: GameServices): void {
  const found = findClassFor(WELL_KNOWN.gameMode, findOption(options, 'game') ?? WELL_KNOWN.gameMode, catalog);
  if (!(found instanceof Fault)) return;
  const problems: Problem[] = [{ kind: 'error', text: `The option "game" needs another class. ${found.text}` }];
  log.list(problems);
  throw new ProjectError(problems);
}

/** Its media are held until they are released, by its world's end or with `abandon`. */
export async function gather(
  level: ReadyLevel,
  { levels, log, catalog }: GameServices,
  onProgress: OnProgress,
): Promise<Opening> {
  const { actors, sublevels: listed } = level.checked;
  const tiles = await levels.tilesOf(level);
  const start = [...actors].find((actor) => actor.class.isA('PlayerStart'))?.edits(catalog.withActors(actors))
    .transform.location;
  const names = [
    ...[...listed].filter(({ alwaysLoaded }) => alwaysLoaded),
    ...tiles.filter((tile) => distanceTo(tile, start ?? ZERO_VECTOR) <= tile.reach),
  ].map(({ name }) => name);
  const assets = await Promise.all(names.map((name) => levels.read(name)));
  const failed: string[] = [];
  const sublevels = names.flatMap((name, index) => {
    try {
      return levels.check(name, assets[index]);
    } catch (thrown) {
      if (!(thrown instanceof ProjectError)) throw thrown;
      failed.push(name);
      return [];
    }
  });
  const all = [level, ...sublevels];
  for (const [index, each] of all.entries())
    log.list(await levels.equip(each, (part) => onProgress((index + part) / all.length)));
  return { level, sublevels, failed, tiles };
}

export function abandon({ level, sublevels }: Opening, { levels }: GameServices): void {
  for (const each of [level, ...sublevels]) levels.release(each);
}
