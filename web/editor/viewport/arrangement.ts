import type { SceneComponent } from '../../../src/framework/components/scene-component.js';
import type { StagedLevel } from '../../../src/framework/editing/stage.js';
import type { World } from '../../../src/framework/world/world.js';
import { transformToFile } from '../../../src/graph/edits/levels/actor-places.js';
import type { Transaction } from '../../../src/graph/edits/transaction.js';
import type { Json } from '../../../src/graph/json/json.js';
import { composeTransforms, IDENTITY, relativeTransformOf, type Transform } from '../../../src/math/transform.js';

/** Gives the parts of a place in the world that a gesture changes. */
export type Shift = (place: Transform, index: number) => Partial<Transform>;

/** A hold on what is selected, as it stood when it was taken. It outlasts the world that it was taken in. */
export interface Grip {
  /** For each thing that it holds, all that goes along with it. */
  readonly parts: readonly (readonly SceneComponent[])[];
  put(transaction: Transaction, shift: Shift): void;
}

export type SelectMode = 'only' | 'add' | 'toggle';

/** What a viewport arranges: the actors of a level, or the components of a Blueprint. */
export interface Arrangement {
  /** The persistent one first. Empty if there is nothing to show. */
  levels(): StagedLevel[];
  /** Whether it is a part of what is arranged, and not only there to light it. */
  includes(component: SceneComponent): boolean;
  selected(world: World): SceneComponent[];
  /** The component that the handles are on, if the selection can be moved. */
  pivot(world: World): SceneComponent | undefined;
  select(components: readonly SceneComponent[], mode: SelectMode): void;
  grip(world: World): Grip;
  /** Copies the selection, and gives a grip on the copies, which `select` then selects. */
  duplicate?(transaction: Transaction, world: World): { readonly grip: Grip; select(): void };
}

/** The same parts, as a parent's child has them. */
export function withinParent(parts: Partial<Transform>, place: Transform, parent: Transform): Partial<Transform> {
  const relative = relativeTransformOf({ ...place, ...parts }, parent);
  return Object.fromEntries(Object.keys(parts).map((part) => [part, relative[part as keyof Transform]]));
}

const VALUES = { location: 'RelativeLocation', rotation: 'RelativeRotation', scale: 'RelativeScale' } as const;
const UNCHANGED: Readonly<Record<keyof Transform, Json>> = {
  location: [0, 0, 0],
  rotation: new Map(),
  scale: [1, 1, 1],
};

/** A component is moved by setting its values, which `set` does. */
export function gripComponent(
  component: SceneComponent | undefined,
  set: (transaction: Transaction, name: string, value: Json) => void,
): Grip {
  const parent = component?.parentTransform ?? IDENTITY;
  const places = component ? [composeTransforms(component.relativeTransform, parent)] : [];
  const put: Grip['put'] = (transaction, shift) => {
    for (const place of places) {
      const parts = withinParent(shift(place, 0), place, parent);
      const written = transformToFile(parts) as ReadonlyMap<string, Json> | undefined;
      for (const part of Object.keys(parts) as (keyof Transform)[])
        set(transaction, VALUES[part], written?.get(part) ?? UNCHANGED[part]);
    }
  };
  return { parts: component ? [[component, ...component.descendants]] : [], put };
}
