import './debug.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Eraser, Gauge } from 'lucide';
import { withCommas } from '../../../src/graph/limits.js';
import type { ProfileRow } from '../../../src/runtime/recording/profiler.js';
import { commandButton } from '../shell/command-button.js';
import type { ToolPanel } from '../shell/panels.js';
import { goTo } from '../store/go-to.js';
import { placeOf, titleAt } from '../store/node-places.js';
import { EditorElement } from '../ui/element.js';
import { iconButton } from '../ui/icon.js';
import { walkRows } from '../ui/walk-rows.js';

const MOST_SHOWN = 100;
const KINDS = { all: 'Everything', event: 'Events', function: 'Functions', node: 'Nodes' };
const COLUMNS: Record<string, (row: ProfileRow) => number> = {
  Runs: ({ runs }) => runs,
  'Total ms': ({ milliseconds }) => milliseconds,
  'ms per run': ({ runs, milliseconds }) => milliseconds / Math.max(1, runs),
};

@customElement('cy-profiler')
class ProfilerPanel extends EditorElement {
  @state() private kind = 'all';
  @state() private order = 'Total ms';

  protected watch(): readonly unknown[] {
    const { profile } = this.editor.debugging;
    return this.isBehind ? [] : [profile.isOn, profile.rows];
  }

  protected override render(): unknown {
    if (this.isBehind) return nothing;
    const { profile } = this.editor.debugging;
    const choose = ({ target }: Event): void => {
      this.kind = (target as HTMLSelectElement).value;
    };
    const measure = COLUMNS[this.order];
    const rows = profile.rows
      .filter(({ kind }) => this.kind === 'all' || kind === this.kind)
      .sort((a, b) => measure(b) - measure(a));
    const advice = profile.isOn
      ? 'Nothing has been timed yet.'
      : 'Switch Profile on and play, to see what takes the time. Slow nodes are tinted in their graphs.';
    return html`<div class="bar">
        ${commandButton(this.editor, 'debug.profile', true)}
        <select aria-label="What to list" @change=${choose}>${Object.entries(KINDS).map(([kind, title]) => html`<option value=${kind}>${title}</option>`)}</select>
        <span class="grow faint">${rows.length > MOST_SHOWN ? `The first ${MOST_SHOWN} of ${withCommas(rows.length)}` : nothing}</span>
        ${iconButton(Eraser, 'Clear Profile', () => profile.switchTo(profile.isOn))}
      </div>
      ${rows.length > 0 ? this.#table(rows.slice(0, MOST_SHOWN)) : html`<p class="empty">${advice}</p>`}`;
  }

  #table(rows: readonly ProfileRow[]): TemplateResult {
    const heading = (title: string): TemplateResult =>
      html`<th aria-sort=${title === this.order ? 'descending' : nothing}><button type="button" @click=${() => (this.order = title)}>${title}</button></th>`;
    return html`<div class="scroll" tabindex="0" @keydown=${walkRows('tbody tr')}><table aria-label="Profile">
      <thead><tr><th>Name</th><th>Kind</th>${Object.keys(COLUMNS).map(heading)}</tr></thead>
      <tbody>${rows.map((row) => this.#row(row))}</tbody>
    </table></div>`;
  }

  #row(row: ProfileRow): TemplateResult {
    const place = placeOf(row);
    const name =
      row.title ??
      html`${titleAt(this.editor.store, place) ?? row.node} <span class="faint">${place.asset} › ${place.graph}</span>`;
    return html`<tr tabindex="-1" @click=${() => goTo(this.editor, row)}>
      <td>${name}</td><td class="faint">${row.kind}</td><td>${withCommas(row.runs)}</td>
      <td>${row.milliseconds.toFixed(1)}</td><td>${COLUMNS['ms per run'](row).toFixed(4)}</td>
    </tr>`;
  }
}

export default {
  id: 'profiler',
  title: 'Profiler',
  icon: Gauge,
  home: 'bottom',
  order: 4,
  create: () => new ProfilerPanel(),
} satisfies ToolPanel;
