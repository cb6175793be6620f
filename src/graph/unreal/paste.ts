// Pasting Unreal's clipboard text into a graph.

import { findAsset } from '../edits/project-state.js';
import type { Transaction } from '../edits/transaction.js';
import { sameName } from '../names.js';
import type { Catalog } from '../signatures/catalog.js';
import { WELL_KNOWN } from '../signatures/class-signature.js';
import { declareTypes, keepNeeded } from './assuming/declare-types.js';
import { assumeReplication } from './assuming/replication.js';
import type { TypeNames } from './assuming/type-map.js';
import { openCollapsedGraphs } from './collapsed-graphs.js';
import { isDisabled } from './forms/form-of.js';
import { placeholderTitle } from './forms/placeholder.js';
import type { Finding, UnrealReport } from './report.js';
import { assetPath, enginePath, type ObjectPath } from './text/paths.js';
import { readSelection } from './text/read-selection.js';
import { allNodes, KNOT, type Selection, type UnrealNode } from './text/selection.js';
import { type Addition, type Destination, type Translated, translate } from './translate.js';

export interface UnrealPaste {
  readonly report: UnrealReport;
  readonly additions: readonly Addition[];
}

/** Each may bring to light errors that others hid. Whatever is left after these is shown as any problem is. */
const ROUNDS = 6;

/** What the wiring and the checks find in one round. */
class Findings {
  readonly partly = new Set<UnrealNode>();
  readonly notes: [UnrealNode, string][] = [];

  /** It outlasts the round. */
  constructor(readonly refused: Map<UnrealNode, string>) {}

  refuse(node: UnrealNode, why: string): void {
    if (!this.refused.has(node) && node.kind !== KNOT) this.refused.set(node, why);
  }

  lacks(node: UnrealNode, what: string): void {
    this.partly.add(node);
    this.note(node, `A placeholder stands for ${what}.`);
  }

  note(node: UnrealNode, text: string): void {
    this.notes.push([node, text]);
  }
}

function refuseErrors(transaction: Transaction, { additions }: Translated, findings: Findings): void {
  const { path } = transaction.asset(additions[0].asset);
  const byGraph = new Map(additions.map(({ graph, origins }) => [graph, origins]));
  for (const { kind, file, graph = '', node = '', text } of transaction.survey.problems) {
    const origin = kind === 'error' && file === path ? byGraph.get(graph)?.get(node) : undefined;
    if (origin) findings.refuse(origin, text);
  }
}

function reportOn(counted: readonly UnrealNode[], translated: Translated, findings: Findings): UnrealReport {
  const { addresses, assumed } = translated;
  const about = (node: UnrealNode, text: string): Finding => ({
    text: `${placeholderTitle(node)}: ${text}`,
    at: addresses.get(node),
  });
  const unsupported = counted.filter((node) => translated.unsupported.has(node) || findings.partly.has(node));
  return {
    nodes: counted.length,
    supported: counted.length - unsupported.length,
    unsupported: unsupported.map((node) => ({ text: placeholderTitle(node), at: addresses.get(node) })),
    assumed,
    notes: [
      ...translated.notes,
      ...counted.filter(isDisabled).map((node) => about(node, 'It was switched off in Unreal.')),
      ...Array.from(findings.refused, ([node, why]) => about(node, `Our node does not fit here. ${why}`)),
      ...findings.notes.map(([node, text]) => about(node, text)),
    ],
  };
}

/** Into a project that has all the selection's types. A node that the checks find fault with is tried again as a placeholder. */
export function pasteSelection(
  transaction: Transaction,
  destination: Destination,
  read: Selection,
  names: TypeNames,
  earlier: Catalog = transaction.survey.catalog,
): UnrealPaste {
  const counted = allNodes(read).filter(({ kind }) => kind !== KNOT);
  const selection = openCollapsedGraphs(read);
  const before = transaction.project;
  const owner = transaction.survey.classOf(destination.asset);
  const refused = new Map<UnrealNode, string>();
  for (let round = 1; ; round++) {
    const [findings, known] = [new Findings(refused), refused.size];
    const translated = translate(transaction, destination, selection, names, findings, earlier);
    // A node without pins has no wires either, which the checks would blame on its neighbours.
    if (refused.size === known) refuseErrors(transaction, translated, findings);
    if (refused.size === known || round === ROUNDS) {
      const assumed = [...translated.assumed, ...assumeReplication(transaction, destination.asset, owner)];
      return { report: reportOn(counted, { ...translated, assumed }, findings), additions: translated.additions };
    }
    transaction.replace(before);
  }
}

/** The class that the text's own becomes. That keeps its name only if the project has no other by it. */
function selfFor({ project }: Transaction, asset: string, { owner, isFromLevel }: Selection): ObjectPath {
  const { kind } = findAsset(project, asset) ?? {};
  if (kind !== 'blueprint') return enginePath(kind === 'level' ? WELL_KNOWN.levelScript : WELL_KNOWN.object);
  return owner && !isFromLevel && (sameName(owner.name, asset) || !findAsset(project, owner.name))
    ? owner
    : assetPath(asset);
}

export function pasteUnreal(
  transaction: Transaction,
  { asset, graph }: Destination,
  text: string,
  at?: Destination['at'],
): UnrealPaste {
  const selection = readSelection(text);
  const { catalog } = transaction.survey;
  const declared = declareTypes(transaction, [{ selection, self: selfFor(transaction, asset, selection), asset }]);
  const { report, additions } = pasteSelection(
    transaction,
    { asset, graph: transaction.graph({ asset, graph }).name, at },
    selection,
    declared,
    catalog,
  );
  const assumed = [...declared.changed, ...keepNeeded(transaction, declared.made, []), ...report.assumed];
  return { report: { ...report, assumed }, additions };
}
