import type { Pose } from '../../math/moves.js';
import { standardRotator } from '../../math/rotator.js';
import type { Vector } from '../../math/vector.js';
import type { Actor } from '../actors/actor.js';
import type { Controller } from '../players/controller.js';
import type { Pawn } from '../players/pawn.js';

/** Where an actor looks from, and which way. A controller looks through its pawn. */
export function eyesOf(actor: Actor): Pose {
  const body = (actor.isA('Controller') && (actor as Controller).pawn) || actor;
  if (!body.isA('Pawn')) return { location: body.location, rotation: standardRotator(body.transform.rotation) };
  return { location: (body as Pawn).viewLocation, rotation: (body as Pawn).viewRotation };
}

/** Its middle or its eyes are not behind anything. What either of the two carries hides nothing. */
export function isInLineOfSight(watcher: Actor, eye: Vector, other: Actor): boolean {
  const { physics } = watcher.world;
  if (!physics.isLoaded) return true;
  const ignore = [watcher, other].flatMap((each) => [each, ...each.attachedActors]);
  return [other.location, eyesOf(other).location].some((part) => !physics.trace(eye, part, { ignore }));
}
