import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import type { EntryPoint } from '../bytecode/bytecode.js';
import type { Program } from './program.js';
import type { ScriptObject } from './script-object.js';

/**
 * Runs a function on an object, whose `numberSlots` are given with it. Its frame begins where the running one ends, with
 * the inputs already in place, and its outputs are left there.
 */
export type Run = (this: ScriptFunction, self: ScriptObject, slots: number[]) => void;

/** How a game's functions start out, and what becomes of those that run much. */
export interface Tiers {
  readonly interpret: Run;
  /** The calls and loop passes after which a function is hot. */
  readonly hotAfter: number;
  /** Makes a hot function's `run` its translation: at once, later, or never. */
  promote(callee: ScriptFunction): void;
}

/** The largest count that JavaScript engines keep as a small integer. */
export const NEVER_HOT = 1_000_000_000;

/** A function, an event, or the rest of a chain after a wait. */
export class ScriptFunction implements EntryPoint {
  readonly name: string;
  readonly signature: FunctionSignature;
  readonly offset: number;
  readonly numberRegisters: number;
  readonly referenceRegisters: number;
  /** The interpreter, until it has been translated. */
  run: Run;
  /** The calls and loop passes that are left until it is hot. */
  coldness: number;
  #hasBeenTried = false;

  constructor(
    { signature, offset, numberRegisters, referenceRegisters }: EntryPoint,
    readonly program: Program,
    private readonly tiers: Tiers,
  ) {
    this.name = signature.name;
    this.signature = signature;
    this.offset = offset;
    this.numberRegisters = numberRegisters;
    this.referenceRegisters = referenceRegisters;
    this.run = tiers.interpret;
    this.coldness = tiers.hotAfter;
  }

  get isTranslated(): boolean {
    return this.run !== this.tiers.interpret;
  }

  /** Call it when it has become hot. Says whether `run` is now its translation. */
  graduate(): boolean {
    if (!this.#hasBeenTried) this.tiers.promote(this);
    this.#hasBeenTried = true;
    this.coldness = NEVER_HOT;
    return this.isTranslated;
  }
}
