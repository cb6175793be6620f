import './game.css';
import { html, nothing } from 'lit';
import { withCommas } from '../../../src/graph/limits.js';
import type { Player } from './player.js';

/** For what shows the game itself, which cannot be wound back to the debugger's cursor. Undefined if there is none. */
export function endOfFrameNote({ current: play }: Player): string | undefined {
  return (
    play?.cursor.stopped &&
    `Shown from the end of frame ${withCommas(play.game.frame)}, not from where the debugger is.`
  );
}

export function endOfFrameLine(player: Player): unknown {
  const text = endOfFrameNote(player);
  return text ? html`<p class="end-of-frame">${text}</p>` : nothing;
}
