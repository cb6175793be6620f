import { html, nothing, type TemplateResult } from 'lit';
import { Eye } from 'lucide';
import { setLiteral } from '../../../../src/graph/edits/nodes/node-edits.js';
import { pinTitle, type ShownPin } from '../../../../src/graph/edits/nodes/node-pins.js';
import { sameEnd } from '../../../../src/graph/edits/nodes/wiring.js';
import { Fault } from '../../../../src/graph/problems.js';
import { isContainer, type PinType } from '../../../../src/graph/types/pin-type.js';
import { tryReadValue, valueText } from '../../../../src/graph/types/type-table.js';
import { compactWidth, valueField } from '../../fields/value-field.js';
import { icon } from '../../ui/icon.js';
import { typeLabel } from '../../ui/type-look.js';
import type { GraphCanvas } from '../graph-canvas.js';
import type { PinFigure } from '../scene/figure.js';
import { isWatched } from '../watches.js';
import { pinColor } from './wire-template.js';

/** Each in a square of 14. Colour is never the only thing that tells an exec pin, or a container, from a value. */
const SHAPES = {
  exec: 'M2 1.5h4.5L12.5 7l-6 5.5H2z',
  value: 'M2.5 7a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  reference: 'M7 1.5L12.5 7L7 12.5L1.5 7z',
  event: 'M2.5 2.5h9v9h-9z',
  array: 'M1.5 1.5h4v4h-4zM8.5 1.5h4v4h-4zM1.5 8.5h4v4h-4zM8.5 8.5h4v4h-4z',
  set: 'M4.5 1.5h5L13 7l-3.5 5.5h-5L1 7z',
  map: 'M1.5 1.5h2v4h-2zM6.5 1.5h6v4h-6zM1.5 8.5h2v4h-2zM6.5 8.5h6v4h-6z',
} as const;

function shapeOf({ type, byReference }: ShownPin): keyof typeof SHAPES {
  if (!type) return 'exec';
  if (isContainer(type) || type.kind === 'event') return type.kind as keyof typeof SHAPES;
  return byReference ? 'reference' : 'value';
}

/** What a screen reader says, such as `Duration, Float input, not wired`. */
function nameOf(pin: ShownPin): string {
  const state = pin.isStale ? 'no longer there' : pin.wires.length > 0 ? 'wired' : 'not wired';
  return `${pinTitle(pin)}, ${pin.type ? typeLabel(pin.type) : 'execution'} ${pin.side}, ${state}`;
}

const LONGEST_SUMMARY = 60;

function field(canvas: GraphCanvas, pin: ShownPin, type: PinType): unknown {
  if (pin.isSelf) return html`<span class="faint">self</span>`;
  if (compactWidth(type) === 0) {
    const value = tryReadValue(pin.literal, type, canvas.editor.store.survey.catalog);
    return html`<span class="faint">${value instanceof Fault ? 'Does not fit' : valueText(value, type).slice(0, LONGEST_SUMMARY)}</span>`;
  }
  const label = pinTitle(pin);
  return valueField({
    type,
    label,
    value: pin.literal,
    fallback: pin.default,
    compact: true,
    editor: canvas.editor,
    onChange: (value, gesture) =>
      canvas.edit(`Set ${label}`, (transaction, graph) => setLiteral(transaction, graph, pin, value), gesture),
  });
}

function watchBadge({ editor, graphAddress }: GraphCanvas, pin: ShownPin): TemplateResult {
  const value = editor.debugging.inspection.valueAt(graphAddress, pin)?.slice(0, LONGEST_SUMMARY);
  return value === undefined
    ? html`<span class="pin-watch" role="img" aria-label="Watched">${icon(Eye)}</span>`
    : html`<output class="pin-watch" aria-label="Watched" aria-live="off">${icon(Eye)}${value}</output>`;
}

/** Its editor hangs outside its box, so that all of the box starts a wire. */
export function pinTemplate(canvas: GraphCanvas, { pin, label, fieldWidth }: PinFigure): TemplateResult {
  const { held } = canvas.wiring;
  const shape = shapeOf(pin);
  const classes = [
    'pin',
    pin.wires.length > 0 && 'wired',
    pin.isStale && 'stale',
    held && canvas.wiring.verdictOn(pin)?.kind === 'refused' && 'dimmed',
    [held?.end, canvas.wiring.aim].some((end) => end && sameEnd(end, pin)) && 'aimed',
  ];
  return html`<div class=${classes.filter(Boolean).join(' ')} data-pin=${pin.pin} data-side=${pin.side}
    role="group" tabindex="-1" aria-label=${nameOf(pin)} style="--pin: ${pin.isStale ? 'var(--error)' : pinColor(pin)}">
    <svg class="socket" data-shape=${shape} viewBox="0 0 14 14" aria-hidden="true"><path d=${SHAPES[shape]}></path></svg>
    ${isWatched(canvas.editor, canvas.graphAddress, pin) ? watchBadge(canvas, pin) : nothing}
    ${label ? html`<span class="pin-label">${label}</span>` : nothing}
    ${fieldWidth > 0 && pin.type ? html`<span class="pin-field" style="width: ${fieldWidth}px">${field(canvas, pin, pin.type)}</span>` : nothing}
  </div>`;
}
