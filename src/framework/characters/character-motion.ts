// A character's movement as a function of its state, its input and a time. It changes nothing and raises no event, so
// the same frame can be run again.
import { clamp } from '../../math/scalar.js';
import {
  add,
  dot,
  flatten,
  lerpVectors,
  normalize,
  scale,
  subtract,
  type Vector,
  vector,
  ZERO_VECTOR,
} from '../../math/vector.js';
import { defineEnum, knownAs } from '../../runtime/definitions/pin.js';
import type { HitResult } from '../physics/hit-result.js';
import { type Body, type Floor, findFooting, isRamp } from './floors.js';
import { advance, asWall, clip, pushOut, slide } from './sliding.js';
import { type Handling, steer } from './steering.js';
import { stride } from './walking.js';

export const MovementMode = knownAs(defineEnum('MovementMode', ['None', 'Walking', 'Falling', 'Flying']), {
  name: 'EMovementMode',
  pins: { MOVE_NavWalking: 'Walking' },
});

/** How a character is moving. With `None`, it stays where it is. */
export type MovementMode = (typeof MovementMode.entries)[number];

export interface MotionState {
  readonly location: Vector;
  readonly velocity: Vector;
  readonly mode: MovementMode;
  /** While walking. It is looked for afresh if absent. */
  readonly floor?: Floor;
  /** In the air: the part of its velocity that it has from the platform which it left. */
  readonly borrowed?: Vector;
  /** The jumps since it last stood. */
  readonly jumps: number;
  /** The seconds for which holding on still adds to the present jump. */
  readonly liftLeft: number;
}

export interface MotionInput {
  /** No longer than 1. */
  readonly direction: Vector;
  readonly startsJump: boolean;
  readonly holdsJump: boolean;
  /** A velocity to be thrown with. */
  readonly launch?: Vector;
  /** That of what it stands on, which it keeps when it leaves. */
  readonly groundVelocity: Vector;
}

export interface MotionSettings {
  readonly walking: Handling;
  readonly falling: Handling;
  readonly flying: Handling;
  readonly gravityZ: number;
  readonly stepHeight: number;
  readonly jumpSpeed: number;
  readonly mostJumps: number;
  readonly jumpHoldSeconds: number;
}

export type MotionEvent =
  | { readonly kind: 'hit'; readonly hit: HitResult }
  | { readonly kind: 'landed'; readonly hit: HitResult; readonly velocity: Vector }
  | { readonly kind: 'jumped' }
  | { readonly kind: 'mode'; readonly from: MovementMode; readonly to: MovementMode };

export interface Motion {
  readonly state: MotionState;
  /** In the order in which they happened. */
  readonly events: readonly MotionEvent[];
}

/** A longer frame is cut into steps, so that the path is much the same at any frame rate. */
const LONGEST_STEP = 1 / 30;
const MOST_STEPS = 64;
const MOST_GLANCES = 4;
const TERMINAL_SPEED = 4000;

/** Leaving the ground in any other way uses up the first jump. */
const jumpsUsed = ({ mode, jumps }: MotionState): number => (mode === 'Walking' ? 0 : Math.max(1, jumps));

export const mayJump = (state: MotionState, mostJumps: number): boolean =>
  (state.mode === 'Walking' || state.mode === 'Falling') && jumpsUsed(state) < mostJumps;

/** Takes out what is left of a platform's velocity, or landing on that platform again would be a skid. */
function repaid(velocity: Vector, borrowed: Vector = ZERO_VECTOR): Vector {
  const way = normalize(flatten(borrowed));
  return subtract(velocity, scale(way, clamp(dot(velocity, way), 0, dot(borrowed, way))));
}

class Mover implements Motion {
  readonly events: MotionEvent[] = [];

  constructor(
    public state: MotionState,
    private readonly input: MotionInput,
    private readonly settings: MotionSettings,
    private readonly body: Body,
  ) {}

  run(seconds: number): void {
    const { input, settings } = this;
    const freed = pushOut(this.body, this.state.location);
    if (freed.hits.length > 0) this.#change({ location: freed.location, floor: undefined }, freed.hits);
    if (input.launch) this.#takeOff(input.launch, 0);
    if (this.state.mode === 'Walking' && !this.state.floor) this.#findGround();
    if (input.startsJump && mayJump(this.state, settings.mostJumps)) this.#jump();
    else if (!input.holdsJump) this.#change({ liftLeft: 0 });
    const steps = Math.min(MOST_STEPS, Math.ceil(seconds / LONGEST_STEP - 1e-9) || 1);
    for (let step = 0; step < steps; step++) this.#step(seconds / steps);
  }

  #step(seconds: number): void {
    const left = this.state.mode === 'Falling' ? this.#fall(seconds) : seconds;
    if (this.state.mode === 'Flying') this.#fly(seconds);
    else if (this.state.floor) this.#walk(this.state.floor, left);
  }

  #change(changes: Partial<MotionState>, hits: readonly HitResult[] = []): void {
    const { mode: from } = this.state;
    const { mode: to = from } = changes;
    this.state = { ...this.state, ...changes };
    for (const hit of hits) this.events.push({ kind: 'hit', hit });
    if (to !== from) this.events.push({ kind: 'mode', from, to });
  }

  #takeOff(velocity: Vector, liftLeft: number): void {
    this.#change({ velocity, liftLeft });
    if (this.state.mode === 'Falling') return;
    const { x, y, z } = this.state.mode === 'Walking' ? this.input.groundVelocity : ZERO_VECTOR;
    const borrowed = vector(x, y, Math.max(0, z));
    this.#change({ mode: 'Falling', floor: undefined, velocity: add(velocity, borrowed), borrowed });
  }

  #jump(): void {
    const { state, settings } = this;
    const z = Math.max(state.velocity.z, settings.jumpSpeed);
    this.#change({ jumps: jumpsUsed(state) + 1 });
    this.#takeOff({ ...state.velocity, z }, this.input.holdsJump ? settings.jumpHoldSeconds : 0);
    this.events.push({ kind: 'jumped' });
  }

  #findGround(): void {
    const footing = findFooting(this.body, this.state.location, this.settings.stepHeight);
    if (footing) this.#change({ ...footing, jumps: 0 });
    else this.#takeOff(this.state.velocity, 0);
  }

  #walk(ground: Floor, seconds: number): void {
    const { state, settings } = this;
    const before = flatten(state.velocity);
    const wanted = steer(before, flatten(this.input.direction), settings.walking, seconds);
    const move = scale(lerpVectors(before, wanted, 0.5), seconds);
    const start = { location: state.location, floor: ground };
    const { location, floor, hits, normals } = stride(this.body, start, move, settings.stepHeight);
    const velocity = clip(wanted, normals);
    this.#change({ location, velocity, floor }, hits);
    if (!floor) this.#takeOff(velocity, 0);
  }

  #fly(seconds: number): void {
    const { state } = this;
    const wanted = steer(state.velocity, this.input.direction, this.settings.flying, seconds);
    const move = scale(lerpVectors(state.velocity, wanted, 0.5), seconds);
    const { location, hits, normals } = slide(this.body, state.location, move);
    this.#change({ location, velocity: clip(wanted, normals) }, hits);
  }

  /** The velocity after a time in the air, and the move that goes with it. */
  #airborne(direction: Vector, seconds: number): [velocity: Vector, move: Vector] {
    const { velocity, liftLeft } = this.state;
    const pulled = Math.max(0, seconds - liftLeft);
    const z = Math.max(Math.min(velocity.z, -TERMINAL_SPEED), velocity.z + this.settings.gravityZ * pulled);
    const level = steer(flatten(velocity), direction, this.settings.falling, seconds);
    const drift = scale(lerpVectors(velocity, level, 0.5), seconds);
    return [
      { ...level, z },
      { ...drift, z: velocity.z * seconds + ((z - velocity.z) * pulled) / 2 },
    ];
  }

  /** Gives the seconds that are left if it lands. */
  #fall(seconds: number): number {
    const { body } = this;
    const hits: HitResult[] = [];
    const normals: Vector[] = [];
    /** Slopes that are too steep to walk on. They are taken as walls first, so that no speed carries it up them. */
    const cliffs: Vector[] = [];
    const held = (way: Vector): Vector => clip(clip(way, cliffs), normals);
    const direction = flatten(this.input.direction);
    let [velocity, move] = this.#airborne(direction, seconds);
    let [{ location }, left] = [this.state, 1];
    while (hits.length < MOST_GLANCES) {
      const step = advance(body, location, held(scale(move, left)));
      const { hit } = step;
      location = step.location;
      left *= step.left;
      if (!hit) break;
      hits.push(hit);
      const comesDown = isRamp(hit, body) || (hit.Normal.z > 0 && velocity.z <= 0);
      const footing = comesDown ? findFooting(body, location, 0) : undefined;
      if (footing) {
        const impact = lerpVectors(velocity, this.state.velocity, left);
        this.#change({}, hits);
        this.events.push({ kind: 'landed', hit, velocity: impact });
        const onward = repaid(flatten(clip(impact, cliffs)), this.state.borrowed);
        this.#change({ ...footing, mode: 'Walking', velocity: onward, borrowed: undefined, jumps: 0, liftLeft: 0 });
        return seconds * left;
      }
      normals.push(hit.Normal);
      if (hit.Normal.z <= 0) continue;
      cliffs.push(asWall(hit.Normal));
      [velocity, move] = this.#airborne(clip(direction, cliffs), seconds);
    }
    const hitsCeiling = normals.some(({ z }) => z < -0.1) && dot(velocity, held(velocity)) < dot(velocity, velocity);
    const liftLeft = hitsCeiling ? 0 : Math.max(0, this.state.liftLeft - seconds);
    this.#change({ location, velocity: held(velocity), liftLeft }, hits);
    return 0;
  }
}

export function moveCharacter(
  state: MotionState,
  input: MotionInput,
  seconds: number,
  settings: MotionSettings,
  body: Body,
): Motion {
  const mover = new Mover(state, input, settings, body);
  if (state.mode !== 'None' && seconds > 0) mover.run(seconds);
  return { state: mover.state, events: mover.events };
}
