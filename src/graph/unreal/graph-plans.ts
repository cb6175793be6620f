// Which graph each node goes to. A function or a macro in the text gets a graph of its own.

import { castDraft } from 'immer';
import { postOrder } from '../checks/depth-first.js';
import type { Declaration, GraphDocument } from '../documents/documents.js';
import { type EditableAsset, graphsOf } from '../edits/project-state.js';
import { EVENT_GRAPH, newGraph } from '../edits/starters.js';
import { findNamed, type Named, NameMap } from '../names.js';
import { Fault } from '../problems.js';
import { typeName } from '../types/pin-type.js';
import { emptyFunction, graphsIn, type Parameters } from './assuming/empty-graphs.js';
import { inheritedFunction } from './assuming/stand-ins.js';
import { startsChain } from './collapsed-graphs.js';
import { nativeMember } from './forms/calls.js';
import { declarationsOf, type Translation } from './forms/form.js';
import { isEntryTunnel } from './forms/form-of.js';
import { localOf } from './forms/variables.js';
import { memberName } from './matching/spelling.js';
import { listed } from './text/objects.js';
import { readType } from './text/read-pins.js';
import { referenceOf } from './text/references.js';
import { allPins, dataPins, shownPins, type UnrealGraph, type UnrealNode, type UnrealPin } from './text/selection.js';
import { fieldsIn, numberIn, unquote } from './text/syntax.js';
import { literalOf } from './wiring/literals.js';

export interface GraphPlan {
  /** Of our graph. */
  readonly name: string;
  readonly graph: UnrealGraph;
  readonly locals: NameMap<Named>;
  /** It is the graph that was pasted into. */
  readonly isHost?: boolean;
}

const [ENTRY, RESULT, TUNNEL] = ['K2Node_FunctionEntry', 'K2Node_FunctionResult', 'K2Node_Tunnel'];

const UNNAMED = 'PastedFunction';

const IS_PURE = 0x10000000;

/** The same for the nodes at the edges of one function or macro. */
const edgeKey = (node: UnrealNode): string | undefined =>
  node.kind === TUNNEL
    ? TUNNEL
    : node.kind === ENTRY || node.kind === RESULT
      ? `.${referenceOf(node).name}`
      : undefined;

/** By the key of their edges. The nodes that are wired to none come under undefined. */
function groupsOf(graph: UnrealGraph): Map<string | undefined, UnrealGraph> {
  const { nodes, comments } = graph;
  const edges = [
    ...nodes.filter(({ kind }) => kind === ENTRY),
    ...nodes.filter((node) => node.kind !== ENTRY && edgeKey(node)),
  ];
  const hasEvents = nodes.some((node) => startsChain(node) && node.kind !== ENTRY);
  if (edges.length === 0 || (!hasEvents && edges[1]?.kind !== ENTRY))
    return new Map([[edges[0] && edgeKey(edges[0]), graph]]);
  const keys = new Map<UnrealNode, string | undefined>();
  const neighbours = (node: UnrealNode): UnrealNode[] =>
    allPins(node).flatMap(({ links }) => links.map((far) => far.node));
  for (const edge of edges)
    if (!keys.has(edge)) for (const node of postOrder([edge], neighbours)) keys.set(node, edgeKey(edge));
  const groups = new Map<string | undefined, UnrealNode[]>(nodes.map((node) => [keys.get(node), []]));
  for (const node of nodes) groups.get(keys.get(node))?.push(node);
  const home = groups.has(undefined) ? undefined : edgeKey(edges[0]);
  return new Map(
    Array.from(groups, ([key, own]) => [key, { name: graph.name, nodes: own, comments: key === home ? comments : [] }]),
  );
}

/** Those that a function's entry lists, and any others that its nodes use. */
function localsOf({ nodes }: UnrealGraph, inputs: readonly Named[], { types }: Translation): Declaration[] {
  const locals = new NameMap<Declaration>();
  for (const node of nodes) {
    const used = localOf(node);
    if (used && !locals.has(used.name))
      locals.add({ name: used.name, type: typeName(types.declarable(used.pin.type)) });
    for (const fields of listed(node.properties, 'LocalVariables').map(fieldsIn)) {
      const written = { type: readType(fieldsIn(fields.get('VarType'))), literal: unquote(fields.get('DefaultValue')) };
      const type = types.declarable(written.type);
      const literal = written.literal === '' ? undefined : literalOf(written, type, types);
      const name = memberName(unquote(fields.get('VarName')));
      locals.add({ name, type: typeName(type), default: literal instanceof Fault ? undefined : literal });
    }
  }
  for (const { name } of inputs) locals.delete(name);
  return [...locals];
}

function functionParameters(
  entry: UnrealNode | undefined,
  results: readonly UnrealNode[],
  { types }: Translation,
): Parameters {
  const inputs = entry ? dataPins(entry, 'outputs') : [];
  const outputs = new Map(results.flatMap((result) => dataPins(result, 'inputs')).map((pin) => [pin.name, pin]));
  return {
    inputs: declarationsOf(inputs, types).map((each, index) => ({
      ...each,
      byReference: inputs[index].type.isChangeable || undefined,
    })),
    outputs: declarationsOf([...outputs.values()], types),
    pure: (numberIn(entry?.properties.get('ExtraFlags')) & IS_PURE) !== 0 || undefined,
  };
}

export class GraphPlanner {
  readonly plans: GraphPlan[] = [];

  /** `defined` is told the macro that each collapsed graph becomes. */
  constructor(
    private readonly translation: Translation,
    private readonly asset: EditableAsset,
    private readonly defined: Map<UnrealNode, string>,
  ) {}

  /** A library that is being imported has no `host`. */
  plan(selection: UnrealGraph, host: GraphDocument | undefined): void {
    for (const [key, graph] of groupsOf(selection)) {
      if (key === undefined)
        this.#planHost(graph, host ?? emptyFunction(graph.name ?? UNNAMED, { inputs: [], outputs: [] }));
      else if (key === TUNNEL) this.#planMacro(graph);
      else this.#planFunction(graph);
    }
    // The list grows as collapsed graphs are found in it.
    for (const { graph } of this.plans)
      for (const node of graph.nodes) if (node.inner) this.defined.set(node, this.#planMacro(node.inner));
  }

  /** Adds to a graph that is there, or makes it. */
  #join(graph: UnrealGraph, starter: GraphDocument, inputs: readonly Named[], isHost?: boolean): void {
    const { self, members } = this.translation;
    const before = findNamed(graphsOf(this.asset), starter.name) ?? starter;
    const known = [...inputs, ...before.inputs, ...before.locals];
    const added = before.kind === 'function' || before.kind === 'macro' ? localsOf(graph, known, this.translation) : [];
    members.change(self, (asset) => {
      const [graphs, after] = [graphsIn(asset), castDraft({ ...before, locals: [...before.locals, ...added] })];
      const index = graphs.findIndex(({ name }) => name === before.name);
      if (index < 0) graphs.push(after);
      else if (added.length > 0) graphs[index] = after;
    });
    this.plans.push({ name: before.name, graph, locals: new NameMap([...known, ...added]), isHost });
  }

  #planHost(graph: UnrealGraph, host: GraphDocument): void {
    const isEventGraph = ({ kind = 'event' }: GraphDocument): boolean => kind === 'event';
    const needsEventGraph = this.asset.kind !== 'library' && !isEventGraph(host) && graph.nodes.some(startsChain);
    const home = needsEventGraph ? (graphsOf(this.asset).find(isEventGraph) ?? newGraph(EVENT_GRAPH)) : host;
    this.#join(graph, home, this.translation.self.functions.get(home.name)?.inputs ?? [], home === host);
  }

  #planFunction(graph: UnrealGraph): void {
    const { self, types, members } = this.translation;
    const entry = graph.nodes.find(({ kind }) => kind === ENTRY);
    const results = graph.nodes.filter(({ kind }) => kind === RESULT);
    const { name: wanted, owner: written } = referenceOf(entry ?? results[0]);
    const parameters = functionParameters(entry, results, this.translation);
    const owner = written?.origin === 'engine' ? undefined : types.classAt(written);
    const inherited =
      (written?.origin === 'engine' || wanted === 'UserConstructionScript'
        ? nativeMember(self, 'functions', entry ?? results[0])?.item.name
        : undefined) ??
      (owner && owner !== self && members.isOpen(owner) && self.isA(owner.name)
        ? members.function(owner, wanted, parameters)
        : inheritedFunction(self, wanted, types.catalog)?.name);
    if (inherited) {
      this.#join(
        graph,
        emptyFunction(inherited, { inputs: [], outputs: [] }),
        self.functions.get(inherited)?.inputs ?? parameters.inputs,
      );
      return;
    }
    const locals = localsOf(graph, parameters.inputs, this.translation);
    const starter = emptyFunction('', { ...parameters, outputs: [] });
    const name = members.define(self, 'function', wanted || graph.name || UNNAMED, {
      ...starter,
      ...parameters,
      locals,
    });
    this.plans.push({ name, graph, locals: new NameMap([...parameters.inputs, ...locals]) });
  }

  #planMacro(graph: UnrealGraph): string {
    const { self, types, members } = this.translation;
    const edge = (isEntry: boolean): UnrealPin[] => {
      const tunnel = graph.nodes.find((node) => node.kind === TUNNEL && isEntryTunnel(node) === isEntry);
      return tunnel ? shownPins(tunnel) : [];
    };
    const [inputs, outputs] = [edge(true), edge(false)].map((pins) => declarationsOf(pins, types));
    const locals = localsOf(graph, inputs, this.translation);
    const name = members.define(
      self,
      'macro',
      graph.name ?? 'PastedMacro',
      newGraph('', { kind: 'macro', inputs, outputs, locals }),
    );
    this.plans.push({ name, graph, locals: new NameMap(locals) });
    return name;
  }
}
