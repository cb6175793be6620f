import type { ScreenLine, ScreenLines } from '../../src/framework/screen-lines.js';

/** The last lines of Print String, oldest first and out of sight, for screen readers and tests. They outlast the game. */
export class PrintedLog {
  // A line on each tick would never stop being read out, so they are only there to be looked up.
  readonly element = Object.assign(document.createElement('div'), { role: 'log', ariaLabel: 'Log', ariaLive: 'off' });
  #rows = new Map<ScreenLine, HTMLElement>();
  #shown: readonly [ScreenLines, number] | undefined;

  constructor() {
    this.element.style.cssText =
      'position: absolute; top: 0; width: 1px; height: 1px; contain: strict; clip-path: inset(50%); white-space: pre;';
  }

  show(lines: ScreenLines): void {
    if (this.#shown?.[0] === lines && this.#shown[1] === lines.revision) return;
    this.#shown = [lines, lines.revision];
    const rowOf = (line: ScreenLine): HTMLElement =>
      this.#rows.get(line) ?? Object.assign(document.createElement('div'), { textContent: line.text });
    const rows = new Map(lines.all.map((line) => [line, rowOf(line)]));
    for (const [line, row] of this.#rows) if (!rows.has(line)) row.remove();
    let next: HTMLElement | null = null;
    for (const row of [...rows.values()].reverse()) {
      if (!row.parentNode) this.element.insertBefore(row, next);
      next = row;
    }
    this.#rows = rows;
  }
}
