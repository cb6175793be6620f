import type { GraphDocument } from '../documents/documents.js';
import { quote, sameName } from '../names.js';
import { Fault, type Problems, type Spot } from '../problems.js';
import { WELL_KNOWN } from '../signatures/class-signature.js';
import { type GraphScope, isPure } from '../signatures/node-signature.js';
import { postOrder } from './depth-first.js';
import { blame, DraftGraph, type DraftNode, mentionOf, titleOf } from './draft-graph.js';
import { expandMacros } from './expand-macros.js';
import { resolveTypes } from './resolve-types.js';
import { resolveWires } from './resolve-wires.js';
import { reviseGraph, type Workload } from './revise-graph.js';
import { originOf, type TypedGraph, type TypedNode, wiresInto } from './typed-graph.js';

/** The rules on where a node may stand. */
function checkPlacement(draft: DraftNode, { shape, document }: TypedNode, scope: GraphScope): void {
  const { macro } = draft.scope;
  const usedAt = macro?.uses?.[0];
  const title = macro ? `a macro with ${titleOf(document)} in it` : titleOf(document);
  const inFunction = scope.function?.signature.name;
  if (
    inFunction !== undefined &&
    sameName(inFunction, WELL_KNOWN.constructionScript) &&
    (shape.latent || shape.needsPlay)
  ) {
    blame(
      draft,
      `A Construction Script cannot hold ${title}, since it also runs while editing. Move it to BeginPlay.`,
      usedAt,
    );
  } else if (inFunction !== undefined && shape.latent) {
    blame(
      draft,
      `A function cannot wait, so it cannot hold ${title}. Move it to an event graph, under a custom event.`,
      usedAt,
    );
  }
  for (const { name, type, unwired } of shape.inputs ?? []) {
    if (unwired !== 'self' || type.kind !== 'object' || scope.self.isA(type.className)) continue;
    if (document.from.some((wire) => sameName(wire.name, name))) continue;
    blame(draft, `${title} needs a wire into ${quote(name)}, since this Blueprint is not a ${type.className} itself.`);
  }
}

/** A variable that Set cannot change must not be changed through a wire either. */
function checkChanges(draft: DraftNode, node: TypedNode): void {
  const changed =
    node.shape.inputs?.filter(({ name, byReference }) => byReference || name === node.shape.changes) ?? [];
  for (const wire of wiresInto(node, changed)) {
    const { readOnly, gives } = originOf(wire)?.node.shape ?? {};
    if (readOnly)
      blame(draft, `A graph can read ${gives}, but not change it. Copy it to a variable of your own first.`);
  }
}

/** Nodes whose pins are unknown count as pure: whatever reads one cannot be compiled, so it has to be an error. */
const runsWhenRead = ({ typed }: DraftNode): boolean => !typed || isPure(typed.shape);

function checkPureCycles(graph: DraftGraph, nodes: readonly DraftNode[]): void {
  const isTypedAndPure = (node: DraftNode): boolean => node.typed !== undefined && runsWhenRead(node);
  postOrder(
    nodes.filter(isTypedAndPure),
    (node) => node.feeders.filter(isTypedAndPure),
    (node, feeder) => {
      graph.hasCycle = true;
      blame(
        node,
        `The wire from ${quote(feeder.name)} closes a cycle of pure nodes, so none can go first. Break it with a variable.`,
      );
    },
  );
}

/** Where things start. An event whose pins are unknown still counts, so that its problem is an error. */
function findRoots(graph: DraftGraph): DraftNode[] {
  return graph.all.filter(({ typed, signature, document }) => {
    if (typed?.shape.plays) return document.next.length > 0;
    if (typed) return typed.shape.starts !== undefined && !(typed.shape.idle && document.next.length === 0);
    const { execInputs = [], execOutputs = [] } = signature?.outline ?? {};
    return execInputs.length === 0 && execOutputs.length > 0;
  });
}

function checkNodes(graph: DraftGraph, { unshaped, unwired }: Workload): DraftGraph {
  const { scope } = graph;
  resolveTypes(graph, unshaped);
  for (const node of unwired) {
    node.media = scope.catalog.withholdingMedia(() => resolveWires(node, graph));
    if (node.typed) checkPlacement(node, node.typed, scope);
  }
  for (const node of unwired) {
    const fault = node.typed && node.signature?.check?.(node.typed);
    if (fault) blame(node, fault);
    if (node.typed) checkChanges(node, node.typed);
  }
  checkPureCycles(graph, unshaped);
  return graph;
}

/** Goes on from an earlier check where that gives the same results as starting afresh. */
function checkedDraft(
  document: GraphDocument,
  scope: GraphScope,
  spot: Spot,
  earlier?: DraftGraph,
): DraftGraph | Fault {
  const workload = earlier && reviseGraph(earlier, document.nodes);
  if (workload && !checkNodes(earlier, workload).dependsOnOrder) return earlier;
  const expanded = expandMacros(document, scope, spot);
  if (expanded instanceof Fault) return expanded;
  const graph = new DraftGraph(document.nodes, expanded, scope);
  return checkNodes(graph, { unshaped: graph.all, unwired: graph.all });
}

/** Reports a node's problems, now that it is known what is reached. */
function report(node: DraftNode, reached: ReadonlySet<DraftNode>, { catalog }: GraphScope, problems: Problems): void {
  const isReached = reached.has(node);
  const { media = [] } = node;
  for (const { kind, text, spot } of node.problems) problems.add(isReached ? kind : 'warning', spot ?? node.spot, text);
  if (!isReached) {
    // A file that is missing is reported as it loads. A node that nothing reaches loads none, so it is blamed here.
    for (const { name, kind, missedAt } of media)
      if (missedAt)
        problems.warning(node.spot, `There is no ${kind} ${quote(name)}. ${catalog.mediaAdvice(name, kind)}`);
    return;
  }
  catalog.noteMedia(media);
  if (node.feeders.every((feeder) => reached.has(feeder))) return;
  for (const feeder of new Set(node.feeders.filter((each) => !reached.has(each)))) {
    problems.warning(
      node.spot,
      `This reads from ${mentionOf(feeder)}, which never runs, so the value stays zero. Wire its exec pin.`,
    );
  }
}

const isSound = ({ typed, problems }: DraftNode): boolean =>
  typed !== undefined && problems.every(({ kind }) => kind !== 'error');

export interface RevisableGraph extends TypedGraph {
  /** What the next check of this graph, in the same scope, can go on from. That changes the wires of `nodes`. */
  readonly draft?: DraftGraph;
}

/** Checks one graph and gives it types. Problems of nodes that no event reaches are only warnings. */
export function checkGraph(
  document: GraphDocument,
  scope: GraphScope,
  spot: Spot,
  problems: Problems,
  earlier?: DraftGraph,
): RevisableGraph {
  const { name } = document;
  const graph = checkedDraft(document, scope, spot, earlier);
  if (graph instanceof Fault) {
    problems.error(spot, graph.text);
    return { name, scope, spot, nodes: [], entries: [], nodeNamed: () => undefined, sound: false };
  }

  const roots = findRoots(graph);
  const order = postOrder(roots, ({ followers, feeders }) =>
    feeders.length === 0 ? followers : followers.concat(feeders.filter(runsWhenRead)),
  );
  const reached = new Set(order);
  for (const { pinOf } of order) {
    const owner = pinOf !== undefined && graph.nodes.get(pinOf);
    if (owner) reached.add(owner);
  }
  const typed: (TypedNode | undefined)[] = [];
  for (const node of graph.all) {
    report(node, reached, scope, problems);
    typed[node.index] = node.typed;
  }
  return {
    name,
    scope,
    spot,
    nodes: order
      .map((node) => node.typed)
      .filter((node) => node !== undefined)
      .reverse(),
    entries: roots.flatMap((root) => (root.typed?.shape.starts ? root.typed : [])),
    nodeNamed: (id) => typed[graph.nodes.get(id)?.index ?? -1],
    sound: [...reached].every(isSound),
    draft: graph,
  };
}
