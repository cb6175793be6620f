import { get, placed } from '../../support/graphs.js';
import { changes, gives } from '../../support/node-cases.js';
import { at, made } from '../../support/solids.js';
import { pose, rot, v, X, Y } from '../../support/spatial-values.js';

/** In the world it runs along Y, from (10, 0, 0) to (10, 400, 0). */
const railOf = (values = {}) => ({
  blueprints: {
    Rail: made('SplineComponent', {
      SplinePoints: [
        [0, 0, 0],
        [100, 0, 0],
        [200, 0, 0],
      ],
      Duration: 4,
      ...values,
    }),
  },
  actors: { Rail: at('Rail', [10, 0, 0], { rotation: { yaw: 90 }, scale: [2, 2, 2] }) },
});
const Target = () => get('Rail.Shape', placed('Rail'));
const reads = (type, pins, result, values?) => gives(type, { Target: Target(), ...pins }, result, railOf(values));
const splineOf = ({ world }) => world.findActor('Rail').rootComponent;
const leaves = (type, pins, xs) =>
  changes(type, { Target: Target(), ...pins }, (level) => splineOf(level).splinePoints.map(({ x }) => x), xs, railOf());
const WORLD = { CoordinateSpace: 'World' };
const square = {
  SplinePoints: [
    [0, 0, 0],
    [100, 0, 0],
    [100, 100, 0],
    [0, 100, 0],
  ],
  ClosedLoop: true,
};

export default [
  ...[
    ['DistanceAlongSpline', { Distance: 200 }],
    ['SplinePoint', { PointIndex: 1 }],
  ].flatMap(([measure, pins]) => [
    reads(`GetLocationAt${measure}`, pins, v(100, 0, 0)),
    reads(`GetTangentAt${measure}`, { ...pins, ...WORLD }, v(0, 200, 0)),
    reads(`GetDirectionAt${measure}`, pins, X),
    reads(`GetRotationAt${measure}`, { ...pins, ...WORLD }, rot(0, 90, 0)),
    reads(`GetTransformAt${measure}`, { ...pins, ...WORLD }, pose(v(10, 200, 0), rot(0, 90, 0))),
  ]),
  reads('GetLocationAtDistanceAlongSpline', { Distance: 33, ...WORLD }, v(10, 33, 0)),
  reads('GetLocationAtDistanceAlongSpline', { Distance: 9999 }, v(200, 0, 0)),
  reads('GetLocationAtDistanceAlongSpline', { Distance: 9999 }, v(0, 0, 0), square),
  reads('GetLocationAtDistanceAlongSpline', { Distance: 5 }, v(7, 0, 0), { SplinePoints: [[7, 0, 0]] }),
  reads('GetDirectionAtSplinePoint', { PointIndex: -3, ...WORLD }, Y),
  reads('GetLocationAtTime', { Time: 0.5 }, v(50, -12.5, 0), square),
  reads('GetLocationAtTime', { Time: 2 }, v(100, 0, 0), {
    SplinePoints: [
      [0, 0, 0],
      [100, 0, 0],
      [400, 0, 0],
    ],
  }),
  reads('GetLocationAtTime', { Time: 1, UseConstantVelocity: true }, v(50, 0, 0)),
  reads('GetRotationAtTime', { Time: 1 }, rot(0, 45, 0), square),
  reads('GetTransformAtTime', { Time: 4 }, pose(v(200, 0, 0))),
  reads('GetSplineLength', {}, 400),
  reads('GetSplineLength', {}, 0, { SplinePoints: [] }),
  reads('GetNumberOfSplinePoints', {}, 3),
  reads('GetDistanceAlongSplineAtSplinePoint', { PointIndex: 1 }, 200),
  leaves('AddSplinePoint', { Position: [10, 600, 0], ...WORLD }, [0, 100, 200, 300]),
  leaves('SetLocationAtSplinePoint', { PointIndex: 1, InLocation: [7, 0, 0] }, [0, 7, 200]),
  leaves('SetSplinePoints', { Points: [[5, 0, 0]] }, [5]),
  leaves('ClearSplinePoints', {}, []),
  changes(
    'AddSplinePoint',
    { Target: Target(), Position: [300, 0, 0] },
    (level) => {
      const spline = splineOf(level);
      const before = spline.length;
      spline.relativeScale = [1, 1, 1];
      return [before, spline.length];
    },
    [600, 300],
    railOf(),
  ),
];
