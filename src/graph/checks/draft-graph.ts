import type { NodeDocument } from '../documents/documents.js';
import { NameMap, quote, suggest } from '../names.js';
import { ECHO, Fault, type Severity, type Spot } from '../problems.js';
import type { MediaFile } from '../project/project-files.js';
import type { GraphScope } from '../signatures/node-signature.js';
import type { ExpandedGraph, FlatNode } from './expand-macros.js';
import { PinResolver } from './resolve-pins.js';
import type { TypedNode } from './typed-graph.js';

/** A node while it is being checked. */
export interface DraftNode extends FlatNode {
  /** Its place among the nodes. */
  readonly index: number;
  document: NodeDocument;
  /** The nodes whose outputs it reads, and those that its exec outputs lead to. */
  feeders: readonly DraftNode[];
  followers: readonly DraftNode[];
  /** The nodes that have it as a feeder or a follower, once for each wire. */
  readonly users: DraftNode[];
  /** Stays absent if the node's pins cannot be worked out. */
  typed?: TypedNode;
  /** What its literals name. It is only loaded if something reaches the node. */
  media?: readonly MediaFile[];
  /** Held back until it is known whether anything reaches the node: if not, they are only warnings. */
  readonly problems: { readonly kind: Severity; readonly text: string; readonly spot?: Spot }[];
  /** How many of those, from the first on, came of working out its pins. */
  shapeProblems: number;
}

/** A wire's far end, such as `gate.Open`. */
export interface WireEnd {
  readonly node: DraftNode;
  readonly pin?: string;
}

/** Matching a name against every node is slow, and a graph with this many loose wires has worse than typos. */
const MOST_SUGGESTIONS = 50;

const draftOf = (
  { name, document, spot, scope, signature, pinOf, tunnel, fault }: FlatNode,
  index: number,
): DraftNode => ({
  name,
  document,
  spot,
  scope,
  signature,
  pinOf,
  tunnel,
  fault,
  index,
  feeders: [],
  followers: [],
  users: [],
  typed: undefined,
  media: undefined,
  problems: [],
  shapeProblems: 0,
});

/** A graph while it is being checked. It is kept, so that a check after an edit can go on from it. */
export class DraftGraph {
  readonly nodes = new NameMap<DraftNode>();
  /** The same nodes. */
  readonly all: readonly DraftNode[];
  readonly pins: PinResolver;
  hasCycle = false;
  readonly #rewire: ExpandedGraph['rewire'];
  #suggestions = 0;

  constructor(
    /** Those that it was expanded from. */
    public documents: readonly NodeDocument[],
    { nodes, rewire }: ExpandedGraph,
    readonly scope: GraphScope,
  ) {
    for (const [index, node] of nodes.entries()) this.nodes.add(draftOf(node, index));
    this.all = [...this.nodes];
    this.pins = new PinResolver(this.all[0]?.spot.source.isEdited);
    this.#rewire = rewire;
    for (const node of this.all) this.#link(node);
  }

  /** Which node is blamed for a cycle, and which loose wires get a suggestion, depend on all the nodes before. */
  get dependsOnOrder(): boolean {
    return this.hasCycle || this.#suggestions > MOST_SUGGESTIONS;
  }

  replace(node: DraftNode, document: NodeDocument): void {
    for (const { users } of [...node.feeders, ...node.followers]) users.splice(users.indexOf(node), 1);
    node.document = this.#rewire(document);
    this.#link(node);
  }

  findEnd(text: string): WireEnd | undefined {
    const dot = text.indexOf('.');
    const node = this.nodes.get(dot < 0 ? text : text.slice(0, dot));
    return node && { node, pin: dot < 0 ? undefined : text.slice(dot + 1) };
  }

  /** Why `findEnd` found nothing. */
  looseEnd(text: string): Fault {
    const [id] = text.split('.', 1);
    const fallback = 'Add that node, or remove the wire.';
    const advice = this.#suggestions++ < MOST_SUGGESTIONS ? suggest(id, this.nodes.names(), fallback) : fallback;
    return new Fault(`A wire names the node ${quote(id)}, which is not in this graph. ${advice}`);
  }

  /** The nodes that some wires name. */
  farNodes(wires: NodeDocument['from']): DraftNode[] {
    return wires.map(({ value }) => this.findEnd(value)?.node).filter((node) => node !== undefined);
  }

  #link(node: DraftNode): void {
    node.feeders = this.farNodes(node.document.from);
    node.followers = this.farNodes(node.document.next);
    for (const { users } of node.feeders) users.push(node);
    for (const { users } of node.followers) users.push(node);
  }
}

export function blame(node: DraftNode, fault: Fault | string, spot?: Spot): void {
  if (fault !== ECHO) node.problems.push({ kind: 'error', text: fault instanceof Fault ? fault.text : fault, spot });
}

/** What a message calls another node than its own. An id finds it in a file, but an editor shows none. */
export function mentionOf({ document, name, spot }: DraftNode): string {
  return spot.source.isEdited ? titleOf(document) : `${titleOf(document)} (${quote(name)})`;
}

/** What a message calls a node, such as `Set Score`. */
export function titleOf({ type, of }: NodeDocument): string {
  return of === undefined ? type : `${type} ${of}`;
}
