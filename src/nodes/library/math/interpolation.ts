import { ease } from '../../../math/easing.js';
import { cosDegrees } from '../../../math/elementary.js';
import { perlinNoise } from '../../../math/noise.js';
import { approach, clamp, lerp, stepTowards } from '../../../math/scalar.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { floatFormulas } from '../formula.js';

const category = 'Interpolation';
const float = floatFormulas(category);

const CHASE = [pin.float('Current'), pin.float('Target'), pin.float('DeltaTime'), pin.float('InterpSpeed')] as const;

export const Lerp = float(
  'Lerp',
  'Blends from A, when Alpha is 0, to B, when it is 1.',
  ['blend', 'mix', 'interpolate', 'linear'],
  [pin.float('A'), pin.float('B'), pin.float('Alpha')],
  (a, b, alpha) => lerp(a, b, alpha),
);

export const FInterpEaseInOut = float(
  'FInterp Ease in Out',
  'Blends from A to B, slowly at both ends, and the more so the higher the exponent.',
  ['tween', 'smooth'],
  [pin.float('A'), pin.float('B'), pin.float('Alpha'), pin.float('Exponent')],
  (a, b, alpha, exponent) => lerp(a, b, ease('EaseInOut', alpha, exponent)),
);

export const FInterpTo = float(
  'FInterp To',
  "One frame's move towards a target, slowing as it nears, or the target itself if the speed is 0.",
  ['smooth', 'follow', 'damp'],
  CHASE,
  (current, target, seconds, speed) => approach(current, target, seconds, speed),
);

export const FInterpToConstant = float(
  'FInterp to Constant',
  "One frame's move towards a target, at a steady number of units a second.",
  ['move', 'towards', 'linear'],
  CHASE,
  (current, target, seconds, speed) => stepTowards(current, target, seconds * speed),
);

export const MakePulsatingValue = float(
  'Make Pulsating Value',
  'A wave that starts at 1 and swings between 1 and 0 as time passes.',
  ['pulse', 'oscillate', 'blink'],
  [pin.float('InCurrentTime'), pin.float('InPulsesPerSecond', 1), pin.float('InPhase')],
  (time, rate, phase) => 0.5 + cosDegrees(360 * (time * rate + phase)) / 2,
);

export const WeightedMovingAverageFloat = float(
  'Weighted Moving Average Float',
  'Steadies a jumpy number by blending each new sample, with a weight from 0 to 1, into the last result.',
  ['smooth', 'filter', 'jitter'],
  [pin.float('CurrentSample'), pin.float('PreviousSample'), pin.float('Weight')],
  (current, previous, weight) => lerp(previous, current, clamp<number>(weight, 0, 1)),
);

export const PerlinNoise1D = float(
  'Perlin Noise 1D',
  'A number that wanders smoothly between -1 and 1 as the value grows, and is 0 at each whole value.',
  ['flicker', 'wobble', 'shake', 'random'],
  [pin.float('Value')],
  (value) => perlinNoise(value),
);
