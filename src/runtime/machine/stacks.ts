// The only module-level mutable state in the engine. Every game shares it, which is safe because it is empty between
// outermost calls, and is fast because the optimiser can then treat each stack as a constant.
import { LIMITS } from '../../graph/limits.js';
import type { Spot } from '../../graph/problems.js';
import type { Value } from '../../graph/types/values.js';
import { INSTRUCTION_WORDS } from '../bytecode/opcodes.js';
import type { ScriptFunction } from '../objects/script-function.js';
import type { ScriptObject } from '../objects/script-object.js';

/** Memory is only committed as it is touched, so room for the deepest recursion costs nothing until it is used. */
export const numberStack = new Float64Array(1 << 21);
export const referenceStack: Value[] = Array.from({ length: 1024 }, () => null);
/** Where to go on when a chain ends, for the chains whose end could not be resolved while compiling. */
export const flowStack = new Int32Array(1 << 20);

/** A call that has not returned. */
export class Frame {
  function: ScriptFunction | undefined = undefined;
  self: ScriptObject | undefined = undefined;
  /** The instruction that is running. It is kept up to date only where something else gets to look. */
  offset = 0;
  /** Where the frame ends in each stack, and so where a callee's begins. */
  numberEnd = 0;
  referenceEnd = 0;
}

/** An event and the calls beneath it. */
export const DEEPEST = LIMITS.nestedCalls + 1;

/** The first stands for the engine, and is never filled. */
export const frames: readonly Frame[] = Array.from({ length: DEEPEST + 1 }, () => new Frame());

export const machine = {
  depth: 0,
  deepest: DEEPEST,
  flowTop: 0,
  /** How much of the reference stack has to be cleared. */
  referencesUsed: 0,
  passesLeft: 0,
  /** Since the outermost call began. Recursion that branches can run for years with no loop and little depth. */
  callsMade: 0,
  /** Events abandoned since the outermost call began. */
  abandoned: 0,
  /** Only ever counts up, and has no bearing on play. */
  translations: 0,
};

export interface RunningNode {
  readonly spot: Spot;
  readonly self: ScriptObject;
}

/** The innermost node that is running, if any is. */
export function runningNode(): RunningNode | undefined {
  const { function: running, self, offset } = frames[machine.depth];
  return running && self && { spot: running.program.origins[offset / INSTRUCTION_WORDS], self };
}
