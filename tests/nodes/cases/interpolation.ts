import { node } from '../../support/graphs.js';
import { gives, givesAll } from '../../support/node-cases.js';

// From 0 to 100, at a quarter and at three quarters of the way.
const EASED = {
  Linear: [25, 75],
  Step: [0, 100],
  SinusoidalIn: [7.612047, 61.731657],
  SinusoidalOut: [38.268343, 92.387953],
  SinusoidalInOut: [14.644661, 85.355339],
  EaseIn: [6.25, 56.25],
  EaseOut: [43.75, 93.75],
  EaseInOut: [12.5, 87.5],
  ExpoIn: [0.552427, 17.67767],
  ExpoOut: [82.32233, 99.447573],
  ExpoInOut: [1.5625, 98.4375],
  CircularIn: [3.175416, 33.856217],
  CircularOut: [66.143783, 96.824584],
  CircularInOut: [6.69873, 93.30127],
};

const eased = (curve, Alpha, result, pins?) => gives('Ease', { Function: curve, Alpha, B: 100, ...pins }, result);

export default [
  gives('WeightedMovingAverageFloat', { CurrentSample: 20, PreviousSample: 10, Weight: 0.25 }, 12.5),
  gives('WeightedMovingAverageFloat', { CurrentSample: 20, PreviousSample: 10, Weight: 3 }, 20),
  gives('PerlinNoise1D', { Value: -3 }, 0),
  gives('Lerp', { A: 10, B: 20, Alpha: 0.25 }, 12.5),
  gives('Lerp', { A: 10, B: 20, Alpha: 2 }, 30),
  ...Object.entries(EASED).flatMap(([curve, [early, late]]) => [eased(curve, 0.25, early), eased(curve, 0.75, late)]),
  eased('Step', 0.5, 50, { Steps: 3 }),
  eased('CircularIn', 2, 100),
  eased('ExpoIn', 0, 0),
  eased('EaseIn', 0.5, 12.5, { BlendExp: 3 }),
  gives('FInterpEaseInOut', { B: 16, Alpha: 0.25, Exponent: 3 }, 1),
  gives('FInterpTo', { Current: 10, Target: 20, DeltaTime: 0.1, InterpSpeed: 2 }, 12),
  gives('FInterpTo', { Target: 20, DeltaTime: 1, InterpSpeed: 5 }, 20),
  gives('FInterpTo', { Target: 20, DeltaTime: 0.1 }, 20),
  gives('FInterpToConstant', { Current: 10, DeltaTime: 0.5, InterpSpeed: 4 }, 8),
  gives('FInterpToConstant', { Current: 1, DeltaTime: 0.5, InterpSpeed: 4 }, 0),
  gives('FInterpToConstant', { Current: 1, DeltaTime: 0.5 }, 1),
  gives('MakePulsatingValue', { InCurrentTime: 0 }, 1),
  gives('MakePulsatingValue', { InCurrentTime: 0.25, InPulsesPerSecond: 2 }, 0),
  gives('MakePulsatingValue', { InPhase: 0.25 }, 0.5),
  gives('Ease', { Function: 'EaseIn', Alpha: 0.5, A: [0, 0, 4], B: [8, 0, 0] }, { x: 2, y: 0, z: 3 }),
  gives('Ease', { Alpha: 0.5, B: [8, 2] }, { x: 4, y: 1 }, { of: 'vector2' }),
  gives('Ease', { Alpha: 0.5, A: { yaw: -10 }, B: { yaw: 330 } }, { pitch: 0, yaw: -20, roll: 0 }, { of: 'rotator' }),
  gives(
    'Ease',
    { Alpha: 0.5, A: { yaw: -10 }, B: { yaw: 330 }, ShortestPath: false },
    { pitch: 0, yaw: 160, roll: 0 },
    { of: 'rotator' },
  ),
  givesAll('Ease', { Alpha: 0.25, B: { location: [8, 0, 0] } }, { 'ReturnValue.Location.X': 2 }, { of: 'transform' }),
  gives('Ease', { Alpha: 0.5, B: node('MakeLiteralInt', { Value: 3 }) }, 1.5),
];
