// A collapsed graph becomes a macro. One that holds what a macro cannot is laid out below the rest instead.
import { referenceOf } from './text/references.js';
import {
  allNodes,
  isExec,
  KNOT,
  type Selection,
  type UnrealComment,
  type UnrealGraph,
  type UnrealNode,
  type UnrealPin,
  withParts,
} from './text/selection.js';

const TUNNEL = 'K2Node_Tunnel';

/** Room for a node whose size is not known, and around a group of them. */
export const NODE_ROOM = { width: 280, height: 160, margin: 48 };

export const startsChain = ({ pins, kind }: UnrealNode): boolean =>
  kind !== TUNNEL && pins.some(isExec) && pins.every((pin) => !isExec(pin) || pin.isOutput);

const needsItsGraph = (node: UnrealNode): boolean =>
  startsChain(node) ||
  node.kind === 'K2Node_Timeline' ||
  node.kind === 'K2Node_FunctionResult' ||
  referenceOf(node).scope !== undefined;

export function boundsOf({ nodes, comments }: UnrealGraph): Omit<UnrealComment, 'text'> {
  const boxes = [...nodes.map(({ x, y }) => ({ x, y, ...NODE_ROOM })), ...comments];
  const least = (measure: (box: (typeof boxes)[number]) => number): number =>
    boxes.reduce((lowest, box) => Math.min(lowest, measure(box)), boxes.length > 0 ? Number.POSITIVE_INFINITY : 0);
  const [x, y] = [least((box) => box.x), least((box) => box.y)];
  return { x, y, width: -least((box) => -box.x - box.width) - x, height: -least((box) => -box.y - box.height) - y };
}

/** Takes over the wires of a pin of a collapsed graph, and of its twin inside. */
function knotFor(input: UnrealPin, output: UnrealPin, x: number, y: number): UnrealNode {
  const node: UnrealNode = { name: '', kind: KNOT, properties: new Map(), x, y, pins: [] };
  for (const pin of [input, output]) {
    const end = { ...pin, node, name: pin.isOutput ? 'OutputPin' : 'InputPin' };
    for (const far of pin.links) far.links[far.links.indexOf(pin)] = end;
    for (const part of pin.parts.flatMap(withParts)) Object.assign(part, { node });
    node.pins.push(end);
  }
  // A reroute has no literal, so whatever it feeds takes that.
  if (input.links.length === 0) for (const far of output.links) Object.assign(far, { literal: input.literal });
  return node;
}

/** Without a `holder`, the reroutes are left for the user to wire. */
const withoutTunnels = (nodes: readonly UnrealNode[], holder?: UnrealNode): UnrealNode[] =>
  nodes.flatMap((node) => {
    if (node.kind !== TUNNEL) return node;
    return node.pins.map((pin, row) => {
      const twin = holder?.pins.find(({ name, isOutput }) => name === pin.name && isOutput !== pin.isOutput);
      const outer = twin ?? { ...pin, isOutput: !pin.isOutput, links: [], parts: [] };
      return knotFor(pin.isOutput ? outer : pin, pin.isOutput ? pin : outer, node.x, node.y + row * NODE_ROOM.margin);
    });
  });

function laidOut(holder: UnrealNode, inner: UnrealGraph, top: { x: number; y: number }): UnrealGraph {
  const { margin } = NODE_ROOM;
  const box = boundsOf(inner);
  for (const each of [...inner.nodes, ...inner.comments])
    Object.assign(each, { x: each.x - box.x + top.x + margin, y: each.y - box.y + top.y + 2 * margin });
  const nodes = withoutTunnels(inner.nodes, holder);
  const around = { text: inner.name ?? '', ...top, width: box.width + 2 * margin, height: box.height + 3 * margin };
  return { nodes, comments: [around, ...inner.comments] };
}

function opened(graph: UnrealGraph): UnrealGraph {
  const isOpened = ({ inner }: UnrealNode): boolean => inner !== undefined && allNodes(inner).some(needsItsGraph);
  const { x, y, height } = boundsOf(graph);
  let bottom = y + height;
  const parts = graph.nodes.filter(isOpened).map((holder) => {
    const part = laidOut(holder, opened(holder.inner as UnrealGraph), { x, y: bottom + NODE_ROOM.margin });
    bottom = part.comments[0].y + part.comments[0].height;
    return part;
  });
  return {
    ...graph,
    nodes: [...graph.nodes.filter((node) => !isOpened(node)), ...parts.flatMap(({ nodes }) => nodes)],
    comments: [...graph.comments, ...parts.flatMap(({ comments }) => comments)],
  };
}

/** The selection may itself be the inside of one. This changes the wires and the places of its nodes. */
export function openCollapsedGraphs(selection: Selection): Selection {
  const { nodes, comments } = opened(selection);
  const isMacro = !nodes.some((node) => startsChain(node) || node.kind === 'K2Node_Timeline');
  return { ...selection, nodes: isMacro ? nodes : withoutTunnels(nodes), comments };
}
