// Putting things down on what a viewport shows.
import { Raycaster, Vector3 } from 'three';
import { fromPosition, toDirection, toPosition } from '../../../src/adapters/three/space.js';
import type { SceneComponent } from '../../../src/framework/components/scene-component.js';
import { moveActors } from '../../../src/graph/edits/levels/actor-places.js';
import { placeActor } from '../../../src/graph/edits/levels/actors.js';
import { Refusal } from '../../../src/graph/problems.js';
import { inverseTransformPoint } from '../../../src/math/transform.js';
import { add, scale, type Vector, vector } from '../../../src/math/vector.js';
import { placingOf } from '../level/placeables.js';
import { actorAt, partsOf, selectActors } from '../level/placed-actors.js';
import { copyingStarter } from '../level/starters.js';
import type { DraggedAsset } from '../ui/dragged-asset.js';
import type { PagePoint, Sight, Surface } from './sight.js';
import { snapped, type Tools, toolsOf } from './tools.js';
import type { Viewport } from './viewport.js';

/** How far from a surface something with no size is put, so that a light lights it and an icon is not half in it. */
const CLEARANCE = 50;
/** In metres: a thing that already stands on a floor still finds that floor. */
const SLACK = 0.01;

/** Along the surface, but never into it or off it. */
function snappedOn({ location, normal }: Surface, tools: Tools): Vector {
  const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) =>
    snapped(location[axis], { ...tools, snaps: tools.snaps && Math.abs(normal[axis]) < 0.01 }, 'translate'),
  );
  return vector(x, y, z);
}

/** How far some components have to go along a surface's normal to rest against it. */
function liftOf(sight: Sight, parts: readonly SceneComponent[], location: Vector, normal: Vector): number {
  const [bounds, along] = [sight.boundsOf(parts), toDirection(normal)];
  if (bounds.isEmpty()) return 0;
  if (bounds.min.equals(bounds.max)) return CLEARANCE;
  const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) => (along[axis] > 0 ? bounds.min : bounds.max)[axis]);
  return fromPosition(
    new Vector3(
      toPosition(location)
        .sub(new Vector3(x, y, z))
        .dot(along),
    ),
  ).x;
}

/** Adds an actor that rests on what is under a point, by default the middle, and selects it. */
export async function placeAt(viewport: Viewport, asset: DraggedAsset, point?: PagePoint): Promise<void> {
  const { editor, sight } = viewport;
  if (viewport.isLive) throw new Refusal('Stop the game before you place an actor.');
  const level = editor.levels.target();
  if (!level) return;
  const within = (place: Vector): Vector => inverseTransformPoint(level.transform, place);
  const { left, top, width, height } = viewport.getBoundingClientRect();
  const middle = { clientX: left + width / 2, clientY: top + height / 2 };
  viewport.catchUp();
  const surface = sight?.surfaceAt(point ?? middle) ?? { location: viewport.eye.focus, normal: vector(0, 0, 1) };
  const location = snappedOn(surface, toolsOf(editor));
  const [label, gesture] = [`Place ${asset.name}`, {}];
  editor.store.edit(label, await copyingStarter(editor.store.project, asset.name), gesture);
  const { build } = editor.studio.setup;
  await editor.studio.load([...build.media, ...[build.catalog.media.get(asset.name) ?? []].flat()]);
  await sight?.view?.looks.preload();
  const placing = placingOf(asset, Boolean(editor.studio.setup.media.peek(asset.name)?.model?.animations.size));

  const transform = { ...placing.transform, location: within(location) };
  const placed = editor.store.edit(
    label,
    (transaction) => placeActor(transaction, level.name, { ...placing, transform }),
    gesture,
  );
  const world = viewport.catchUp();
  const actor = world && actorAt(world, placed);
  const lift = sight && actor ? liftOf(sight, partsOf(actor), location, surface.normal) : 0;
  const resting = { location: within(add(location, scale(surface.normal, Math.round(lift * 100) / 100))) };
  editor.store.edit(label, (transaction) => moveActors(transaction, [{ ...placed, transform: resting }]), gesture);
  selectActors(editor.store, [placed]);
}

/** Each thing that is selected falls until it rests on something that is not. */
export function dropToFloor(viewport: Viewport): void {
  const [world, { editor, sight, arrangement }] = [viewport.catchUp(), viewport];
  if (!world || !sight) return;
  const grip = arrangement.grip(world);
  const falling = new Set(grip.parts.flat());
  const falls = grip.parts.map((parts) => {
    const bounds = sight.boundsOf(parts);
    const from = bounds.getCenter(new Vector3());
    const below = new Raycaster(from.setY(from.y + SLACK), new Vector3(0, -1, 0));
    const floor = sight.view?.pick(below, (component) => !falling.has(component));
    return floor && floor.location.z - fromPosition(bounds.min).z;
  });
  if (falls.every((fall) => fall === undefined)) throw new Refusal('There is nothing below it to rest on.');
  const fallen = (location: Vector, index: number): Vector =>
    add(location, vector(0, 0, Math.round((falls[index] ?? 0) * 100) / 100));
  editor.edit('Drop to Floor', (transaction) =>
    grip.put(transaction, ({ location }, index) => ({ location: fallen(location, index) })),
  );
}
