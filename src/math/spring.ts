import { cos, exp, sin } from './elementary.js';

export interface SpringMotion {
  /** From where the spring rests. */
  readonly offset: number;
  readonly velocity: number;
}

/** The fading cosine and sine, the latter over its frequency, that every damped swing is a sum of. */
function swings(decay: number, frequencySquared: number, seconds: number): [even: number, odd: number] {
  const rate = Math.sqrt(Math.abs(frequencySquared));
  const fade = exp(-decay * seconds);
  if (rate < 1e-6) return [fade, fade * seconds];
  if (frequencySquared > 0) return [fade * cos(rate * seconds), (fade * sin(rate * seconds)) / rate];
  const [slow, fast] = [exp((rate - decay) * seconds), exp((-rate - decay) * seconds)];
  return [(slow + fast) / 2, (slow - fast) / (2 * rate)];
}

/** Solved exactly, so a long frame cannot make it fly apart. A `damping` of 1 is the least that does not overshoot. */
export function advanceSpring(
  { offset, velocity }: SpringMotion,
  stiffnessPerMass: number,
  damping: number,
  seconds: number,
): SpringMotion {
  const decay = damping * Math.sqrt(stiffnessPerMass);
  const [even, odd] = swings(decay, stiffnessPerMass - decay * decay, seconds);
  return {
    offset: offset * even + (velocity + decay * offset) * odd,
    velocity: velocity * even - (decay * velocity + stiffnessPerMass * offset) * odd,
  };
}
