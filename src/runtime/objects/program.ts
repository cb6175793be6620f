import type { Bytecode } from '../bytecode/bytecode.js';
import type { Recorder } from '../recording/recorder.js';
import type { ScriptObject } from './script-object.js';

/** Makes one of a program's calls, with the caller's frame starting at these places in the two stacks. */
export type Call = (numberBase: number, referenceBase: number, self: ScriptObject) => void;

/**
 * A class's bytecode, with its call sites bound. It is a class, and no copy made by a spread, because each such copy
 * can get a shape of its own, and the interpreter's loads are only fast while all programs have the same.
 */
export class Program implements Bytecode {
  readonly code: Bytecode['code'];
  readonly constants: Bytecode['constants'];
  readonly literals: Bytecode['literals'];
  readonly sites: Bytecode['sites'];
  readonly probes: Bytecode['probes'];
  readonly entries: Bytecode['entries'];
  readonly origins: Bytecode['origins'];
  readonly slotNames: Bytecode['slotNames'];
  /** Only the instructions that record use it, and only a game that has one holds those. */
  readonly recorder: Recorder;

  constructor(
    bytecode: Bytecode,
    readonly calls: readonly Call[],
    recorder: Recorder | undefined,
  ) {
    this.code = bytecode.code;
    this.constants = bytecode.constants;
    this.literals = bytecode.literals;
    this.sites = bytecode.sites;
    this.probes = bytecode.probes;
    this.entries = bytecode.entries;
    this.origins = bytecode.origins;
    this.slotNames = bytecode.slotNames;
    this.recorder = recorder as Recorder;
  }
}
