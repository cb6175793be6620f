import type { ClassSignature } from '../../graph/signatures/class-signature.js';
import type { CompiledClass } from '../compiler/compiler.js';
import type { SlotFinder } from '../compiler/encode.js';
import type { NativeClass } from '../definitions/define-class.js';
import { bindFunctionCall } from '../machine/function-calls.js';
import { bindNativeCall } from '../machine/native-calls.js';
import type { Host } from './host.js';
import { Program } from './program.js';
import { ScriptClass } from './script-class.js';
import { ScriptFunction, type Tiers } from './script-function.js';
import { GameTiers } from './tiers.js';

/** The classes of one game, ready to make objects. */
export class ClassTable {
  readonly #classes = new WeakMap<ClassSignature, ScriptClass>();
  readonly #tiers: Tiers;

  constructor(
    readonly host: Host,
    natives: ReadonlyMap<ClassSignature, NativeClass>,
    private readonly slotOf: SlotFinder,
  ) {
    this.#tiers = new GameTiers(this);
    for (const [signature, native] of natives)
      this.#classes.set(signature, new ScriptClass(signature, host, native, slotOf));
  }

  get(signature: ClassSignature | undefined): ScriptClass {
    const found = signature && this.#classes.get(signature);
    if (!found) throw new Error(`The class ${signature?.name} has not been linked.`);
    return found;
  }

  /** Binds a compiled class's calls and adds it. Its parent has to be here already. */
  link(compiled: CompiledClass): ScriptClass {
    const { signature, bytecode } = compiled;
    const parent = this.get(signature.parent);
    const calls = bytecode.sites.map((site) =>
      'native' in site ? bindNativeCall(site, this.host) : bindFunctionCall(site, this),
    );
    const program = new Program(bytecode, calls, this.host.recorder);
    const generated = {
      parent,
      compiled,
      functions: bytecode.entries.map((entry) => new ScriptFunction(entry, program, this.#tiers)),
    };
    const linked = new ScriptClass(signature, this.host, parent.nativeClass, this.slotOf, generated);
    this.#classes.set(signature, linked);
    return linked;
  }
}
