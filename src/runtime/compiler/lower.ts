import type { TypedGraph } from '../../graph/checks/typed-graph.js';
import { Fault, Refusal } from '../../graph/problems.js';
import { CodeBuilder, defaultConstant } from './code-builder.js';
import { GraphLowering } from './graph-lowering.js';
import type { Instrumenter } from './instrumenter.js';
import type { Unit } from './ir.js';
import { definitionOf, NodeEmitter } from './node-emitter.js';

/** Turns a sound graph into basic blocks. Each node writes its own. */
export function lower(typed: TypedGraph, instrumenter?: Instrumenter): Unit | Fault {
  const graph = new GraphLowering(typed, instrumenter);
  try {
    for (const node of graph.reached) {
      const emit = new NodeEmitter(graph, node);
      const [mainInput] = node.shape.execInputs ?? [];
      if (mainInput !== undefined) emit.enter(mainInput);
      definitionOf(node).lower(emit);
    }

    // A function that ends without a Return node gives its outputs' defaults.
    const code = new CodeBuilder(graph.cursor, typed.entries[0]?.spot ?? typed.spot);
    code.at(graph.cursor.finish);
    for (const pin of typed.scope.function?.signature.outputs ?? [])
      code.move(graph.localOf(pin), defaultConstant(pin));
    code.return();
  } catch (thrown) {
    if (thrown instanceof Refusal) return new Fault(thrown.message);
    throw thrown;
  }
  return { isFunction: typed.scope.function !== undefined, entries: graph.entries };
}
