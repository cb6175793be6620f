import { expect } from 'vitest';
import { forLoop, get, node, onBeginPlay, print } from '../../support/graphs.js';
import { gives, givesAll, scenario } from '../../support/node-cases.js';
import { even, v, Z, ZERO } from '../../support/spatial-values.js';

const segment = (Point) => ({ Point, SegmentStart: v(0, 1, 0), SegmentEnd: v(10, 1, 0) });
const box = (Point) => ({ Point, BoxOrigin: even(10), BoxExtent: v(1, 2, 3) });
const Stream = get('Stream');

/** Draws 2,000 values. `ranges` gives each part's least, mean and greatest, which have to match within 3% of its span. */
function scatters(type, inputs, kind, ranges, checkEach = (_value) => {}) {
  const loop = forLoop(1, 2000).on('LoopBody', node('ArrayAdd', { Array: get('Drawn'), Item: node(type, inputs) }));
  const variables = { Drawn: `array<${kind}>`, Stream: 'RandomStream' };
  return scenario(type, `covers ${JSON.stringify(ranges)}`, [{ variables }, onBeginPlay(loop)], ({ script }) => {
    const drawn = script.get('Drawn');
    drawn.forEach(checkEach);
    for (const [key, [least, mean, greatest]] of Object.entries(ranges)) {
      const parts = drawn.map((value) => value[key]);
      const slack = 0.03 * (greatest - least);
      const insets = [Math.min(...parts) - least, greatest - Math.max(...parts)];
      expect(Math.min(...insets)).toBeGreaterThanOrEqual(-1e-9);
      expect(Math.max(...insets)).toBeLessThanOrEqual(slack);
      expect(Math.abs(parts.reduce((sum, part) => sum + part) / parts.length - mean)).toBeLessThanOrEqual(slack);
    }
  });
}

const isUnit = ({ x, y, z }) => expect(x * x + y * y + z * z).toBeCloseTo(1, 9);
const SPHERE = { x: [-1, 0, 1], y: [-1, 0, 1], z: [-1, 0, 1] };
const TURN = [0, 180, 360];

const meetsFloor = (LineEnd, outputs) =>
  givesAll(
    'LinePlaneIntersection',
    { LineStart: [0, 0, 3], LineEnd, PlaneOrigin: [7, 7, 1], PlaneNormal: [0, 0, 2] },
    outputs,
  );

/** Of many draws around X, the widest comes near to each limit and does not pass it. */
const strays = (type, pins, limits) =>
  scenario(
    type,
    'fills its cone',
    [
      onBeginPlay(
        node('ForLoop', { LastIndex: 99 }).on(
          'LoopBody',
          print(node('RotationFromXVector', { InVec: node(type, { ConeDir: [1, 0, 0], ...pins }) })),
        ),
      ),
    ],
    ({ printed }) => {
      for (const [at, angle] of [/Y=(\S+)/, /P=(\S+)/].entries()) {
        const widest = Math.max(...printed.map((line) => Math.abs(line.match(angle)[1])));
        expect(widest).toBeGreaterThan(limits[at] * 0.8);
        expect(widest).toBeLessThanOrEqual(limits[at]);
      }
    },
  );

export default [
  gives('ProjectVectorOnToVector', { V: v(3, 1, 5), Target: v(2, 2, 0) }, v(2, 2, 0)),
  gives('ProjectVectorOnToVector', { V: Z }, ZERO, { warns: true }),
  gives('ProjectVectorOnToPlane', { V: v(1, 2, 3), PlaneNormal: v(0, 0, 5) }, v(1, 2, 0)),
  gives('ProjectPointOnToPlane', { Point: v(1, 2, 3), PlaneBase: even(10), PlaneNormal: Z }, v(1, 2, 10)),
  gives('MirrorVectorByNormal', { InVect: v(1, 2, 3), InNormal: v(0, 4, 0) }, v(1, -2, 3)),
  gives('GetReflectionVector', { Direction: v(1, 0, -1), SurfaceNormal: Z }, v(1, 0, 1)),
  gives('FindClosestPointOnSegment', segment(v(4, 9, 9)), v(4, 1, 0)),
  gives('FindClosestPointOnSegment', segment(v(-4, 9, 9)), v(0, 1, 0)),
  gives('FindClosestPointOnSegment', { Point: Z }, ZERO),
  gives('FindClosestPointOnLine', { Point: v(5, 5, -7), LineOrigin: even(1), LineDirection: v(0, 0, 2) }, v(1, 1, -7)),
  gives('GetPointDistanceToSegment', segment(v(13, 5, 0)), 5),
  gives('IsPointInBox', box(v(9, 12, 7)), true),
  gives('IsPointInBox', box(v(8, 10, 10)), false),

  scatters('RandomUnitVector', {}, 'vector', SPHERE, isUnit),
  scatters('RandomUnitVectorFromStream', { Stream }, 'vector', SPHERE, isUnit),
  scatters(
    'RandomUnitVectorInConeInDegrees',
    { ConeDir: v(0, 0, 7), ConeHalfAngleInDegrees: 60 },
    'vector',
    { x: [-Math.sqrt(0.75), 0, Math.sqrt(0.75)], z: [0.5, 0.75, 1] },
    isUnit,
  ),
  gives('RandomUnitVectorInConeInDegrees', { ConeDir: v(0, 3, 4) }, v(0, 0.6, 0.8)),
  gives('RandomUnitVectorInConeInDegrees', {}, ZERO, { warns: true }),
  scatters('RandomPointInBoundingBox', { Center: even(10), HalfSize: v(1, 2, 3) }, 'vector', {
    x: [9, 10, 11],
    y: [8, 10, 12],
    z: [7, 10, 13],
  }),
  scatters('RandomRotator', {}, 'rotator', { pitch: TURN, yaw: TURN, roll: [0, 0, 0] }),
  scatters('RandomRotator', { Roll: true }, 'rotator', { roll: TURN }),
  scatters('RandomRotatorFromStream', { Stream, Roll: true }, 'rotator', { pitch: TURN, yaw: TURN, roll: TURN }),
  gives('GetPointDistanceToLine', { Point: [-9, 3, 5], LineOrigin: [0, 0, 1], LineDirection: [2, 0, 0] }, 5),
  gives(
    'IsPointInBoxWithTransform',
    { Point: [0, 9, 0], BoxWorldTransform: { rotation: { yaw: 90 }, scale: [2, 1, 1] }, BoxExtent: [5, 1, 1] },
    true,
  ),
  gives(
    'IsPointInBoxWithTransform',
    { Point: [4, 0, 0], BoxWorldTransform: { rotation: { yaw: 90 } }, BoxExtent: [5, 1, 1] },
    false,
  ),
  meetsFloor([8, 0, -1], { T: 0.5, Intersection: { x: 4, y: 0, z: 1 }, ReturnValue: true }),
  meetsFloor([8, 0, 2], { T: 2, Intersection: { x: 0, y: 0, z: 0 }, ReturnValue: false }),
  meetsFloor([8, 0, 3], { T: -1, ReturnValue: false }),
  strays('RandomUnitVectorInConeInRadians', { ConeHalfAngleInRadians: Math.PI / 18 }, [10, 10]),
  strays('RandomUnitVectorInEllipticalConeInDegrees', { MaxYawInDegrees: 30, MaxPitchInDegrees: 5 }, [30, 5]),
  strays(
    'RandomUnitVectorInEllipticalConeInRadians',
    { MaxYawInRadians: Math.PI / 36, MaxPitchInRadians: Math.PI / 6 },
    [5, 30],
  ),
  scatters('RandomPointInBoundingBoxFromStream', { Stream, Center: v(10, 0, 0), HalfSize: v(1, 2, 3) }, 'vector', {
    x: [9, 10, 11],
    z: [-3, 0, 3],
  }),
  scatters(
    'RandomUnitVectorInConeInDegreesFromStream',
    { Stream, ConeDir: Z, ConeHalfAngleInDegrees: 60 },
    'vector',
    { z: [0.5, 0.75, 1] },
    isUnit,
  ),
];
