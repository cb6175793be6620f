// Between the actors of a world and those of a level's document.
import type { Actor } from '../../../src/framework/actors/actor.js';
import { SceneComponent } from '../../../src/framework/components/scene-component.js';
import type { World } from '../../../src/framework/world/world.js';
import { type ActorAddress, actorAddress } from '../../../src/graph/edits/levels/actor-list.js';
import { findNamed, nameKey } from '../../../src/graph/names.js';
import { selectionOf } from '../store/addresses.js';
import type { Store } from '../store/store.js';
import type { SelectMode } from '../viewport/arrangement.js';

export const actorKey = ({ asset, name }: ActorAddress): string => nameKey(`${asset}.${name}`);

export const actorAt = (world: World, { asset, name }: ActorAddress): Actor | undefined =>
  findNamed(world.levels, asset)?.placed.get(name);

/** A child actor stands for the one whose component made it. */
export const topOf = (actor: Actor): Actor => (actor.parentComponent ? topOf(actor.parentComponent.owner) : actor);

/** Undefined for one that was spawned. */
export function addressOf(actor: Actor): ActorAddress | undefined {
  const top = topOf(actor);
  return top.level.placed.get(top.name) === top ? actorAddress(top.level.name, top.name) : undefined;
}

/** With those of its child actors. */
export const partsOf = (actor: Actor): SceneComponent[] => [
  ...actor.components.filter((component) => component instanceof SceneComponent),
  ...actor.attachedActors.filter((each) => each.parentComponent?.owner === actor).flatMap(partsOf),
];

export function selectActors(store: Store, actors: readonly ActorAddress[], mode: SelectMode = 'only'): void {
  const given = new Map(actors.map((actor) => [actorKey(actor), actor]));
  const before = mode === 'only' ? [] : store.selectedActors;
  const kept = before.filter((actor) => !given.has(actorKey(actor)));
  if (mode === 'toggle') for (const actor of before) given.delete(actorKey(actor));
  store.select(selectionOf([...kept, ...given.values()]));
}
