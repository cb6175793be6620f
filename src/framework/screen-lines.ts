import { sameName } from '../graph/names.js';
import { type Color, color } from '../math/color.js';

export const PRINT_COLOR: Color = Object.freeze(color(0, 0.66, 1, 1));
export const PRINT_SECONDS = 2;
const MOST_LINES = 200;

export interface PrintOptions {
  readonly toScreen?: boolean;
  readonly toLog?: boolean;
  readonly color?: Color;
  /** With 0, it shows for one frame. */
  readonly seconds?: number;
  /** It takes the place of the line on the screen that has the same key. */
  readonly key?: string;
}

export interface ScreenLine {
  readonly text: string;
  readonly color: Color;
  readonly key: string;
  /** For how many more seconds it shows. Negative once it has gone. */
  remaining: number;
}

/** The last lines that were printed, as a screen needs them. Only a screen ages them, and play never reads them. */
export class ScreenLines {
  /** Differs after any change. */
  revision = 0;
  #lines: ScreenLine[] = [];

  /** Oldest first, with those that no longer show. */
  get all(): readonly ScreenLine[] {
    return this.#lines.slice(-MOST_LINES);
  }

  add(text: string, { toScreen = true, color = PRINT_COLOR, seconds = PRINT_SECONDS, key = '' }: PrintOptions): void {
    const line = { text, color, key, remaining: toScreen ? Math.max(0, seconds || 0) : -1 };
    const hasKey = toScreen && key !== '' && !sameName(key, 'None');
    const place = hasKey ? this.#lines.findLastIndex((other) => sameName(other.key, key)) : -1;
    if (place >= 0) this.#lines.splice(place, 1);
    // It keeps its row, so that a value which is printed on each tick stands still.
    const isInSight = place >= 0 && place > this.#lines.length - MOST_LINES;
    this.#lines.splice(isInSight ? place : this.#lines.length, 0, line);
    if (this.#lines.length > 2 * MOST_LINES) this.#lines = this.#lines.slice(-MOST_LINES);
    this.revision++;
  }

  /** Call it before each frame. */
  age(seconds: number): void {
    for (const line of this.#lines) {
      if (line.remaining < 0) continue;
      line.remaining -= seconds;
      if (line.remaining < 0) this.revision++;
    }
  }
}
