import type { SceneComponent } from '../../../src/framework/components/scene-component.js';
import type { StagedLevel } from '../../../src/framework/editing/stage.js';
import type { World } from '../../../src/framework/world/world.js';
import { duplicateActors } from '../../../src/graph/edits/levels/actor-copies.js';
import { type ActorAddress, findActor, findLevel } from '../../../src/graph/edits/levels/actor-list.js';
import { lineOf, moveActors, transformOf } from '../../../src/graph/edits/levels/actor-places.js';
import { setActorValue } from '../../../src/graph/edits/members/values.js';
import type { Transaction } from '../../../src/graph/edits/transaction.js';
import { findNamed } from '../../../src/graph/names.js';
import { composeTransforms } from '../../../src/math/transform.js';
import type { Editor } from '../editor.js';
import { actorAt, actorKey, addressOf, partsOf, selectActors, topOf } from '../level/placed-actors.js';
import { type Arrangement, type Grip, gripComponent, type SelectMode, withinParent } from './arrangement.js';

export class LevelArrangement implements Arrangement {
  constructor(
    private readonly editor: Editor,
    private readonly name: string,
  ) {}

  levels(): StagedLevel[] {
    return this.editor.levels.shown(this.name).map(({ asset, transform }) => ({ asset, transform }));
  }

  includes(): boolean {
    return true;
  }

  selected(world: World): SceneComponent[] {
    const { store, player } = this.editor;
    if (world.phase !== 'editing') return player.inspected ? partsOf(player.inspected) : [];
    const part = this.#part(world);
    return part ? [part] : store.selectedActors.flatMap((each) => actorAt(world, each) ?? []).flatMap(partsOf);
  }

  pivot(world: World): SceneComponent | undefined {
    const last = this.#movers().at(-1);
    return this.#part(world) ?? (last && actorAt(world, last)?.rootComponent) ?? undefined;
  }

  select(components: readonly SceneComponent[], mode: SelectMode): void {
    const { store, player, eyedropper } = this.editor;
    const [[first], { open }] = [components, this.editor.levels];
    const actors = components.flatMap(({ owner }) => addressOf(owner) ?? []);
    if (player.game) player.inspect(first && topOf(first.owner));
    else if (!eyedropper.offer(actors[0]))
      selectActors(
        store,
        actors.filter(({ asset }) => open.has(asset)),
        mode,
      );
  }

  grip(world: World): Grip {
    const part = this.#part(world);
    if (!part) return this.#gripActors(world, this.#movers());
    const [{ selectedActors }, { name: component }] = [this.editor.store, part];
    return gripComponent(part, (transaction, name, value) =>
      setActorValue(transaction, selectedActors, name, value, component),
    );
  }

  duplicate(transaction: Transaction, world: World): { readonly grip: Grip; select(): void } {
    const { store } = this.editor;
    const copies = duplicateActors(transaction, store.selectedActors);
    const copyOf = new Map(store.selectedActors.map((original, index) => [original, copies[index]]));
    return {
      grip: this.#gripActors(world, this.#movers(), (original) => copyOf.get(original) ?? original),
      select: () => selectActors(store, copies),
    };
  }

  /** The component that is picked in Details, if it can be moved apart from its actor. */
  #part(world: World): SceneComponent | undefined {
    const { selection } = this.editor.store;
    if (selection.kind !== 'actors' || selection.actors.length > 1 || !selection.component) return undefined;
    const actor = actorAt(world, selection.actors[0]);
    const part = actor && findNamed(partsOf(actor), selection.component);
    return part === actor?.rootComponent ? undefined : part;
  }

  /** Those that are attached to another that is selected go along with it anyway. */
  #movers(): ActorAddress[] {
    const { selectedActors, project } = this.editor.store;
    const keys = new Set(selectedActors.map(actorKey));
    return selectedActors.filter((address) =>
      lineOf(findLevel(project, address.asset)?.actors ?? [], address.name)
        .slice(1)
        .every(({ name }) => !keys.has(actorKey({ ...address, name }))),
    );
  }

  /** From where the level puts them, so that what a Construction Script moves never gets into it. */
  #gripActors(
    world: World,
    addresses: readonly ActorAddress[],
    heirOf = (each: ActorAddress): ActorAddress => each,
  ): Grip {
    const held = addresses.flatMap((address) => {
      const [actor, placed] = [actorAt(world, address), findActor(this.editor.store.project, address)];
      const root = actor?.rootComponent;
      if (!actor || !root || !placed) return [];
      const parent = placed.attachTo === undefined ? actor.level.transform : root.parentTransform;
      return { address: heirOf(address), root, parent, place: composeTransforms(transformOf(placed), parent) };
    });
    return {
      parts: held.map(({ root }) => [root, ...root.descendants]),
      put: (transaction, shift) =>
        moveActors(
          transaction,
          held.map(({ address, parent, place }, index) => ({
            ...address,
            transform: withinParent(shift(place, index), place, parent),
          })),
        ),
    };
  }
}
