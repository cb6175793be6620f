import { html, render } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { ScreenLines } from '../../src/framework/screen-lines.js';
import { cssColor } from './css-color.js';

/** What Print String shows over the picture, newest on top. */
export class PrintedLines {
  readonly element = Object.assign(document.createElement('div'), { className: 'printed-lines', ariaHidden: 'true' });
  #shown: readonly [ScreenLines, number] | undefined;

  constructor(inset = '12px') {
    this.element.style.cssText = `position: absolute; inset: ${inset}; overflow: hidden; pointer-events: none;
      font: 600 14px/1.4 system-ui, sans-serif; white-space: pre-wrap; overflow-wrap: anywhere;
      text-shadow: 0 0 2px black, 1px 1px 1px black;`;
  }

  show(lines: ScreenLines): void {
    if (this.#shown?.[0] === lines && this.#shown[1] === lines.revision) return;
    this.#shown = [lines, lines.revision];
    const showing = lines.all.filter(({ remaining }) => remaining >= 0).reverse();
    render(
      showing.map(({ text, color }) => html`<div style=${styleMap({ color: cssColor(color) })}>${text}</div>`),
      this.element,
    );
  }
}
