import { distance, type Vector } from '../../../math/vector.js';
import type { Actor } from '../../actors/actor.js';
import { PlayerController } from '../../players/player-controller.js';
import { isOfLevel, keyOf } from '../references.js';
import type { Replica } from './replica.js';

/** The player at the end of an actor's chain of owners. Nobody owns a level blueprint. */
export function playerOwning(actor: Actor): PlayerController | undefined {
  for (let above: Actor | null = actor; above && !above.scriptClass.signature.onePerLevel; above = above.owner)
    if (above instanceof PlayerController) return above;
  return undefined;
}

/** What decides who gets an actor, worked out once in a frame for all the clients. */
export interface Standing {
  readonly replica: Replica;
  readonly owner: PlayerController | undefined;
  readonly location: Vector;
  /** The key of the level that a client has to have. Absent for a spawned actor. */
  readonly level: string | undefined;
  readonly parent: Actor | null;
}

export function standingOf(replica: Replica): Standing {
  const { actor } = replica;
  const level = isOfLevel(actor) ? keyOf(actor.level) : undefined;
  return { replica, owner: playerOwning(actor), location: actor.location, level, parent: actor.attachParentActor };
}

/** Gives the test of whether a player gets an actor. What a relevant actor hangs from is relevant too. */
export function relevancyFor(
  player: PlayerController,
  levels: ReadonlySet<string>,
  attached: readonly Standing[],
): (standing: Standing) => boolean {
  const eye = (player.cameraManager?.viewTarget ?? player.pawn ?? player).location;
  const carriers = new Set<Actor>();
  const isRelevant = ({ replica: { actor }, owner, location, level }: Standing): boolean => {
    if (!actor.replicates || (level !== undefined && !levels.has(level))) return false;
    if (owner === player || actor.isOnlyRelevantToOwner) return owner === player;
    return actor.isAlwaysRelevant || distance(location, eye) <= actor.netCullDistance || carriers.has(actor);
  };
  for (const each of attached.filter(isRelevant))
    for (let above = each.parent; above && !carriers.has(above); above = above.attachParentActor) carriers.add(above);
  return isRelevant;
}
