import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { withCommas } from '../../../src/graph/limits.js';
import type { Play } from '../play/play.js';
import type { Player } from '../play/player.js';

/** The recent frames in which graphs ran, each as a bar that is taller the more it did. Dragging moves the cursor. */
export function frameStrip(player: Player, { cursor, game }: Play): TemplateResult {
  const { recording, stopped } = cursor;
  const frames = recording.frames.filter(({ start, end }) => end > start);
  const shown = stopped ? recording.frameAt(stopped.step.at) : game.frame;
  const index = stopped ? frames.findIndex(({ frame }) => frame === shown) : frames.length;
  const sizes = frames.map(({ start, end }) => Math.log1p(end - start));
  const tallest = Math.max(...sizes);
  const bars = sizes.map((size, x) => `M${x} 1v${(-size / tallest).toFixed(2)}h0.8V1z`).join('');
  const scrub = ({ target }: Event): void => {
    const wanted = (target as HTMLInputElement).valueAsNumber;
    // A frame in which the watched instance did nothing is passed over.
    const candidates = wanted < index ? frames.slice(0, wanted + 1).reverse() : frames.slice(wanted);
    if (!candidates.some(({ frame }) => cursor.goToFrame(frame)) && wanted > index) cursor.leave();
    player.pause();
  };
  const label = shown === undefined ? 'An earlier frame' : `${stopped ? 'Frame' : 'After frame'} ${withCommas(shown)}`;
  return html`<div class="frame-strip">
      <svg viewBox="0 0 ${frames.length + 1} 1" preserveAspectRatio="none" aria-hidden="true">${frames.length > 0 ? svg`<path d=${bars}></path>` : nothing}</svg>
      <input type="range" aria-label="Recent frames" aria-valuetext=${label} min="0" max=${frames.length} .value=${live(String(Math.max(0, index)))}
        @pointerdown=${() => player.pause()} @input=${scrub} />
    </div>
    <p class="frame-label faint">${label}</p>`;
}
