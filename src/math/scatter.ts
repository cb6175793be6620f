// Random points, directions and rotations.
import { cosDegrees, sinDegrees } from './elementary.js';
import type { Random } from './random.js';
import { type Rotator, rotateVector, rotator, rotatorFacing } from './rotator.js';
import { clamp } from './scalar.js';
import { add, FORWARD, multiply, type Vector, vector } from './vector.js';

/** A unit vector, spread evenly over a cone. A half angle of 180 degrees is the whole sphere. */
export function directionInCone(random: Random, axis: Vector, halfAngle: number): Vector {
  // Slices of a sphere that are equally thick have equal areas, so an even height gives an even spread.
  const height = 1 - random.fraction() * (1 - cosDegrees(clamp(halfAngle, 0, 180)));
  const radius = Math.sqrt(1 - height * height);
  const around = random.fraction() * 360;
  return rotateVector(rotatorFacing(axis), vector(height, radius * cosDegrees(around), radius * sinDegrees(around)));
}

/** A unit vector whose yaw and pitch from the axis are spread evenly over an ellipse. */
export function directionInEllipticalCone(random: Random, axis: Vector, maxYaw: number, maxPitch: number): Vector {
  const reach = Math.sqrt(random.fraction());
  const around = random.fraction() * 360;
  const stray = rotator(maxPitch * reach * sinDegrees(around), maxYaw * reach * cosDegrees(around), 0);
  return rotateVector(rotatorFacing(axis), rotateVector(stray, FORWARD));
}

export function pointInBox(random: Random, centre: Vector, extent: Vector): Vector {
  const draw = (): number => random.fraction() * 2 - 1;
  return add(centre, multiply(extent, vector(draw(), draw(), draw())));
}

export const anyDirection = (random: Random): Vector => directionInCone(random, FORWARD, 180);

export function anyRotator(random: Random, rolls: boolean): Rotator {
  const angle = (): number => random.fraction() * 360;
  return rotator(angle(), angle(), rolls ? angle() : 0);
}
