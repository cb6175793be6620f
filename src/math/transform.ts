import { slerpRotators } from './axis-angle.js';
import {
  combineRotators,
  invertRotator,
  type Rotator,
  relativeRotator,
  rotateVector,
  unrotateVector,
  ZERO_ROTATOR,
} from './rotator.js';
import {
  add,
  divide,
  lerpVectors,
  multiply,
  negate,
  ONE_VECTOR,
  subtract,
  type Vector,
  ZERO_VECTOR,
} from './vector.js';

/** A place in the world. A point is scaled, then rotated, then moved. */
export interface Transform {
  readonly location: Vector;
  readonly rotation: Rotator;
  readonly scale: Vector;
}

export const IDENTITY: Transform = Object.freeze({ location: ZERO_VECTOR, rotation: ZERO_ROTATOR, scale: ONE_VECTOR });

/** Most things are not scaled, and then no new vector is needed. */
const scaledBy = (value: Vector, scale: Vector): Vector =>
  scale.x === 1 && scale.y === 1 && scale.z === 1 ? value : multiply(value, scale);

export function transformPoint(transform: Transform, point: Vector): Vector {
  return add(rotateVector(transform.rotation, scaledBy(point, transform.scale)), transform.location);
}

/** Undoes `transformPoint`. Along an axis that is scaled to nothing, it gives 0. */
export function inverseTransformPoint({ location, rotation, scale }: Transform, point: Vector): Vector {
  return divide(unrotateVector(rotation, subtract(point, location)), scale);
}

/** Where `relative` ends up when it is attached to `parent`. Scales multiply per axis, so nothing ever shears. */
export function composeTransforms(relative: Transform, parent: Transform): Transform {
  return {
    location: transformPoint(parent, relative.location),
    rotation: combineRotators(relative.rotation, parent.rotation),
    scale: scaledBy(relative.scale, parent.scale),
  };
}

/** What `world` is as `parent` sees it. Undoes `composeTransforms`. */
export function relativeTransformOf(world: Transform, parent: Transform): Transform {
  return {
    location: inverseTransformPoint(parent, world.location),
    rotation: relativeRotator(world.rotation, parent.rotation),
    scale: divide(world.scale, parent.scale),
  };
}

/** The parent under which this transform comes to nothing. It undoes every point only if the scale is even. */
export function invertTransform({ location, rotation, scale }: Transform): Transform {
  return {
    location: unrotateVector(rotation, divide(negate(location), scale)),
    rotation: invertRotator(rotation),
    scale: divide(ONE_VECTOR, scale),
  };
}

export function lerpTransforms(a: Transform, b: Transform, alpha: number): Transform {
  return {
    location: lerpVectors(a.location, b.location, alpha),
    rotation: slerpRotators(a.rotation, b.rotation, alpha),
    scale: lerpVectors(a.scale, b.scale, alpha),
  };
}
