// Graphs that run, but not as their author is likely to expect.
import { quote } from '../names.js';
import type { Problems } from '../problems.js';
import { EXEC, isPure } from '../signatures/node-signature.js';
import type { Pin } from '../types/pin-type.js';
import { postOrder } from './depth-first.js';
import { titleOf } from './draft-graph.js';
import { originOf, type TypedGraph, type TypedNode, type Wire, wiresInto } from './typed-graph.js';

type Warn = (node: TypedNode, text: string) => void;

function waitsInLoops(nodes: readonly TypedNode[], warn: Warn): void {
  const bodies = nodes
    .filter(({ shape }) => shape.loopBody)
    .flatMap(({ shape, next }) => next.get(shape.loopBody ?? '') ?? []);
  // A wire into a pin such as Break, Reset or Open fires nothing, so what follows that node is not a part of the body.
  const entered = (targets: typeof bodies): TypedNode[] =>
    targets.filter(({ pin }) => pin === EXEC).map(({ node }) => node);
  for (const node of postOrder(entered(bodies), ({ shape, next }) =>
    shape.latent ? [] : entered([...next.values()]),
  )) {
    if (!node.shape.latent) continue;
    const advice = 'To wait in each pass, use ForLoopWithNext or ForEachLoopWithNext.';
    warn(node, `The loop does not wait for this ${titleOf(node.document)}: all its passes run at once. ${advice}`);
  }
}

/** A literal on a by-reference input is plainly not meant to be changed. */
const changedBy = (node: TypedNode): Pin[] =>
  node.shape.inputs?.filter(
    (pin) => pin.name === node.shape.changes || (pin.byReference && wiresInto(node, [pin]).length > 0),
  ) ?? [];

function changedCopies({ nodes, scope }: TypedGraph, warn: Warn): void {
  const inputs = new Set(scope.function?.signature.inputs);
  const inputAt = ({ node, pin }: Wire): Pin | undefined =>
    [node.shape.local, pin].find((each) => each && inputs.has(each));
  /** Entry and any number of Get nodes can give the same input. */
  const holderOf = (wire: Wire): Pin | string => inputAt(wire) ?? `${wire.node.name}.${wire.pin.name}`;

  const isLasting = (source: Wire | undefined): boolean | undefined => {
    const input = source && inputAt(source);
    return input ? input.byReference : source?.node.signature.givesVariable;
  };
  const suspects = nodes
    .filter(({ shape }) => shape.changes !== undefined || shape.inputs?.some(({ byReference }) => byReference))
    .flatMap((node) =>
      changedBy(node).map((changed) => {
        const [wire] = wiresInto(node, [changed]);
        return { node, changed, source: wire && originOf(wire) };
      }),
    )
    .filter(({ source }) => !isLasting(source));
  if (suspects.length === 0) return;

  const uses = nodes
    .flatMap((node) => [...node.feeds.keys()].map((pin) => ({ node, pin, isChange: changedBy(node).includes(pin) })))
    .filter(({ node: { shape }, pin }) => !shape.passesOn || pin !== shape.inputs?.[0])
    .flatMap((use) =>
      wiresInto(use.node, [use.pin])
        .flatMap((wire) => originOf(wire) ?? [])
        .map((source) => ({ ...use, source })),
    );
  const heeded = new Set(uses.map(({ source }) => source.node));
  // A change reads the value only if something wants to know how it went.
  const read = new Set(
    uses.filter(({ node, isChange }) => !isChange || heeded.has(node)).map(({ source }) => holderOf(source)),
  );

  for (const { node, changed, source } of suspects) {
    if (node.shape.outputs?.some(({ name, type }) => type === changed.type && read.has(`${node.name}.${name}`)))
      continue;
    const input = source && inputAt(source);
    if (source && (input || !isPure(source.node.shape)) && read.has(holderOf(source))) continue;
    const advice = input
      ? `To change the caller's variable, pass the input ${quote(input.name)} by reference.`
      : `Wire a variable into ${quote(changed.name)}.`;
    warn(node, `This changes a copy that nothing reads, so the change is lost. ${advice}`);
  }
}

/** The pure nodes whose results differ each time, and the nodes that read those. Each node comes before its feeders. */
function readersOfChance(nodes: readonly TypedNode[]): Set<TypedNode> {
  const found = new Set<TypedNode>();
  for (const node of nodes.toReversed()) {
    if (node.signature.random) found.add(node);
    if (found.size === 0) continue;
    for (const feeds of node.feeds.values())
      for (const { wire } of feeds) if (wire && found.has(wire.node) && isPure(wire.node.shape)) found.add(node);
  }
  return found;
}

function rerolledNumbers(nodes: readonly TypedNode[], warn: Warn): void {
  if (!nodes.some(({ signature }) => signature.random)) return;
  const concerned = readersOfChance(nodes);
  // Two readers are all it takes, so no node is passed more than twice.
  const readers = new Map<TypedNode, TypedNode[]>();
  const feeders = (node: TypedNode): TypedNode[] =>
    wiresInto(node)
      .map((wire) => wire.node)
      .filter((feeder) => concerned.has(feeder) && isPure(feeder.shape) && (readers.get(feeder)?.length ?? 0) < 2);
  for (const reader of [...concerned].filter(({ shape }) => !isPure(shape)).reverse()) {
    for (const node of postOrder(feeders(reader), feeders)) readers.set(node, [...(readers.get(node) ?? []), reader]);
  }
  for (const [node, [first, second]] of readers) {
    if (!node.signature.random || !second) continue;
    const both = `${quote(first.name)} and ${quote(second.name)}`;
    warn(
      node,
      `${titleOf(node.document)} is pure, so ${both} each get a different result. To share one, store it in a variable.`,
    );
  }
}

export function warnOfTraps(graph: TypedGraph, problems: Problems): void {
  const { nodes, scope } = graph;
  // A trap comes of what surrounds a node, so one within a macro is the fault of that use.
  const warn: Warn = (node, text) => problems.warning(node.scope.macro?.uses?.[0] ?? node.spot, text);
  waitsInLoops(nodes, warn);
  changedCopies(graph, warn);
  rerolledNumbers(nodes, warn);
  for (const node of scope.function ? nodes.filter(({ shape }) => shape.stateful) : []) {
    warn(
      node,
      `In a function, ${titleOf(node.document)} starts afresh at each call. To have it remember, move it to an event graph.`,
    );
  }
}
