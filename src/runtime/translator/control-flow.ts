// A function's bytecode as basic blocks, with what it takes to nest them.
import { postOrder } from '../../graph/checks/depth-first.js';
import { INSTRUCTION_WORDS, OPCODES, type OpName } from '../bytecode/opcodes.js';

export interface Instruction {
  readonly op: OpName;
  readonly offset: number;
  readonly a: number;
  readonly b: number;
  readonly c: number;
}

export class Block {
  readonly body: Instruction[] = [];
  /** The jump, test or return that ends it. Absent if it runs into the next. */
  last: Instruction | undefined;
  /** After a test: where it goes on, and then where it jumps to. After `PopFlow`: its own target first. */
  successors: Block[] = [];
  /** Its place in reverse post-order, in which only a loop leads to an earlier block. */
  order = 0;
  /** The last block that every way here passes through. */
  dominator: Block = this;
  /** How many edges come from earlier blocks. */
  entrances = 0;
  isLoop = false;

  constructor(readonly offset: number) {}
}

export interface ControlFlow {
  /** In order. The first is the entry. */
  readonly blocks: readonly Block[];
  /** Each loop is entered only at its head, so the blocks can be written as nested statements. */
  readonly isStructured: boolean;
}

const NAMES = new Map(Object.entries(OPCODES).map(([name, { code }]) => [code as number, name as OpName]));

export const isTest = (op: OpName): boolean => op.startsWith('JumpUnless');
const leaves = (op: OpName): boolean => op === 'Jump' || op === 'Loop' || op === 'PopFlow' || op === 'Return';

/** The instructions that can run, by offset, and the offsets that are jumped to. Undefined if there are too many. */
function reach(code: Int32Array, entry: number, most: number): [Map<number, Instruction>, Set<number>] | undefined {
  const [found, starts] = [new Map<number, Instruction>(), new Set([entry])];
  for (const start of starts) {
    for (let offset = start; !found.has(offset); offset += INSTRUCTION_WORDS) {
      const op = NAMES.get(code[offset]) as OpName;
      const [a, b, c] = code.subarray(offset + 1, offset + INSTRUCTION_WORDS);
      if (found.set(offset, { op, offset, a, b, c }).size > most) return undefined;
      if (OPCODES[op].operands[0] === 'target') starts.add(a);
      if (isTest(op)) starts.add(offset + INSTRUCTION_WORDS);
      if (isTest(op) || leaves(op)) break;
    }
  }
  return [found, starts];
}

function findBlocks(instructions: ReadonlyMap<number, Instruction>, starts: ReadonlySet<number>): Block[] {
  const blocks = new Map(Array.from(starts, (offset) => [offset, new Block(offset)]));
  const at = (offset: number): Block => blocks.get(offset) as Block;
  const pushed = [...instructions.values()].filter(({ op }) => op === 'PushFlow').map(({ a }) => a);
  for (const block of blocks.values()) {
    let next = block.offset;
    do {
      const instruction = instructions.get(next) as Instruction;
      next += INSTRUCTION_WORDS;
      if (isTest(instruction.op) || leaves(instruction.op)) block.last = instruction;
      else block.body.push(instruction);
    } while (!block.last && !starts.has(next));
    const { op, a = 0 } = block.last ?? {};
    if (op === undefined || isTest(op)) block.successors = op ? [at(next), at(a)] : [at(next)];
    else if (op !== 'Return') block.successors = [...new Set(op === 'PopFlow' ? [a, ...pushed] : [a])].map(at);
  }
  return [...blocks.values()];
}

function commonDominator(first: Block, second: Block): Block {
  let [a, b] = [first, second];
  while (a !== b) {
    if (a.order > b.order) a = a.dominator;
    else b = b.dominator;
  }
  return a;
}

/** Undefined for a function of more than `most` instructions. */
export function controlFlowOf(code: Int32Array, entry: number, most: number): ControlFlow | undefined {
  const reached = reach(code, entry, most);
  if (!reached) return undefined;
  const blocks = postOrder([findBlocks(...reached)[0]], ({ successors }) => successors).reverse();
  for (const [order, block] of blocks.entries()) block.order = order;
  // Edges that lead back change no dominator unless they enter a loop from the side, and then none is needed.
  const backEdges: [from: Block, to: Block][] = [];
  for (const block of blocks) {
    for (const next of block.successors) {
      if (next.order <= block.order) backEdges.push([block, next]);
      else next.dominator = next.entrances++ === 0 ? block : commonDominator(next.dominator, block);
    }
  }
  for (const [, head] of backEdges) head.isLoop = true;
  return { blocks, isStructured: backEdges.every(([from, head]) => commonDominator(from, head) === head) };
}
