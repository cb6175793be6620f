import type { ActorComponent } from '../components/actor-component.js';
import type { World } from '../world/world.js';

/** A component that catches up with whatever has moved in a frame, just before the players look. */
export interface Follower extends ActorComponent {
  follow(deltaSeconds: number): void;
}

/** The frame's camera step. */
export class Cameras {
  /** Characters that stand on something. They go first, since arms hang from them. */
  readonly riders = new Set<Follower>();
  readonly arms = new Set<Follower>();

  constructor(private readonly world: World) {}

  /** At start-up no time passes, and the views are only put in place. */
  run(isTimePassing = true): void {
    const { clock, players } = this.world;
    if (this.riders.size > 0) this.#catchUp(this.riders, isTimePassing);
    if (this.arms.size > 0) this.#catchUp(this.arms, isTimePassing);
    for (const { cameraManager } of players.controllers)
      cameraManager?.update(isTimePassing && clock.runsFor(cameraManager) ? clock.deltaFor(cameraManager) : 0);
  }

  #catchUp(followers: ReadonlySet<Follower>, isTimePassing: boolean): void {
    const { clock } = this.world;
    for (const each of followers)
      if (each.isActive && clock.runsFor(each)) each.follow(isTimePassing ? clock.deltaFor(each) : 0);
  }
}
