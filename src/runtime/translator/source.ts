// One function's bytecode as the source of a JavaScript function, which works on the same slots and stacks.
import { type Bank, parameterRegisters } from '../bytecode/value-layout.js';
import { type Classes, spread } from '../machine/function-calls.js';
import type { ScriptFunction } from '../objects/script-function.js';
import { callOf } from './calls.js';
import { type Block, type ControlFlow, type Instruction, isTest } from './control-flow.js';
import { layOut } from './layout.js';
import type { Scope } from './scope.js';
import { type Mishap, type Templates, templatesFor } from './statements.js';

const BANKS: readonly Bank[] = ['number', 'reference'];

class FunctionWriter {
  /** One that calls nothing has no frame, which only a callee or a message would look at. */
  readonly #hasFrame: boolean;
  readonly #usesFlow: boolean;
  readonly #templates: Templates;
  readonly #calls = new Map<number, string>();

  constructor(
    private readonly callee: ScriptFunction,
    private readonly flow: ControlFlow,
    private readonly scope: Scope,
    private readonly classes: Classes,
  ) {
    const ops = flow.blocks.flatMap(({ body, last }) => [...body, last ?? []].flat()).map(({ op }) => op);
    this.#hasFrame = ops.some((op) => op.startsWith('Call'));
    this.#usesFlow = ops.some((op) => op.endsWith('Flow'));
    this.#templates = templatesFor(scope, callee.program, this.#mishap);
  }

  get source(): string {
    const { callee, scope } = this;
    const inputs = BANKS.map((bank) => scope.load(bank, this.#parameters(bank, 'inputs')));
    const body = layOut(this.flow, (block, goTo) => this.#block(block, goTo));
    return `const { numberEnd: nb, referenceEnd: rb } = frames[machine.depth];
const ne = nb + ${callee.numberRegisters}, re = rb + ${callee.referenceRegisters};
makeRoom(self, ne, re);
${this.#hasFrame ? 'const frame = enter(this, self, ne, re);' : ''}
${this.#usesFlow ? 'const flowBase = machine.flowTop;' : ''}
${scope.declarations}
${inputs.join(' ')}
${body}`;
  }

  readonly #mishap: Mishap = (name, offset, ...more) =>
    this.#hasFrame
      ? `${name}(${[offset, 'self', ...more].join(', ')})`
      : `inFrame(this, ne, re, ${[name, offset, 'self', ...more].join(', ')})`;

  #parameters(bank: Bank, side: 'inputs' | 'outputs'): number[] {
    const { inputs, outputs } = this.callee.signature;
    const registers = parameterRegisters([...inputs, ...outputs]);
    return side === 'inputs' ? spread(inputs, registers, bank) : spread(outputs, registers.slice(inputs.length), bank);
  }

  #statement(instruction: Instruction): string {
    const { op, a, offset } = instruction;
    if (!op.startsWith('Call')) return this.#templates.statements[op as keyof Templates['statements']](instruction);
    const call = this.#calls.get(a) ?? callOf(this.callee.program.sites[a], this.scope, this.classes);
    this.#calls.set(a, call);
    return `frame.offset = ${offset};\n${call}`;
  }

  #block({ body, last, successors }: Block, goTo: (next: Block) => string): string {
    const statements = body.map((each) => this.#statement(each));
    return [...statements, last ? this.#exit(last, successors, goTo) : goTo(successors[0])].join('\n');
  }

  #exit(last: Instruction, [first, ...others]: readonly Block[], goTo: (next: Block) => string): string {
    const { op, a, offset } = last;
    const countPass = `if (--machine.passesLeft < 0) ${this.#mishap('loopLimitPassed', offset)};`;
    if (isTest(op)) {
      const passes = this.#templates.tests[op as keyof Templates['tests']](last);
      return `if (!(${passes})) {\n${goTo(others[0])}\n}\n${goTo(first)}`;
    }
    if (op === 'PopFlow') {
      const ways = others.map((next) => `if (next === ${next.offset}) {\n${goTo(next)}\n}`);
      const pop = `const next = machine.flowTop === flowBase ? ${a} : flow[--machine.flowTop];`;
      return `{ ${pop}\nif (next <= ${offset}) { ${countPass} }\n${ways.join('\n')} }\n${goTo(first)}`;
    }
    if (op !== 'Return') return `${op === 'Loop' ? countPass : ''}\n${goTo(first)}`;
    return [
      ...BANKS.map((bank) => this.scope.store(bank, this.#parameters(bank, 'outputs'))),
      this.#usesFlow ? 'machine.flowTop = flowBase;' : '',
      this.#hasFrame ? 'leave(frame);' : '',
      'return;',
    ].join(' ');
  }
}

/** The body of a `Run`. It names the machine's parts, and what it has bound in `scope`. */
export const sourceOf = (callee: ScriptFunction, flow: ControlFlow, scope: Scope, classes: Classes): string =>
  new FunctionWriter(callee, flow, scope, classes).source;
