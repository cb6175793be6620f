// The network forms of what the engine itself sends.
import { Refusal } from '../../graph/problems.js';
import { type PinType, types } from '../../graph/types/pin-type.js';
import { packValue, unpackValue } from '../../graph/types/type-table.js';
import type { Value } from '../../graph/types/values.js';
import { type Rotator, rotator } from '../../math/rotator.js';
import { signedDegrees } from '../../math/scalar.js';
import type { Transform } from '../../math/transform.js';
import { clampLength, type Vector, vector } from '../../math/vector.js';
import type { SceneComponent } from '../components/scene-component.js';
import type { Intent, MoveState } from '../players/pawn-movement-component.js';
import { LONGEST_FRAME } from '../world/clock.js';
import type { Reader, Writer } from './bytes.js';

export interface Form<T> {
  pack(value: T, to: Writer): void;
  unpack(from: Reader): T;
}

export const formOf = <T extends Value>(type: PinType): Form<T> => ({
  pack: (value, to) => packValue(value, type, to),
  unpack: (from) => unpackValue(from, type) as T,
});

const FARTHEST = 1e12;

/** What is not a sound number goes as zero. */
const packHundredths = (value: number, to: Writer): void =>
  to.signed(Math.abs(value) < FARTHEST ? Math.round(value * 100) : 0);

const unpackHundredths = (from: Reader): number => from.signed() / 100;

/** To a tenth of a millimetre. */
export const ROUNDED_VECTOR: Form<Vector> = {
  pack({ x, y, z }, to) {
    packHundredths(x, to);
    packHundredths(y, to);
    packHundredths(z, to);
  },
  unpack: (from) => vector(unpackHundredths(from), unpackHundredths(from), unpackHundredths(from)),
};

/** To a hundredth of a degree. */
export const ROUNDED_ROTATOR: Form<Rotator> = {
  pack: ({ pitch, yaw, roll }, to) =>
    ROUNDED_VECTOR.pack(vector(signedDegrees(pitch), signedDegrees(yaw), signedDegrees(roll)), to),
  unpack(from) {
    const { x, y, z } = ROUNDED_VECTOR.unpack(from);
    return rotator(signedDegrees(x), signedDegrees(y), signedDegrees(z));
  },
};

export const VECTOR = formOf<Vector>(types.vector);
export const ROTATOR = formOf<Rotator>(types.rotator);
export const TRANSFORM = formOf<Transform>(types.transform);
export const SCENE_COMPONENT = formOf<SceneComponent | null>(types.object('SceneComponent'));

/** One frame of a player's wishes for a pawn. */
export interface Move extends Intent {
  readonly seconds: number;
}

const MICROSECONDS = 1e6;
const STEPS_OF_INPUT = 1000;
const MOST_BUTTONS = 255;

/** What is left of a move once it has been sent. The client makes that one too, so that both get the same result. */
export function roundMove({ seconds, direction: { x, y, z }, buttons }: Move): Move {
  const round = (part: number): number => Math.round(part * STEPS_OF_INPUT) / STEPS_OF_INPUT;
  return {
    seconds: Math.max(1, Math.round(Math.min(seconds, LONGEST_FRAME) * MICROSECONDS)) / MICROSECONDS,
    direction: vector(round(x), round(y), round(z)),
    buttons,
  };
}

export const MOVE: Form<Move> = {
  pack({ seconds, direction: { x, y, z }, buttons }, to) {
    to.whole(Math.round(seconds * MICROSECONDS));
    for (const part of [x, y, z]) to.signed(Math.round(part * STEPS_OF_INPUT));
    to.whole(buttons);
  },
  unpack(from) {
    const seconds = from.whole() / MICROSECONDS;
    const [x, y, z] = [from.signed(), from.signed(), from.signed()].map((part) => part / STEPS_OF_INPUT);
    const buttons = from.whole();
    if (!(seconds > 0 && seconds <= LONGEST_FRAME) || Math.max(x, y, z, -x, -y, -z) > 1 || buttons > MOST_BUTTONS)
      throw new Refusal('No player could have made this move.');
    return { seconds, direction: vector(x, y, z), buttons };
  },
};

/** Input from two sides, as one. */
export const mergeIntents = (a: Intent, b: Intent): Intent => ({
  direction: clampLength(
    vector(a.direction.x + b.direction.x, a.direction.y + b.direction.y, a.direction.z + b.direction.z),
    0,
    1,
  ),
  buttons: a.buttons | b.buttons,
});

/** Exact, since the client goes on from it. */
export const MOVE_STATE: Form<MoveState> = {
  pack({ location, rotation, velocity, base, offset, extras }, to) {
    for (const each of [location, velocity, offset]) VECTOR.pack(each, to);
    ROTATOR.pack(rotation, to);
    to.object(base);
    to.whole(extras.length);
    for (const each of extras) to.float(each);
  },
  unpack: (from) => ({
    location: VECTOR.unpack(from),
    velocity: VECTOR.unpack(from),
    offset: VECTOR.unpack(from),
    rotation: ROTATOR.unpack(from),
    base: SCENE_COMPONENT.unpack(from),
    extras: from.list(() => from.float()),
  }),
};
