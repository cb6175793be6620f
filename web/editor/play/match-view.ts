// The Game panel while a server or a client plays.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Server, Volume2 } from 'lucide';
import type { Editor } from '../editor.js';
import { icon } from '../ui/icon.js';
import type { Match } from './match.js';
import type { Play } from './play.js';
import { LONGEST_DELAY_MS } from './play-options.js';

const DELAY = 'How long each message takes between the server and a client. There and back takes twice as long.';

export function statusOf({ game, loss, isJoining }: Play): string {
  if (game.hasQuit) return 'has quit';
  if (loss !== undefined) return `is not connected. ${loss}`;
  return isJoining ? 'is joining…' : '';
}

function delaySlider({ playOptions }: Editor): TemplateResult {
  const change = ({ target }: Event): void => {
    playOptions.delayMs = (target as HTMLInputElement).valueAsNumber;
  };
  return html`<label class="network-delay" title=${DELAY}>Delay
    <input type="range" aria-label="Network delay" min="0" max=${LONGEST_DELAY_MS} step="10" .value=${live(String(playOptions.delayMs))} @input=${change} />
    <span>${playOptions.delayMs} ms</span>
  </label>`;
}

function clientView(play: Play, isOneOfSeveral: boolean): TemplateResult {
  const { machine, screen, isHeard } = play;
  return html`<section class="client-view" aria-label=${machine.name}>
    <header><b>${machine.name}</b><span class="grow faint" title=${statusOf(play)}>${statusOf(play)}</span>
      ${isOneOfSeveral && isHeard ? html`<span role="img" aria-label="Is heard" title="Only this one is heard.">${icon(Volume2)}</span>` : nothing}
    </header>
    <div class="client-screen">${screen?.element}</div>
  </section>`;
}

export function matchView(editor: Editor, { plays, clients }: Match): TemplateResult {
  const server = plays.find(({ machine }) => machine.start === 'server');
  const shown = plays.filter(({ screen }) => screen);
  return html`${
    server
      ? html`<section class="bar server-bar" aria-label="Server">
          ${icon(Server)}<b>Server</b><div class="grow">${server.printedLines?.element}</div>
          ${clients.length > 0 ? delaySlider(editor) : nothing}
        </section>`
      : nothing
  }${
    shown.length > 0
      ? html`<div class="client-views">${shown.map((play) => clientView(play, shown.length > 1))}</div>`
      : html`<p class="empty">A server has no screen. Open its level to watch it in the viewport.</p>`
  }`;
}
