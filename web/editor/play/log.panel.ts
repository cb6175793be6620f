import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { Eraser, ScrollText, Search } from 'lucide';
import { withCommas } from '../../../src/graph/limits.js';
import { nameKey } from '../../../src/graph/names.js';
import type { ToolPanel } from '../shell/panels.js';
import { goTo } from '../store/go-to.js';
import { EditorElement } from '../ui/element.js';
import { icon, iconButton } from '../ui/icon.js';
import { showChord } from '../ui/keys.js';
import { fileTitle, SEVERITY_ICONS } from '../ui/problem-look.js';
import { notify } from '../ui/toasts.js';
import { walkRows } from '../ui/walk-rows.js';
import { type LogLine, MOST_LINES } from './play-log.js';
import './log.css';

const STATES = { stopped: '', starting: 'Starting…', playing: 'Playing', paused: 'Paused' };

@customElement('cy-log')
class LogPanel extends EditorElement {
  @state() private filter = '';

  protected watch(): readonly unknown[] {
    const { log, state } = this.editor.player;
    return [log.revision, log.later, state];
  }

  protected override render(): TemplateResult {
    const { log, state } = this.editor.player;
    const wanted = nameKey(this.filter);
    const isWanted = ({ text, machine: { name = '' } }: LogLine): boolean =>
      [text, name].some((each) => nameKey(each).includes(wanted));
    const lines = wanted ? log.lines.filter(isWanted) : log.lines;
    const onFilter = ({ target }: Event): void => {
      this.filter = (target as HTMLInputElement).value;
    };
    return html`<div class="bar">
        <label class="search">${icon(Search)}<input placeholder="Filter" aria-label="Filter the log" @input=${onFilter} /></label>
        <span class="grow faint">${log.total > MOST_LINES ? `The last ${withCommas(MOST_LINES)} of ${withCommas(log.total)} lines` : nothing}</span>
        ${log.later > 0 ? this.#laterButton(log.later) : nothing}
        <span class="faint">${this.editor.player.match?.request.replay ? `${STATES[state]} (replay)` : STATES[state]}</span>
        ${iconButton(Eraser, 'Clear Log', () => this.editor.commands.run('clear-log'))}
      </div>
      <div class="scroll">
        <div role="log" aria-label="Log" tabindex="0" @keydown=${walkRows('.log-line')}>${repeat(
          lines,
          (entry) => entry,
          (entry) => guard([entry], () => this.#line(entry)),
        )}</div>
        ${lines.length > 0 ? nothing : html`<p class="empty">${this.#advice()}</p>`}
      </div>`;
  }

  #laterButton(count: number): TemplateResult {
    const leave = (): unknown => this.editor.commands.run('debug.to-end');
    return html`<button type="button" class="button" title="They come after the node that the debugger is at. Go to the end of the recording." @click=${leave}>
      ${withCommas(count)} later ${count === 1 ? 'line' : 'lines'}
    </button>`;
  }

  /** To the moment that made it, or else to its node. */
  #goTo(line: LogLine): void {
    const { player } = this.editor;
    const play = player.match?.plays[line.machine.index];
    if (play && play !== player.current && line.node !== undefined) player.pick(play);
    if (line.node !== undefined && player.lookBack((cursor) => cursor.goTo(line.position))) return;
    const isForgotten = line.position < (player.current?.cursor.recording.start ?? 0);
    if (goTo(this.editor, line) && isForgotten) notify('That moment is no longer in the recording. This is its node.');
  }

  #advice(): unknown {
    const { log, state } = this.editor.player;
    if (log.total > 0) return 'No line matches the filter.';
    if (state !== 'stopped') return 'Nothing has been printed yet.';
    return html`Press Play or <kbd>${showChord('Alt+P')}</kbd>. What Print String says appears here.`;
  }

  #line(entry: LogLine): TemplateResult {
    const { kind, text, actor, graph, file, frame, machine } = entry;
    const place = [actor ?? (file && fileTitle(entry)), graph].filter(Boolean).join(' › ');
    const isProblem = kind === 'error' || kind === 'warning';
    // The machine and the place are drawn by the style sheet, so that the log's text is only what was logged.
    return html`<div class="log-line ${kind}" tabindex="-1" data-machine=${machine.name ?? nothing} data-place=${place} title="${machine.name ? `${machine.name}, frame` : 'Frame'} ${frame}" @click=${() => getSelection()?.isCollapsed && this.#goTo(entry)}
      >${isProblem ? icon(SEVERITY_ICONS[kind]) : nothing}<span class="grow">${isProblem ? this.editor.files.stored.natives.inSource(text) : text}</span></div>\n`;
  }
}

export default {
  id: 'log',
  title: 'Log',
  icon: ScrollText,
  home: 'bottom',
  order: 2,
  create: () => new LogPanel(),
} satisfies ToolPanel;
