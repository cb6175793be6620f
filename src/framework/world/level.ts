import { NameMap } from '../../graph/names.js';
import { IDENTITY, type Transform } from '../../math/transform.js';
import type { Actor } from '../actors/actor.js';
import type { LevelScriptActor } from '../actors/level-script-actor.js';
import type { WorldSettings } from '../actors/world-settings.js';
import type { World } from './world.js';

/** The actors that came from one level file, and those that were spawned among them. */
export class Level {
  readonly worldSettings!: WorldSettings;
  /** The actor that the level blueprint runs in. It is hidden, so `actors` leaves it out. */
  readonly scriptActor!: LevelScriptActor;
  /** @internal */
  readonly members = new Set<Actor>();
  /** @internal The actors of the file, also once they have been destroyed. */
  readonly placed = new NameMap<Actor>();

  /** Whether its actors are in the world. Those of a level that is loaded but hidden do not tick, draw or collide. */
  get isVisible(): boolean {
    return this.stage !== 'hidden';
  }

  /** @internal Only a level that is shown takes new actors. */
  stage: 'hidden' | 'shown' | 'hiding' = 'shown';

  /** @internal */
  constructor(
    readonly name: string,
    readonly world: World,
    /** Where the level's origin is in the world. */
    readonly transform: Transform = IDENTITY,
  ) {}

  /** WorldSettings, then the placed actors that do not replicate, those that do, and the spawned ones. */
  get actors(): Actor[] {
    return [...this.members];
  }

  /** The actor that was placed under this name, while it lives. */
  findActor(name: string): Actor | undefined {
    const actor = this.placed.get(name);
    return actor?.isValid ? actor : undefined;
  }
}
