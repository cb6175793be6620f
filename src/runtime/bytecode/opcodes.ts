// The instruction set. This table feeds the compiler, the disassembler and docs/bytecode.md.
//
// An instruction is four words: its code, then the operands A, B and C. Registers count from the start of the call's
// frame. N is the number bank, R the reference bank and V three number registers in a row.

/** What an operand is. A register that the instruction writes ends in `=`, and one that it reads and writes in `+=`. */
export type OperandKind =
  `${'N' | 'V' | 'R'}${'' | '='}` | 'N+=' | 'constant' | 'literal' | 'slot' | 'target' | 'site' | 'probe';

export interface Opcode<Code extends number = number> {
  readonly code: Code;
  readonly operands: readonly OperandKind[];
  readonly meaning: string;
}

const op = <const Code extends number>(
  code: Code,
  operands: readonly OperandKind[],
  meaning: string,
): Opcode<Code> => ({
  code,
  operands,
  meaning,
});

// biome-ignore format: one instruction to a line
export const OPCODES = {
  Move: op(0, ['N=', 'N'], 'A = B'),
  MoveVector: op(1, ['V=', 'V'], 'A = B'),
  MoveReference: op(2, ['R=', 'R'], 'A = B'),
  LoadNumber: op(3, ['N=', 'constant'], 'A = B'),
  LoadLiteral: op(4, ['R=', 'literal'], 'A = B'),
  LoadSelf: op(5, ['R='], 'A = the object whose graph is running'),

  GetNumber: op(6, ['N=', 'slot'], 'A = slot B of self'),
  GetVector: op(7, ['V=', 'slot'], 'A = three slots of self, from B'),
  GetReference: op(8, ['R=', 'slot'], 'A = slot B of self'),
  SetNumber: op(9, ['slot', 'N'], 'Slot A of self = B'),
  SetVector: op(10, ['slot', 'V'], 'Three slots of self, from A, = B'),
  SetReference: op(11, ['slot', 'R'], 'Slot A of self = B'),
  GetNumberOf: op(12, ['N=', 'slot', 'R'], 'A = slot B of the object C'),
  GetReferenceOf: op(13, ['R=', 'slot', 'R'], 'A = slot B of the object C'),
  SetNumberOf: op(14, ['slot', 'N', 'R'], 'Slot A of the object C = B'),
  SetReferenceOf: op(15, ['slot', 'R', 'R'], 'Slot A of the object C = B'),
  Share: op(16, ['R'], 'Marks the container or struct A as standing in two places'),
  Own: op(17, ['R=', 'R'], 'A = the container or struct B, copied if it is shared'),

  Add: op(18, ['N=', 'N', 'N'], 'A = B + C'),
  Subtract: op(19, ['N=', 'N', 'N'], 'A = B - C'),
  Multiply: op(20, ['N=', 'N', 'N'], 'A = B * C'),
  Divide: op(21, ['N=', 'N', 'N'], 'A = B / C. Warns and gives 0 if C is 0'),
  Modulo: op(22, ['N=', 'N', 'N'], 'A = the remainder of B / C. Warns and gives 0 if C is 0'),
  AddInt: op(23, ['N=', 'N', 'N'], 'As Add, wrapped to 32 bits'),
  SubtractInt: op(24, ['N=', 'N', 'N'], 'As Subtract, wrapped to 32 bits'),
  MultiplyInt: op(25, ['N=', 'N', 'N'], 'As Multiply, wrapped to 32 bits'),
  DivideInt: op(26, ['N=', 'N', 'N'], 'As Divide, truncated towards zero'),
  ModuloInt: op(27, ['N=', 'N', 'N'], 'As Modulo, for whole numbers'),
  WrapByte: op(28, ['N=', 'N'], 'A = B, wrapped to 8 bits'),
  Increment: op(29, ['N+='], 'A = A + 1'),
  AddVector: op(30, ['V=', 'V', 'V'], 'A = B + C'),
  SubtractVector: op(31, ['V=', 'V', 'V'], 'A = B - C'),
  ScaleVector: op(32, ['V=', 'V', 'N'], 'A = B * C'),

  Less: op(33, ['N=', 'N', 'N'], 'A = 1 if B < C, else 0'),
  LessEqual: op(34, ['N=', 'N', 'N'], 'A = 1 if B <= C, else 0'),
  Equal: op(35, ['N=', 'N', 'N'], 'A = 1 if B == C, else 0'),
  NotEqual: op(36, ['N=', 'N', 'N'], 'A = 0 if B == C, else 1'),
  And: op(37, ['N=', 'N', 'N'], 'A = B and C'),
  Or: op(38, ['N=', 'N', 'N'], 'A = B or C'),
  Not: op(39, ['N=', 'N'], 'A = not B'),

  Jump: op(40, ['target'], 'Goes on at A, which lies ahead'),
  Loop: op(41, ['target'], 'Goes back to A, and counts a loop pass'),
  JumpUnless: op(42, ['target', 'N'], 'Goes on at A unless B'),
  JumpUnlessLess: op(43, ['target', 'N', 'N'], 'Goes on at A unless B < C'),
  JumpUnlessLessEqual: op(44, ['target', 'N', 'N'], 'Goes on at A unless B <= C'),
  JumpUnlessEqual: op(45, ['target', 'N', 'N'], 'Goes on at A unless B == C'),
  JumpUnlessNotEqual: op(46, ['target', 'N', 'N'], 'Goes on at A if B == C'),
  JumpUnlessValid: op(47, ['target', 'R', 'literal'], 'If B is None or destroyed, logs Accessed None about C and goes on at A'),
  PushFlow: op(48, ['target'], 'Pushes A on the flow stack'),
  PopFlow: op(49, ['target'], 'Pops the flow stack and goes on there, or at A if this call has nothing on it. Going back counts a loop pass'),

  CallNative: op(50, ['site'], 'Calls TypeScript code, with the registers that site A lists'),
  CallFunction: op(51, ['site'], 'Calls a Blueprint function or event, with the registers that site A lists'),
  Return: op(52, [], 'Ends the call, and drops what it has on the flow stack'),

  AddConstant: op(53, ['N=', 'N', 'constant'], 'As Add'),
  SubtractConstant: op(54, ['N=', 'N', 'constant'], 'As Subtract'),
  MultiplyConstant: op(55, ['N=', 'N', 'constant'], 'As Multiply'),
  AddIntConstant: op(56, ['N=', 'N', 'constant'], 'As AddInt'),
  ModuloIntConstant: op(57, ['N=', 'N', 'constant'], 'As ModuloInt, where C is not 0'),
  JumpUnlessLessConstant: op(58, ['target', 'N', 'constant'], 'As JumpUnlessLess'),
  JumpUnlessLessEqualConstant: op(59, ['target', 'N', 'constant'], 'As JumpUnlessLessEqual'),
  JumpUnlessEqualConstant: op(60, ['target', 'N', 'constant'], 'As JumpUnlessEqual'),

  RecordEnter: op(61, ['probe'], 'Records that a call of the function or event A begins'),
  RecordLeave: op(62, [], 'Records that the call ends'),
  RecordStep: op(63, ['probe'], 'Records that the node A is about to run, and tests its breakpoint'),
  RecordPulse: op(64, ['probe'], 'Records that the wire A fires, where no node is stepped to'),
  RecordWork: op(65, ['probe'], 'Tells the profiler that the time from here on belongs to the node A'),
  RecordNumbers: op(66, ['probe', 'N'], 'Records that the pins A carry the value that starts at B'),
  RecordReference: op(67, ['probe', 'R'], 'Records that the pins A carry B'),
  RecordLocalNumbers: op(68, ['probe', 'N'], 'Records that the local variable A has become the value that starts at B'),
  RecordLocalReference: op(69, ['probe', 'R'], 'Records that the local variable A has become B'),
  RecordChange: op(70, ['probe', 'slot'], 'Records that the variable A, in slot B of self, has been set'),
  RecordChangeOf: op(71, ['probe', 'slot', 'R'], 'Records that the variable A, in slot B of the object C, has been set'),
  RecordNumber: op(72, ['probe', 'N'], 'As RecordNumbers, for a value of one number'),
} as const;

export type OpName = keyof typeof OPCODES;

/** Each instruction's code as a literal type, for checking the interpreter's case labels. */
export type Codes = { [Name in OpName]: (typeof OPCODES)[Name]['code'] };

export const INSTRUCTION_WORDS = 4;
