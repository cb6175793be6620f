// A character's input and state as the plain numbers that go between a client and its server.
import { vector, ZERO_VECTOR } from '../../math/vector.js';
import type { Character } from './character.js';
import { type MotionState, MovementMode } from './character-motion.js';

export const STARTS_JUMP = 1;
const HOLDS_JUMP = 2;
const CROUCHES = 4;

export const buttonsOf = ({ startsJump, holdsJump, wantsToCrouch }: Character): number =>
  (startsJump ? STARTS_JUMP : 0) | (holdsJump ? HOLDS_JUMP : 0) | (wantsToCrouch ? CROUCHES : 0);

export function pressButtons(character: Character, buttons: number): void {
  character.startsJump = (buttons & STARTS_JUMP) !== 0;
  character.holdsJump = (buttons & HOLDS_JUMP) !== 0;
  character.wantsToCrouch = (buttons & CROUCHES) !== 0;
}

export function extrasOf(
  { mode, jumps, liftLeft, borrowed = ZERO_VECTOR }: MotionState,
  isCrouched: boolean,
): number[] {
  return [Number(isCrouched), MovementMode.entries.indexOf(mode), jumps, liftLeft, borrowed.x, borrowed.y, borrowed.z];
}

export function readExtras(extras: readonly number[]): [isCrouched: boolean, state: Partial<MotionState>] {
  const [crouched, mode, jumps, liftLeft, x, y, z] = extras;
  return [crouched > 0, { mode: MovementMode.entries[mode], jumps, liftLeft, borrowed: vector(x, y, z) }];
}
