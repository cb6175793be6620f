// Puts the nodes and comments of one graph where they stood in Unreal, before they have wires.
import { color, hexOf } from '../../math/color.js';
import type { CommentDocument, NodeDocument } from '../documents/documents.js';
import type { Point } from '../edits/nodes/geometry.js';
import type { Sheet } from '../edits/nodes/sheet.js';
import { sameName } from '../names.js';
import { CORE_NODES } from '../signatures/node-editing.js';
import { EXEC, THEN } from '../signatures/node-signature.js';
import { NODE_ROOM } from './collapsed-graphs.js';
import { ABSORBED, type Form } from './forms/form.js';
import { propertyOf } from './text/references.js';
import type { UnrealComment, UnrealGraph, UnrealNode } from './text/selection.js';
import { fieldsIn, numberIn } from './text/syntax.js';
import type { Placed } from './wiring/graph-wiring.js';

/** A node that the graph had already, and whose chain has to run as well as the pasted one. */
export interface Twin {
  readonly id: string;
  readonly chain: string;
  /** Where the pasted one stood. */
  readonly at: Point;
}

export interface Placing {
  readonly placed: Map<UnrealNode, Placed>;
  readonly twins: readonly Twin[];
}

const isUnique = ({ type }: Form['node']): boolean => type === 'Event' || type === CORE_NODES.entry;

const isTwin = (node: NodeDocument, { type, of = '' }: Form['node']): boolean =>
  node.type === type && sameName(node.of ?? '', of);

/** An event that the graph answers already stays the one node that it is. */
export function placeNodes(
  sheet: Sheet,
  forms: ReadonlyMap<UnrealNode, Form>,
  { nodes }: UnrealGraph,
  offset: Point,
): Placing {
  const [placed, twins] = [new Map<UnrealNode, Placed>(), [] as Twin[]];
  const unclaimed = new Set(sheet.graph.nodes.filter(isUnique));
  for (const node of nodes) {
    const form = forms.get(node) ?? ABSORBED;
    if (form === ABSORBED) continue;
    const at = { x: node.x + offset.x, y: node.y + offset.y };
    const twin = isUnique(form.node) ? [...unclaimed].find((each) => isTwin(each, form.node)) : undefined;
    placed.set(node, { node, form, id: twin?.name ?? sheet.add(form.node, at) });
    if (!twin) continue;
    unclaimed.delete(twin);
    if (twin.next.length === 0) sheet.place(twin.name, at);
    else twins.push({ id: twin.name, chain: twin.next[0].value, at });
  }
  return { placed, twins };
}

/** Once the pasted chain is wired, a Sequence runs the earlier one and then that. */
export function joinTwin(sheet: Sheet, { id, chain, at }: Twin): string | undefined {
  const pasted = sheet.node(id).next[0]?.value;
  if (pasted === undefined || pasted === chain) return undefined;
  const next = [chain, pasted].map((value, index) => ({ name: `${THEN}${index}`, value }));
  const sequence = sheet.add({ type: 'Sequence', next }, at);
  sheet.link({
    kind: 'exec',
    from: { node: id, pin: THEN, side: 'output' },
    to: { node: sequence, pin: EXEC, side: 'input' },
  });
  return sequence;
}

function colorOf(literal: string | undefined): string | undefined {
  const fields = fieldsIn(literal);
  const [r, g, b] = [...'RGB'].map((key) => numberIn(fields.get(key)));
  return fields.size > 0
    ? `#${hexOf(color(r, g, b, 1))
        .slice(0, 6)
        .toLowerCase()}`
    : undefined;
}

/** The remark on a node becomes a box around it. */
function remarkOn(node: UnrealNode): UnrealComment[] {
  const [text, { width, height, margin }] = [propertyOf(node, 'NodeComment'), NODE_ROOM];
  if (text === '' || text.startsWith('This node is disabled')) return [];
  return [{ text, x: node.x - margin / 3, y: node.y - margin, width, height: height + margin }];
}

export const commentsOf = ({ nodes, comments }: UnrealGraph, offset: Point): CommentDocument[] =>
  [...comments, ...nodes.flatMap(remarkOn)].map(({ text, x, y, width, height, color: written }, index) => ({
    name: `comment${index + 1}`,
    text,
    position: [x + offset.x, y + offset.y],
    size: [Math.abs(width), Math.abs(height)],
    color: colorOf(written),
  }));
