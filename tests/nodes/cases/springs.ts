import { get } from '../../support/graphs.js';
import { gives, givesAll } from '../../support/node-cases.js';

const holding = (kind, before, Velocity) => ({
  variables: { S: { type: `${kind}SpringState`, default: { Velocity: before } } },
  after: { S: { Velocity } },
});
const pulled = (pins, result, velocity, before = 0) =>
  gives(
    'FloatSpringInterp',
    { SpringState: get('S'), Current: 11, Target: 10, Stiffness: 4, DeltaTime: 1, ...pins },
    result,
    holding('Float', before, velocity),
  );

export default [
  pulled({}, 10 + Math.cos(2), -2 * Math.sin(2)),
  pulled({ Mass: 4, Current: 10 }, 10 + 3 * Math.sin(1), 3 * Math.cos(1), 3),
  pulled({ CriticalDampingFactor: 1 }, 10 + 3 * Math.exp(-2), -4 * Math.exp(-2)),
  pulled(
    { CriticalDampingFactor: 1.25 },
    10 + (4 * Math.exp(-1) - Math.exp(-4)) / 3,
    (4 * (Math.exp(-4) - Math.exp(-1))) / 3,
  ),
  pulled({ CriticalDampingFactor: 5, DeltaTime: 1e6 }, 10, 0),
  pulled({ Mass: 0 }, 11, 3, 3),
  gives(
    'VectorSpringInterp',
    { SpringState: get('S'), Target: [0, 1, 0], Stiffness: 1, DeltaTime: Math.PI / 2 },
    { x: 0, y: 1, z: 2 },
    holding('Vector', [0, 0, 2], { x: 0, y: 1, z: 0 }),
  ),
  givesAll('ResetFloatSpringState', { SpringState: get('S') }, {}, holding('Float', 3, 0)),
  givesAll('ResetVectorSpringState', { SpringState: get('S') }, {}, holding('Vector', [1, 2, 3], { x: 0, y: 0, z: 0 })),
];
