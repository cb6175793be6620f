// What becomes of an actor that is spawned or teleported into something.
import { type Pose, setRelativeTransform, setWorldPose } from '../../math/moves.js';
import { add, scale } from '../../math/vector.js';
import { defineEnum, knownAs } from '../../runtime/definitions/pin.js';
import type { Actor } from '../actors/actor.js';
import { primitivesOf } from './actor-collision.js';
import type { HitResult } from './hit-result.js';
import { HOW_TO_LOAD } from './physics-engine.js';
import { isPrimitive, moveActor, STOPS_SHORT } from './swept-move.js';

export const SpawnCollisionHandling = knownAs(
  defineEnum('SpawnCollisionHandling', [
    'Default',
    'AlwaysSpawn',
    'AdjustIfPossibleButAlwaysSpawn',
    'AdjustIfPossibleButDontSpawnIfColliding',
    'DontSpawnIfColliding',
  ]),
  { name: 'ESpawnActorCollisionHandlingMethod', pins: { Undefined: 'Default' } },
);

/** What to do if something blocks the place where an actor is spawned. `Default` leaves it to the actor's class. */
export type SpawnCollisionHandling = (typeof SpawnCollisionHandling.entries)[number];

/** Enough for a corner, where leaving one wall may mean entering the next. */
const MOST_NUDGES = 8;

function obstacleOf(actor: Actor): HitResult | undefined {
  const ignore = actor.rootComponent?.descendants.filter(isPrimitive);
  for (const part of primitivesOf(actor)) {
    const hit = part.sweep(part.worldLocation, part.worldLocation, { ignore, findsInitialOverlaps: true });
    if (hit) return hit;
  }
  return undefined;
}

/** Says whether the actor ends up free. If it does not, it stays where it was. */
export function nudgeFree(actor: Actor): boolean {
  const { location } = actor;
  for (let nudges = 0; nudges < MOST_NUDGES; nudges++) {
    const hit = obstacleOf(actor);
    if (!hit) return true;
    actor.location = add(actor.location, scale(hit.Normal, hit.PenetrationDepth + STOPS_SHORT));
  }
  actor.location = location;
  return false;
}

/** Says whether there was room at the place or near it. If there was not, the actor stays where it was. */
export function teleport(actor: Actor, pose: Pose): boolean {
  const before = actor.rootComponent?.relativeTransform;
  if (!before) return actor.move(setWorldPose, pose);
  moveActor(actor, setWorldPose, pose, { teleport: true });
  if (nudgeFree(actor)) return true;
  actor.move(setRelativeTransform, before);
  return false;
}

/** Adjusts a newly constructed actor's place if it asks for that, and says whether it may stay. */
export function makeRoomFor(actor: Actor): boolean {
  const { spawnCollisionHandling: handling, world } = actor;
  if (handling === 'Default' || handling === 'AlwaysSpawn' || primitivesOf(actor).length === 0) return true;
  if (!world.physics.isLoaded) {
    const text = `${handling} needs physics, which this project has not loaded. ${HOW_TO_LOAD}`;
    world.services.log.report('error', text, text, { actor: actor.name });
    return true;
  }
  if (handling === 'DontSpawnIfColliding') return !obstacleOf(actor);
  return nudgeFree(actor) || handling === 'AdjustIfPossibleButAlwaysSpawn';
}
