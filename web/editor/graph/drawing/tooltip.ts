import { render } from 'lit';
import { place } from '../../ui/popup.js';
import type { ClientPoint } from '../scene/geometry.js';

const DELAY_MS = 500;
const BESIDE = { across: 14, down: 18 } as const;

/** A note beside the pointer or the focus. It is a popover, so no panel clips it. */
export class Tooltip {
  readonly element: HTMLElement = Object.assign(document.createElement('div'), {
    className: 'graph-tooltip',
    role: 'tooltip',
    popover: 'manual',
  });
  #waiting: ReturnType<typeof setTimeout> | undefined;
  #again: (() => void) | undefined;

  /** With nothing to say, it hides. */
  show(content: unknown, { clientX, clientY }: ClientPoint): void {
    clearTimeout(this.#waiting);
    this.#again = undefined;
    if (!this.element.isConnected) return;
    this.element.togglePopover(content !== undefined);
    if (content === undefined) return;
    render(content, this.element);
    place(this.element, { clientX: clientX + BESIDE.across, clientY: clientY + BESIDE.down });
  }

  /** Once the pointer has rested. */
  showSoon(content: () => unknown, at: ClientPoint): void {
    this.hide();
    this.#waiting = setTimeout(() => {
      this.show(content(), at);
      this.#again = () => render(content(), this.element);
    }, DELAY_MS);
  }

  /** What it says may have changed, as a pin's value does during play. */
  refresh(): void {
    this.#again?.();
  }

  hide(): void {
    this.show(undefined, { clientX: 0, clientY: 0 });
  }
}
