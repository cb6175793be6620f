// The ways to move something that may be attached to something else.
import { addAngles, combineRotators, type Rotator, relativeRotator, rotateVector, standardRotator } from './rotator.js';
import {
  composeTransforms,
  inverseTransformPoint,
  relativeTransformOf,
  type Transform,
  transformPoint,
} from './transform.js';
import { add, divide, type Vector } from './vector.js';

/** Gives the next relative transform from the present one. `parent` is in world space. */
export type Move<T> = (relative: Transform, value: T, parent: Transform) => Transform;

export type Pose = Pick<Transform, 'location' | 'rotation'>;

export const setRelativeLocation = (relative: Transform, location: Vector): Transform => ({ ...relative, location });
export const setRelativeRotation = (relative: Transform, rotation: Rotator): Transform => ({ ...relative, rotation });
export const setRelativeScale = (relative: Transform, scale: Vector): Transform => ({ ...relative, scale });
export const setRelativePose: Move<Pose> = (relative, pose) => ({ ...relative, ...pose });
export const setRelativeTransform: Move<Transform> = (_relative, transform) => transform;

export const setWorldLocation: Move<Vector> = (relative, location, parent) =>
  setRelativeLocation(relative, inverseTransformPoint(parent, location));

export const setWorldRotation: Move<Rotator> = (relative, rotation, parent) =>
  setRelativeRotation(relative, standardRotator(relativeRotator(rotation, parent.rotation)));

export const setWorldScale: Move<Vector> = (relative, scale, parent) =>
  setRelativeScale(relative, divide(scale, parent.scale));

export const setWorldPose: Move<Pose> = (relative, { location, rotation }, parent) =>
  setWorldRotation(setWorldLocation(relative, location, parent), rotation, parent);

export const setWorldTransform: Move<Transform> = (_relative, world, parent) => {
  const relative = relativeTransformOf(world, parent);
  return setRelativeRotation(relative, standardRotator(relative.rotation));
};

export const addWorldOffset: Move<Vector> = (relative, delta, parent) =>
  setWorldLocation(relative, add(transformPoint(parent, relative.location), delta), parent);

export const addRelativeLocation: Move<Vector> = (relative, delta) =>
  setRelativeLocation(relative, add(relative.location, delta));

/** The thing's own scale does not stretch the offset, though its parent's does. */
export const addLocalOffset: Move<Vector> = (relative, delta, parent) =>
  addRelativeLocation(relative, rotateVector(relative.rotation, delta), parent);

export const addWorldRotation: Move<Rotator> = (relative, delta, parent) =>
  setWorldRotation(relative, combineRotators(combineRotators(relative.rotation, parent.rotation), delta), parent);

export const addRelativeRotation: Move<Rotator> = (relative, delta) =>
  setRelativeRotation(relative, addAngles(relative.rotation, delta));

export const addLocalRotation: Move<Rotator> = (relative, delta) =>
  setRelativeRotation(relative, standardRotator(combineRotators(delta, relative.rotation)));

export const addWorldPose: Move<Pose> = (relative, { location, rotation }, parent) =>
  addWorldRotation(addWorldOffset(relative, location, parent), rotation, parent);

export const addLocalTransform: Move<Transform> = (relative, delta) => composeTransforms(delta, relative);
