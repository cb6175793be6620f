import { perlinNoise } from '../../math/noise.js';
import type { Random } from '../../math/random.js';
import { addAngles, isFiniteRotator, type Rotator, rotateVector, rotator } from '../../math/rotator.js';
import { add, isFiniteVector, type Vector, vector, ZERO_VECTOR } from '../../math/vector.js';
import { type RotatorInput, readRotator, readVector, type VectorInput } from '../given.js';
import { MICROSECOND } from '../world/timers.js';
import type { CameraView } from './camera-view.js';

export interface CameraShakeOptions {
  /** With 0 or less it goes on until it is stopped. */
  readonly seconds: number;
  /** The most centimetres that the view moves forward, right and up. */
  readonly location?: VectorInput;
  /** The most degrees that the view turns. */
  readonly rotation?: RotatorInput;
  /** About how many swings a second. 10 by default. */
  readonly frequency?: number;
  /** Multiplies both amplitudes. */
  readonly scale?: number;
  /** The seconds that it takes to build up, and to die down before its end. */
  readonly blendIn?: number;
  readonly blendOut?: number;
  /** A name by which `stopShakes` finds it. */
  readonly kind?: string;
}

const CHANNELS = 6;

const ramp = (seconds: number, over = 0): number => (over > 0 ? Math.min(1, seconds / over) : 1);

/** A tremble of the view. It depends only on its seed and its age, so the frame rate makes no difference. */
export class CameraShake {
  readonly #phases: readonly number[];
  readonly #reach: Vector;
  readonly #turn: Rotator;
  #age = 0;

  constructor(
    readonly options: CameraShakeOptions,
    random: Random,
  ) {
    this.#reach = readVector(options.location ?? ZERO_VECTOR, 'location');
    this.#turn = readRotator(options.rotation ?? {}, 'rotation');
    this.#phases = Array.from({ length: CHANNELS }, () => random.fraction() * 1e6);
  }

  get #left(): number {
    return this.options.seconds > 0 ? this.options.seconds - this.#age : Number.POSITIVE_INFINITY;
  }

  /** Says whether it goes on. */
  advance(delta: number): boolean {
    this.#age += delta;
    return this.#left > MICROSECOND;
  }

  applyTo(view: CameraView): CameraView {
    const [most, turn] = [this.#reach, this.#turn];
    const { frequency = 10, scale = 1, blendIn, blendOut } = this.options;
    const strength = scale * ramp(this.#age, blendIn) * ramp(this.#left, blendOut);
    const swing = (channel: number, amplitude: number): number =>
      amplitude * strength * perlinNoise(this.#phases[channel] + this.#age * frequency);
    const offset = vector(swing(0, most.x), swing(1, most.y), swing(2, most.z));
    const location = add(view.location, rotateVector(view.rotation, offset));
    const rotation = addAngles(view.rotation, rotator(swing(3, turn.pitch), swing(4, turn.yaw), swing(5, turn.roll)));
    return isFiniteVector(location) && isFiniteRotator(rotation) ? { ...view, location, rotation } : view;
  }
}
