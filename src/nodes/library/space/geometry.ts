import { inverseTransformPoint } from '../../../math/transform.js';
import {
  add,
  closestOnSegment,
  distance,
  dot,
  isInBox,
  lerpVectors,
  project,
  projectOnPlane,
  reflect,
  subtract,
  ZERO_VECTOR,
} from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { checkDirection, describing, formulasIn } from './spatial-formulas.js';

const formula = formulasIn('Vector');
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

export const GetPointDistanceToLine = formula.float(
  'Get Point Distance to Line',
  'How far a point is from an endless line.',
  ['nearest', 'ray'],
  [POINT, vector('LineOrigin'), vector('LineDirection')],
  (point, origin, direction) => distance(point, add(origin, project(subtract(point, origin), direction))),
);

export const IsPointInBoxWithTransform = formula.bool(
  'Is Point in Box with Transform',
  'Whether a point is in or on a box that has been moved, turned and scaled.',
  ['inside', 'bounds', 'contains'],
  [POINT, pin.transform('BoxWorldTransform'), vector('BoxExtent')],
  (point, box, extent) => isInBox(inverseTransformPoint(box, point), ZERO_VECTOR, extent),
);

export const LinePlaneIntersection = defineNode({
  ...describing('Vector')(
    ['Line Plane Intersection', 'LinePlaneIntersection_OriginNormal'],
    'Whether the line between two ends meets a plane, where, and how far along from 0 to 1.',
    ['ray', 'cursor', 'ground', 'cross'],
  ),
  pure: true,
  inputs: [vector('LineStart'), vector('LineEnd'), vector('PlaneOrigin'), vector('PlaneNormal')],
  outputs: [float('T'), vector('Intersection'), pin.bool('ReturnValue')],
  run(start, end, origin, normal) {
    const along = dot(subtract(origin, start), normal) / dot(subtract(end, start), normal);
    const meets = along >= 0 && along <= 1;
    return {
      T: Number.isFinite(along) ? along : -1,
      Intersection: meets ? lerpVectors(start, end, along) : ZERO_VECTOR,
      ReturnValue: meets,
    };
  },
});
