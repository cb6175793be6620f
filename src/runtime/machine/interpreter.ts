import type { ListValue } from '../../graph/types/values.js';
import type { Codes } from '../bytecode/opcodes.js';
import type { ScriptFunction } from '../objects/script-function.js';
import type { ScriptObject } from '../objects/script-object.js';
import * as call from './calls.js';
import { accessedNone, dividedByZero, flowStackFull, loopLimitPassed } from './mishaps.js';
import { flowStack, frames, machine, numberStack, referenceStack } from './stacks.js';

// An imported binding is loaded at each use, while a constant of this module is folded into the optimised code.
const N = numberStack;
const R = referenceStack;
const flow = flowStack;
const calls = frames;
const state = machine;
const { enter, leave, makeRoom } = call;

/**
 * The `Run` that every function starts with, and the reference for what each instruction does.
 *
 * Three things here look odd and are for speed. Case labels are numeric literals, which `satisfies` checks against the
 * opcode table: named constants would turn the jump table into a chain of comparisons. `| 0` spares each index an
 * overflow check. And it is one function, so that its variables stay in machine registers.
 */
export function interpret(this: ScriptFunction, self: ScriptObject, slots: number[]): void {
  if (--this.coldness < 0 && this.graduate()) {
    this.run(self, slots);
    return;
  }
  const nb = calls[state.depth].numberEnd | 0;
  const rb = calls[state.depth].referenceEnd | 0;
  const numberEnd = nb + this.numberRegisters;
  const referenceEnd = rb + this.referenceRegisters;
  makeRoom(self, numberEnd, referenceEnd);
  const frame = enter(this, self, numberEnd, referenceEnd);

  const { program } = this;
  const { code, constants } = program;
  const flowBase = state.flowTop;
  let pc = this.offset | 0;
  for (;;) {
    const op = code[pc];
    const a = code[(pc + 1) | 0];
    const b = code[(pc + 2) | 0];
    const c = code[(pc + 3) | 0];
    pc = (pc + 4) | 0;
    switch (op) {
      case 0 satisfies Codes['Move']:
        N[(nb + a) | 0] = N[(nb + b) | 0];
        continue;
      case 1 satisfies Codes['MoveVector']:
        N[(nb + a) | 0] = N[(nb + b) | 0];
        N[(nb + a + 1) | 0] = N[(nb + b + 1) | 0];
        N[(nb + a + 2) | 0] = N[(nb + b + 2) | 0];
        continue;
      case 2 satisfies Codes['MoveReference']:
        R[(rb + a) | 0] = R[(rb + b) | 0];
        continue;
      case 3 satisfies Codes['LoadNumber']:
        N[(nb + a) | 0] = constants[b];
        continue;
      case 4 satisfies Codes['LoadLiteral']:
        R[(rb + a) | 0] = program.literals[b];
        continue;
      case 5 satisfies Codes['LoadSelf']:
        R[(rb + a) | 0] = self;
        continue;

      case 6 satisfies Codes['GetNumber']:
        N[(nb + a) | 0] = slots[b];
        continue;
      case 7 satisfies Codes['GetVector']:
        N[(nb + a) | 0] = slots[b];
        N[(nb + a + 1) | 0] = slots[b + 1];
        N[(nb + a + 2) | 0] = slots[b + 2];
        continue;
      case 8 satisfies Codes['GetReference']:
        R[(rb + a) | 0] = self.referenceSlots[b];
        continue;
      case 9 satisfies Codes['SetNumber']:
        slots[a] = N[(nb + b) | 0];
        continue;
      case 10 satisfies Codes['SetVector']:
        slots[a] = N[(nb + b) | 0];
        slots[a + 1] = N[(nb + b + 1) | 0];
        slots[a + 2] = N[(nb + b + 2) | 0];
        continue;
      case 11 satisfies Codes['SetReference']:
        self.referenceSlots[a] = R[(rb + b) | 0];
        continue;
      case 12 satisfies Codes['GetNumberOf']:
        N[(nb + a) | 0] = (R[(rb + c) | 0] as ScriptObject).numberSlots[b];
        continue;
      case 13 satisfies Codes['GetReferenceOf']:
        R[(rb + a) | 0] = (R[(rb + c) | 0] as ScriptObject).referenceSlots[b];
        continue;
      case 14 satisfies Codes['SetNumberOf']:
        (R[(rb + c) | 0] as ScriptObject).numberSlots[a] = N[(nb + b) | 0];
        continue;
      case 15 satisfies Codes['SetReferenceOf']:
        (R[(rb + c) | 0] as ScriptObject).referenceSlots[a] = R[(rb + b) | 0];
        continue;
      case 16 satisfies Codes['Share']:
        (R[(rb + a) | 0] as ListValue).shared = true;
        continue;
      case 17 satisfies Codes['Own']:
        R[(rb + a) | 0] = (R[(rb + b) | 0] as ListValue).own();
        continue;

      case 18 satisfies Codes['Add']:
        N[(nb + a) | 0] = N[(nb + b) | 0] + N[(nb + c) | 0];
        continue;
      case 19 satisfies Codes['Subtract']:
        N[(nb + a) | 0] = N[(nb + b) | 0] - N[(nb + c) | 0];
        continue;
      case 20 satisfies Codes['Multiply']:
        N[(nb + a) | 0] = N[(nb + b) | 0] * N[(nb + c) | 0];
        continue;
      case 21 satisfies Codes['Divide']:
        N[(nb + a) | 0] = N[(nb + c) | 0] === 0 ? dividedByZero(pc - 4, self) : N[(nb + b) | 0] / N[(nb + c) | 0];
        continue;
      case 22 satisfies Codes['Modulo']:
        N[(nb + a) | 0] = N[(nb + c) | 0] === 0 ? dividedByZero(pc - 4, self) : N[(nb + b) | 0] % N[(nb + c) | 0];
        continue;
      case 23 satisfies Codes['AddInt']:
        N[(nb + a) | 0] = (N[(nb + b) | 0] + N[(nb + c) | 0]) | 0;
        continue;
      case 24 satisfies Codes['SubtractInt']:
        N[(nb + a) | 0] = (N[(nb + b) | 0] - N[(nb + c) | 0]) | 0;
        continue;
      case 25 satisfies Codes['MultiplyInt']:
        N[(nb + a) | 0] = Math.imul(N[(nb + b) | 0], N[(nb + c) | 0]);
        continue;
      case 26 satisfies Codes['DivideInt']:
        N[(nb + a) | 0] = N[(nb + c) | 0] === 0 ? dividedByZero(pc - 4, self) : (N[(nb + b) | 0] / N[(nb + c) | 0]) | 0;
        continue;
      case 27 satisfies Codes['ModuloInt']:
        N[(nb + a) | 0] =
          N[(nb + c) | 0] === 0 ? dividedByZero(pc - 4, self) : ((N[(nb + b) | 0] | 0) % (N[(nb + c) | 0] | 0)) | 0;
        continue;
      case 28 satisfies Codes['WrapByte']:
        N[(nb + a) | 0] = N[(nb + b) | 0] & 255;
        continue;
      case 29 satisfies Codes['Increment']:
        N[(nb + a) | 0] += 1;
        continue;
      case 30 satisfies Codes['AddVector']:
        N[(nb + a) | 0] = N[(nb + b) | 0] + N[(nb + c) | 0];
        N[(nb + a + 1) | 0] = N[(nb + b + 1) | 0] + N[(nb + c + 1) | 0];
        N[(nb + a + 2) | 0] = N[(nb + b + 2) | 0] + N[(nb + c + 2) | 0];
        continue;
      case 31 satisfies Codes['SubtractVector']:
        N[(nb + a) | 0] = N[(nb + b) | 0] - N[(nb + c) | 0];
        N[(nb + a + 1) | 0] = N[(nb + b + 1) | 0] - N[(nb + c + 1) | 0];
        N[(nb + a + 2) | 0] = N[(nb + b + 2) | 0] - N[(nb + c + 2) | 0];
        continue;
      case 32 satisfies Codes['ScaleVector']:
        N[(nb + a) | 0] = N[(nb + b) | 0] * N[(nb + c) | 0];
        N[(nb + a + 1) | 0] = N[(nb + b + 1) | 0] * N[(nb + c) | 0];
        N[(nb + a + 2) | 0] = N[(nb + b + 2) | 0] * N[(nb + c) | 0];
        continue;

      case 33 satisfies Codes['Less']:
        N[(nb + a) | 0] = N[(nb + b) | 0] < N[(nb + c) | 0] ? 1 : 0;
        continue;
      case 34 satisfies Codes['LessEqual']:
        N[(nb + a) | 0] = N[(nb + b) | 0] <= N[(nb + c) | 0] ? 1 : 0;
        continue;
      case 35 satisfies Codes['Equal']:
        N[(nb + a) | 0] = N[(nb + b) | 0] === N[(nb + c) | 0] ? 1 : 0;
        continue;
      case 36 satisfies Codes['NotEqual']:
        N[(nb + a) | 0] = N[(nb + b) | 0] === N[(nb + c) | 0] ? 0 : 1;
        continue;
      case 37 satisfies Codes['And']:
        N[(nb + a) | 0] = N[(nb + b) | 0] & N[(nb + c) | 0];
        continue;
      case 38 satisfies Codes['Or']:
        N[(nb + a) | 0] = N[(nb + b) | 0] | N[(nb + c) | 0];
        continue;
      case 39 satisfies Codes['Not']:
        N[(nb + a) | 0] = 1 - N[(nb + b) | 0];
        continue;

      case 40 satisfies Codes['Jump']:
        pc = a;
        continue;
      case 41 satisfies Codes['Loop']:
        if (--state.passesLeft < 0) loopLimitPassed(pc - 4, self);
        if (this.coldness > 0) this.coldness--;
        pc = a;
        continue;
      case 42 satisfies Codes['JumpUnless']:
        if (N[(nb + b) | 0] === 0) pc = a;
        continue;
      case 43 satisfies Codes['JumpUnlessLess']:
        if (!(N[(nb + b) | 0] < N[(nb + c) | 0])) pc = a;
        continue;
      case 44 satisfies Codes['JumpUnlessLessEqual']:
        if (!(N[(nb + b) | 0] <= N[(nb + c) | 0])) pc = a;
        continue;
      case 45 satisfies Codes['JumpUnlessEqual']:
        if (N[(nb + b) | 0] !== N[(nb + c) | 0]) pc = a;
        continue;
      case 46 satisfies Codes['JumpUnlessNotEqual']:
        if (N[(nb + b) | 0] === N[(nb + c) | 0]) pc = a;
        continue;
      case 47 satisfies Codes['JumpUnlessValid']: {
        const object = R[(rb + b) | 0] as ScriptObject | null;
        // An object that has destroyed itself can still use its own variables and functions.
        if (object !== null && (!object.pendingKill || object === self)) continue;
        accessedNone(pc - 4, self, object, program.literals[c] as string);
        pc = a;
        continue;
      }
      case 48 satisfies Codes['PushFlow']:
        if (state.flowTop === flow.length) flowStackFull(pc - 4, self);
        flow[state.flowTop++] = a;
        continue;
      case 49 satisfies Codes['PopFlow']: {
        const next = state.flowTop === flowBase ? a : flow[--state.flowTop];
        if (next < pc && --state.passesLeft < 0) loopLimitPassed(pc - 4, self);
        if (next < pc && this.coldness > 0) this.coldness--;
        pc = next;
        continue;
      }

      case 50 satisfies Codes['CallNative']:
        frame.offset = pc - 4;
        program.calls[a](nb, rb, self);
        continue;
      case 51 satisfies Codes['CallFunction']:
        frame.offset = pc - 4;
        program.calls[a](nb, rb, self);
        continue;
      case 52 satisfies Codes['Return']:
        state.flowTop = flowBase;
        leave(frame);
        return;

      case 53 satisfies Codes['AddConstant']:
        N[(nb + a) | 0] = N[(nb + b) | 0] + constants[c];
        continue;
      case 54 satisfies Codes['SubtractConstant']:
        N[(nb + a) | 0] = N[(nb + b) | 0] - constants[c];
        continue;
      case 55 satisfies Codes['MultiplyConstant']:
        N[(nb + a) | 0] = N[(nb + b) | 0] * constants[c];
        continue;
      case 56 satisfies Codes['AddIntConstant']:
        N[(nb + a) | 0] = (N[(nb + b) | 0] + constants[c]) | 0;
        continue;
      case 57 satisfies Codes['ModuloIntConstant']:
        N[(nb + a) | 0] = ((N[(nb + b) | 0] | 0) % (constants[c] | 0)) | 0;
        continue;
      case 58 satisfies Codes['JumpUnlessLessConstant']:
        if (!(N[(nb + b) | 0] < constants[c])) pc = a;
        continue;
      case 59 satisfies Codes['JumpUnlessLessEqualConstant']:
        if (!(N[(nb + b) | 0] <= constants[c])) pc = a;
        continue;
      case 60 satisfies Codes['JumpUnlessEqualConstant']:
        if (N[(nb + b) | 0] !== constants[c]) pc = a;
        continue;

      case 61 satisfies Codes['RecordEnter']:
        program.recorder.enter(program.probes, a, self, state.depth);
        continue;
      case 62 satisfies Codes['RecordLeave']:
        program.recorder.leave();
        continue;
      case 63 satisfies Codes['RecordStep']:
        program.recorder.step(program.probes[a], a);
        continue;
      case 64 satisfies Codes['RecordPulse']:
        program.recorder.pulse(a);
        continue;
      case 65 satisfies Codes['RecordWork']:
        program.recorder.profiler?.step(program.probes[a]);
        continue;
      case 66 satisfies Codes['RecordNumbers']: {
        const { ring } = program.recorder;
        const { width } = program.probes[a];
        if (ring.used >= ring.room) ring.turn();
        const { used, numbers } = ring;
        ring.ids[used] = a;
        ring.used = (used + width) | 0;
        for (let at = 0; at < width; at++) numbers[(used + at) | 0] = N[(nb + b + at) | 0];
        continue;
      }
      case 67 satisfies Codes['RecordReference']:
        program.recorder.reference(a, R[(rb + b) | 0]);
        continue;
      case 68 satisfies Codes['RecordLocalNumbers']:
        program.recorder.localNumbers(program.probes[a], a, N, (nb + b) | 0);
        continue;
      case 69 satisfies Codes['RecordLocalReference']:
        program.recorder.localReference(program.probes[a], a, R[(rb + b) | 0]);
        continue;
      case 70 satisfies Codes['RecordChange']:
        program.recorder.change(program.probes[a], a, self, b);
        continue;
      case 71 satisfies Codes['RecordChangeOf']:
        program.recorder.changeOf(program.probes[a], a, R[(rb + c) | 0] as ScriptObject, b);
        continue;
      case 72 satisfies Codes['RecordNumber']: {
        const { ring } = program.recorder;
        if (ring.used >= ring.room) ring.turn();
        const cell = ring.used++;
        ring.ids[cell] = a;
        ring.numbers[cell] = N[(nb + b) | 0];
        continue;
      }
      default:
        throw new Error(`There is no instruction ${op}.`);
    }
  }
}
