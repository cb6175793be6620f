import type { Bank } from '../bytecode/value-layout.js';

/** Registers beyond so many stay on the stacks, so that 250 nested calls still fit on JavaScript's. */
const MOST_LOCALS = 128;

const BANKS = { number: { local: 'n', stack: 'N', base: 'nb' }, reference: { local: 'r', stack: 'R', base: 'rb' } };

/**
 * The names in one function's source. They are made of a letter and a number, and whatever came from a document, or from a
 * native's author, is only ever a value that such a name is bound to. So no text of theirs can become code.
 */
export class Scope {
  readonly #bound = new Map<unknown, string>();
  readonly #locals: Record<Bank, Map<number, string>> = { number: new Map(), reference: new Map() };

  get names(): string[] {
    return [...this.#bound.values()];
  }

  get values(): unknown[] {
    return [...this.#bound.keys()];
  }

  get declarations(): string {
    const { number, reference } = this.#locals;
    return [
      ...Array.from(number.values(), (name) => `let ${name} = 0;`),
      ...Array.from(reference.values(), (name) => `let ${name} = null;`),
    ].join(' ');
  }

  bind(value: unknown): string {
    const name = this.#bound.get(value) ?? `k${this.#bound.size}`;
    this.#bound.set(value, name);
    return name;
  }

  /** Where the interpreter has a register. */
  home(bank: Bank, register: number): string {
    return `${BANKS[bank].stack}[${BANKS[bank].base} + ${register}]`;
  }

  register(bank: Bank, register: number): string {
    const { number, reference } = this.#locals;
    const locals = this.#locals[bank];
    if (!locals.has(register) && number.size + reference.size < MOST_LOCALS)
      locals.set(register, BANKS[bank].local + register);
    return locals.get(register) ?? this.home(bank, register);
  }

  readonly n = (register: number): string => this.register('number', register);
  readonly r = (register: number): string => this.register('reference', register);

  /** Statements that fetch registers from their homes. */
  load(bank: Bank, registers: readonly number[]): string {
    return registers.map((each) => `${this.register(bank, each)} = ${this.home(bank, each)};`).join(' ');
  }

  store(bank: Bank, registers: readonly number[]): string {
    return registers.map((each) => `${this.home(bank, each)} = ${this.register(bank, each)};`).join(' ');
  }
}

export const numeral = (value: number): string => (Object.is(value, -0) ? '(-0)' : `(${value})`);
