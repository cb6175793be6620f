// The condition of a breakpoint, such as `Health <= 0 and not IsDead`. It is read, never run as code.
import { findNamed, quote, sameName } from '../../graph/names.js';
import { Fault, Refusal } from '../../graph/problems.js';
import { isContainer, types } from '../../graph/types/pin-type.js';
import { fieldsOf } from '../../graph/types/type-table.js';
import { fieldOfPreview, type Preview, Summary } from './previews.js';
import type { Sighting } from './stations.js';

const LONGEST = 500;

/** Finds what a name holds. */
export type Names = (name: string) => Sighting | undefined;
/** Throws a `Refusal` if it names something that is not there, or compares what cannot be compared. */
export type Condition = (names: Names) => boolean;

/** A bare word that names nothing may be an enum's entry or an object's name, if it is compared with one. */
type Term = (names: Names, other?: Sighting) => Sighting;

const TOKEN = /\s*("[^"]*"|'[^']*'|`[^`]*`|-?\d*\.?\d+|[<>=!]=?|&&|\|\||[().]|[\p{L}_][\p{L}\p{N}_]*|\S)/gu;
const WORDS = ['and', 'or', 'not'];
const EXAMPLE = 'Write it like Health <= 0, or Index == 3 and Name == "Bob".';

type Ordered = number | bigint;
const ORDERS: ReadonlyMap<string, (a: Ordered, b: Ordered) => boolean> = new Map([
  ['<', (a: Ordered, b: Ordered) => a < b],
  ['<=', (a: Ordered, b: Ordered) => a <= b],
  ['>', (a: Ordered, b: Ordered) => a > b],
  ['>=', (a: Ordered, b: Ordered) => a >= b],
]);

const isOrdered = (value: Preview): value is Ordered => typeof value === 'number' || typeof value === 'bigint';

function isEqual({ value: a }: Sighting, { value: b }: Sighting): boolean {
  if (isOrdered(a) && isOrdered(b)) return a <= b && a >= b;
  if (a === null || b === null) return (a || null) === (b || null);
  if (typeof a === 'string' && typeof b === 'string') return sameName(a, b);
  if (typeof a === 'boolean' && typeof b === 'boolean') return a === b;
  if ([a, b].some((each) => typeof each === 'string') && [a, b].some((each) => each instanceof Summary)) return false;
  throw new Refusal(
    'It compares two things of different kinds. Compare a number, a text, true or false, or a part such as Location.X.',
  );
}

function partOf({ value, type }: Sighting, whole: string, name: string): Sighting {
  const fields = fieldsOf(type);
  const field = findNamed(fields, name);
  const part = field && fieldOfPreview(value, type, fields.indexOf(field));
  if (field && part !== undefined) return { value: part, type: field.type };
  if (field) throw new Refusal(`${whole}.${name} is not among the first fields, which are all that is recorded.`);
  const hasLength = isContainer(type) || ['string', 'name', 'text'].includes(type.kind);
  if (!hasLength || !sameName(name, 'Length')) throw new Refusal(`${whole} has no part ${quote(name)}.`);
  return { value: value instanceof Summary ? value.size : String(value).length, type: types.int };
}

function literalOf(token: string): Sighting | undefined {
  if (/^["'].+/.test(token)) return { value: token.slice(1, -1), type: types.string };
  if (/^-?[\d.]*\d$/.test(token)) return { value: Number(token), type: types.float };
  if (sameName(token, 'true') || sameName(token, 'false')) return { value: sameName(token, 'true'), type: types.bool };
  return sameName(token, 'None') ? { value: null, type: types.object('Object') } : undefined;
}

class Parser {
  #next = 0;

  constructor(private readonly tokens: readonly string[]) {}

  whole(): Condition {
    const condition = this.#either();
    if (this.#next < this.tokens.length) this.#unexpected();
    return condition;
  }

  #either(): Condition {
    const parts = [this.#both()];
    while (this.#take('or', '||')) parts.push(this.#both());
    return (names) => parts.some((part) => part(names));
  }

  #both(): Condition {
    const parts = [this.#test()];
    while (this.#take('and', '&&')) parts.push(this.#test());
    return (names) => parts.every((part) => part(names));
  }

  #test(): Condition {
    if (this.#take('not', '!')) {
      const opposite = this.#test();
      return (names) => !opposite(names);
    }
    if (this.#take('(')) {
      const inner = this.#either();
      return this.#take(')') ? inner : this.#unexpected();
    }
    const left = this.#term();
    const sign = this.#take('==', '=', '!=', ...ORDERS.keys());
    return sign ? comparison(left, sign, this.#term()) : (names) => isTrue(left(names));
  }

  #term(): Term {
    const literal = literalOf(this.tokens[this.#next] ?? '');
    if (literal) {
      this.#next++;
      return () => literal;
    }
    const [name, ...parts] = this.#path();
    return (names, other) => {
      const found = names(name);
      if (found) return parts.reduce((whole, part) => partOf(whole, name, part), found);
      if (other?.type.kind === 'enum' && other.type.entries.some((entry) => sameName(entry, name)))
        return { ...other, value: name };
      throw new Refusal(
        `There is no pin, local or variable ${quote(name)} here. Check the spelling, and put a text in quotes.`,
      );
    };
  }

  #path(): string[] {
    const path: string[] = [];
    do {
      const token = this.tokens[this.#next] ?? '';
      if (!/^(`.+`|[\p{L}_].*)$/u.test(token) || WORDS.includes(token.toLowerCase())) this.#unexpected();
      path.push(token.replaceAll('`', ''));
      this.#next++;
    } while (this.#take('.'));
    return path;
  }

  #take(...wanted: string[]): string | undefined {
    const token = this.tokens[this.#next]?.toLowerCase();
    if (!wanted.includes(token)) return undefined;
    this.#next++;
    return token;
  }

  #unexpected(): never {
    const token = this.tokens[this.#next];
    throw new Refusal(
      `${token === undefined ? 'The condition ends too soon' : `${quote(token)} does not belong there`}. ${EXAMPLE}`,
    );
  }
}

function isTrue({ value, type }: Sighting): boolean {
  if (typeof value === 'boolean') return value;
  if (type.kind === 'object') return value !== null;
  throw new Refusal(`It names something that is neither true nor false. ${EXAMPLE}`);
}

function comparison(left: Term, sign: string, right: Term): Condition {
  const order = ORDERS.get(sign);
  return (names) => {
    const a = left(names);
    const b = right(names, a);
    if (!order) return isEqual(a, b) === (sign !== '!=');
    if (isOrdered(a.value) && isOrdered(b.value)) return order(a.value, b.value);
    throw new Refusal(`${sign} compares numbers only. For a vector, name a part such as Location.X.`);
  };
}

export function parseCondition(text: string): Condition | Fault {
  if (text.length > LONGEST) return new Fault(`A condition can have ${LONGEST} characters at most.`);
  try {
    return new Parser(Array.from(text.matchAll(TOKEN), ([, token]) => token)).whole();
  } catch (thrown) {
    if (thrown instanceof Refusal) return new Fault(thrown.message);
    throw thrown;
  }
}
