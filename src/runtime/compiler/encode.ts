import type { Spot } from '../../graph/problems.js';
import type { Value } from '../../graph/types/values.js';
import type { Bytecode, EntryPoint, Site } from '../bytecode/bytecode.js';
import { INSTRUCTION_WORDS, OPCODES, type OperandKind, type OpName } from '../bytecode/opcodes.js';
import type { Probe } from '../recording/probes.js';
import type { AllocatedUnit } from './allocate.js';
import { type Argument, Block, type Constant, exitOf, type Register, type Slot } from './ir.js';

/** The first slot of whatever an object holds. */
export type SlotFinder = (held: Slot['holds']) => number;

/** A list that holds each item once. */
class Pool<T> {
  readonly items: T[] = [];
  readonly #indexes = new Map<unknown, number>();

  indexOf(item: T): number {
    // A map takes 0 and -0 for one key.
    const key = Object.is(item, -0) ? Pool : item;
    const index = this.#indexes.get(key) ?? this.items.push(item) - 1;
    this.#indexes.set(key, index);
    return index;
  }
}

class Encoder {
  readonly #code: number[] = [];
  readonly #constants = new Pool<number>();
  readonly #literals = new Pool<Value>();
  readonly #sites: Site[] = [];
  readonly #probes = new Pool<Probe>();
  readonly #entries: EntryPoint[] = [];
  readonly #origins: Spot[] = [];
  readonly #slotNames = new Map<number, string>();
  readonly #offsets = new Map<Block, number>();
  readonly #jumps: [word: number, target: Block][] = [];
  #registers: AllocatedUnit['registers'] = new Map();

  constructor(private readonly slotOf: SlotFinder) {}

  add({ blocks, entries, registers, frame }: AllocatedUnit): void {
    this.#registers = registers;
    blocks.forEach((block, index) => {
      this.#offsets.set(block, this.#code.length);
      for (const { op, args, origin } of block.instructions) this.#write(op, args, origin);
      this.#writeExit(block, blocks[index + 1]);
    });
    for (const { signature, block } of entries) {
      const offset = this.#offsets.get(block) as number;
      this.#entries.push({ signature, offset, numberRegisters: frame.number, referenceRegisters: frame.reference });
    }
  }

  finish(): Bytecode {
    for (const [word, target] of this.#jumps) this.#code[word] = this.#offsets.get(target) as number;
    return {
      code: Int32Array.from(this.#code),
      constants: Float64Array.from(this.#constants.items),
      literals: this.#literals.items,
      sites: this.#sites,
      probes: this.#probes.items,
      entries: this.#entries,
      origins: this.#origins,
      slotNames: this.#slotNames,
    };
  }

  #writeExit(block: Block, next: Block | undefined): void {
    const exit = exitOf(block);
    const { origin } = exit;
    if (exit.kind === 'return') {
      this.#write('Return', [], origin);
    } else if (exit.kind === 'end of chain') {
      this.#write('PopFlow', [exit.otherwise], origin);
    } else if (exit.kind === 'branch') {
      // Only Loop may go backwards, so a test that has to gets there by way of one.
      const detour = this.#offsets.has(exit.failed) ? new Block() : undefined;
      this.#write(exit.test.op, [detour ?? exit.failed, ...exit.test.args], exit.test.origin);
      this.#writeJump(exit.passed, detour ?? next, origin);
      if (detour) this.#offsets.set(detour, this.#code.length);
      if (detour) this.#writeJump(exit.failed, next, origin);
    } else {
      if (exit.kind === 'fork') this.#write('PushFlow', [exit.after], origin);
      this.#writeJump(exit.to, next, origin);
    }
  }

  #writeJump(to: Block, next: Block | undefined, origin: Spot): void {
    const onlyReturns = to.instructions.length === 0 && exitOf(to).kind === 'return';
    if (to === next) return;
    if (onlyReturns) this.#write('Return', [], origin);
    else this.#write(this.#offsets.has(to) ? 'Loop' : 'Jump', [to], origin);
  }

  #write(op: OpName, args: readonly Argument[], origin: Spot): void {
    const { code, operands } = OPCODES[op];
    const end = this.#code.length + INSTRUCTION_WORDS;
    this.#code.push(code);
    for (const [index, kind] of operands.entries()) this.#code.push(this.#word(kind, args[index]));
    while (this.#code.length < end) this.#code.push(0);
    this.#origins.push(origin);
  }

  #word(kind: OperandKind, argument: Argument): number {
    switch (kind) {
      case 'constant':
        return this.#constants.indexOf((argument as Constant).value as number);
      case 'literal':
        return this.#literals.indexOf((argument as Constant).value);
      case 'slot': {
        const { holds, offset } = argument as Slot;
        this.#slotNames.set(this.#origins.length, holds.name);
        return this.slotOf(holds) + offset;
      }
      case 'target':
        this.#jumps.push([this.#code.length, argument as Block]);
        return 0;
      case 'site':
        return this.#sites.push(this.#site(argument as Site<Register>)) - 1;
      case 'probe':
        return this.#probes.indexOf(argument as Probe);
      default:
        return this.#register(argument as Register);
    }
  }

  #site(site: Site<Register>): Site {
    const [inputs, outputs] = [site.inputs, site.outputs].map((list) => list.map((each) => this.#register(each)));
    if ('native' in site) return { native: site.native, inputs, outputs };
    return { ...site, target: site.target && this.#register(site.target), inputs, outputs };
  }

  #register({ cell, offset }: Register): number {
    return (cell.kind === 'parameter' ? cell.register : (this.#registers.get(cell) as number)) + offset;
  }
}

/** Writes the graphs of one class into one code array. */
export function encode(units: readonly AllocatedUnit[], slotOf: SlotFinder): Bytecode {
  const encoder = new Encoder(slotOf);
  for (const unit of units) encoder.add(unit);
  return encoder.finish();
}
