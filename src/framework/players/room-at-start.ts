// Where a character goes when another stands at its PlayerStart.
import { rotateVector } from '../../math/rotator.js';
import type { Transform } from '../../math/transform.js';
import { add, distance, type Vector } from '../../math/vector.js';
import { isPrimitive } from '../physics/swept-move.js';
import type { Pawn } from './pawn.js';

/** A place with a pawn nearer than this is taken. */
const ROOM = 80;
const SPACING = 120;
const MOST_DROP = 200;

/** Right and left of the start, so that nobody is in another's way or view, and then in rows behind it. */
const OFFSETS = [0, 1, 2, 3, 4].flatMap((row) =>
  [0, 1, -1, 2, -2, 3, -3].map((seat) => ({ x: -row * SPACING, y: seat * SPACING, z: 0 })),
);

export const standingAt = (place: Vector, pawns: Iterable<Pawn>): Pawn | undefined =>
  [...pawns].find((pawn) => !pawn.isDoomed && distance(pawn.location, place) < ROOM);

/** The first free place that has a floor and no wall before it, measured with the one who is in the way. Else the start. */
export function roomAt({ location: start, rotation }: Transform, pawns: ReadonlySet<Pawn>): Vector {
  const body = standingAt(start, pawns)?.rootComponent;
  if (!body || !isPrimitive(body) || !body.world.physics.isLoaded) return start;
  const options = { ignore: [...pawns] };
  const fits = (place: Vector): boolean =>
    !standingAt(place, pawns) &&
    !body.sweep(start, place, options) &&
    body.sweep(place, { ...place, z: place.z - MOST_DROP }, options) !== undefined;
  return OFFSETS.map((offset) => add(start, rotateVector(rotation, offset))).find(fits) ?? start;
}
