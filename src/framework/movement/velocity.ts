import { add, type Vector, ZERO_VECTOR } from '../../math/vector.js';
import type { Actor } from '../actors/actor.js';
import { isPrimitive } from '../physics/swept-move.js';
import { MovementComponent } from './movement-component.js';

/** That of the outermost actor which it is attached to, or else its own. */
export function velocityOf(actor: Actor): Vector {
  let root = actor.rootComponent;
  while (root?.attachParent) root = root.attachParent;
  const told = root && actor.world.role.velocityOf(root.owner);
  if (told) return told;
  if (root && isPrimitive(root) && root.bodySettings.simulatesPhysics) return root.body.linearVelocity;
  const movers = root?.owner.components.filter((each) => each instanceof MovementComponent) ?? [];
  const moving = movers.filter(({ isActive, updatedComponent }) => isActive && updatedComponent === root);
  return moving.map(({ velocity }) => velocity).reduce(add, ZERO_VECTOR);
}
