import type { ExecTarget, Feed, TypedGraph, TypedNode } from '../../graph/checks/typed-graph.js';
import type { FunctionSignature } from '../../graph/signatures/class-signature.js';
import type { Pin } from '../../graph/types/pin-type.js';
import type { CodeBuilder } from './code-builder.js';
import type { Block, Operand, Register } from './ir.js';

/** Adds code of its own to one graph's, as that is written. A build without one holds no trace of it. */
export interface Instrumenter {
  /** A function or event starts, or a wait ends. One that `isQuiet` only stores the node's outputs. */
  started(code: CodeBuilder, node: TypedNode, signature: FunctionSignature, inputs: Register[], isQuiet: boolean): void;
  fired(code: CodeBuilder, node: TypedNode, output: string, target: ExecTarget): void;
  /** A chain has ended, and the Sequence or loop that began it goes on. */
  cameBack(code: CodeBuilder, node: TypedNode): void;
  /** A pure node's code begins, or that of the node that it feeds goes on. */
  working(code: CodeBuilder, node: TypedNode): void;
  /** A wire is read. `whole` is the output, and `part` what the wire takes of it. */
  read(code: CodeBuilder, node: TypedNode, feed: Feed, whole: Operand, part: Operand): void;
  isOutput(register: Register, node: TypedNode, pin: Pin): void;
  isLocal(register: Register, node: TypedNode, pin: Pin): void;
  /** Gets all the blocks, once their flow is settled. */
  finish(blocks: readonly Block[]): void;
}

export type Instrumentation = (graph: TypedGraph) => Instrumenter;
