import type { LevelStreaming } from '../../levels/level-streaming.js';
import type { Level } from '../../world/level.js';
import type { World } from '../../world/world.js';
import { Wanted } from '../protocol.js';
import type { StreamedLevel } from './updates.js';

/**
 * Streams a client's levels as the server does. It hides or unloads one that the server has, even if that has since
 * come back, because the level's actors have then begun again or are new.
 */
export class LevelFollower {
  /** For each level, the states that it has yet to pass through. */
  readonly #plans = new Map<string, { steps: StreamedLevel[]; underWay?: LevelStreaming }>();
  /** The levels that the server has been told are here, with whether their state has come. */
  readonly #reported = new Map<string, boolean>();

  constructor(
    private readonly world: World,
    private readonly report: (key: string, isThere: boolean) => void,
  ) {}

  follow(step: StreamedLevel): void {
    const plan = this.#plans.get(step.name) ?? { steps: [] };
    plan.steps = [...plan.steps.filter(({ wanted }) => wanted < step.wanted), step];
    this.#plans.set(step.name, plan);
  }

  noteSent(key: string): void {
    if (this.#reported.has(key)) this.#reported.set(key, true);
  }

  mayBegin({ name }: Level): boolean {
    if (!this.#reported.has(name)) {
      this.#reported.set(name, false);
      this.report(name, true);
    }
    return this.#reported.get(name) === true;
  }

  hiding({ name }: Level): void {
    this.#reported.delete(name);
    this.report(name, false);
  }

  run(): void {
    const { streaming } = this.world;
    for (const [name, plan] of this.#plans) {
      if (plan.underWay?.isValid && !plan.underWay.isSettled) continue;
      const step = plan.steps.shift();
      if (!step) {
        this.#plans.delete(name);
        continue;
      }
      const { levelName, transform, wanted } = step;
      const entry =
        streaming.levels.find((each) => each.name === name) ??
        streaming.add(levelName, transform, name === levelName ? undefined : name);
      Object.assign(entry, { shouldBeVisible: wanted === Wanted.visible, shouldBeLoaded: wanted !== Wanted.unloaded });
      plan.underWay = entry;
    }
  }
}
