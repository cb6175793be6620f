// The lines that show what cannot be seen: the shape of a trigger, the reach of a light, and the way that a camera faces.

import { CameraComponent } from '../../../../src/framework/cameras/camera-component.js';
import { ArrowComponent } from '../../../../src/framework/components/arrow-component.js';
import type { SceneComponent } from '../../../../src/framework/components/scene-component.js';
import {
  BoxComponent,
  CapsuleComponent,
  SphereComponent,
} from '../../../../src/framework/components/shape-components.js';
import { SplineComponent } from '../../../../src/framework/components/spline-component.js';
import { LevelStreamingVolume } from '../../../../src/framework/levels/streaming-volume.js';
import { PlayerStart } from '../../../../src/framework/players/player-start.js';
import {
  DirectionalLightComponent,
  PointLightComponent,
  SpotLightComponent,
} from '../../../../src/framework/scenery/lights.js';
import { inverseTransformPoint, transformPoint } from '../../../../src/math/transform.js';
import { multiply, ONE_VECTOR, type Vector, vector, ZERO_VECTOR } from '../../../../src/math/vector.js';

type Path = readonly Vector[];

const SIDES = 32;
const SPLINE_PIECES = 8;
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
  [1, 1],
];
const radians = (degrees: number): number => (degrees * Math.PI) / 180;

const ring = (at: (cos: number, sin: number) => Vector): Path =>
  Array.from({ length: SIDES + 1 }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / SIDES;
    return at(Math.cos(angle), Math.sin(angle));
  });

const box = ({ x, y, z }: Vector): Path[] => [
  ...[z, -z].map((height) => CORNERS.map(([a, b]) => vector(a * x, b * y, height))),
  ...CORNERS.slice(1).map(([a, b]) => [vector(a * x, b * y, z), vector(a * x, b * y, -z)]),
];

function capsule(radius: number, halfHeight: number): Path[] {
  const straight = Math.max(0, halfHeight - radius);
  const height = (sin: number): number => radius * sin + Math.sign(sin) * straight;
  return [
    ring((cos, sin) => vector(radius * cos, 0, height(sin))),
    ring((cos, sin) => vector(0, radius * cos, height(sin))),
    ...[...new Set([straight, -straight])].map((z) => ring((cos, sin) => vector(radius * cos, radius * sin, z))),
  ];
}

const beam = (rim: Path, every: number): Path[] => [
  rim,
  ...rim.filter((_, index) => index % every === 0).map((point) => [ZERO_VECTOR, point]),
];

const ARROW: Path[] = [
  [ZERO_VECTOR, vector(100, 0, 0)],
  ...beam(
    CORNERS.map(([a, b]) => vector(-18, 6 * a, 6 * b)),
    1,
  ).map((path) => path.map(({ x, y, z }) => vector(x + 100, y, z))),
];

function pathsOf(component: SceneComponent, isSelected: boolean): Path[] {
  const [x, y, z] = Object.values(component.worldTransform.scale).map(Math.abs);
  if (component instanceof BoxComponent) {
    const extent = component.boxExtent;
    return box(vector(extent.x * x, extent.y * y, extent.z * z));
  }
  if (component.owner instanceof LevelStreamingVolume && component === component.owner.rootComponent)
    return box(multiply(component.owner.extent, vector(x, y, z)));
  if (component instanceof SphereComponent) return capsule(component.sphereRadius * Math.min(x, y, z), 0);
  if (component instanceof CapsuleComponent)
    return capsule(component.capsuleRadius * Math.min(x, y), component.capsuleHalfHeight * z);
  if (component instanceof DirectionalLightComponent || component instanceof ArrowComponent) return ARROW;
  if (component instanceof SplineComponent) {
    const { path, worldTransform } = component;
    const unscaled = { ...worldTransform, scale: ONE_VECTOR };
    const keys = Array.from({ length: path.lastKey * SPLINE_PIECES + 1 }, (_, index) => index / SPLINE_PIECES);
    return [keys.map((key) => inverseTransformPoint(unscaled, path.locationAt(key)))];
  }
  if (component.owner instanceof PlayerStart && component === component.owner.rootComponent)
    return [...ARROW, ...capsule(34, 88)];
  if (component instanceof CameraComponent) {
    const half = 60 * Math.tan(radians(Math.min(120, component.view.fieldOfView)) / 2);
    return beam(
      CORNERS.map(([a, b]) => vector(60, a * half, (b * half * 9) / 16)),
      1,
    );
  }
  if (!isSelected || !(component instanceof PointLightComponent)) return [];
  const reach = component.attenuationRadius;
  if (!(component instanceof SpotLightComponent)) return capsule(reach, 0);
  const angle = radians(component.outerConeAngle);
  const [ahead, wide] = [reach * Math.cos(angle), reach * Math.sin(angle)];
  return beam(
    ring((cos, sin) => vector(ahead, wide * cos, wide * sin)),
    4,
  );
}

/** The two ends of each line, in the world. */
export function wiresOf(component: SceneComponent, isSelected: boolean): Vector[] {
  const unscaled = { ...component.worldTransform, scale: ONE_VECTOR };
  return pathsOf(component, isSelected).flatMap((path) => {
    const points = path.map((point) => transformPoint(unscaled, point));
    return points.slice(1).flatMap((point, index) => [points[index], point]);
  });
}
