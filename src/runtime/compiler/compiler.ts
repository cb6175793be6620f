import type { CheckedClass } from '../../graph/checks/check-class.js';
import type { TypedGraph } from '../../graph/checks/typed-graph.js';
import { Fault, type Problems } from '../../graph/problems.js';
import type { ClassSignature } from '../../graph/signatures/class-signature.js';
import type { Value } from '../../graph/types/values.js';
import { share } from '../../graph/types/values.js';
import type { Bytecode } from '../bytecode/bytecode.js';
import { bankOf, writeAt } from '../bytecode/value-layout.js';
import { type AllocatedUnit, allocate } from './allocate.js';
import { encode } from './encode.js';
import { fuse } from './fuse.js';
import type { Instrumentation } from './instrumenter.js';
import type { KeptCell, Slot } from './ir.js';
import { lower } from './lower.js';
import { resolveFlow } from './resolve-flow.js';

/** The slots of a fresh object. A class's own come after its parent's, so the parent's code works on it unchanged. */
export interface Template {
  readonly numbers: readonly number[];
  readonly references: readonly Value[];
}

export interface CompiledClass {
  readonly signature: ClassSignature;
  readonly template: Template;
  readonly bytecode: Bytecode;
  /** What the nodes of its own graphs keep in each object, under names that outlast a recompile. */
  readonly kept: ReadonlyMap<string, KeptCell>;
}

/** Every step but the last, which is `encode`. */
function compileGraph(graph: TypedGraph, problems: Problems, instrument?: Instrumentation): AllocatedUnit | undefined {
  if (!graph.sound) return undefined;
  const instrumenter = instrument?.(graph);
  const unit = lower(graph, instrumenter);
  if (unit instanceof Fault) {
    problems.error(graph.spot, unit.text);
    return undefined;
  }
  const blocks = resolveFlow(unit);
  instrumenter?.finish(blocks);
  fuse(blocks);
  return allocate(unit, blocks);
}

/** Compiles the classes of one project, and remembers where their variables lie. */
export class Compiler {
  readonly #slots = new WeakMap<Slot['holds'], number>();
  readonly #templates = new WeakMap<ClassSignature, Template>();

  constructor(private readonly instrument?: Instrumentation) {}

  readonly slotOf = (held: Slot['holds']): number => this.#slots.get(held) ?? -1;

  /** Takes classes parents first. A graph with errors is left out, so the result may only run if there are none. */
  compile(classes: readonly CheckedClass[], problems: Problems): CompiledClass[] {
    const laidOut = classes.map(({ signature, graphs }) => {
      const kept = new Map<string, KeptCell>();
      const units = graphs.flatMap((graph) => {
        const unit = compileGraph(graph, problems, this.instrument);
        for (const cell of unit?.slots ?? []) kept.set(`${signature.name}.${graph.name}.${cell.name}`, cell);
        return unit ?? [];
      });
      return { signature, units, kept, template: this.#layOut(signature, units) };
    });
    // Blueprints may use each other's variables, so none is encoded until all are laid out.
    return laidOut.map(({ signature, units, kept, template }) => ({
      signature,
      kept,
      template,
      bytecode: encode(units, this.slotOf),
    }));
  }

  #layOut(signature: ClassSignature, units: readonly AllocatedUnit[]): Template {
    const inherited = signature.parent && this.#templates.get(signature.parent);
    const numbers = [...(inherited?.numbers ?? [])];
    const references = [...(inherited?.references ?? [])];
    const fill = (held: Slot['holds'], value: Value): void => {
      if (!this.#slots.has(held)) this.#slots.set(held, (bankOf(held.type) === 'number' ? numbers : references).length);
      writeAt(numbers, references, this.slotOf(held), held.type, share(value));
    };
    for (const variable of signature.variables) {
      if (variable.kind !== 'property') fill(variable, signature.defaultOf(variable));
    }
    for (const { slots } of units) for (const cell of slots) fill(cell, cell.initial);
    const template = { numbers, references };
    this.#templates.set(signature, template);
    return template;
  }
}
