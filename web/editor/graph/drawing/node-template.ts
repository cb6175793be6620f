import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ChevronDown, ChevronUp, CircleAlert, Clock, Network, Plus, TriangleAlert } from 'lucide';
import { hasErrors, type Problem } from '../../../../src/graph/problems.js';
import type { Alteration } from '../../changes/graph-changes.js';
import { icon } from '../../ui/icon.js';
import { NODE_ICONS } from '../../ui/node-icons.js';
import type { GraphCanvas } from '../graph-canvas.js';
import type { NodeMarks } from '../marks.js';
import type { Figure, PinFigure } from '../scene/figure.js';
import { pinTemplate } from './pin-template.js';
import { pinColor } from './wire-template.js';

export interface NodeState {
  readonly isSelected: boolean;
  readonly isDetailed: boolean;
  readonly problems: readonly Problem[];
  readonly marks: NodeMarks;
  readonly change: Alteration | undefined;
}

const header = ({ look }: Figure): TemplateResult => html`<div class="node-header">
  ${icon(NODE_ICONS[look.kind])}
  <span class="node-heading"><b>${look.title}</b>${look.subtitle ? html`<i>${look.subtitle}</i>` : nothing}</span>
  ${look.isLatent ? html`<span class="node-clock" role="img" aria-label="Takes time">${icon(Clock)}</span>` : nothing}
</div>`;

function addPinButton(canvas: GraphCanvas, { node, form }: Figure): TemplateResult {
  const add = (): unknown => canvas.editor.commands.run('graph.add-pin', { node: node.name });
  return html`<button type="button" class="add-pin" data-side="output" tabindex="-1" aria-label="Add pin" @click=${add}>
    ${form === 'full' ? 'Add pin' : nothing}${icon(Plus)}
  </button>`;
}

function foldButton(canvas: GraphCanvas, { node, fold }: Figure): TemplateResult {
  const isOpen = fold === 'unfolded';
  const label = isOpen ? 'Show fewer pins' : 'Show more pins';
  return html`<button type="button" class="fold" data-side="input" tabindex="-1" title=${label} aria-label=${label}
    aria-expanded=${isOpen} @click=${() => canvas.toggleFold(node.name)}>${icon(isOpen ? ChevronUp : ChevronDown)}</button>`;
}

/** The worst one. The node's tooltip has them all. */
function problemNote(problems: readonly Problem[]): TemplateResult {
  const { kind, text } = problems.find((each) => each.kind === 'error') ?? problems[0];
  const more = problems.length > 1 ? ` (and ${problems.length - 1} more)` : '';
  return html`<div class="node-problem ${kind}" role="note">
    ${icon(kind === 'error' ? CircleAlert : TriangleAlert)}<span>${text}${more}</span>
  </div>`;
}

function badges({ breakpoint, heat }: NodeMarks): TemplateResult {
  return html`${heat ? html`<span class="node-heat" style="--heat: ${heat}"></span>` : nothing}${
    breakpoint
      ? html`<span class="breakpoint ${breakpoint.isEnabled ? '' : 'disabled'}" aria-hidden="true">${breakpoint.condition && '?'}</span>`
      : nothing
  }`;
}

function contents(canvas: GraphCanvas, figure: Figure, problems: readonly Problem[]): TemplateResult {
  const { form, look, inputs, outputs, grows, fold } = figure;
  // Rete knows a pin by its element, so an element must not be reused for another.
  const pins = (side: readonly PinFigure[]): unknown =>
    repeat(
      side,
      ({ pin }) => `${pin.pin} ${pin.type === undefined}`,
      (pin) => pinTemplate(canvas, pin),
    );
  return html`${form === 'full' ? header(figure) : nothing}
    <div class="node-pins">
      <div class="node-inputs">${pins(inputs)}</div>
      ${form === 'operator' ? html`<span class="node-symbol" aria-hidden="true">${look.symbol}</span>` : nothing}
      <div class="node-outputs">${pins(outputs)}${grows ? addPinButton(canvas, figure) : nothing}</div>
    </div>
    ${look.network ? html`<span class="node-network" role="img" aria-label=${look.network}>${icon(Network)}</span>` : nothing}
    ${fold ? foldButton(canvas, figure) : nothing}
    ${problems.length > 0 ? problemNote(problems) : nothing}`;
}

export function nodeTemplate(canvas: GraphCanvas, figure: Figure, state: NodeState): TemplateResult {
  const { node, look, form, width, height, outputs } = figure;
  const { isSelected, isDetailed, problems, marks, change } = state;
  const trouble = problems.length === 0 ? undefined : hasErrors(problems) ? 'error' : 'warning';
  const name = [
    look.title,
    look.subtitle,
    isSelected && 'selected',
    trouble && `has ${trouble}s`,
    marks.breakpoint && 'has a breakpoint',
    change,
  ];
  const tint = pinColor(outputs.at(-1)?.pin ?? {});
  return html`<div class="node ${form} ${isSelected ? 'selected' : ''} ${isDetailed ? '' : 'plain'}"
    data-node=${node.name} data-kind=${look.kind} data-problem=${trouble ?? nothing}
    data-change=${change ?? nothing} data-cursor=${marks.cursor ?? nothing} aria-current=${marks.cursor === 'step' ? 'step' : nothing}
    role="group" aria-roledescription="node" tabindex="-1" aria-label=${name.filter(Boolean).join(', ')}
    style="width: ${width}px; height: ${height}px; --tint: ${tint}">${isDetailed ? contents(canvas, figure, problems) : nothing}${badges(marks)}</div>`;
}
