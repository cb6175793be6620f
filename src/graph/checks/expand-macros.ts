// Replaces each use of a macro with a copy of its nodes. Each pin of the use becomes a tunnel: a small node that the
// wires on both sides of the macro's edge are led to. So the steps after this one know nothing of macros.
import type { Entry, GraphDocument, NodeDocument } from '../documents/documents.js';
import { LIMITS, withCommas } from '../limits.js';
import { findNamed, type Named, NameMap, quote, sameName } from '../names.js';
import { Fault, Refusal, type Spot } from '../problems.js';
import type { MacroSignature } from '../signatures/class-signature.js';
import {
  EXEC,
  type GraphScope,
  type MacroForm,
  type NodeSignature,
  THEN,
  TUNNEL,
} from '../signatures/node-signature.js';
import type { Tunnel } from './typed-graph.js';

/** A node of the expanded graph. Its name and its wires hold the path of macro uses that it came by. */
export interface FlatNode extends Named {
  readonly document: NodeDocument;
  readonly spot: Spot;
  readonly scope: GraphScope;
  readonly signature?: NodeSignature;
  /** For a tunnel, the node whose pin it is. That node counts as reached when the tunnel is. */
  readonly pinOf?: string;
  readonly tunnel?: Tunnel;
  readonly fault?: string;
}

/** Which way a pin carries across a macro's edge. */
type Side = Tunnel['side'];

/** A use of a macro. */
interface Crossing {
  readonly id: string;
  readonly spot: Spot;
  readonly macro: MacroSignature;
  readonly form: MacroForm;
}

/** A node at a macro's edge: from outside, the use; from inside, its Entry and Return. */
interface Edge extends Named {
  readonly crossing: Crossing;
  /** The pins that are this node's inputs, and those that are its outputs. */
  readonly takes?: Side;
  readonly gives?: Side;
}

/** Stands between the id of a macro's use and the id of a node in it. */
export const STEP_IN = ' › ';

const dataPins = ({ macro }: Crossing, side: Side) => (side === 'in' ? macro.pins.inputs : macro.pins.outputs);
const execPins = ({ macro }: Crossing, side: Side): readonly string[] =>
  side === 'in' ? macro.pins.execInputs : macro.pins.execOutputs;
/** The node that carries a pin across the edge of the use `id`. */
export const tunnelName = (id: string, side: Side, pin: string): string => `${id} (${side} ${pin})`;
const tunnelId = ({ id }: Crossing, side: Side, pin: string): string => tunnelName(id, side, pin);

function splitOnce(text: string): [head: string, tail: string | undefined] {
  const dot = text.indexOf('.');
  return dot < 0 ? [text, undefined] : [text.slice(0, dot), text.slice(dot + 1)];
}

const withParts = (pin: string, parts: string | undefined): string => (parts === undefined ? pin : `${pin}.${parts}`);

const spotOfNode = (graph: Spot, name: string): Spot => graph.at('nodes', name).labelled({ node: name });

function tunnelOf({ macro, spot }: Crossing, side: Side, pin: string, { catalog }: GraphScope): Tunnel {
  const wanted = side === 'in' ? 'entry' : 'return';
  const edge = macro.document.nodes.find(({ type }) => catalog.findNode(type)?.edge === wanted);
  return { side, pin, use: spot, edge: edge && spotOfNode(macro.spot, edge.name) };
}

/** One copy of one graph. */
class Copy {
  readonly edges = new NameMap<Edge>();

  constructor(
    readonly prefix: string,
    readonly scope: GraphScope,
  ) {}

  /** The node, with its name and its wires as they are in the expanded graph. */
  rewire(node: NodeDocument): NodeDocument {
    if (this.prefix === '' && this.edges.size === 0) return node;
    const from = node.from.map(({ name, value }) => ({ name, value: this.#source(value) }));
    const next = node.next.map(({ name, value }) => ({ name, value: this.#destination(value) }));
    return { ...node, name: this.prefix + node.name, from, next };
  }

  #source(text: string): string {
    const [id, path = ''] = splitOnce(text);
    const [name, parts] = splitOnce(path);
    const edge = this.edges.get(id);
    const pin = edge?.gives && findNamed(dataPins(edge.crossing, edge.gives), name);
    return edge?.gives && pin
      ? `${tunnelId(edge.crossing, edge.gives, pin.name)}.${withParts(TUNNEL.output, parts)}`
      : this.prefix + text;
  }

  #destination(text: string): string {
    const [id, name] = splitOnce(text);
    const edge = this.edges.get(id);
    const pins = edge?.takes ? execPins(edge.crossing, edge.takes) : [];
    const pin = pins.find((each) => sameName(each, name ?? EXEC)) ?? (name === undefined ? pins[0] : undefined);
    return edge?.takes && pin ? tunnelId(edge.crossing, edge.takes, pin) : this.prefix + text;
  }
}

class Expansion {
  readonly nodes: FlatNode[] = [];
  readonly #open: MacroSignature[] = [];

  copy(graph: GraphDocument, spot: Spot, copy: Copy, within?: Crossing): void {
    const { scope, prefix, edges } = copy;
    const signatures = graph.nodes.map(({ type }) => scope.catalog.findNode(type));
    const faults = graph.nodes.map((node, index) => this.#findEdge(node, signatures[index], copy, spot, within));
    if (within) this.#closeMissingEdges(within, copy, spot);
    for (const [index, node] of graph.nodes.entries()) {
      const at = spotOfNode(spot, node.name);
      const document = copy.rewire(node);
      const edge = edges.size > 0 ? edges.get(node.name) : undefined;
      if (!edge) {
        this.#add({
          name: document.name,
          document,
          spot: at,
          scope,
          signature: signatures[index],
          fault: faults[index],
        });
        continue;
      }
      this.#addEdge(edge, document, at, scope);
      if (edge.crossing !== within) this.#enter(edge.crossing, prefix + node.name + STEP_IN, scope);
    }
  }

  /** Notes the node if it is at a macro's edge. Gives the reason if it should be, but cannot. */
  #findEdge(
    node: NodeDocument,
    signature: NodeSignature | undefined,
    copy: Copy,
    graph: Spot,
    within?: Crossing,
  ): string | undefined {
    const { name } = node;
    if (within && signature?.edge) {
      const edge: Edge =
        signature.edge === 'entry' ? { name, crossing: within, gives: 'in' } : { name, crossing: within, takes: 'out' };
      const twin = [...copy.edges].find(({ crossing, gives }) => crossing === within && gives === edge.gives);
      if (twin) return `A macro has one ${signature.name} node, and ${quote(twin.name)} is it. Move the wires there.`;
      copy.edges.add(edge);
    } else if (signature?.expands) {
      const macro = signature.expands.find(node.of ?? '', copy.scope);
      if (macro instanceof Fault) return undefined;
      if (this.#open.includes(macro))
        return `The macro ${macro.name} contains itself, so it would never end. Make it a function.`;
      if (this.#open.length >= LIMITS.nesting)
        return `Macros are nested deeper than the limit of ${LIMITS.nesting}. Make one a function.`;
      copy.edges.add({
        name,
        crossing: { id: copy.prefix + name, spot: spotOfNode(graph, name), macro, form: signature.expands },
        takes: 'in',
        gives: 'out',
      });
    }
    return undefined;
  }

  /** A macro with no Entry or no Return node is like one whose pins there are all unwired. */
  #closeMissingEdges(crossing: Crossing, { edges, scope }: Copy, spot: Spot): void {
    const own = [...edges].filter((edge) => edge.crossing === crossing);
    const bare: NodeDocument = { name: crossing.id, type: '', inputs: [], values: [], from: [], next: [] };
    if (!own.some(({ gives }) => gives)) this.#addTunnels({ name: '', crossing, gives: 'in' }, bare, spot, scope);
    if (!own.some(({ takes }) => takes)) this.#addTunnels({ name: '', crossing, takes: 'out' }, bare, spot, scope);
  }

  #enter(crossing: Crossing, prefix: string, scope: GraphScope): void {
    const { macro } = crossing;
    // Each use gets pins of its own for the locals, and so state of its own.
    const locals = new NameMap(macro.locals.map((pin) => ({ ...pin })));
    this.#open.push(macro);
    this.copy(
      macro.document,
      macro.spot,
      new Copy(prefix, {
        ...scope,
        macro: { owner: macro.owner, locals, uses: [...(scope.macro?.uses ?? []), crossing.spot] },
      }),
      crossing,
    );
    this.#open.pop();
  }

  /** The node stays, with only the wires and literals that name no pin of its, so that the checks report those. */
  #addEdge(edge: Edge, document: NodeDocument, spot: Spot, scope: GraphScope): void {
    const { crossing, takes, gives } = edge;
    const outline = {
      inputs: takes && dataPins(crossing, takes),
      execInputs: takes && execPins(crossing, takes),
      outputs: gives && dataPins(crossing, gives),
      execOutputs: gives && execPins(crossing, gives),
    };
    const isStray = ({ name }: Named): boolean => !findNamed(outline.inputs ?? [], splitOnce(name)[0]);
    const next = document.next.filter(({ name }) => !outline.execOutputs?.some((pin) => sameName(pin, name)));
    const strays = { ...document, values: document.values.filter(isStray), from: document.from.filter(isStray), next };
    const signature = { name: document.type, category: '', doc: '', of: { names: '', optional: true }, outline };
    this.#add({ name: document.name, document: strays, spot, scope, signature });
    this.#addTunnels(edge, document, spot, scope);
  }

  /** A wire is stored at a data input and at an exec output, so those are the pins whose tunnels a node makes. */
  #addTunnels({ crossing, takes, gives }: Edge, document: NodeDocument, spot: Spot, scope: GraphScope): void {
    const add = (side: Side, pin: string, signature: NodeSignature, wires: Partial<NodeDocument>): void => {
      const name = tunnelId(crossing, side, pin);
      const wired = { ...document, name, of: undefined, values: [], from: [], next: [], ...wires };
      const tunnel = tunnelOf(crossing, side, pin, scope);
      this.#add({ name, document: wired, spot, scope, signature, pinOf: document.name, tunnel });
    };
    for (const pin of takes ? dataPins(crossing, takes) : []) {
      const own = <T>(entries: readonly Entry<T>[]): Entry<T>[] =>
        entries.filter(({ name }) => sameName(splitOnce(name)[0], pin.name));
      add(takes as Side, pin.name, crossing.form.tunnel(pin), {
        values: own(document.values),
        from: own(document.from),
      });
    }
    for (const pin of gives ? execPins(crossing, gives) : []) {
      const wire = findNamed(document.next, pin);
      add(gives as Side, pin, crossing.form.tunnel(), {
        next: wire ? [{ name: THEN, value: wire.value }] : [],
      });
    }
  }

  #add(node: FlatNode): void {
    if (this.nodes.push(node) <= LIMITS.nodes) return;
    const limit = `more than the limit of ${withCommas(LIMITS.nodes)} nodes, counting those in its macros`;
    throw new Refusal(`This graph has ${limit}. Move some into functions.`);
  }
}

export interface ExpandedGraph {
  readonly nodes: readonly FlatNode[];
  /** One of the graph's own nodes, with its wires as they are in the expanded graph. */
  rewire(node: NodeDocument): NodeDocument;
}

export function expandMacros(graph: GraphDocument, scope: GraphScope, spot: Spot): ExpandedGraph | Fault {
  const [expansion, outermost] = [new Expansion(), new Copy('', scope)];
  try {
    expansion.copy(graph, spot, outermost);
  } catch (thrown) {
    if (thrown instanceof Refusal) return new Fault(thrown.message);
    throw thrown;
  }
  return { nodes: expansion.nodes, rewire: (node) => outermost.rewire(node) };
}
