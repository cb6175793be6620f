import { enter, leave, makeRoom } from '../machine/calls.js';
import type { Classes } from '../machine/function-calls.js';
import { accessedNone, dividedByZero, flowStackFull, loopLimitPassed } from '../machine/mishaps.js';
import { contextOf } from '../machine/native-calls.js';
import { flowStack, frames, machine, numberStack, referenceStack } from '../machine/stacks.js';
import type { Run, ScriptFunction } from '../objects/script-function.js';
import type { ScriptObject } from '../objects/script-object.js';
import { type ControlFlow, controlFlowOf } from './control-flow.js';
import { Scope } from './scope.js';
import { sourceOf } from './source.js';

/** JavaScript engines do not optimise a function that is much larger, and it would then be slower than the interpreter. */
const MOST_WEIGHT = 2500;
const WEIGHT_OF_A_CALL = 10;
/** For a game that translates everything, to test the translator. */
const MOST_WEIGHT_AT_ALL = 20_000;

/** Has a mishap reported by a function that has not made its frame. */
function inFrame(
  callee: ScriptFunction,
  numberEnd: number,
  referenceEnd: number,
  mishap: (offset: number, self: ScriptObject, ...more: unknown[]) => unknown,
  offset: number,
  self: ScriptObject,
  ...more: unknown[]
): unknown {
  const frame = enter(callee, self, numberEnd, referenceEnd);
  const result = mishap(offset, self, ...more);
  leave(frame);
  return result;
}

/** What generated code can name, besides what its own scope binds. */
const MACHINE = {
  ...{ N: numberStack, R: referenceStack, flow: flowStack, frames, machine },
  ...{ enter, leave, makeRoom, inFrame, contextOf },
  ...{ accessedNone, dividedByZero, flowStackFull, loopLimitPassed },
};

/** A `PopFlow` is written as a test for each place that it may go to. */
const weightOf = ({ blocks }: ControlFlow): number =>
  blocks.reduce(
    (sum, { body, successors }) =>
      sum + body.reduce((own, { op }) => own + (op.startsWith('Call') ? WEIGHT_OF_A_CALL : 1), successors.length),
    0,
  );

/** Turns the hot functions of one game into JavaScript. */
export class Translator {
  /** False once a script policy has refused. */
  #isAllowed = true;

  constructor(private readonly classes: Classes) {}

  /** Undefined if it has to stay with the interpreter. */
  translate(callee: ScriptFunction): Run | undefined {
    const most = this.classes.host.hotAfter === 0 ? MOST_WEIGHT_AT_ALL : MOST_WEIGHT;
    const flow = this.#isAllowed ? controlFlowOf(callee.program.code, callee.offset, most) : undefined;
    if (!flow || weightOf(flow) > most) return undefined;
    const scope = new Scope();
    const body = sourceOf(callee, flow, scope, this.classes);
    const names = [...Object.keys(MACHINE), ...scope.names].join(', ');
    // Equal sources would share what the engine learns of them, though they are bound to other natives. The brackets
    // round the function have it compiled now.
    const source = `'use strict'; // ${++machine.translations}\nconst [${names}] = bound;\nreturn (function (self, slots) {\n${body}\n});`;
    try {
      return new Function('bound', source)([...Object.values(MACHINE), ...scope.values]);
    } catch (thrown) {
      if (thrown instanceof SyntaxError) throw thrown;
      // A RangeError only says that JavaScript's own stack is nearly full.
      this.#isAllowed = thrown instanceof RangeError;
      return undefined;
    }
  }
}
