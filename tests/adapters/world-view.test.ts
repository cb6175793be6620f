import { Box3, PerspectiveCamera, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { cameraOf } from '../../src/adapters/three/camera.js';
import { fromMatrix, fromPosition, toMatrix, toPosition } from '../../src/adapters/three/space.js';
import { WorldView } from '../../src/adapters/three/world-view.js';
import { DEFAULT_VIEW } from '../../src/framework/cameras/camera-view.js';
import { transformPoint } from '../../src/math/transform.js';
import { add, subtract } from '../../src/math/vector.js';
import { node, onBeginPlay } from '../support/graphs.js';
import { arm, glb } from '../support/media.js';
import { play } from '../support/play.js';

const rounded = (parts) => Object.values(parts).map((part) => Math.round(part) + 0);
const cube = (x, values = {}) => ({
  class: 'StaticMeshActor',
  transform: { location: [x, 0, 0] },
  components: { StaticMeshComponent: { values } },
});

async function viewOf(project) {
  const { game } = await play(project);
  const view = new WorldView(game.world);
  await view.looks.preload();
  const drawn = () => {
    view.prepare(new PerspectiveCamera());
    return view.root.getObjectsByProperty('isMesh', true);
  };
  return { game, view, drawn };
}

test("a transform does the same in three.js's space, and what is to the right shows on the right", () => {
  const transform = {
    location: { x: 10, y: 20, z: 30 },
    rotation: { pitch: 20, yaw: 50, roll: -70 },
    scale: { x: 1, y: 2, z: 3 },
  };
  const point = { x: 100, y: -200, z: 300 };
  expect(rounded(fromPosition(toPosition(point).applyMatrix4(toMatrix(transform))))).toEqual(
    rounded(transformPoint(transform, point)),
  );
  expect(rounded(fromMatrix(toMatrix(transform)).rotation)).toEqual([20, 50, -70]);
  const { x, y } = toPosition({ x: 100, y: 100, z: 25 }).project(cameraOf({ ...DEFAULT_VIEW, fieldOfView: 90 }, 2));
  expect([x, y]).toEqual([expect.closeTo(1), expect.closeTo(0.5)]);
});

test('equal meshes are one batch whatever their colours, which goes with the last of them', async () => {
  const actors = Object.fromEntries(
    [0, 1, 2].map((n) => [`Cube${n}`, cube(200 * n, { BaseColor: { r: n, g: 0, b: 0, a: 1 } })]),
  );
  const { game, view, drawn } = await viewOf({ actors });
  const nearest = () => view.pick(new Raycaster(new Vector3(-9, 0.1, 0.2), new Vector3(1, 0, 0)))?.component.owner.name;
  expect([drawn().map(({ count }) => count), nearest()]).toEqual([[3], 'Cube0']);
  game.world.findActor('Cube0').destroy();
  game.world.findActor('Cube2').setLocation([100, 0, 0]);
  expect([drawn().map(({ count }) => count), nearest()]).toEqual([[2], 'Cube2']);
  game.world.findActor('Cube1').isHidden = true;
  game.world.findActor('Cube2').destroy();
  expect([drawn(), nearest()]).toEqual([[], undefined]);
});

test('a model is drawn where play has it, and moves with its animation', async () => {
  const values = { Mesh: 'Arm.glb', AnimToPlay: 'Rise' };
  const Arm = { class: 'SkeletalMeshActor', components: { SkeletalMeshComponent: { values } } };
  const { game, view, drawn } = await viewOf({ actors: { Arm }, files: { 'Arm.glb': glb(arm()) } });
  const actor = game.world.findActor('Arm');
  const corners = () => {
    const bounds = new Box3();
    drawn();
    view.measure(actor.rootComponent, bounds);
    return [bounds.min, bounds.max].map((corner) => rounded(fromPosition(corner)));
  };
  const { centre, extent } = game.world.services.media.peek('Arm.glb').model.bounds;
  expect(corners()).toEqual([rounded(subtract(centre, extent)), rounded(add(centre, extent))]);
  for (let frame = 0; frame < 4; frame++) game.tick(0.25);
  expect(corners()[0][2]).toBe(Math.round(actor.rootComponent.getSocketTransform('Shoulder').location.z));
  expect(corners()[0][2]).toBe(200);
});

test('debug lines are in the scene for as long as they last', async () => {
  const { game, view, drawn } = await viewOf(onBeginPlay(node('DrawDebugLine', { LineEnd: [100, 200, 300] })));
  const lines = () => drawn() && view.scene.getObjectsByProperty('isLineSegments', true);
  expect(lines().map(({ geometry }) => [...geometry.attributes.position.array])).toEqual([[0, 0, 0, 1, 3, 2]]);
  game.tick(0.1);
  expect(lines()).toEqual([]);
});
