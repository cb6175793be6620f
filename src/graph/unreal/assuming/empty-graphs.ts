// Functions and macros that have their pins and nothing else.
import type { Draft } from 'immer';
import type { Declaration, GraphDocument, NodeDocument } from '../../documents/documents.js';
import { type EditableAsset, graphsOf } from '../../edits/project-state.js';
import { newGraph, newNode } from '../../edits/starters.js';
import { CORE_NODES } from '../../signatures/node-editing.js';
import { THEN } from '../../signatures/node-signature.js';

export interface Parameters {
  readonly inputs: readonly Declaration[];
  readonly outputs: readonly Declaration[];
  readonly pure?: boolean;
}

export const graphsIn = (asset: Draft<EditableAsset>): Draft<GraphDocument>[] =>
  graphsOf(asset as EditableAsset) as Draft<GraphDocument>[];

const RETURN_X = 320;

function withEdges(name: string, graph: Partial<GraphDocument>, next: NodeDocument['next']): GraphDocument {
  const entry = newNode('entry', CORE_NODES.entry, { next });
  const nodes = graph.outputs?.length ? [entry, newNode('return', CORE_NODES.return)] : [entry];
  const layout = nodes.map((node, index) => ({ name: node.name, value: [index * RETURN_X, 0] as const }));
  return newGraph(name, { ...graph, nodes, layout });
}

export const emptyFunction = (name: string, parameters: Parameters): GraphDocument =>
  withEdges(
    name,
    { kind: 'function', ...parameters },
    parameters.outputs.length > 0 ? [{ name: THEN, value: 'return' }] : [],
  );

/** It passes execution on. */
export function emptyMacro(name: string, { inputs, outputs }: Parameters): GraphDocument {
  const execPins = (pins: readonly Declaration[]): Declaration[] => pins.filter(({ type }) => type === 'exec');
  const [exit] = execPins(outputs);
  const next = exit ? execPins(inputs).map((entry) => ({ name: entry.name, value: `return.${exit.name}` })) : [];
  return withEdges(name, { kind: 'macro', inputs, outputs }, next);
}

export const isEmptyGraph = ({ nodes, comments = [] }: GraphDocument): boolean =>
  comments.length === 0 &&
  nodes.every(
    ({ type, values, from }) =>
      (type === CORE_NODES.entry || type === CORE_NODES.return) && values.length + from.length === 0,
  );
