import type { Color } from '../../math/color.js';
import type { Vector } from '../../math/vector.js';
import type { Actor } from '../actors/actor.js';
import type { Clock } from '../world/clock.js';
import { MICROSECOND } from '../world/timers.js';

export interface DebugLines {
  /** Each two are the ends of a line. */
  readonly ends: readonly Vector[];
  readonly color: Color;
}

export interface DebugLabel {
  readonly text: string;
  /** From the actor, if there is one. */
  readonly location: Vector;
  readonly actor: Actor | null;
  readonly color: Color;
}

/** Beyond this, a new one takes the place of the oldest, so that drawing on each tick stays cheap. */
const MOST_DRAWINGS = 1000;

/** Lines or words that show in the world for a while. Nothing in play reads them. */
export class DebugDrawings<Drawing> {
  /** Goes up with each change. */
  revision = 0;
  /** Each with the game time at which it goes. */
  readonly #ends = new Map<Drawing, number>();

  constructor(private readonly clock: Clock) {}

  get all(): Drawing[] {
    return [...this.#ends.keys()];
  }

  /** With no seconds, it shows for one frame. */
  add(drawing: Drawing, seconds: number): void {
    if (this.#ends.size >= MOST_DRAWINGS) this.#ends.delete(this.#ends.keys().next().value as Drawing);
    this.#ends.set(drawing, this.clock.time + (seconds || 0));
    this.revision++;
  }

  clear(): void {
    this.#ends.clear();
    this.revision++;
  }

  /** A pause keeps them all. */
  expire(): void {
    if (this.#ends.size === 0 || this.clock.isHeld) return;
    for (const [drawing, end] of this.#ends)
      if (end <= this.clock.time + MICROSECOND && this.#ends.delete(drawing)) this.revision++;
  }
}
