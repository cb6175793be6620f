// How every call begins and ends, whether its function is interpreted or translated.
import type { ScriptFunction } from '../objects/script-function.js';
import type { ScriptObject } from '../objects/script-object.js';
import { callLimitPassed } from './mishaps.js';
import { type Frame, frames, machine, numberStack, referenceStack } from './stacks.js';

const ROOM = numberStack.length;
const R = referenceStack;
const calls = frames;
const state = machine;

/** Sees that the stacks have room for a call whose frame ends there. */
export function makeRoom(self: ScriptObject, numberEnd: number, referenceEnd: number): void {
  if (referenceEnd > state.referencesUsed) {
    state.referencesUsed = referenceEnd;
    while (R.length < referenceEnd) R.push(null);
  }
  if (state.depth >= state.deepest || numberEnd > ROOM) callLimitPassed(self);
}

export function enter(callee: ScriptFunction, self: ScriptObject, numberEnd: number, referenceEnd: number): Frame {
  const frame = calls[++state.depth];
  frame.function = callee;
  frame.self = self;
  frame.numberEnd = numberEnd;
  frame.referenceEnd = referenceEnd;
  return frame;
}

export function leave(frame: Frame): void {
  frame.self = frame.function = undefined;
  state.depth--;
}
