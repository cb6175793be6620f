// Places in a document, and changes to it, in plain words.
import { printJson } from '../json/print-json.js';
import { quote } from '../names.js';
import type { Place } from '../problems.js';
import { spaced } from '../signatures/node-signature.js';
import type { Change } from './changes.js';
import { isWireField } from './stored-wires.js';
import { entriesOf, type Locus, type Part } from './trees.js';

const LONGEST_VALUE = 160;

/** What an item of a field is called, where that is not just the field's singular. */
const ITEMS = new Map([
  ['next', 'wire from'],
  ['from', 'wire into'],
  ['axes', 'axis'],
  ['axisKeys', 'key'],
  ['sets', 'input set'],
  ['worldSettings', 'world setting'],
  ['', 'key'],
]);

const FIELDS = new Map([
  ['of', 'subject'],
  ['doc', 'description'],
  ['count', 'number of pins'],
  ['attachTo', 'attachment'],
  ['blueprint', 'level blueprint'],
]);

/** Such as `Event BeginPlay`. */
export function kindOfNode(node: Part): string {
  const [type = '', of = ''] = ['type', 'of'].map((key) => entriesOf(node).get(key));
  return quote(`${spaced(String(type))} ${of}`.trim()).slice(1, -1);
}

/** Undefined for a step that goes without saying, such as `nodes` on the way to a node. */
function stepWords(locus: Locus, isLast: boolean, trees: readonly Part[]): string | undefined {
  const { itemOf, field, key, shape } = locus;
  if (itemOf !== undefined) {
    const kind = itemOf === 'nodes' ? kindOfNode(trees.map((tree) => locus.in(tree)).find(Boolean)) : '';
    return `the ${ITEMS.get(itemOf) ?? itemOf.replace(/s$/, '')} ${quote(key)}${kind && ` (${kind})`}`;
  }
  if (!isLast && (shape.kind === 'collection' || field === 'blueprint')) return undefined;
  if (field) return `the ${FIELDS.get(field) ?? spaced(field).toLowerCase()}`;
  return /^[a-z]+$/.test(key) ? `the ${key}` : quote(key);
}

/** Such as `the value "Duration" of the node "wait" (Delay) in the graph "EventGraph"`. Nodes are looked up in `trees`. */
export function placeWords(locus: Locus, trees: readonly Part[]): string {
  let words = '';
  for (let step = locus; step.parent; step = step.parent) {
    const said = stepWords(step, step === locus, trees);
    if (said) words += words ? ` ${step.itemOf === 'graphs' && locus.parent !== step ? 'in' : 'of'} ${said}` : said;
  }
  return words || 'the file';
}

export function valueWords(part: Part): string {
  const text = part === undefined ? 'nothing' : printJson(part);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** The graph, the node and the actor that a place is in. */
export function labelsOf(locus: Locus): Place {
  const outer = locus.parent ? labelsOf(locus.parent) : {};
  if (locus.itemOf === 'graphs') return { graph: locus.key };
  if (locus.itemOf === 'actors') return { actor: locus.key };
  return locus.itemOf === 'nodes' || locus.itemOf === 'layout' ? { ...outer, node: locus.key } : outer;
}

export function changeWords({ kind, locus, before, after }: Change, trees: readonly Part[]): string {
  const place = placeWords(locus, trees);
  const [old, now] = [before, after].map(valueWords);
  if (kind === 'added') return `Added ${place}.`;
  if (kind === 'removed') return `Deleted ${place}.`;
  if (kind === 'renamed') return `Renamed ${old}, which is now ${place}.`;
  if (kind === 'reordered') return `Changed the order of ${place}.`;
  if (isWireField(locus.itemOf)) {
    if (after === undefined) return `Broke ${place}, whose other end was ${old}.`;
    return before === undefined
      ? `Added ${place}, with ${now} at its other end.`
      : `Moved the other end of ${place} from ${old} to ${now}.`;
  }
  if (after === undefined) return `Cleared ${place}, which was ${old}.`;
  return before === undefined ? `Set ${place} to ${now}.` : `Changed ${place} from ${old} to ${now}.`;
}
