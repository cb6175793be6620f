import type { NodeSignature } from '../../graph/signatures/node-signature.js';
import type { Pin } from '../../graph/types/pin-type.js';
import type { Native } from '../bytecode/bytecode.js';
import type { Operand } from '../compiler/ir.js';
import type { NodeEmitter } from '../compiler/node-emitter.js';
import type { Place } from '../compiler/places.js';

/** A type of node, as `defineNode` makes it. */
export interface NativeNode {
  readonly kind: 'node';
  readonly name: string;
}

/** A signature with its behaviour. */
export interface NodeDefinition<Subject = unknown> extends NodeSignature<Subject>, NativeNode {
  /** Writes the node's code: once if it has exec pins, and else once for each node that it feeds. */
  lower(emit: NodeEmitter<Subject>): void;
  /** Where an output of a node with exec pins is read from, if not from a cell that keeps its last result. */
  recall?(emit: NodeEmitter<Subject>, output: Pin): Operand | Place | undefined;
  /** The library's classes and types that it cannot do without. It is left out where a project has taken such a name. */
  readonly needs?: readonly string[];
  /** Present when all that the node does is call this. */
  readonly native?: Native;
}

/** The engine's own way to define a node: one that computes its pins, steers the flow or emits instructions. */
export function defineIntrinsic<Subject = undefined>(
  definition: Omit<NodeDefinition<Subject>, 'kind'>,
): NodeDefinition {
  return { kind: 'node', ...definition } as NodeDefinition;
}
