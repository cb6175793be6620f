import { html, render } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { WidgetEvent } from '../../src/framework/input/input-events.js';
import type { MediaLibrary } from '../../src/framework/media/media-library.js';
import type { ScrollBox } from '../../src/framework/widgets/panels.js';
import { type Widget, widgetScale } from '../../src/framework/widgets/widget.js';
import { clamp } from '../../src/math/scalar.js';
import type { Vector2 } from '../../src/math/vector.js';
import { WidgetImages } from './widget-images.js';
import { WIDGET_STYLES } from './widget-styles.js';
import { type Drawing, widgetTemplate } from './widget-template.js';

export interface Placed {
  readonly widget: Widget;
  /** Where its middle is, in the page's pixels. Without one, it fills the layer. */
  readonly at?: Vector2;
}

const CONTROLS = 'button:enabled, input:enabled, select:enabled';
const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** Widgets as accessible elements, over whatever it is laid on. */
export class WidgetLayer {
  readonly element = document.createElement('div');
  readonly #shadow = this.element.attachShadow({ mode: 'open' });
  readonly #drawing: Drawing;
  readonly #takenRequests = new WeakSet<object>();

  constructor(media: MediaLibrary, send: (event: WidgetEvent) => void) {
    this.#drawing = { images: new WidgetImages(media), send, scrollBoxes: [] };
    this.#shadow.adoptedStyleSheets = [WIDGET_STYLES.styleSheet as CSSStyleSheet];
    this.element.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** How many of the page's pixels a widget's unit is. */
  get scale(): number {
    return widgetScale({ x: this.element.clientWidth, y: this.element.clientHeight });
  }

  get focused(): HTMLElement | null {
    return this.#shadow.activeElement as HTMLElement | null;
  }

  /** From the back to the front. */
  show(placed: readonly Placed[]): void {
    const { scale } = this;
    const stage = { width: `${100 / scale}%`, height: `${100 / scale}%`, scale };
    const root = ({ widget, at }: Placed): unknown => {
      const translate = at && `calc(${at.x / scale}px - 50%) calc(${at.y / scale}px - 50%)`;
      return html`<div class="root ${at ? 'on-actor' : ''}" style=${styleMap({ translate })}>${widgetTemplate(widget, this.#drawing)}</div>`;
    };
    render(
      html`<div class="stage" style=${styleMap(stage)}>${repeat(placed, ({ widget }) => widget.id, root)}</div>`,
      this.#shadow,
    );
    for (const box of this.#drawing.scrollBoxes.splice(0)) this.#scroll(box);
  }

  elementOf({ id }: Widget): HTMLElement | null {
    return this.#shadow.querySelector(`[data-id="${id}"]`);
  }

  /** A panel hands it to the first control inside it. */
  focus(widget: Widget): void {
    const element = this.elementOf(widget);
    (element?.querySelector<HTMLElement>(CONTROLS) ?? element)?.focus({ preventScroll: true });
  }

  /** To the next control, or with -1 to the one before, and round from the last to the first. */
  moveFocus(step: number): void {
    const controls = [...this.#shadow.querySelectorAll<HTMLElement>(CONTROLS)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
    const index = controls.indexOf(this.focused as HTMLElement);
    controls.at(index < 0 ? Math.min(0, step) : (index + step) % controls.length)?.focus({ focusVisible: true });
  }

  /** What a gamepad does in a menu. */
  useButton(key: string): void {
    const { focused } = this;
    const way = /^Gamepad_(?:DPad|LeftStick)_(\w+)$/.exec(key)?.[1];
    const step = way === 'Down' || way === 'Right' ? 1 : -1;
    if (key === 'Gamepad_FaceButton_Bottom') focused?.click();
    else if ((way === 'Left' || way === 'Right') && focused instanceof HTMLInputElement && focused.type === 'range') {
      focused.valueAsNumber += step * (Number(focused.step) || (Number(focused.max) - Number(focused.min)) / 20);
      focused.dispatchEvent(new Event('input'));
    } else if ((way === 'Left' || way === 'Right') && focused instanceof HTMLSelectElement) {
      focused.selectedIndex = clamp(focused.selectedIndex + step, 1, focused.length - 1);
      focused.dispatchEvent(new Event('change'));
    } else if (way) this.moveFocus(step);
  }

  #scroll(box: ScrollBox): void {
    const { scrollRequest } = box;
    if (!scrollRequest || this.#takenRequests.has(scrollRequest)) return;
    this.#takenRequests.add(scrollRequest);
    const element = this.elementOf(box);
    if (element) element.scrollTop = Math.min(scrollRequest.offset, element.scrollHeight);
  }

  /** The keys that work a control are not the game's. */
  #onKey(event: KeyboardEvent): void {
    if (Object.hasOwn(STEPS, event.key) && !event.altKey) {
      event.preventDefault();
      this.moveFocus(STEPS[event.key]);
    }
    if (/^(Arrow\w+|Enter| |Tab)$/.test(event.key)) event.stopPropagation();
  }
}
