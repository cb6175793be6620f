import { type Box3, Sphere } from 'three';
import { fromPosition, METRES } from '../../../src/adapters/three/space.js';
import { type CameraView, DEFAULT_VIEW } from '../../../src/framework/cameras/camera-view.js';
import { axesOf, type Rotator, rotateVector, rotator } from '../../../src/math/rotator.js';
import { add, scale, subtract, type Vector, vector } from '../../../src/math/vector.js';

/** Where a viewport looks. It is plain data, so that it can come back after a reload. */
export interface Eye {
  /** What it orbits. */
  readonly focus: Vector;
  readonly rotation: Rotator;
  /** From the focus, in centimetres. */
  readonly distance: number;
  /** It looks straight down, with no perspective and with X up the screen. */
  readonly isTop: boolean;
}

export const FIRST_EYE: Eye = { focus: vector(0, 0, 50), rotation: rotator(-24, 32, 0), distance: 1500, isTop: false };

const FIELD_OF_VIEW = 75;
const WIDTH_PER_DISTANCE = 2 * Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
const DOWN = rotator(-90, 0, 0);
const TOP_HEIGHT = 100_000;
const [NEAREST, FARTHEST] = [20, 300_000];
const DEGREES_PER_PIXEL = 0.25;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

const facing = (eye: Eye): Rotator => (eye.isTop ? DOWN : eye.rotation);

export function viewOf(eye: Eye): CameraView {
  const rotation = facing(eye);
  return {
    ...DEFAULT_VIEW,
    location: subtract(eye.focus, scale(axesOf(rotation).forward, eye.isTop ? TOP_HEIGHT : eye.distance)),
    rotation,
    projection: eye.isTop ? 'Orthographic' : 'Perspective',
    fieldOfView: FIELD_OF_VIEW,
    orthoWidth: eye.distance * WIDTH_PER_DISTANCE,
  };
}

/** Goes round the focus. Like the others, it takes how far the pointer went, in pixels. */
export function orbit(eye: Eye, x: number, y: number): Eye {
  const { pitch, yaw } = eye.rotation;
  const rotation = rotator(clamp(pitch - y * DEGREES_PER_PIXEL, -89, 89), (yaw + x * DEGREES_PER_PIXEL) % 360, 0);
  return { ...eye, rotation };
}

/** Turns on the spot. */
export function look(eye: Eye, x: number, y: number): Eye {
  const turned = orbit(eye, x, y);
  return { ...turned, focus: add(eye.focus, subtract(viewOf(eye).location, viewOf(turned).location)) };
}

/** The focus keeps up with the pointer, in a viewport that is `width` pixels across. */
export function pan(eye: Eye, x: number, y: number, width: number): Eye {
  const step = scale(vector(0, -x, y), (eye.distance * WIDTH_PER_DISTANCE) / width);
  return { ...eye, focus: add(eye.focus, rotateVector(facing(eye), step)) };
}

/** Forward and right are the eye's own, and up is the world's. */
export function fly(eye: Eye, { x, y, z }: Vector): Eye {
  return { ...eye, focus: add(eye.focus, add(rotateVector(eye.rotation, vector(x, y, 0)), vector(0, 0, z))) };
}

/** A factor below 1 comes nearer. What is at `x` and `y` pixels from the middle stays there. */
export function zoom(eye: Eye, factor: number, x: number, y: number, width: number): Eye {
  const distance = clamp(eye.distance * factor, NEAREST, FARTHEST);
  return pan({ ...pan(eye, -x, -y, width), distance }, x, y, width);
}

/** Brings a box of three.js's space into view. */
export function frame(eye: Eye, bounds: Box3, aspect: number): Eye {
  if (bounds.isEmpty()) return eye;
  const { center, radius } = bounds.getBoundingSphere(new Sphere());
  const across = 2.6 * Math.max(60, radius / METRES) * Math.max(1, aspect);
  return { ...eye, focus: fromPosition(center), distance: clamp(across / WIDTH_PER_DISTANCE, NEAREST, FARTHEST) };
}
