// Makers for the many nodes that only read or set something of their Target.
import type { NodeContext } from '../../framework/node-context.js';
import type { NativeClass } from '../../runtime/definitions/define-class.js';
import { type Arguments, defineNode } from '../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../runtime/definitions/pin.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import { type Naming, named } from './formula.js';

export interface MemberMakers<Target> {
  /** A pure node with one result. Give `output` the name `ReturnValue`. */
  getter<T>(
    naming: Naming,
    doc: string,
    keywords: readonly string[],
    output: NativePin<T>,
    get: (target: Target) => NoInfer<T>,
  ): NativeNode;
  /** A node with exec pins and no result. */
  action<const Inputs extends readonly NativePin[]>(
    naming: Naming,
    doc: string,
    keywords: readonly string[],
    inputs: Inputs,
    run: NoInfer<(target: Target, ...parameters: [...Arguments<Inputs>, context: NodeContext]) => unknown>,
  ): NativeNode;
  /** An action that puts its one input in a field. */
  setter<Field extends keyof Target>(
    naming: Naming,
    doc: string,
    keywords: readonly string[],
    input: NativePin<Target[Field]>,
    field: Field,
  ): NativeNode;
}

/** Each node is named after its label. */
export function membersOf<Target extends ScriptObject>(
  owner: NativeClass<Target>,
  category: string,
): MemberMakers<Target> {
  const make = (
    naming: Naming,
    doc: string,
    keywords: readonly string[],
    inputs: readonly NativePin[],
    outputs: readonly NativePin[],
    run: unknown,
  ): NativeNode =>
    defineNode<readonly NativePin[], readonly NativePin[]>({
      ...named(naming),
      category,
      doc,
      keywords,
      pure: outputs.length > 0,
      inputs: [pin.target(owner), ...inputs],
      outputs,
      run: run as never,
    });
  return {
    getter: (naming, doc, keywords, output, get) => make(naming, doc, keywords, [], [output], get),
    action: (naming, doc, keywords, inputs, run) => make(naming, doc, keywords, inputs, [], run),
    setter: (naming, doc, keywords, input, field) =>
      make(naming, doc, keywords, [input], [], (target: Target, value: Target[typeof field]) => {
        target[field] = value;
      }),
  };
}
