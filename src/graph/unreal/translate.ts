// Turns a selection into nodes of a project that has all its types.
import { addComments } from '../edits/nodes/comment-edits.js';
import { type Point, snap } from '../edits/nodes/geometry.js';
import { type NodeAddress, uniqueNodes } from '../edits/nodes/placement.js';
import { editSheets } from '../edits/nodes/sheet.js';
import { type GraphAddress, graphsOf } from '../edits/project-state.js';
import type { Transaction } from '../edits/transaction.js';
import { findNamed, NameMap } from '../names.js';
import { Refusal } from '../problems.js';
import type { Catalog } from '../signatures/catalog.js';
import { WELL_KNOWN } from '../signatures/class-signature.js';
import { Members } from './assuming/members.js';
import { dropHidingFunctions } from './assuming/stand-ins.js';
import { Surroundings } from './assuming/surroundings.js';
import { TypeMap, type TypeNames } from './assuming/type-map.js';
import { boundsOf } from './collapsed-graphs.js';
import type { Form, Translation } from './forms/form.js';
import { formOf, isDisabled } from './forms/form-of.js';
import { placeholderForm } from './forms/placeholder.js';
import { defineTimeline } from './forms/timelines.js';
import { Usage } from './forms/usage.js';
import { type GraphPlan, GraphPlanner } from './graph-plans.js';
import { nodeCounterparts } from './matching/counterparts.js';
import { commentsOf, joinTwin, placeNodes } from './placing.js';
import type { Finding } from './report.js';
import { referenceOf } from './text/references.js';
import type { Selection, UnrealNode } from './text/selection.js';
import { DataWires } from './wiring/data-wires.js';
import { ExecWires } from './wiring/exec-wires.js';
import { GraphWiring, type Verdicts } from './wiring/graph-wiring.js';

export interface Destination extends GraphAddress {
  /** Of the top left corner. The nodes keep their own places if absent. */
  readonly at?: Point;
}

/** What was added to one graph. */
export interface Addition extends GraphAddress {
  /** The node of Unreal's that each of ours is there for, by its id. */
  readonly origins: ReadonlyMap<string, UnrealNode>;
  readonly comments: readonly string[];
}

export interface Translated {
  readonly additions: readonly Addition[];
  readonly addresses: ReadonlyMap<UnrealNode, NodeAddress>;
  readonly unsupported: ReadonlySet<UnrealNode>;
  readonly assumed: readonly Finding[];
  readonly notes: readonly Finding[];
}

/** These say most about a member, so they are the ones to declare it. */
const TELLING = [
  'K2Node_ComponentBoundEvent',
  'K2Node_Event',
  'K2Node_CallDelegate',
  'K2Node_AddDelegate',
  'K2Node_AssignDelegate',
  'K2Node_CallFunction',
];

const rankOf = ({ kind }: UnrealNode): number => (TELLING.includes(kind) ? TELLING.indexOf(kind) : TELLING.length);

function translationFor(
  transaction: Transaction,
  asset: string,
  selection: Selection,
  names: TypeNames,
  defined: Translation['defined'],
): Translation {
  const { survey } = transaction;
  const self = survey.classOf(asset);
  if (!self) throw new Refusal(`Nothing can be pasted until the problems of ${asset} are mended.`);
  const selfName = self.onePerLevel ? WELL_KNOWN.levelScript : self.kind === 'library' ? WELL_KNOWN.object : self.name;
  return {
    self,
    types: new TypeMap(survey.catalog, names, selfName),
    nodes: nodeCounterparts(survey.catalog),
    members: new Members(transaction),
    surroundings: new Surroundings(transaction, asset),
    usage: new Usage(selection),
    locals: new NameMap(),
    defined,
  };
}

/** Chooses a node of ours for each of Unreal's, and declares all that those name. */
function chooseForms(
  transaction: Transaction,
  destination: Destination,
  selection: Selection,
  translation: Translation,
  { defined, refused }: { defined: Map<UnrealNode, string>; refused: ReadonlyMap<UnrealNode, string> },
): { plans: readonly GraphPlan[]; forms: Map<UnrealNode, Form> } {
  const { self, members, surroundings, types } = translation;
  const planner = new GraphPlanner(translation, transaction.asset(destination.asset), defined);
  planner.plan(selection, findNamed(graphsOf(transaction.asset(destination.asset)), destination.graph));
  const nodes = planner.plans.flatMap(({ graph, locals }) => graph.nodes.map((node) => ({ node, locals })));
  const isTried = (node: UnrealNode): boolean => !refused.has(node) && !isDisabled(node);
  const unique = uniqueNodes(transaction.project, transaction.survey, destination.asset);
  for (const { node } of nodes.filter((each) => isTried(each.node) && self.kind === 'blueprint')) {
    if (node.kind === 'K2Node_CustomEvent') defined.set(node, members.define(self, 'function', referenceOf(node).name));
    if (node.kind === 'K2Node_Timeline')
      defined.set(
        node,
        defineTimeline(node, translation, (name) => unique.has(self.timelines.get(name))),
      );
  }
  const forms = new Map<UnrealNode, Form>();
  for (const { node, locals } of nodes.sort((a, b) => rankOf(a.node) - rankOf(b.node)))
    forms.set(node, (isTried(node) && formOf(node, { ...translation, locals })) || placeholderForm(node, types));
  members.flush();
  surroundings.flush();
  return { plans: planner.plans, forms };
}

function offsetOf({ graph, isHost }: GraphPlan, { at }: Destination): Point {
  const { x, y } = boundsOf(graph);
  return at && isHost ? { x: snap(at.x - x), y: snap(at.y - y) } : { x: 0, y: 0 };
}

/** The nodes that are `refused` become placeholders. `earlier` is the project's catalog before the paste. */
export function translate(
  transaction: Transaction,
  destination: Destination,
  selection: Selection,
  names: TypeNames,
  verdicts: Verdicts & { readonly refused: ReadonlyMap<UnrealNode, string> },
  earlier: Catalog,
): Translated {
  const { asset } = destination;
  const defined = new Map<UnrealNode, string>();
  const choosing = translationFor(transaction, asset, selection, names, defined);
  const { plans, forms } = chooseForms(transaction, destination, selection, choosing, {
    defined,
    refused: verdicts.refused,
  });

  // The nodes go in first, since the events among them are what others call.
  const graphs = plans.map(({ name }) => ({ asset, graph: name }));
  const offsets = plans.map((plan) => offsetOf(plan, destination));
  const placings = editSheets(transaction, graphs, (sheets) =>
    sheets.map((sheet, index) => placeNodes(sheet, forms, plans[index].graph, offsets[index])),
  );
  dropHidingFunctions(
    transaction,
    earlier,
    (holder, graph) => holder === asset && findNamed(plans, graph) !== undefined,
  );

  const translation = translationFor(transaction, asset, selection, names, defined);
  const addresses = new Map<UnrealNode, NodeAddress>();
  const wirings = editSheets(transaction, graphs, (sheets) =>
    sheets.map((sheet, index) => {
      const { placed, twins } = placings[index];
      const wiring = new GraphWiring(sheet, placed, translation, verdicts);
      const exec = new ExecWires(wiring);
      for (const [node, fitting] of wiring.fittings) {
        new DataWires(wiring, exec.remembered, node, fitting).connect();
        exec.connect(node);
      }
      for (const { node, id } of placed.values()) addresses.set(node, { ...graphs[index], node: id });
      for (const twin of twins) {
        const [sequence, node] = [joinTwin(sheet, twin), wiring.origins.get(twin.id) as UnrealNode];
        if (sequence) wiring.origins.set(sequence, node);
        if (sequence)
          verdicts.note(node, 'The graph had this already, so a Sequence runs its chain and then the pasted one.');
        wiring.origins.delete(twin.id);
      }
      return wiring;
    }),
  );
  translation.members.flush();
  translation.surroundings.flush();

  const both = [choosing, translation];
  return {
    additions: graphs.map((address, index) => ({
      ...address,
      origins: wirings[index].origins,
      comments: addComments(transaction, address, commentsOf(plans[index].graph, offsets[index])),
    })),
    addresses,
    unsupported: new Set([...forms].flatMap(([node, { isUnsupported }]) => (isUnsupported ? node : []))),
    assumed: both.flatMap(({ members, surroundings }) => [...members.assumed, ...surroundings.assumed]),
    notes: both.flatMap(({ members }) => members.notes),
  };
}
