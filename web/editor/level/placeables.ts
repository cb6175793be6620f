import { vector } from '../../../src/math/vector.js';
// What can be put in a level, and the actor that each becomes.

import type { Placing } from '../../../src/graph/edits/levels/actors.js';
import { spellingFault } from '../../../src/graph/edits/members/item-names.js';
import type { Json } from '../../../src/graph/json/json.js';
import { rotator } from '../../../src/math/rotator.js';
import type { DraggedAsset } from '../ui/dragged-asset.js';

export const PLACEABLE_KINDS = ['blueprint', 'model', 'sound', 'image'] as const;

/** Lights would otherwise shine along the ground, and a text would turn its back on a player who looks along X. */
const TURNED: Readonly<Record<string, Placing['transform']>> = {
  DirectionalLight: { rotation: rotator(-50, 30, 0) },
  TextRenderActor: { rotation: rotator(0, 180, 0) },
  SpotLight: { rotation: rotator(-90, 0, 0) },
};

function holding(actorClass: string, component: string, values: Readonly<Record<string, Json>>, file: string): Placing {
  const stem = file.replace(/\.[^.]*$/, '');
  const literals = Object.entries(values).map(([name, value]) => ({ name, value }));
  return {
    class: actorClass,
    name: spellingFault(stem) ? undefined : stem,
    components: [{ name: component, values: literals }],
  };
}

/** A native class is dragged as a Blueprint is. A model that can move gets an actor that can play its animations. */
export function placingOf({ kind, name }: DraggedAsset, isAnimated = false): Placing {
  if (kind === 'sound') return holding('AmbientSound', 'AudioComponent', { Sound: name }, name);
  if (kind === 'image')
    return holding('StaticMeshActor', 'StaticMeshComponent', { Mesh: 'Plane', BaseTexture: name }, name);
  if (kind !== 'model') return { class: name, transform: TURNED[name] };
  return isAnimated
    ? holding('SkeletalMeshActor', 'SkeletalMeshComponent', { Mesh: name }, name)
    : holding('StaticMeshActor', 'StaticMeshComponent', { Mesh: name }, name);
}

/** What a new level starts with, so that it can be played at once. */
export const FIRST_ACTORS: readonly Placing[] = [
  {
    ...holding('StaticMeshActor', 'StaticMeshComponent', { BaseTexture: 'Checker', TextureTiling: 10 }, 'Floor'),
    transform: { location: vector(0, 0, -25), scale: vector(20, 20, 0.5) },
  },
  { class: 'DirectionalLight', name: 'Sun', transform: { ...TURNED.DirectionalLight, location: vector(0, -300, 400) } },
  { class: 'PlayerStart', transform: { location: vector(-300, 0, 90) } },
];
