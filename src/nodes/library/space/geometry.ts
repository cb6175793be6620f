import { anyDirection, directionInCone, pointInBox } from '../../../math/scatter.js';
import {
  add,
  closestOnSegment,
  distance,
  isInBox,
  project,
  projectOnPlane,
  reflect,
  subtract,
  ZERO_VECTOR,
} from '../../../math/vector.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { checkDirection, formulasIn } from './spatial-formulas.js';

const formula = formulasIn('Vector');
const draw = formulasIn('Random', { random: true });
const { float, vector } = pin;
const POINT = vector('Point');
const POINT_AND_SEGMENT = [POINT, vector('SegmentStart'), vector('SegmentEnd')] as const;

export const ProjectVectorOnToVector = formula.vector(
  ['Project Vector on to Vector', 'ProjectOnTo'],
  'The part of a vector that lies along another.',
  ['projection', 'along'],
  [vector('V'), vector('Target')],
  (v, target, context) => (checkDirection(target, 'Target', context) ? project(v, target) : ZERO_VECTOR),
);

export const ProjectVectorOnToPlane = formula.vector(
  'Project Vector on to Plane',
  'The part of a vector that lies flat on a surface.',
  ['projection', 'slide', 'slope'],
  [vector('V'), vector('PlaneNormal')],
  projectOnPlane,
);

export const ProjectPointOnToPlane = formula.vector(
  'Project Point on to Plane',
  'The point on a plane that is nearest to another point.',
  ['projection', 'closest'],
  [POINT, vector('PlaneBase'), vector('PlaneNormal')],
  (point, base, normal) => add(base, projectOnPlane(subtract(point, base), normal)),
);

export const MirrorVectorByNormal = formula.vector(
  'Mirror Vector by Normal',
  'A vector as it looks in a mirror that faces along the normal.',
  ['reflect', 'bounce'],
  [vector('InVect'), vector('InNormal')],
  reflect,
);

export const GetReflectionVector = formula.vector(
  'Get Reflection Vector',
  'The way that a ray goes after it bounces off a surface.',
  ['mirror', 'bounce', 'ricochet'],
  [vector('Direction'), vector('SurfaceNormal')],
  reflect,
);

export const FindClosestPointOnSegment = formula.vector(
  'Find Closest Point on Segment',
  'The point between two ends that is nearest to another point.',
  ['nearest', 'line'],
  POINT_AND_SEGMENT,
  closestOnSegment,
);

export const FindClosestPointOnLine = formula.vector(
  'Find Closest Point on Line',
  'The point on an endless line that is nearest to another point.',
  ['nearest', 'ray'],
  [POINT, vector('LineOrigin'), vector('LineDirection')],
  (point, origin, direction) => add(origin, project(subtract(point, origin), direction)),
);

export const GetPointDistanceToSegment = formula.float(
  'Get Point Distance to Segment',
  'How far a point is from the line between two ends.',
  ['nearest', 'line'],
  POINT_AND_SEGMENT,
  (point, start, end) => distance(point, closestOnSegment(point, start, end)),
);

export const IsPointInBox = formula.bool(
  'Is Point in Box',
  'Whether a point is in or on a box that reaches its extent each way from its origin.',
  ['inside', 'bounds', 'contains'],
  [POINT, vector('BoxOrigin'), vector('BoxExtent')],
  isInBox,
);

export const RandomUnitVector = draw.vector(
  'Random Unit Vector',
  'A vector with a length of 1 that is as likely to point one way as any other.',
  ['direction', 'sphere'],
  [],
  ({ world }) => anyDirection(world.services.random),
);

export const RandomUnitVectorInConeInDegrees = draw.vector(
  'Random Unit Vector in Cone in Degrees',
  'A vector with a length of 1 that strays from a direction by at most an angle.',
  ['spread', 'scatter', 'inaccuracy'],
  [vector('ConeDir'), float('ConeHalfAngleInDegrees')],
  (axis, halfAngle, context) => {
    const direction = directionInCone(context.world.services.random, axis, halfAngle);
    return checkDirection(axis, 'ConeDir', context) ? direction : ZERO_VECTOR;
  },
);

export const RandomPointInBoundingBox = draw.vector(
  'Random Point in Bounding Box',
  'A point anywhere in a box that reaches its half size each way from its centre.',
  ['location', 'area', 'volume'],
  [vector('Center'), vector('HalfSize')],
  (centre, extent, { world }) => pointInBox(world.services.random, centre, extent),
);
