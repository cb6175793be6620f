// Shapes as lines. Each two points of a result are the ends of one.

import { cos, sin } from './elementary.js';
import { axesOf, type Rotator, rotateVector } from './rotator.js';
import { add, scale, type Vector, vector } from './vector.js';

const STEPS = 24;

/** From `first` towards `second`, which give the plane and the radius, for so many turns. */
function arc(center: Vector, first: Vector, second: Vector, turns = 1): Vector[] {
  const at = (step: number): Vector => {
    const angle = (2 * Math.PI * step) / STEPS;
    return add(center, add(scale(first, cos(angle)), scale(second, sin(angle))));
  };
  return Array.from({ length: STEPS * turns }, (_, step) => [at(step), at(step + 1)]).flat();
}

export const circleOutline = (center: Vector, radius: number, first: Vector, second: Vector): Vector[] =>
  arc(center, scale(first, radius), scale(second, radius));

export function sphereOutline(center: Vector, radius: number): Vector[] {
  const [x, y, z] = [vector(radius, 0, 0), vector(0, radius, 0), vector(0, 0, radius)];
  return [...arc(center, x, y), ...arc(center, x, z), ...arc(center, y, z)];
}

export function boxOutline(center: Vector, extent: Vector, rotation: Rotator): Vector[] {
  const side = (index: number, bit: number): number => (index & bit ? 1 : -1);
  const corners = Array.from({ length: 8 }, (_, index) =>
    add(
      center,
      rotateVector(rotation, vector(side(index, 1) * extent.x, side(index, 2) * extent.y, side(index, 4) * extent.z)),
    ),
  );
  return corners.flatMap((corner, index) =>
    [1, 2, 4].flatMap((bit) => (index & bit ? [] : [corner, corners[index | bit]])),
  );
}

export function capsuleOutline(center: Vector, halfHeight: number, radius: number, rotation: Rotator): Vector[] {
  const { forward, right, up } = axesOf(rotation);
  const [x, y] = [scale(forward, radius), scale(right, radius)];
  const middleOf = (end: number): Vector => add(center, scale(up, end * Math.max(0, halfHeight - radius)));
  const cap = (end: number): Vector[] => [
    ...arc(middleOf(end), x, y),
    ...[x, y].flatMap((across) => arc(middleOf(end), across, scale(up, end * radius), 0.5)),
  ];
  const sides = [x, y, scale(x, -1), scale(y, -1)].flatMap((out) => [add(middleOf(1), out), add(middleOf(-1), out)]);
  return [...cap(1), ...cap(-1), ...sides];
}

/** A line along each axis, through a point. */
export const crossOutline = (center: Vector, size: number): Vector[] =>
  [vector(1, 0, 0), vector(0, 1, 0), vector(0, 0, 1)].flatMap((axis) =>
    [-0.5, 0.5].map((share) => add(center, scale(axis, share * size))),
  );

/** `rotation` faces from the start to the tip. */
export const arrowOutline = (start: Vector, tip: Vector, rotation: Rotator, head: number): Vector[] => [
  ...[start, tip],
  ...[-head, head].flatMap((aside) => [tip, add(tip, rotateVector(rotation, vector(-head, aside, 0)))]),
];
