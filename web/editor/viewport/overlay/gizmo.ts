import { type Camera, Matrix4, type Mesh, Object3D, PerspectiveCamera, Scene, type Vector2 } from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import { fromDirection, fromMatrix, fromPosition, toMatrix } from '../../../../src/adapters/three/space.js';
import { combineRotators, rotateVector, unrotateVector, ZERO_ROTATOR } from '../../../../src/math/rotator.js';
import { IDENTITY, type Transform } from '../../../../src/math/transform.js';
import { add, multiply, ONE_VECTOR, subtract, type Vector, vector } from '../../../../src/math/vector.js';
import type { Shift } from '../arrangement.js';
import { snapped, type Tools } from '../tools.js';
import { SELECTION_COLOR } from './outline.js';

/** How tall a viewport is, in pixels, when the handles have the size that three.js gives them. */
const USUAL_HEIGHT = 760;
const LEAST_SCALE = 0.01;
/** The handle in the middle doubles a size over this share of the viewport. */
const DOUBLING = 0.4;

const mapped = ({ x, y, z }: Vector, map: (part: number) => number): Vector => vector(map(x), map(y), map(z));

/** Each axis comes with a second handle that points backwards, and only hides which way the axis goes. */
function removeBackHandles(helper: Object3D): void {
  for (const mesh of helper.getObjectsByProperty('isMesh', true) as Mesh[]) {
    const axis = ['X', 'Y', 'Z'].indexOf(mesh.name);
    mesh.geometry.computeBoundingBox();
    if (axis >= 0 && (mesh.geometry.boundingBox?.max.getComponent(axis) ?? 1) < 0.001) mesh.removeFromParent();
  }
}

/** The handles that move, turn and scale. They are on a stand-in, and tell what was done to that as a `Shift`. */
export class Gizmo {
  readonly scene = new Scene();
  readonly #standIn = new Object3D();
  readonly #controls = new TransformControls(new PerspectiveCamera());
  #start: { readonly place: Transform; readonly pointer: Vector2 } | undefined;
  #place = IDENTITY;

  constructor() {
    this.scene.add(this.#standIn, this.#controls.getHelper());
    removeBackHandles(this.#controls.getHelper());
    // Its Y is our Z.
    this.#controls.setColors('#f0484d', '#3d8bff', '#5fd14a', SELECTION_COLOR);
    Object.assign(this.#controls, { showE: false, showXYZE: false });
  }

  get isShown(): boolean {
    return this.#controls.object !== undefined;
  }

  /** With no place, it is hidden. */
  show(place: Transform | undefined, { mode, isLocal }: Tools, camera: Camera, height: number): void {
    const [controls, { position, quaternion, scale }] = [this.#controls, this.#standIn];
    Object.assign(controls, { camera, size: USUAL_HEIGHT / height });
    if (!this.#start) Object.assign(controls, { mode, space: isLocal ? 'local' : 'world' });
    if (place) controls.attach(this.#standIn);
    else if (!this.#start) controls.detach();
    this.#place = { ...(place ?? this.#place), scale: ONE_VECTOR };
    toMatrix(this.#place).decompose(position, quaternion, scale);
    this.scene.updateMatrixWorld();
  }

  /** Lights the handle under a pointer, which goes from -1 to 1 across the screen. Says whether that changed anything. */
  hover(pointer: Vector2): boolean {
    const { axis } = this.#controls;
    this.#controls.pointerHover(pointer as never);
    return axis !== this.#controls.axis;
  }

  /** False if there is no handle under the pointer. */
  grab(pointer: Vector2): boolean {
    this.hover(pointer);
    if (!this.isShown || this.#controls.axis === null) return false;
    this.scene.updateMatrixWorld();
    this.#controls.pointerDown({ ...pointer, button: 0 } as never);
    this.#start = { place: this.#place, pointer };
    return true;
  }

  drag(pointer: Vector2, tools: Tools): Shift {
    const [controls, standIn] = [this.#controls, this.#standIn];
    const { place: pivot = IDENTITY, pointer: from = pointer } = this.#start ?? {};
    controls.rotationSnap = tools.snaps ? (tools.steps.rotate * Math.PI) / 180 : null;
    controls.pointerMove({ ...pointer, button: -1 } as never);

    if (controls.mode === 'translate') {
      const axes = tools.isLocal ? pivot.rotation : ZERO_ROTATOR;
      const moved = unrotateVector(axes, subtract(fromPosition(standIn.position), pivot.location));
      const step = rotateVector(
        axes,
        mapped(moved, (part) => snapped(part, tools, 'translate')),
      );
      return ({ location }) => ({ location: add(location, step) });
    }
    if (controls.mode === 'rotate') {
      const before = toMatrix({ ...IDENTITY, rotation: pivot.rotation });
      const { rotation: turn } = fromMatrix(
        new Matrix4().makeRotationFromQuaternion(standIn.quaternion).multiply(before.invert()),
      );
      return ({ location, rotation }) => ({
        location: add(pivot.location, rotateVector(turn, subtract(location, pivot.location))),
        rotation: combineRotators(rotation, turn),
      });
    }
    const evenly = 2 ** ((pointer.x - from.x + pointer.y - from.y) / DOUBLING);
    const factors = controls.axis === 'XYZ' ? vector(evenly, evenly, evenly) : fromDirection(standIn.scale);
    const factor = mapped(factors, (part) => Math.max(LEAST_SCALE, 1 + snapped(part - 1, tools, 'scale')));
    return ({ scale }) => ({ scale: multiply(scale, factor) });
  }

  release(): void {
    this.#controls.pointerUp({ button: 0 } as never);
    this.#start = undefined;
  }

  dispose(): void {
    this.#controls.getHelper().dispose();
  }
}
