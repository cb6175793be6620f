import { findNamed, nameKey, nearestName, quote, sameName } from '../names.js';
import { ECHO, Fault } from '../problems.js';
import type { Catalog } from '../signatures/catalog.js';
import { labelOf, type NodeShape, type NodeSignature } from '../signatures/node-signature.js';
import { isUnknown, type PinType } from '../types/pin-type.js';
import { postOrder } from './depth-first.js';
import { blame, type DraftGraph, type DraftNode } from './draft-graph.js';

const MOST_SUGGESTED = 4;

function suggestNode(type: string, { nodes }: Catalog): string {
  const key = nameKey(type);
  const all = [...nodes];
  const nearest = nearestName(type, nodes.names());
  const lists = [
    all.filter((node) => nameKey(labelOf(node).replace(/\W/g, '')) === key),
    all.filter(({ name }) => name === nearest && Math.abs(name.length - type.length) < 2),
    all.filter(({ name }) => key.length > 2 && nameKey(name).startsWith(key)),
    all.filter(({ keywords }) => keywords?.includes(key)),
    all.filter(({ name }) => name === nearest),
  ];
  const meant = lists.find((list) => list.length > 0)?.slice(0, MOST_SUGGESTED);
  return meant
    ? `Did you mean ${meant.map(({ name }) => quote(name)).join(' or ')}?`
    : 'If it is a native node, its module has to be among the "natives" in cyanotype.json.';
}

function unknownType(type: string, { scope }: DraftGraph): Fault {
  const { self, catalog } = scope;
  if (catalog.mayLack(type)) return ECHO;
  const own = self.functions.get(type);
  const written = own ? (own.raisedByEngine ? 'Event' : 'Call') : self.variables.has(type) ? 'Get' : undefined;
  const castTo = catalog.classes.get(/^CastTo(.+)/i.exec(type)?.[1] ?? '');
  const advice = written
    ? `Write "type": "${written}", "of": ${quote(type)}.`
    : castTo
      ? `Write "type": "Cast", "of": ${quote(castTo.name)}.`
      : suggestNode(type, catalog);
  return new Fault(`There is no node type ${quote(type)}. ${advice}`);
}

/** The type that is wired into an input. Null if there is a wire but no telling its type. */
function wiredType(node: DraftNode, input: string, graph: DraftGraph): PinType | undefined | null {
  const wire = findNamed(node.document.from, input);
  if (!wire) return undefined;
  const end = graph.findEnd(wire.value);
  const shape = end?.node.typed?.shape;
  const part = shape && graph.pins.data(shape, 'outputs', end.pin ?? '', '');
  return !part || part instanceof Fault ? null : part.type;
}

function shapeOf(node: DraftNode, signature: NodeSignature, graph: DraftGraph): NodeShape | Fault {
  const { document } = node;
  if (node.fault) return new Fault(node.fault);
  if (signature.of && !signature.of.optional && !document.of) {
    return new Fault(`${signature.name} needs "of", with the name of ${signature.of.names}.`);
  }
  if (!signature.of && document.of !== undefined) {
    node.problems.push({ kind: 'warning', text: `${signature.name} makes no use of "of". Remove it.` });
  }
  if (!signature.shape) return signature.outline;
  let isBlind = false;
  const shape = signature.shape(document, node.scope, (input) => {
    const type = wiredType(node, input, graph);
    isBlind ||= type === null;
    return type ?? undefined;
  });
  // The broken wire is reported by itself. A guess at this node's types would only add echoes of it.
  return isBlind ? ECHO : shape;
}

const hasUnknownPin = ({ inputs = [], outputs = [] }: NodeShape): boolean =>
  [...inputs, ...outputs].some(({ type }) => isUnknown(type));

/** Works out the pins of some nodes. Those that depend on their wires come last, each after the nodes that feed it. */
export function resolveTypes(graph: DraftGraph, nodes: readonly DraftNode[]): void {
  const isGeneric = (node: DraftNode): boolean => node.signature?.typedBy !== undefined;
  const deciders = (node: DraftNode): readonly DraftNode[] => {
    const typedBy = node.signature?.typedBy ?? [];
    if (typedBy === 'all') return node.feeders;
    return graph.farNodes(node.document.from.filter((wire) => typedBy.some((name) => sameName(name, wire.name))));
  };
  const waiting = new Set(nodes.filter(isGeneric));
  const generic = postOrder(
    waiting,
    (node) => deciders(node).filter((feeder) => waiting.has(feeder)),
    (node, feeder) => {
      graph.hasCycle = true;
      blame(
        node,
        `The wire from ${quote(feeder.name)} closes a cycle of nodes that need each other's result. Break it with a variable.`,
      );
    },
  );
  for (const node of [...nodes.filter((each) => !isGeneric(each)), ...generic]) {
    const { name, document, spot, scope, signature, tunnel } = node;
    const shape = signature ? shapeOf(node, signature, graph) : unknownType(document.type, graph);
    if (shape instanceof Fault) blame(node, shape);
    else if (signature && !hasUnknownPin(shape))
      node.typed = { name, document, spot, scope, signature, shape, tunnel, feeds: new Map(), next: new Map() };
    const warning = node.typed?.shape.warning;
    if (warning) node.problems.push({ kind: 'warning', text: warning });
    node.shapeProblems = node.problems.length;
  }
}
