import type { NodeDocument, RunOn } from '../../documents/documents.js';
import type { Variable } from '../../signatures/class-signature.js';
import type { NodeKind } from '../../signatures/node-editing.js';
import { isPure, labelOf, type NodeShape, type NodeSignature, spaced } from '../../signatures/node-signature.js';
import type { GraphSurvey } from '../survey.js';
import { signatureOf } from './shown-shape.js';

export interface NodeLook {
  readonly title: string;
  /** Such as `Target is Actor`. */
  readonly subtitle?: string;
  readonly symbol?: string;
  readonly kind: NodeKind;
  readonly isLatent: boolean;
  /** How it has to do with other machines, if it has: `Replicated`, or where a remote event runs. */
  readonly network?: string;
  readonly doc: string;
}

export const RUN_ON_TITLES: Readonly<Record<RunOn, string>> = {
  server: 'Run on Server',
  owner: 'Run on Owning Client',
  all: 'Multicast',
};

/** Undefined for a variable that is not replicated. */
export function replicationTitle({
  replicated,
  repNotify,
}: Pick<Variable, 'replicated' | 'repNotify'>): string | undefined {
  if (!replicated) return undefined;
  return repNotify === undefined ? 'Replicated' : 'RepNotify';
}

export function titleFor(signature: NodeSignature, of: string | undefined): string {
  if (of === undefined) return labelOf(signature);
  const dot = of.indexOf('.');
  const name = of.slice(dot + 1);
  if (signature.title) return signature.title(name, dot < 0 ? undefined : of.slice(0, dot));
  // An `of` that may be left out only names a type, which the pins show.
  return signature.of?.optional ? labelOf(signature) : `${labelOf(signature)} ${spaced(name)}`;
}

export function kindOf({ look, edge, category }: NodeSignature, shape: NodeShape): NodeKind {
  if (look) return look;
  if (edge) return 'entry';
  if (isPure(shape)) return 'pure';
  if (!shape.execInputs?.length) return 'event';
  return category === 'Flow' ? 'flow' : 'call';
}

/** A node's header. */
export function lookOf(survey: GraphSurvey, node: NodeDocument): NodeLook {
  const signature = signatureOf(survey, node);
  if (!signature) {
    const title = [spaced(node.type), node.of].filter(Boolean).join(' ');
    return { title, subtitle: 'Unknown node', kind: 'unknown', isLatent: false, doc: '' };
  }
  const shape = survey.nodeNamed(node.name)?.shape;
  const kind = kindOf(signature, shape ?? signature.outline);
  const target = kind === 'variable' ? undefined : shape?.inputs?.find(({ unwired }) => unwired === 'self')?.type;
  const runOn = shape?.runOn ?? shape?.starts?.runOn;
  const place = runOn && RUN_ON_TITLES[runOn];
  const notifies = shape?.replicated?.repNotify !== undefined && shape.runsGraphs;
  const remarks = [
    signature.declaresEvent ? labelOf(signature) : target?.kind === 'object' && `Target is ${target.className}`,
    place,
    notifies && 'Set w/ Notify',
  ];
  return {
    title: signature.edge === 'entry' ? spaced(survey.scope.graph) : titleFor(signature, node.of),
    subtitle: remarks.filter(Boolean).join(' · ') || undefined,
    symbol: signature.symbol,
    kind,
    isLatent: (shape ?? signature.outline).latent ?? false,
    network: place ?? (shape?.replicated && replicationTitle(shape.replicated)),
    doc: signature.doc,
  };
}
