import { html, render, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { type StyleInfo, styleMap } from 'lit/directives/style-map.js';
import type { MediaLibrary } from '../../src/framework/media/media-library.js';
import type { Mark } from '../../src/framework/players/hud-actor.js';
import { cssColor } from './css-color.js';
import { WidgetImages } from './widget-images.js';

const FONT_SIZE = 16;

const px = (length: number): string | undefined => (length ? `${length}px` : undefined);

/** What a HUD has drawn, and debug strings, as elements that lie behind the widgets. */
export class MarkLayer {
  readonly element = document.createElement('div');
  readonly #images: WidgetImages;

  constructor(media: MediaLibrary) {
    this.#images = new WidgetImages(media);
    Object.assign(this.element.style, { position: 'absolute', inset: '0', overflow: 'hidden', pointerEvents: 'none' });
  }

  show(marks: readonly Mark[]): void {
    render(
      marks.map((mark) => this.#template(mark)),
      this.element,
    );
  }

  #template(mark: Mark): TemplateResult {
    const { at } = mark;
    const color = cssColor(mark.color);
    const style = (more: StyleInfo): unknown =>
      styleMap({ position: 'absolute', left: `${at.x}px`, top: `${at.y}px`, ...more });
    if (mark.kind === 'text')
      return html`<span style=${style({ color, font: `${FONT_SIZE * mark.scale}px system-ui, sans-serif`, whiteSpace: 'pre' })}>${mark.text}</span>`;
    if (mark.kind === 'line') {
      const [x, y] = [mark.to.x - at.x, mark.to.y - at.y];
      const shape = { width: px(Math.hypot(x, y)), height: px(Math.max(1, mark.thickness)), translate: '0 -50%' };
      return html`<div style=${style({ ...shape, background: color, transformOrigin: '0 50%', rotate: `${Math.atan2(y, x)}rad` })}></div>`;
    }
    const { size, texture } = mark;
    const area = { width: px(size.x), height: px(size.y) };
    if (texture === null) return html`<div style=${style({ ...area, background: color })}></div>`;
    const paint = (canvas?: Element): unknown =>
      canvas && this.#images.paint(canvas as HTMLCanvasElement, texture, mark.color);
    return html`<canvas style=${style(area)} ${ref(paint)}></canvas>`;
  }
}
