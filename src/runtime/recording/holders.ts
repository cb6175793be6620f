// A holder has the latest values of an object's variables, or of a call's locals. The ring has the value that each
// change replaced, so an earlier moment is the holder with the later changes undone.
import type { Pin } from '../../graph/types/pin-type.js';
import type { ScriptClass } from '../objects/script-class.js';
import type { Preview } from './previews.js';
import type { Probe, Routine } from './probes.js';

/** Values in two banks, as in an object's slots. */
export interface Banks {
  readonly numbers: number[];
  readonly previews: Preview[];
}

export interface Holder extends Banks {
  /** The position in the ring at which it came to be. */
  readonly bornAt: number;
}

/** Where a function's locals lie, and what they start as. */
export interface Layout {
  readonly slots: Map<Pin, number>;
  readonly numbers: number[];
  readonly previews: Preview[];
}

/** What a recording knows of an object. It does not refer to the object, which is free to be collected. */
export class Witness implements Holder {
  constructor(
    /** The same for all the witnesses of one object: it gets a new one when its class is replaced. */
    readonly instance: number,
    readonly name: string,
    readonly scriptClass: ScriptClass,
    readonly bornAt: number,
    readonly numbers: number[],
    readonly previews: Preview[],
  ) {}
}

/** One run of a routine. */
export class RecordedCall implements Holder {
  readonly numbers: number[];
  readonly previews: Preview[];
  /** The id of its latest step, and where that is. */
  stepId = -1;
  stepAt = -1;
  readonly #fromId: number;
  /** Where its `leave` record is, or -1 while it runs. */
  endedAt = -1;

  constructor(
    readonly routine: Routine,
    readonly self: Witness,
    readonly caller: RecordedCall | undefined,
    /** The interpreter's. */
    readonly depth: number,
    readonly bornAt: number,
  ) {
    const { numbers, previews } = routine.locals;
    this.numbers = numbers.length > 0 ? numbers.slice() : numbers;
    this.previews = previews.length > 0 ? previews.slice() : previews;
    this.#fromId = caller === undefined ? -1 : caller.stepId;
  }

  get step(): Probe | undefined {
    return this.routine.probes[this.stepId];
  }

  /** The step of its caller that it ran beneath. */
  get from(): Probe | undefined {
    return this.caller?.routine.probes[this.#fromId];
  }
}
