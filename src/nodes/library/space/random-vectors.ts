import { toDegrees } from '../../../math/elementary.js';
import { anyDirection, directionInCone, directionInEllipticalCone, pointInBox } from '../../../math/scatter.js';
import { type Vector, ZERO_VECTOR } from '../../../math/vector.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import type { NodeContext } from '../../../runtime/objects/host.js';
import { checkDirection, formulasIn } from './spatial-formulas.js';

const draw = formulasIn('Random', { random: true });
const { float, vector } = pin;
const SPREAD = ['spread', 'scatter', 'inaccuracy'];

const around = (axis: Vector, direction: Vector, context: NodeContext): Vector =>
  checkDirection(axis, 'ConeDir', context) ? direction : ZERO_VECTOR;

function cones(
  unit: string,
  inDegrees: (angle: number) => number,
  older: { round: string[]; elliptical: string[] },
): [round: NativeNode, elliptical: NativeNode] {
  return [
    draw.vector(
      [`Random Unit Vector in Cone in ${unit}`, ...older.round],
      'A vector with a length of 1 that strays from a direction by at most an angle.',
      SPREAD,
      [vector('ConeDir'), float(`ConeHalfAngleIn${unit}`)],
      (axis, halfAngle, context) =>
        around(axis, directionInCone(context.world.services.random, axis, inDegrees(halfAngle)), context),
    ),
    draw.vector(
      [`Random Unit Vector in Elliptical Cone in ${unit}`, ...older.elliptical],
      'A vector with a length of 1 that strays from a direction by at most one angle sideways and another up or down.',
      SPREAD,
      [vector('ConeDir'), float(`MaxYawIn${unit}`), float(`MaxPitchIn${unit}`)],
      (axis, yaw, pitch, context) =>
        around(
          axis,
          directionInEllipticalCone(context.world.services.random, axis, inDegrees(yaw), inDegrees(pitch)),
          context,
        ),
    ),
  ];
}

export const [RandomUnitVectorInConeInDegrees, RandomUnitVectorInEllipticalConeInDegrees] = cones(
  'Degrees',
  (degrees) => degrees,
  { round: [], elliptical: ['RandomUnitVectorInConeWithYawAndPitch'] },
);
export const [RandomUnitVectorInConeInRadians, RandomUnitVectorInEllipticalConeInRadians] = cones(
  'Radians',
  toDegrees,
  { round: ['RandomUnitVectorInCone'], elliptical: [] },
);

export const RandomUnitVector = draw.vector(
  'Random Unit Vector',
  'A vector with a length of 1 that is as likely to point one way as any other.',
  ['direction', 'sphere'],
  [],
  ({ world }) => anyDirection(world.services.random),
);

export const RandomPointInBoundingBox = draw.vector(
  'Random Point in Bounding Box',
  'A point anywhere in a box that reaches its half size each way from its centre.',
  ['location', 'area', 'volume'],
  [vector('Center'), vector('HalfSize')],
  (centre, extent, { world }) => pointInBox(world.services.random, centre, extent),
);
