import { sameName } from '../../graph/names.js';
import { distanceTo, USUAL_MARGIN } from '../../graph/project/tiles.js';
import type { World } from '../world/world.js';
import type { Tile } from './level-source.js';
import type { LevelStreaming } from './level-streaming.js';
import type { LevelStreamingVolume } from './streaming-volume.js';

/**
 * Asks for the levels that are near the players: by the volumes that they are in, and by the tiles of a composition. It
 * only speaks when its answer changes, so a graph may overrule it meanwhile.
 */
export class Proximity {
  readonly volumes = new Set<LevelStreamingVolume>();
  #tiles: readonly (readonly [Tile, LevelStreaming])[] = [];
  #margin = USUAL_MARGIN;
  /** With whether each is to be visible. */
  #wanted = new Map<LevelStreaming, boolean>();

  constructor(private readonly world: World) {}

  /** Call it for each new persistent level, once the tiles that begin with it have been asked for. */
  compose(tiles: readonly Tile[], margin = USUAL_MARGIN): void {
    this.#tiles = tiles.map((tile) => [tile, this.world.streaming.get(tile.name)]);
    this.#margin = margin;
    this.#wanted = new Map(this.#tiles.flatMap(([, entry]) => (entry.shouldBeLoaded ? [[entry, true]] : [])));
  }

  run(): void {
    if (this.volumes.size + this.#tiles.length + this.#wanted.size === 0 || this.world.netMode === 'Client') return;
    const { players, streaming, persistentLevel } = this.world;
    const places = players.controllers.map(
      ({ pawn, cameraManager, location }) => pawn?.location ?? cameraManager?.view.location ?? location,
    );
    const [before, wanted] = [this.#wanted, new Map<LevelStreaming, boolean>()];
    for (const [tile, entry] of this.#tiles) {
      const reach = tile.reach + (before.has(entry) ? this.#margin : 0);
      if (places.some((place) => distanceTo(tile, place) <= reach)) wanted.set(entry, true);
    }
    for (const volume of this.volumes) {
      volume.isOccupied = places.some((place) => volume.holds(place));
      for (const name of volume.isOccupied ? volume.levels : []) {
        const entry = name === '' || sameName(name, persistentLevel.name) ? undefined : streaming.get(name);
        if (entry) wanted.set(entry, volume.makesVisible || wanted.get(entry) === true);
      }
    }
    this.#wanted = wanted;
    for (const entry of before.keys()) if (!wanted.has(entry)) entry.shouldBeLoaded = false;
    for (const [entry, shouldBeVisible] of wanted)
      if (before.get(entry) !== shouldBeVisible) Object.assign(entry, { shouldBeVisible, shouldBeLoaded: true });
  }
}
