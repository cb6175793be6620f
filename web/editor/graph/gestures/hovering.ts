import type { ShownPin } from '../../../../src/graph/edits/nodes/node-pins.js';
import { type Offer, offersIn } from '../../../../src/graph/edits/nodes/offers.js';
import { sameName } from '../../../../src/graph/names.js';
import { nodeTip, pinTip, valueTip } from '../drawing/tips.js';
import type { GraphCanvas } from '../graph-canvas.js';
import type { Figure } from '../scene/figure.js';
import { hitOf } from './hit.js';

/** What the search says of it, which for a call or a variable is that member's own description. */
function docOf({ editor: { store }, graphAddress }: GraphCanvas, { node, look }: Figure): string {
  if (node.of === undefined) return look.doc;
  const isNode = ({ type, of = '' }: Offer): boolean => sameName(type, node.type) && sameName(of, node.of ?? '');
  return offersIn(store.project, store.survey, graphAddress).find(isNode)?.doc ?? look.doc;
}

function tipOfPin({ editor: { player, debugging }, graphAddress }: GraphCanvas, pin: ShownPin): unknown {
  const isRecorded = player.current && pin.type && (pin.side === 'output' || pin.wires.length > 0);
  return pinTip(pin, isRecorded ? valueTip(debugging.inspection.valueAt(graphAddress, pin)) : undefined);
}

function tipFor(canvas: GraphCanvas, { node, pin: end }: ReturnType<typeof hitOf>): unknown {
  const pin = end && canvas.scene?.pinAt(end);
  const figure = node === undefined ? undefined : canvas.scene?.figureOf(node);
  return pin
    ? tipOfPin(canvas, pin)
    : figure && nodeTip(figure, docOf(canvas, figure), canvas.problemsOn(figure.node.name));
}

/** Shows a tooltip where the pointer rests. */
export function listenToHovering(canvas: GraphCanvas, signal: AbortSignal): void {
  const { tooltip } = canvas;
  const onMove = (event: PointerEvent): void => {
    if (event.buttons !== 0) return;
    const hit = hitOf(event.target);
    if (hit.node === undefined || hit.isControl) tooltip.hide();
    else tooltip.showSoon(() => tipFor(canvas, hit), event);
  };
  canvas.addEventListener('pointermove', onMove, { signal });
  for (const type of ['pointerleave', 'wheel', 'keydown'])
    canvas.addEventListener(type, () => tooltip.hide(), { signal, passive: true, capture: type === 'keydown' });
}
