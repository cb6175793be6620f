// The editor knows a node by its asset, and a recording knows it by its file.
import type { NodeDocument } from '../../../src/graph/documents/documents.js';
import { lookOf } from '../../../src/graph/edits/nodes/node-look.js';
import { wiringOf } from '../../../src/graph/edits/nodes/wiring.js';
import { findAsset, findGraph, type GraphAddress, type ProjectState } from '../../../src/graph/edits/project-state.js';
import type { Surveyed } from '../../../src/graph/edits/survey.js';
import { sameName } from '../../../src/graph/names.js';
import { assetAt } from '../../../src/graph/project/project-files.js';
import type { NodeAddress } from '../../../src/runtime/recording/stations.js';

export interface NodePlace extends GraphAddress {
  readonly node: string;
}

export const sameGraph = (a: GraphAddress, b: GraphAddress): boolean =>
  sameName(a.asset, b.asset) && sameName(a.graph, b.graph);

export const samePlace = (a: NodePlace, b: NodePlace): boolean => sameName(a.node, b.node) && sameGraph(a, b);

export const placeOf = ({ file, graph, node }: NodeAddress): NodePlace => ({
  asset: assetAt(file)?.name ?? '',
  graph,
  node,
});

export const addressOf = (project: ProjectState, { asset, graph, node }: NodePlace): NodeAddress => ({
  file: findAsset(project, asset)?.path ?? '',
  graph,
  node,
});

export function nodeAt(project: ProjectState, place: NodePlace): NodeDocument | undefined {
  const graph = findGraph(project, place);
  return graph && wiringOf(graph).nodes.get(place.node);
}

/** Undefined if it has been deleted. */
export function titleAt({ project, survey }: Surveyed, place: NodePlace): string | undefined {
  const [node, surveyed] = [nodeAt(project, place), survey.graphAt(place)];
  return node && surveyed && lookOf(surveyed, node).title;
}
