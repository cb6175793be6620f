// The names on nodes. Each node's definition says what its `of` names and which of its pins come from declarations.
// The rest follows from the types of its pins.
import type { Declaration, Entry, GraphDocument, NodeDocument } from '../../documents/documents.js';
import type { Json } from '../../json/json.js';
import { findNamed, NameMap, sameName } from '../../names.js';
import { Fault } from '../../problems.js';
import { type DeclaredPins, type Member, memberOf } from '../../signatures/items.js';
import { EXEC, labelOf, type NodeShape, type NodeSignature } from '../../signatures/node-signature.js';
import type { Pin, PinType } from '../../types/pin-type.js';
import { fieldsOf } from '../../types/type-table.js';
import { heirsOf } from '../members/function-families.js';
import { mapEach, patch } from '../sharing.js';
import { type GraphView, typeAcross } from './graph-views.js';
import type { Site, Walk, Whereabouts } from './site.js';

/** What is known of one node in one view. */
interface Known {
  readonly name: string;
  readonly signature?: NodeSignature;
  readonly shape?: NodeShape;
  readonly declared: DeclaredPins;
}

type DataSide = 'inputs' | 'outputs';

function splitOnce(text: string): [head: string, tail: string | undefined] {
  const dot = text.indexOf('.');
  return dot < 0 ? [text, undefined] : [text.slice(0, dot), text.slice(dot + 1)];
}

function knowNode(node: NodeDocument, { scope, nodeNamed }: GraphView): Known {
  const signature = scope.catalog.findNode(node.type);
  // A node that the checks gave up on may still know most of its pins.
  const found = nodeNamed(node.name)?.shape ?? signature?.shape?.(node, scope, () => undefined) ?? signature?.outline;
  const shape = found instanceof Fault ? undefined : found;
  return { name: node.name, signature, shape, declared: signature?.declaredPins?.(node, scope, shape) ?? {} };
}

class NodeWalk {
  readonly #known: NameMap<Known>;

  constructor(
    graph: GraphDocument,
    private readonly view: GraphView,
  ) {
    this.#known = new NameMap(graph.nodes.map((node) => knowNode(node, view)));
  }

  node(node: NodeDocument, site: Site): NodeDocument {
    const known = this.#known.get(node.name) as Known;
    const paths = (list: readonly string[] | undefined, side: DataSide): readonly string[] | undefined =>
      list && mapEach(list, (path) => this.#dataPin(known, side, path, site).path);
    const typed = (pins: readonly Declaration[]): readonly Declaration[] =>
      mapEach(pins, (pin) => site.declaration(pin, undefined));
    return patch(node, {
      of: node.of === undefined ? undefined : this.#of(node.of, known, site),
      inputs: site.each(node.inputs, (input) =>
        site.declaration(input, findNamed(known.declared.outputs ?? [], input.name)),
      ),
      pins: node.pins && patch(node.pins, { inputs: typed(node.pins.inputs), outputs: typed(node.pins.outputs) }),
      values: site.each(node.values, (literal) => this.#literal(literal, node, known, site)),
      from: site.each(node.from, (wire) =>
        patch(wire, {
          name: this.#dataPin(known, 'inputs', wire.name, site).path,
          value: this.#source(wire.value, site),
        }),
      ),
      next: site.each(node.next, (wire) =>
        patch(wire, {
          name: site.visit(findNamed(known.declared.execOutputs ?? [], wire.name)) ?? wire.name,
          value: this.#destination(wire.value, site),
        }),
      ),
      splitInputs: paths(node.splitInputs, 'inputs'),
      splitOutputs: paths(node.splitOutputs, 'outputs'),
    });
  }

  #of(of: string, { signature }: Known, site: Site): string {
    if (!signature?.of) return of;
    const items = signature.of.refersTo?.(of, this.view.scope);
    if (!items) return site.type(of);
    return of
      .split('.')
      .map((name, index) => site.visit(items[index], signature.declaresEvent) ?? name)
      .join('.');
  }

  /** A macro's wildcard pin has the type that it was given in this view. */
  #typeOf({ name: id, signature }: Known, side: DataSide, { name, type }: Pin): PinType | undefined {
    if (type.kind !== 'wildcard') return type;
    if (signature?.expands) return typeAcross(this.view, id, side === 'inputs' ? 'in' : 'out', name);
    return signature?.edge && this.view.edgeType?.(side === 'inputs' ? 'out' : 'in', name);
  }

  /** A pin, or a part of a split one as in `Hit.Location.Z`. */
  #dataPin(known: Known, side: DataSide, path: string, site: Site): { path: string; pin?: Pin; type?: PinType } {
    const [name, ...steps] = path.split('.');
    const pins = known.shape?.[side] ?? [];
    const pin =
      findNamed(pins, name) ?? pins.find(({ formerNames }) => formerNames?.some((each) => sameName(each, name)));
    const names = [site.visit(findNamed(known.declared[side] ?? [], name)) ?? name];
    let type = pin && this.#typeOf(known, side, pin);
    for (const step of steps) {
      const field = type && findNamed(fieldsOf(type), step);
      names.push(field && type?.kind === 'struct' ? site.name({ kind: 'field', asset: type.name, name: step }) : step);
      type = field?.type;
    }
    return { path: names.join('.'), pin, type };
  }

  #source(text: string, site: Site): string {
    const [id, path] = splitOnce(text);
    const known = this.#known.get(id);
    return known && path !== undefined ? `${id}.${this.#dataPin(known, 'outputs', path, site).path}` : text;
  }

  /** A wire that names no pin goes to `Exec`, or failing that to a macro's first. */
  #destination(text: string, site: Site): string {
    const [id, written] = splitOnce(text);
    const pins = this.#known.get(id)?.declared.execInputs ?? [];
    const name = site.visit(findNamed(pins, written ?? EXEC) ?? (written === undefined ? pins[0] : undefined));
    return name === undefined ? text : `${id}.${name}`;
  }

  #literal(literal: Entry<Json>, node: NodeDocument, known: Known, site: Site): Entry<Json> {
    const { path, pin, type } = this.#dataPin(known, 'inputs', literal.name, site);
    const { value } = literal;
    if (typeof value !== 'string' || !pin?.names)
      return patch(literal, { name: path, value: type ? site.literal(value, type) : value });
    const named = pin.names === 'level' ? site.level(value) : site.visit(this.#functionOfTarget(value, node, known));
    return patch(literal, { value: named ?? value });
  }

  /** The target's class need not have the function, so long as just one of the classes based on it brings one. */
  #functionOfTarget(name: string, { from }: NodeDocument, { shape }: Known): Member | undefined {
    const { catalog, self } = this.view.scope;
    const wire = findNamed(from, shape?.inputs?.find(({ unwired }) => unwired === 'self')?.name ?? '');
    const [id, path = ''] = splitOnce(wire?.value ?? '');
    const source = wire && this.#known.get(id);
    let type: PinType | undefined;
    for (const [depth, step] of source ? path.split('.').entries() : []) {
      const pin = findNamed(depth === 0 ? (source?.shape?.outputs ?? []) : type ? fieldsOf(type) : [], step);
      type = pin && source && this.#typeOf(source, 'outputs', pin);
    }
    const object = type?.kind === 'array' ? type.item : type;
    const className = object?.kind === 'object' ? object.className : '';
    const target = wire ? (catalog.classes.get(className) ?? catalog.levelScripts.get(className)) : self;
    if (!target) return undefined;
    const holders = target.functions.has(name) ? [target] : heirsOf(target, catalog);
    const [found, ...others] = new Set(holders.flatMap(({ functions }) => functions.get(name) ?? []));
    return found && others.length === 0 ? memberOf('function', found) : undefined;
  }
}

export function walkNodes(
  graph: GraphDocument,
  views: readonly GraphView[],
  walk: Walk,
  where: Omit<Whereabouts, 'text'>,
): readonly NodeDocument[] {
  const walks = views.map((view) => new NodeWalk(graph, view));
  return mapEach(graph.nodes, (node) => {
    const signature = walk.catalog.findNode(node.type);
    const text = [signature ? labelOf(signature) : node.type, node.of?.split('.').at(-1)].filter(Boolean).join(' ');
    const site = walk.site({ ...where, graph: graph.name, node: node.name, text });
    return walks.reduce((sofar, each) => each.node(sofar, site), node);
  });
}
