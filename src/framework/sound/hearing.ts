import { axesOf } from '../../math/rotator.js';
import { clamp } from '../../math/scalar.js';
import { dot, length, subtract, type Vector } from '../../math/vector.js';
import type { CameraView } from '../cameras/camera-view.js';

export type Listener = Pick<CameraView, 'location' | 'rotation'>;

export interface Reach {
  /** Null for a sound that is as loud everywhere. */
  readonly location: Vector | null;
  readonly innerRadius: number;
  readonly falloffDistance: number;
}

/** Nearer than this, a sound moves to the middle, so that it does not leap from ear to ear as it passes. */
const HEAD_ROOM = 100;

/** How much of a sound arrives, from 0 to 1, and from which side. */
export function hear(reach: Reach, listener: Listener): { readonly share: number; readonly pan: number } {
  const { location, innerRadius, falloffDistance } = reach;
  if (!location) return { share: 1, pan: 0 };
  const offset = subtract(location, listener.location);
  const away = length(offset);
  const share = away <= innerRadius ? 1 : 1 - (away - innerRadius) / Math.max(0, falloffDistance);
  const pan = dot(offset, axesOf(listener.rotation).right) / Math.max(away, HEAD_ROOM);
  return { share: clamp(share || 0, 0, 1), pan: pan || 0 };
}
