// Each instruction that neither calls nor jumps, as JavaScript. The interpreter is the reference for all of them.
import type { OpName } from '../bytecode/opcodes.js';
import type { Program } from '../objects/program.js';
import type { Instruction } from './control-flow.js';
import { numeral, type Scope } from './scope.js';

type Test = Extract<OpName, `JumpUnless${string}`>;
type Plain = Exclude<OpName, Test | `Record${string}` | `Call${string}` | 'Jump' | 'Loop' | 'PopFlow' | 'Return'>;
type Template = (instruction: Instruction) => string;

/** An expression that has one of the machine's mishaps reported for an instruction, and gives what that does. */
export type Mishap = (
  name: 'dividedByZero' | 'loopLimitPassed' | 'flowStackFull' | 'accessedNone',
  offset: number,
  ...more: string[]
) => string;

export interface Templates {
  readonly statements: Readonly<Record<Plain, Template>>;
  /** The condition on which each goes on without jumping. */
  readonly tests: Readonly<Record<Test, Template>>;
}

export function templatesFor(scope: Scope, { constants, literals }: Program, mishap: Mishap): Templates {
  const { n, r } = scope;
  const k = (index: number): string => numeral(constants[index]);
  const thrice = (write: (at: number) => string): string => [0, 1, 2].map(write).join(' ');
  const giving =
    (formula: (b: string, c: string) => string, last = n): Template =>
    ({ a, b, c }) =>
      `${n(a)} = ${formula(n(b), last(c))};`;
  const dividing =
    (formula: (b: string, c: string) => string): Template =>
    ({ a, b, c, offset }) =>
      `${n(a)} = ${n(c)} === 0 ? ${mishap('dividedByZero', offset)} : ${formula(n(b), n(c))};`;
  const comparing =
    (operator: string, last = n): Template =>
    ({ b, c }) =>
      `${n(b)} ${operator} ${last(c)}`;

  const statements: Templates['statements'] = {
    Move: ({ a, b }) => `${n(a)} = ${n(b)};`,
    MoveVector: ({ a, b }) => thrice((at) => `${n(a + at)} = ${n(b + at)};`),
    MoveReference: ({ a, b }) => `${r(a)} = ${r(b)};`,
    LoadNumber: ({ a, b }) => `${n(a)} = ${k(b)};`,
    LoadLiteral: ({ a, b }) => `${r(a)} = ${scope.bind(literals[b])};`,
    LoadSelf: ({ a }) => `${r(a)} = self;`,

    GetNumber: ({ a, b }) => `${n(a)} = slots[${b}];`,
    GetVector: ({ a, b }) => thrice((at) => `${n(a + at)} = slots[${b + at}];`),
    GetReference: ({ a, b }) => `${r(a)} = self.referenceSlots[${b}];`,
    SetNumber: ({ a, b }) => `slots[${a}] = ${n(b)};`,
    SetVector: ({ a, b }) => thrice((at) => `slots[${a + at}] = ${n(b + at)};`),
    SetReference: ({ a, b }) => `self.referenceSlots[${a}] = ${r(b)};`,
    GetNumberOf: ({ a, b, c }) => `${n(a)} = ${r(c)}.numberSlots[${b}];`,
    GetReferenceOf: ({ a, b, c }) => `${r(a)} = ${r(c)}.referenceSlots[${b}];`,
    SetNumberOf: ({ a, b, c }) => `${r(c)}.numberSlots[${a}] = ${n(b)};`,
    SetReferenceOf: ({ a, b, c }) => `${r(c)}.referenceSlots[${a}] = ${r(b)};`,
    Share: ({ a }) => `${r(a)}.shared = true;`,
    Own: ({ a, b }) => `${r(a)} = ${r(b)}.own();`,

    Add: giving((b, c) => `${b} + ${c}`),
    Subtract: giving((b, c) => `${b} - ${c}`),
    Multiply: giving((b, c) => `${b} * ${c}`),
    Divide: dividing((b, c) => `${b} / ${c}`),
    Modulo: dividing((b, c) => `${b} % ${c}`),
    AddInt: giving((b, c) => `(${b} + ${c}) | 0`),
    SubtractInt: giving((b, c) => `(${b} - ${c}) | 0`),
    MultiplyInt: giving((b, c) => `Math.imul(${b}, ${c})`),
    DivideInt: dividing((b, c) => `(${b} / ${c}) | 0`),
    ModuloInt: dividing((b, c) => `((${b} | 0) % (${c} | 0)) | 0`),
    WrapByte: ({ a, b }) => `${n(a)} = ${n(b)} & 255;`,
    Increment: ({ a }) => `${n(a)} += 1;`,
    AddVector: ({ a, b, c }) => thrice((at) => `${n(a + at)} = ${n(b + at)} + ${n(c + at)};`),
    SubtractVector: ({ a, b, c }) => thrice((at) => `${n(a + at)} = ${n(b + at)} - ${n(c + at)};`),
    ScaleVector: ({ a, b, c }) => thrice((at) => `${n(a + at)} = ${n(b + at)} * ${n(c)};`),

    Less: giving((b, c) => `${b} < ${c} ? 1 : 0`),
    LessEqual: giving((b, c) => `${b} <= ${c} ? 1 : 0`),
    Equal: giving((b, c) => `${b} === ${c} ? 1 : 0`),
    NotEqual: giving((b, c) => `${b} === ${c} ? 0 : 1`),
    And: giving((b, c) => `${b} & ${c}`),
    Or: giving((b, c) => `${b} | ${c}`),
    Not: ({ a, b }) => `${n(a)} = 1 - ${n(b)};`,

    PushFlow: ({ a, offset }) =>
      `if (machine.flowTop === flow.length) ${mishap('flowStackFull', offset)}; flow[machine.flowTop++] = ${a};`,

    AddConstant: giving((b, c) => `${b} + ${c}`, k),
    SubtractConstant: giving((b, c) => `${b} - ${c}`, k),
    MultiplyConstant: giving((b, c) => `${b} * ${c}`, k),
    AddIntConstant: giving((b, c) => `(${b} + ${c}) | 0`, k),
    ModuloIntConstant: giving((b, c) => `((${b} | 0) % (${c} | 0)) | 0`, k),
  };

  const tests: Templates['tests'] = {
    JumpUnless: ({ b }) => `${n(b)} !== 0`,
    JumpUnlessLess: comparing('<'),
    JumpUnlessLessEqual: comparing('<='),
    JumpUnlessEqual: comparing('==='),
    JumpUnlessNotEqual: comparing('!=='),
    JumpUnlessValid: ({ b, c, offset }) =>
      `(${r(b)} !== null && (!${r(b)}.pendingKill || ${r(b)} === self)) || ${mishap('accessedNone', offset, r(b), scope.bind(literals[c]))}`,
    JumpUnlessLessConstant: comparing('<', k),
    JumpUnlessLessEqualConstant: comparing('<=', k),
    JumpUnlessEqualConstant: comparing('===', k),
  };
  return { statements, tests };
}
