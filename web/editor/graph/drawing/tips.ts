// What the tooltip says of a node and of a pin.
import { html, nothing, type TemplateResult } from 'lit';
import { CircleAlert, TriangleAlert } from 'lucide';
import { pinTitle, type ShownPin } from '../../../../src/graph/edits/nodes/node-pins.js';
import type { Problem } from '../../../../src/graph/problems.js';
import { icon } from '../../ui/icon.js';
import { typeLabel } from '../../ui/type-look.js';
import type { Figure } from '../scene/figure.js';
import { pinColor } from './wire-template.js';

export function nodeTip({ look }: Figure, doc: string, problems: readonly Problem[]): TemplateResult {
  return html`<b>${look.title}</b>
    ${doc ? html`<p>${doc}</p>` : nothing}
    ${look.isLatent ? html`<p class="faint">It takes time. The game goes on while it waits.</p>` : nothing}
    ${problems.map(({ kind, text }) => html`<p class="remark ${kind}">${icon(kind === 'error' ? CircleAlert : TriangleAlert)}${text}</p>`)}`;
}

function adviceOn({ type, side, wires, isStale, isSelf, byReference }: ShownPin): string {
  if (isStale) return 'The node no longer has this pin. Ctrl-drag its wires to another, or right-click to remove it.';
  if (wires.length > 0) return 'Alt-click to break its wires. Ctrl-drag to move them.';
  if (!type)
    return side === 'input' ? 'The node runs when this is reached.' : 'Drag from here to choose what runs next.';
  if (isSelf) return 'With no wire, it is this Blueprint itself.';
  if (byReference) return 'The variable that is wired in is changed.';
  return side === 'input'
    ? 'Drag from here to choose where its value comes from.'
    : 'Drag from here to use this value.';
}

export const valueTip = (value: string | undefined): TemplateResult =>
  value === undefined
    ? html`<p class="faint">It has had no value in this play yet.</p>`
    : html`<p class="pin-value">${value || html`<span class="faint">Empty</span>`}</p>`;

/** `inPlay` is what the pin holds in the game, if one is playing. */
export function pinTip(pin: ShownPin, inPlay: unknown = nothing): TemplateResult {
  return html`<b>${pinTitle(pin)}</b>
    <p class="remark"><span class="swatch" style="background: ${pinColor(pin)}"></span>${pin.type ? typeLabel(pin.type) : 'Execution'}</p>
    ${inPlay}
    <p class="faint">${adviceOn(pin)}</p>`;
}
