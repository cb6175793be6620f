// What the checks make of a graph: every name looked up, every wire followed and every pin given a type.
import type { NodeDocument } from '../documents/documents.js';
import type { Named } from '../names.js';
import type { Spot } from '../problems.js';
import type { GraphScope, NodeShape, NodeSignature } from '../signatures/node-signature.js';
import type { Conversion } from '../types/conversions.js';
import type { Pin, PinType } from '../types/pin-type.js';
import type { Value } from '../types/values.js';

/** A pin, or a part of a split one. */
export interface PinPart {
  readonly pin: Pin;
  /** The index of each field on the way down. Empty for the whole pin. */
  readonly fields: readonly number[];
  readonly type: PinType;
}

/** The output that a data wire comes from. */
export interface Wire extends PinPart {
  readonly node: TypedNode;
  readonly conversion: Conversion;
  /** What `originOf` found, so that a long run of reroutes is followed only once. */
  traced?: { readonly origin: Wire | undefined };
}

/** A literal or a wire that gives an input, or a part of it, its value. */
export type Feed = PinPart & ({ readonly literal: Value; readonly wire?: undefined } | { readonly wire: Wire });

export interface ExecTarget {
  readonly node: TypedNode;
  readonly pin: string;
}

/** The pin of a macro that a tunnel stands for, and the nodes that show it on either side of the macro's edge. */
export interface Tunnel {
  readonly side: 'in' | 'out';
  readonly pin: string;
  readonly use: Spot;
  /** The macro's Entry or Return node, if it has one. */
  readonly edge?: Spot;
}

export interface TypedNode<Subject = unknown> extends Named {
  readonly document: NodeDocument;
  readonly spot: Spot;
  readonly scope: GraphScope;
  readonly signature: NodeSignature;
  readonly shape: NodeShape<Subject>;
  readonly tunnel?: Tunnel;
  /** By input. Each feed overwrites those before it: wires come after literals, and parts after wholes. */
  readonly feeds: Map<Pin, Feed[]>;
  /** By exec output. */
  readonly next: Map<string, ExecTarget>;
}

export interface TypedGraph extends Named {
  readonly scope: GraphScope;
  readonly spot: Spot;
  /** Those that an event reaches. */
  readonly nodes: readonly TypedNode[];
  /** The nodes at which something starts. All that has to be compiled is reached from them. */
  readonly entries: readonly TypedNode[];
  /** Any node, reached or not. Undefined if its pins cannot be worked out. */
  nodeNamed(id: string): TypedNode | undefined;
  /** No error keeps it from being compiled. */
  readonly sound: boolean;
}

/** In the order of the pins. */
export function wiresInto(node: TypedNode, pins: Iterable<Pin> = node.shape.inputs ?? []): Wire[] {
  const wires: Wire[] = [];
  for (const pin of pins) for (const { wire } of node.feeds.get(pin) ?? []) if (wire) wires.push(wire);
  return wires;
}

/** The wire that a value first came by, before any nodes that only pass it on. Undefined if it began as a literal. */
export function originOf(wire: Wire): Wire | undefined {
  let origin: Wire | undefined = wire;
  // A cycle is an error of its own, but must not hang this.
  const passed = new Set<Wire>();
  while (origin?.node.shape.passesOn && !passed.has(origin)) {
    if (origin.traced) {
      ({ origin } = origin.traced);
      break;
    }
    passed.add(origin);
    [origin] = wiresInto(origin.node, origin.node.shape.inputs?.slice(0, 1));
  }
  for (const each of passed) each.traced = { origin };
  return origin;
}
