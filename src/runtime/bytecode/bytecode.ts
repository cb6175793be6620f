import type { Spot } from '../../graph/problems.js';
import type { ClassSignature, FunctionSignature } from '../../graph/signatures/class-signature.js';
import type { Pin } from '../../graph/types/pin-type.js';
import type { Value } from '../../graph/types/values.js';
import type { Probe } from '../recording/probes.js';

/** TypeScript code that bytecode can call. It gets its inputs as arguments, and then a `NodeContext`. */
export interface Native {
  readonly name: string;
  readonly inputs: readonly Pin[];
  readonly outputs: readonly Pin[];
  /** A pure native never runs a graph, so what a caller holds in registers stays true across it. */
  readonly pure: boolean;
  /** It takes and gives values as the engine holds them, so nothing is copied or checked. */
  readonly raw?: boolean;
  /** Made where the native was defined, for the line in its stack. */
  readonly origin?: Error;
  /**
   * A way that allocates nothing, for a native that takes an object and either takes or gives one vector. That lies in
   * `numbers` from `at` on. If it gives false, `run` is called after all. It never throws, and an output that is not the
   * vector is then true.
   */
  readonly inPlace?: (object: never, numbers: Float64Array, at: number) => boolean;
  /** Gives nothing, its one output, or an object of outputs by name. */
  readonly run: (...parameters: never[]) => unknown;
}

/** One call in the code. `R` is how a register is named: by a cell while compiling, and by its number after. */
export type Site<R = number> = NativeSite<R> | FunctionSite<R>;

interface SiteRegisters<R> {
  readonly inputs: readonly R[];
  readonly outputs: readonly R[];
}

export interface NativeSite<R = number> extends SiteRegisters<R> {
  readonly native: Native;
}

export interface FunctionSite<R = number> extends SiteRegisters<R> {
  readonly function: FunctionSignature;
  /** Self if absent. */
  readonly target?: R;
  /** Calls the function as this class has it, whatever the target's own class. */
  readonly asIn?: ClassSignature;
}

/** A place where code can be entered: a function, an event, or where a latent node resumes. */
export interface EntryPoint {
  readonly signature: FunctionSignature;
  /** In words, from the start of the class's code. */
  readonly offset: number;
  /** The size of a call's frame. */
  readonly numberRegisters: number;
  readonly referenceRegisters: number;
}

/** The code of all the graphs of one class. It is never stored, so it can change freely between releases. */
export interface Bytecode {
  readonly code: Int32Array;
  readonly constants: Float64Array;
  readonly literals: readonly Value[];
  readonly sites: readonly Site[];
  /** Empty unless the code was built to be recorded. */
  readonly probes: readonly Probe[];
  readonly entries: readonly EntryPoint[];
  /** For each instruction, the node that it came from. */
  readonly origins: readonly Spot[];
  /** For each instruction that names a slot, what the slot holds. */
  readonly slotNames: ReadonlyMap<number, string>;
}
