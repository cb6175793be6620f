import type { UnrealName } from '../../graph/signatures/unreal-names.js';
import type { Native } from '../bytecode/bytecode.js';
import type { LatentContext, NodeContext } from '../objects/host.js';
import type { NativeNode } from './node-definition.js';
import type { ByPinName, Carried, NativePin } from './pin.js';

export type Arguments<Inputs extends readonly NativePin[]> = {
  -readonly [Index in keyof Inputs]: Carried<Inputs[Index]>;
};

type PlainResult<Outputs extends readonly NativePin[]> = Outputs extends readonly []
  ? // biome-ignore lint/suspicious/noConfusingVoidType: a node with no outputs may be any function
    void
  : Outputs extends readonly [infer Only]
    ? Carried<Only>
    : ByPinName<Outputs>;

type Result<Outputs extends readonly NativePin[], Branch extends string> = [Branch] extends [never]
  ? PlainResult<Outputs>
  : Outputs extends readonly []
    ? Branch
    : ByPinName<Outputs> & { branch: Branch };

type Run<Inputs extends readonly NativePin[], Given, Latent> = Latent extends true
  ? (...parameters: [...Arguments<Inputs>, context: LatentContext]) => Promise<Given>
  : (...parameters: [...Arguments<Inputs>, context: NodeContext]) => Given;

export interface NodeOptions<
  Inputs extends readonly NativePin[],
  Outputs extends readonly NativePin[],
  Branch extends string,
  Latent extends boolean,
> {
  /** The node's `type` in a graph. */
  readonly name: string;
  /** What people see, if not the name with spaces between its words. */
  readonly label?: string;
  readonly category?: string;
  /** A sentence on what the node does, for the people who will wire it. */
  readonly doc?: string;
  /** More words that should find it, in lower case. */
  readonly keywords?: readonly string[];
  /** A pure node has no exec pins, and runs whenever its result is needed. It must not call into a Blueprint. */
  readonly pure?: boolean;
  readonly inputs?: Inputs;
  readonly outputs?: Outputs;
  /** The names of pins that are rarely used. The editor folds them away until they have a wire or a value. */
  readonly advanced?: readonly string[];
  /** Exec outputs, in place of `Then`. `run` returns the one to take: as it is, or as `branch` beside the outputs. */
  readonly branches?: readonly Branch[];
  /** `run` is async, and the chain goes on from `Completed`, in a later frame, once it has settled. */
  readonly latent?: Latent;
  /** A pure node that gives another result each time. Two nodes that read it get a warning. */
  readonly random?: boolean;
  /** It traces or sweeps, so a project whose graphs use it loads physics. */
  readonly usesPhysics?: boolean;
  /** @internal */
  readonly toleratesDestroyed?: boolean;
  /** @internal The input whose class, chosen or wired, is also that of the first output. */
  readonly narrowedBy?: string;
  /** @internal A quicker `run` that lacks the named pins, for wherever none of them is wired, given a value or read. */
  readonly shortcut?: { readonly without: readonly string[] } & Pick<Native, 'run' | 'inPlace'>;
  /** What the node used to be called, so that older graphs keep working. */
  readonly formerNames?: readonly string[];
  /** @internal */
  readonly unreal?: readonly UnrealName[];
  /** Gets the inputs in order, and then a context. Returns the one output, or an object of outputs by name. */
  readonly run: NoInfer<Run<Inputs, Result<Outputs, Branch>, Latent>>;
}

/** What `defineNode` gives. A catalog checks it and makes a definition of it. */
export interface UncheckedNode extends NativeNode {
  readonly options: NodeOptions<readonly NativePin[], readonly NativePin[], string, boolean>;
  readonly origin: Error;
}

/** Defines a node whose behaviour is a TypeScript function. The function's types are inferred from the pins. */
export function defineNode<
  const Inputs extends readonly NativePin[] = [],
  const Outputs extends readonly NativePin[] = [],
  const Branch extends string = never,
  const Latent extends boolean = false,
>(options: NodeOptions<Inputs, Outputs, Branch, Latent>): NativeNode {
  return { kind: 'node', name: options?.name, options, origin: new Error() } as NativeNode;
}
