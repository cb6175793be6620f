import type { Vector } from '../../math/vector.js';
import type { Actor } from '../actors/actor.js';
import type { SceneComponent } from '../components/scene-component.js';
import type { World } from './world.js';

/** Does away with actors that have moved below the level's Kill Z. They report themselves, so none is ever polled. */
export class KillZ {
  readonly #fallen = new Set<Actor>();

  constructor(private readonly world: World) {}

  /** Call it when a component that hangs from nothing has been put in a place. */
  note({ owner }: SceneComponent, { z }: Vector): void {
    if (z < this.world.persistentLevel.worldSettings.killZ && this.world.lifecycle.playing.has(owner))
      this.#fallen.add(owner);
  }

  run(): void {
    if (this.#fallen.size === 0) return;
    const { lifecycle } = this.world;
    for (const actor of [...this.#fallen]) {
      if (this.#isBelow(actor)) lifecycle.raise(actor, 'FellOutOfWorld');
      if (this.#isBelow(actor)) lifecycle.run(actor, 'fellOutOfWorld');
      this.#fallen.delete(actor);
    }
  }

  #isBelow(actor: Actor): boolean {
    return actor.isValid && !actor.followsServer && actor.location.z < this.world.persistentLevel.worldSettings.killZ;
  }
}
