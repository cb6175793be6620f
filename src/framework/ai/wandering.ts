// Places to walk to. There is no navigation mesh, so the ground itself is felt for.
import { cosDegrees, sinDegrees } from '../../math/elementary.js';
import { add, scale, type Vector, vector } from '../../math/vector.js';
import { upBy } from '../characters/floors.js';
import type { QueryOptions } from '../physics/queries.js';
import type { World } from '../world/world.js';

const TRIES = 16;
/** These four are those of a plain Character. */
const [RADIUS, HALF_HEIGHT, STEP, WALKABLE_Z] = [34, 88, 45, 0.7];
const STRIDE = 50;
const MOST_STRIDES = 200;
/** How far below a place its ground may be. */
const DROP = 250;

function groundUnder(world: World, place: Vector, up: number, down: number, options: QueryOptions): Vector | undefined {
  const hit = world.physics.trace(add(place, upBy(up)), add(place, upBy(-down)), options);
  return hit && !hit.InitialOverlap && hit.ImpactNormal.z >= WALKABLE_Z ? hit.ImpactPoint : undefined;
}

/** Follows the ground in a straight line. Undefined if a wall or a drop is in the way. */
function walk(world: World, from: Vector, way: Vector, length: number, options: QueryOptions): Vector | undefined {
  const strides = Math.min(MOST_STRIDES, Math.ceil(length / STRIDE));
  const body = { ...options, shape: { kind: 'sphere', radius: RADIUS } } as const;
  let place = from;
  for (let stride = 0; stride < strides; stride++) {
    const reach = STEP + length / strides;
    const next = groundUnder(world, add(place, scale(way, length / strides)), reach, reach, options);
    if (!next || world.physics.trace(add(place, upBy(HALF_HEIGHT)), add(next, upBy(HALF_HEIGHT)), body))
      return undefined;
    place = next;
  }
  return place;
}

/** A random spot on the ground that a straight walk from `origin` leads to. */
export function randomReachablePoint(world: World, origin: Vector, radius: number): Vector | undefined {
  const { random } = world.services;
  const options = { channel: 'Pawn', ignore: [...world.players.pawns] } as const;
  const start = groundUnder(world, origin, STEP, DROP, options);
  if (!start || !(radius >= 0)) return undefined;
  // The circle shrinks with each try, so that a room much smaller than it still gets an answer.
  for (let tries = 0, reach = Math.min(radius, STRIDE * MOST_STRIDES); tries < TRIES; tries++, reach *= 0.75) {
    const angle = 360 * random.fraction();
    const way = vector(cosDegrees(angle), sinDegrees(angle), 0);
    const end = walk(world, start, way, reach * Math.sqrt(random.fraction()), options);
    if (end) return end;
  }
  return undefined;
}
