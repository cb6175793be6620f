// The form between a typed graph and bytecode: basic blocks of real instructions, on as many registers as they like.
import type { Spot } from '../../graph/problems.js';
import type { FunctionSignature, Variable } from '../../graph/signatures/class-signature.js';
import type { PinType } from '../../graph/types/pin-type.js';
import type { Value } from '../../graph/types/values.js';
import type { Site } from '../bytecode/bytecode.js';
import { OPCODES, type OpName } from '../bytecode/opcodes.js';
import type { Probe } from '../recording/probes.js';

/** Room for one value, which has no register or slot yet. */
export type Cell = TemporaryCell | ParameterCell | KeptCell;

/** Written and read within the work of one node, with no loop or chain of other nodes in between. */
export interface TemporaryCell {
  readonly kind: 'temporary';
  readonly type: PinType;
}

/** Stands where a caller puts it or looks for it. */
export interface ParameterCell {
  readonly kind: 'parameter';
  readonly type: PinType;
  readonly register: number;
}

/**
 * A local variable, or a node's output or state. In a function it lasts for the call, and in an event graph for the
 * life of the object. It is always written as a whole.
 */
export interface KeptCell {
  readonly kind: 'kept';
  readonly type: PinType;
  /** Such as `loop.Index`. */
  readonly name: string;
  readonly initial: Value;
}

/** A cell, or one field of it. */
export interface Register {
  readonly cell: Cell;
  readonly offset: number;
  readonly type: PinType;
}

export interface Constant {
  readonly value: Value;
  readonly type: PinType;
}

export type Operand = Register | Constant;

/** Where an object holds a variable or a kept cell. */
export interface Slot {
  readonly holds: Variable | KeptCell;
  readonly offset: number;
}

export type Argument = Operand | Slot | Block | Site<Register> | Probe;

export interface Instruction {
  readonly op: OpName;
  /** In the order of the opcode's operands. */
  readonly args: readonly Argument[];
  readonly origin: Spot;
}

export type Exit = { readonly origin: Spot } & (
  | { readonly kind: 'jump'; readonly to: Block }
  // `test` lacks its first operand, which is `failed`.
  | { readonly kind: 'branch'; readonly test: Instruction; readonly passed: Block; readonly failed: Block }
  // Runs the chain at `to` until it ends, and then goes on at `after`.
  | { readonly kind: 'fork'; readonly to: Block; readonly after: Block }
  // Back to the innermost fork that is still open, or to `otherwise` if there is none.
  | { readonly kind: 'end of chain'; readonly otherwise: Block }
  | { readonly kind: 'return' }
);

export class Block {
  instructions: Instruction[] = [];
  /** Absent only while the block is being built. */
  exit?: Exit;
}

export interface BlockEntry {
  readonly signature: FunctionSignature;
  readonly block: Block;
}

/** One graph. The events of an event graph share its blocks, since their chains may merge. */
export interface Unit {
  readonly isFunction: boolean;
  readonly entries: readonly BlockEntry[];
}

export const isRegister = (argument: Argument): argument is Register => 'cell' in argument;
const isSite = (argument: Argument): argument is Site<Register> => 'inputs' in argument;

export const whole = (cell: Cell): Register => ({ cell, offset: 0, type: cell.type });

export function exitOf(block: Block): Exit {
  if (!block.exit) throw new Error('A node left a block without an exit.');
  return block.exit;
}

/** A block's instructions, and then the test that it ends in, if it does. */
export function instructionsOf(block: Block): readonly Instruction[] {
  const exit = exitOf(block);
  return exit.kind === 'branch' ? [...block.instructions, exit.test] : block.instructions;
}

/** The blocks that an exit names, with the one that had best follow it last. */
export function successorsOf(block: Block): Block[] {
  const exit = exitOf(block);
  switch (exit.kind) {
    case 'jump':
      return [exit.to];
    case 'branch':
      return [exit.failed, exit.passed];
    case 'fork':
      return [exit.after, exit.to];
    case 'end of chain':
      return [exit.otherwise];
    case 'return':
      return [];
  }
}

export type Access = 'read' | 'write' | 'both';

/** The instruction with each of its registers passed through `change`. What it reads comes before what it writes. */
export function mapRegisters(
  instruction: Instruction,
  change: (register: Register, access: Access) => Register,
): Instruction {
  const { operands } = OPCODES[instruction.op];
  const skipped = operands.length - instruction.args.length;
  const args = [...instruction.args];
  for (let index = args.length - 1; index >= 0; index--) {
    const argument = args[index];
    if (isRegister(argument)) {
      const kind = operands[index + skipped];
      args[index] = change(argument, kind === 'N+=' ? 'both' : kind.endsWith('=') ? 'write' : 'read');
    } else if (isSite(argument)) {
      const target = 'target' in argument && argument.target ? { target: change(argument.target, 'read') } : {};
      const inputs = argument.inputs.map((register) => change(register, 'read'));
      args[index] = { ...argument, ...target, inputs, outputs: argument.outputs.map((each) => change(each, 'write')) };
    }
  }
  return { ...instruction, args };
}

/** Whether a graph may run beneath this instruction, and so perhaps the very graph that it is in. */
export function mayReenter({ args: [site] }: Instruction): boolean {
  return site !== undefined && isSite(site) && !('native' in site && site.native.pure);
}
