import { html, type TemplateResult } from 'lit';
import { Bug } from 'lucide';
import type { Editor } from '../editor.js';
import { icon } from '../ui/icon.js';
import { MOST_PLAYERS } from './machines.js';
import type { Match } from './match.js';

export const PICKING =
  'The graphs, the Debugger, the Outliner and the viewport show this machine. A breakpoint stops on any, and picks it.';

const chosen = ({ target }: Event): number => (target as HTMLSelectElement).selectedIndex;

export function machinePicker({ player }: Editor, { plays, picked }: Match, label: string): TemplateResult {
  return html`<select aria-label=${label} title=${PICKING} @change=${(event: Event) => player.pick(plays[chosen(event)])}>
    ${plays.map((play) => html`<option .selected=${play === picked}>${play.machine.name}</option>`)}
  </select>`;
}

/** For the toolbar: how many players there will be, or while several play, which machine is shown. */
export function playersPicker(editor: Editor): TemplateResult {
  const { player, playOptions } = editor;
  const { match } = player;
  if (match && match.clients.length > 0)
    return html`<label class="machine-picker" title=${PICKING}>${icon(Bug)}${machinePicker(editor, match, 'Machine to show')}</label>`;
  const choose = (event: Event): void => {
    playOptions.players = chosen(event) + 1;
  };
  const option = (_: unknown, index: number): TemplateResult =>
    html`<option .selected=${index + 1 === playOptions.players}>${index + 1} ${index === 0 ? 'player' : 'players'}</option>`;
  return html`<select aria-label="Players" title="With more than one, Play runs a server and a client for each, side by side."
    ?disabled=${player.state !== 'stopped'} @change=${choose}>${Array.from({ length: MOST_PLAYERS }, option)}</select>`;
}
