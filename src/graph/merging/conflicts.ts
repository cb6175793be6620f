// The conflicts that a merge has left in a document: saying what they are, and settling them.
import type { ReadDocument } from '../documents/document-text.js';
import type { ConflictDocument, FileDocument } from '../documents/documents.js';
import { type AssetKind, assetFormats, settingsFormat } from '../documents/formats.js';
import type { Schema } from '../documents/schema.js';
import type { Json } from '../json/json.js';
import { nameKey, quote } from '../names.js';
import type { Problem, Spot } from '../problems.js';
import { isWireField, rewired } from './stored-wires.js';
import { documentOf, entriesOf, Locus, type Part, treeOf, withPart } from './trees.js';
import { labelsOf, placeWords, valueWords } from './words.js';

export type Side = 'ours' | 'theirs';

function disagreement(locus: Locus, { ours, theirs, was, consequences }: ConflictDocument, tree: Part): string {
  const place = placeWords(locus, [tree]);
  if (was !== undefined)
    return `both sides renamed ${quote(was)}. Ours made it ${place}, and theirs calls it ${quote(consequences[0]?.path.at(-1) ?? '')}`;
  const said = (side: Side, whole: Part): string => {
    const parts = consequences.filter((each) => each.side === side && each.value !== undefined);
    const words = parts.map(({ path, value }) => `${valueWords(value)} for ${quote(path.at(-1) ?? '')}`);
    return [...(whole === undefined && words.length > 0 ? [] : [valueWords(whole)]), ...words].join(', ');
  };
  if (locus.isThing(ours ?? theirs) && (ours === undefined || theirs === undefined))
    return ours === undefined
      ? `our side deleted ${place}, and their side changed it`
      : `their side deleted ${place}, and our side changed it`;
  const has = isWireField(locus.itemOf) ? 'wires it to' : 'has';
  return `both sides changed ${place}. Ours ${has} ${said('ours', ours)}, and theirs ${has} ${said('theirs', theirs)}`;
}

/** An error for each, in their order. A project does not play until they are settled. */
export function conflictProblems<T extends FileDocument>(
  schema: Schema<T>,
  document: T | undefined,
  spot: Spot,
): Problem[] {
  if (!document?.conflicts?.length) return [];
  const tree = treeOf(schema, document);
  const advice = spot.source.isEdited ? 'Keep one side.' : "Keep one side in the editor's Problems.";
  return document.conflicts.map((conflict) => {
    const locus = new Locus(schema.shape).along(conflict.path);
    const text = `A merge left a conflict: ${disagreement(locus, conflict, tree)}. ${advice}`;
    return {
      kind: 'error',
      text,
      ...spot
        .at(...conflict.path)
        .labelled(labelsOf(locus))
        .place(),
    };
  });
}

export const formatOf = (kind: AssetKind | undefined): Schema<FileDocument> =>
  (kind ? assetFormats[kind] : settingsFormat) as Schema<unknown> as Schema<FileDocument>;

/** Of an asset, or of the settings. */
export const conflictsIn = ({
  kind,
  document,
  spot,
}: ReadDocument<FileDocument> & { readonly kind?: AssetKind }): Problem[] =>
  conflictProblems(formatOf(kind), document, spot);

/** What referred to a node goes with it. */
function withoutTraces(tree: Part, node: Locus): Part {
  const nodes = node.parent as Locus;
  const unwired = Array.from(
    entriesOf(nodes.in(tree)),
    ([id, each]) => [id, rewired(each, ({ to, far }) => (far === nameKey(node.key) ? undefined : to))] as const,
  );
  const place = (nodes.parent as Locus).along(['layout', node.key]);
  return withPart(withPart(tree, nodes, new Map(unwired)), place, undefined);
}

/** Whether all that holds a place is still there. It may have been deleted or renamed since the merge. */
function stillStands({ parent }: Locus, tree: Part): boolean {
  if (!parent) return true;
  return (parent.in(tree) !== undefined || !parent.isThing(undefined)) && stillStands(parent, tree);
}

/** The document with one side of a conflict in its place, and without that conflict. */
export function settle<T extends FileDocument>(
  schema: Schema<T>,
  document: T,
  conflict: ConflictDocument,
  side: Side,
): T {
  const top = new Locus(schema.shape);
  const [locus, chosen] = [top.along(conflict.path), conflict[side]];
  const others = document.conflicts?.filter((each) => each !== conflict) ?? [];
  let tree: Part = treeOf(schema, document);
  const put = (at: Locus, part: Part): void => {
    if (stillStands(at, tree)) tree = withPart(tree, at, part);
  };
  // What was kept against a deletion is in its place already, with any edits made since.
  const isInPlace =
    chosen !== undefined &&
    (conflict.ours === undefined || conflict.theirs === undefined) &&
    locus.in(tree) !== undefined;
  if (!isInPlace || !locus.isThing(chosen)) put(locus, chosen);
  for (const each of conflict.consequences) if (each.side === side) put(top.along(each.path), each.value);
  if (chosen === undefined && locus.itemOf === 'nodes' && stillStands(locus, tree)) tree = withoutTraces(tree, locus);
  const settled = documentOf(schema, tree as Json) ?? document;
  return { ...settled, conflicts: others.length > 0 ? others : undefined };
}
