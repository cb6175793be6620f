import { clamp } from './scalar.js';
import { add, distance, scale, subtract, type Vector, ZERO_VECTOR } from './vector.js';

/** A length is measured along this many straight pieces from one point to the next. */
const PIECES = 16;

/** A smooth line through some points. A key counts those from 0, so 1.5 is between the second and the third. */
export class Spline {
  /** The key of its end. */
  readonly lastKey: number;
  /** How far along it each piece starts, and last its length. */
  readonly #distances: number[] = [0];

  constructor(
    private readonly points: readonly Vector[],
    private readonly isLoop: boolean,
  ) {
    this.lastKey = Math.max(0, points.length - (isLoop ? 0 : 1));
    for (let piece = 0; piece < this.lastKey * PIECES; piece++)
      this.#distances.push(
        this.length + distance(this.locationAt(piece / PIECES), this.locationAt((piece + 1) / PIECES)),
      );
  }

  get length(): number {
    return this.#distances[this.#distances.length - 1];
  }

  locationAt(key: number): Vector {
    return this.#blend(key, (t) => [
      1 + t * t * (2 * t - 3),
      t * (t - 1) * (t - 1),
      t * t * (3 - 2 * t),
      t * t * (t - 1),
    ]);
  }

  /** How the location changes with the key. */
  tangentAt(key: number): Vector {
    return this.#blend(key, (t) => [6 * t * (t - 1), (3 * t - 1) * (t - 1), 6 * t * (1 - t), t * (3 * t - 2)]);
  }

  /** A distance beyond an end gives that end. */
  keyAtDistance(along: number): number {
    if (!(along > 0)) return 0;
    if (!(along < this.length)) return this.lastKey;
    const distances = this.#distances;
    let [low, high] = [0, distances.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (distances[middle] <= along) low = middle;
      else high = middle;
    }
    return (low + (along - distances[low]) / (distances[high] - distances[low])) / PIECES;
  }

  distanceAtPoint(index: number): number {
    return this.#distances[clamp(index, 0, this.lastKey) * PIECES];
  }

  /** Weighs the two points around a key and their tangents, as a cubic Hermite curve does. */
  #blend(given: number, weigh: (part: number) => readonly number[]): Vector {
    if (this.points.length === 0) return ZERO_VECTOR;
    const key = clamp(given || 0, 0, this.lastKey);
    const index = Math.max(0, Math.min(Math.floor(key), this.lastKey - 1));
    const weights = weigh(key - index);
    const parts = [index, index + 1].flatMap((each) => [this.#point(each), this.#tangent(each)]);
    return parts.map((part, at) => scale(part, weights[at])).reduce(add);
  }

  #point(index: number): Vector {
    const count = this.points.length;
    return this.points[this.isLoop ? (index + count) % count : clamp(index, 0, count - 1)];
  }

  #tangent(index: number): Vector {
    const isEnd = !this.isLoop && (index === 0 || index === this.lastKey);
    return scale(subtract(this.#point(index + 1), this.#point(index - 1)), isEnd ? 1 : 0.5);
  }
}
