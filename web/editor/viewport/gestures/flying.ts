import { add, scale, type Vector, vector, ZERO_VECTOR } from '../../../../src/math/vector.js';
import { fly } from '../eye.js';
import type { Viewport } from '../viewport.js';

/** By where the keys are, so that they lie the same on any keyboard. */
const DIRECTIONS: Readonly<Record<string, Vector>> = {
  KeyW: vector(1, 0, 0),
  KeyS: vector(-1, 0, 0),
  KeyD: vector(0, 1, 0),
  KeyA: vector(0, -1, 0),
  KeyE: vector(0, 0, 1),
  KeyQ: vector(0, 0, -1),
};

const SPEED = 'flying speed';
/** In centimetres a second. */
const [SLOWEST, USUAL_SPEED, FASTEST] = [50, 900, 50_000];
const HURRY = 3;
const LONGEST_STEP = 0.1;

/** Until the signal ends it, the keys move the eye and the wheel sets how fast. `onMove` hears of each step. */
export function startFlying(viewport: Viewport, signal: AbortSignal, onMove: () => void): void {
  const { preferences } = viewport.editor;
  const speed = (): number => preferences.get<number>(SPEED) ?? USUAL_SPEED;
  const held = new Set<string>();
  let [isHurrying, last] = [false, performance.now()];

  const onKey = (event: KeyboardEvent): void => {
    isHurrying = event.shiftKey;
    if (!(event.code in DIRECTIONS)) return;
    event.preventDefault();
    if (event.type === 'keydown') held.add(event.code);
    else held.delete(event.code);
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    preferences.set(SPEED, Math.min(FASTEST, Math.max(SLOWEST, speed() * 1.25 ** -Math.sign(event.deltaY))));
  };
  const step = (now: number): void => {
    if (signal.aborted) return;
    const seconds = Math.min(LONGEST_STEP, Math.max(0, now - last) / 1000);
    const direction = [...held].map((code) => DIRECTIONS[code]).reduce(add, ZERO_VECTOR);
    last = now;
    if (held.size > 0) {
      viewport.eye = fly(viewport.eye, scale(direction, seconds * speed() * (isHurrying ? HURRY : 1)));
      onMove();
    }
    requestAnimationFrame(step);
  };
  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, { signal, capture: true });
  addEventListener('wheel', onWheel, { signal, capture: true, passive: false });
  requestAnimationFrame(step);
}
