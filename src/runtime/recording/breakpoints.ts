import { quote } from '../../graph/names.js';
import { Fault, Refusal } from '../../graph/problems.js';
import { type Condition, parseCondition } from './conditions.js';
import { Moment, type Searches } from './moment.js';
import type { Recording, Step } from './recording.js';

/** Where play is to be shown stopped, and why. */
export interface Break {
  readonly step: Step;
  readonly reason: 'breakpoint' | 'error' | 'step';
  /** The error, or what is wrong with the breakpoint's condition. */
  readonly message?: string;
  /** For an error, where it was met. That is after its node's step, and after all that the node has called. */
  readonly metAt?: number;
}

export class Breakpoint {
  readonly #test: Condition | Fault | undefined;
  readonly #searches: Searches = new Map();

  constructor(readonly condition = '') {
    this.#test = condition.trim() === '' ? undefined : parseCondition(condition);
  }

  /** A condition may name the node's inputs, so it cannot be tested until those have been read. */
  get isConditional(): boolean {
    return this.#test !== undefined;
  }

  /** A condition that cannot be tested breaks, and says why: one that never stopped would look like one that is false. */
  test(recording: Recording, step: Step): Break | undefined {
    const hit: Break = { step, reason: 'breakpoint' };
    if (this.#test === undefined) return hit;
    try {
      if (this.#test instanceof Fault) throw new Refusal(this.#test.text);
      const moment = new Moment(recording, step, this.#searches);
      return this.#test((name) => moment.named(name)) ? hit : undefined;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      return { ...hit, message: `The condition ${quote(this.condition)} cannot be tested. ${thrown.message}` };
    }
  }
}
