// three.js is right-handed, with Y up, and lights and glTF want metres. Swapping Y and Z changes the hand, so nothing
// comes out mirrored.
import { Color, Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import type { Color as LinearColor } from '../../math/color.js';
import { rotatorFromQuaternion } from '../../math/quaternion.js';
import { axesOf } from '../../math/rotator.js';
import type { Transform } from '../../math/transform.js';
import { type Vector, vector } from '../../math/vector.js';

/** In a centimetre. */
export const METRES = 0.01;

export const toDirection = ({ x, y, z }: Vector, target = new Vector3()): Vector3 => target.set(x, z, y);
export const toPosition = (location: Vector, target?: Vector3): Vector3 =>
  toDirection(location, target).multiplyScalar(METRES);

export const fromDirection = ({ x, y, z }: Vector3): Vector => vector(x, z, y);
export const fromPosition = ({ x, y, z }: Vector3): Vector => vector(x / METRES, z / METRES, y / METRES);

export const toColor = ({ r, g, b }: LinearColor, target = new Color()): Color =>
  target.setRGB(Math.max(0, r), Math.max(0, g), Math.max(0, b));

export function toMatrix({ location, rotation, scale }: Transform, target = new Matrix4()): Matrix4 {
  const { forward: f, right: r, up: u } = axesOf(rotation);
  const { x, y, z } = scale;
  // biome-ignore format: a matrix
  return target.set(
    f.x * x, u.x * z, r.x * y, location.x * METRES,
    f.z * x, u.z * z, r.z * y, location.z * METRES,
    f.y * x, u.y * z, r.y * y, location.y * METRES,
    0, 0, 0, 1,
  );
}

export function fromMatrix(matrix: Matrix4): Transform {
  const [position, turn, scale] = [new Vector3(), new Quaternion(), new Vector3()];
  matrix.decompose(position, turn, scale);
  return {
    location: fromPosition(position),
    rotation: rotatorFromQuaternion({ x: -turn.x, y: -turn.z, z: -turn.y, w: turn.w }),
    scale: fromDirection(scale),
  };
}

/** From then on, its own position, rotation and scale count for nothing. */
export function placeObject(object: Object3D, transform: Transform): void {
  object.matrixAutoUpdate = false;
  toMatrix(transform, object.matrix);
  object.updateMatrixWorld(true);
}
