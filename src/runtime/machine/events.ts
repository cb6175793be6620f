// The ways into the interpreter. Each is an event: it gets a fresh loop budget, and it is as far as passing a limit
// unwinds. So nothing is ever thrown through the framework or a native, and an actor being spawned is left whole.

import type { PinType } from '../../graph/types/pin-type.js';
import { defaultOf } from '../../graph/types/type-table.js';
import { share, type Value } from '../../graph/types/values.js';
import { bankOf, heldAs, parameterRegisters, readAt, writeAt } from '../bytecode/value-layout.js';
import { boxReference } from '../objects/reference.js';
import type { ScriptFunction } from '../objects/script-function.js';
import type { ScriptObject } from '../objects/script-object.js';
import { ABANDONED } from './mishaps.js';
import { DEEPEST, frames, machine, numberStack, referenceStack } from './stacks.js';

const N = numberStack;
const calls = frames;
const state = machine;

/**
 * An event outlives one that is abandoned beneath it. After this many, all that are running are stopped: otherwise an
 * actor that spawns two of itself would reach the call limit in more ways than could ever be tried.
 */
const MOST_ABANDONED = 100;

function unwind(self: ScriptObject, depth: number, flowTop: number): void {
  for (; state.depth > depth; state.depth--) calls[state.depth].self = calls[state.depth].function = undefined;
  state.flowTop = flowTop;
  self.scriptClass.host.recorder?.unwind(depth);
}

function emptyStacks(): void {
  while (state.referencesUsed > 0) referenceStack[--state.referencesUsed] = null;
  state.abandoned = state.callsMade = 0;
  state.deepest = DEEPEST;
}

/** Runs a function whose inputs are in place. `collect` gets to read its outputs, unless it was abandoned. */
export function runEvent(callee: ScriptFunction, self: ScriptObject, collect?: () => void): void {
  const { depth, flowTop, passesLeft } = state;
  const budget = self.scriptClass.host.maxLoopPasses;
  state.passesLeft = budget;
  try {
    callee.run(self, self.numberSlots);
    state.passesLeft = depth === 0 ? 0 : passesLeft - (budget - state.passesLeft);
    collect?.();
  } catch (thrown) {
    unwind(self, depth, flowTop);
    state.passesLeft = passesLeft;
    if (thrown !== ABANDONED) throw thrown;
    if (++state.abandoned >= MOST_ABANDONED) state.passesLeft = state.deepest = 0;
  } finally {
    if (depth === 0) emptyStacks();
  }
}

/** Runs an event whose only input is a number. This is how Tick goes, so it allocates nothing. */
export function runEventWithNumber(callee: ScriptFunction, self: ScriptObject, input: number): void {
  N[calls[state.depth].numberEnd] = input;
  runEvent(callee, self);
}

/** Objects that answer an event with the same function. Their slots are listed too, so that no object need be fetched. */
export interface Batch {
  readonly callee: ScriptFunction;
  readonly objects: readonly ScriptObject[];
  readonly slots: readonly number[][];
  /** Something about one of them has changed, so the list no longer holds. */
  isBroken: boolean;
}

/** As `runEventWithNumber` for each in turn, while the batch holds. Gives how many have had their turn. */
export function runBatch(batch: Batch, input: number): number {
  if (state.depth > 0) return 0;
  const { callee, objects, slots } = batch;
  const budget = objects[0].scriptClass.host.maxLoopPasses;
  let done = 0;
  try {
    while (done < objects.length && !batch.isBroken) {
      N[0] = input;
      state.passesLeft = budget;
      callee.run(objects[done], slots[done++]);
      if (state.callsMade + state.abandoned > 0) emptyStacks();
    }
  } catch (thrown) {
    unwind(objects[0], 0, 0);
    if (thrown !== ABANDONED) throw thrown;
  } finally {
    state.passesLeft = 0;
    emptyStacks();
  }
  return done;
}

/** Puts the inputs in place, and gives a function that reads the outputs once the call has returned. */
function prepare({ signature: { inputs, outputs } }: ScriptFunction, values: readonly Value[]): () => Value[] {
  const { numberEnd, referenceEnd } = calls[state.depth];
  const registers = parameterRegisters([...inputs, ...outputs]);
  const at = (index: number, type: PinType): number =>
    registers[index] + (bankOf(type) === 'number' ? numberEnd : referenceEnd);
  for (const [index, input] of inputs.entries()) {
    // A live edit may have given an event more inputs than the timer or the wait that enters it knows of.
    const given = index < values.length ? values[index] : share(defaultOf(input));
    const value = input.byReference ? (boxReference(given) as unknown as Value) : given;
    writeAt(N, referenceStack, at(index, heldAs(input)), heldAs(input), value);
  }
  return () => outputs.map(({ type }, index) => readAt(N, referenceStack, at(inputs.length + index, type), type));
}

/** Runs any function, and gives its outputs. Undefined if it was abandoned. */
export function callEvent(callee: ScriptFunction, self: ScriptObject, values: readonly Value[]): Value[] | undefined {
  const collect = prepare(callee, values);
  let results: Value[] | undefined;
  runEvent(callee, self, () => {
    results = collect();
  });
  return results;
}

/** For a node's own native: runs a function as a part of the running event, which passing a limit then abandons. */
export function callBeneath(callee: ScriptFunction, self: ScriptObject, values: readonly Value[]): Value[] {
  const collect = prepare(callee, values);
  callee.run(self, self.numberSlots);
  return collect();
}
