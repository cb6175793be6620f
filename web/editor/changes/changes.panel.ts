import './changes.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GitCompareArrows, Minus, Pencil, Plus } from 'lucide';
import { withCommas } from '../../../src/graph/limits.js';
import type { Change } from '../../../src/graph/merging/changes.js';
import type { FileComparison } from '../../../src/graph/merging/comparison.js';
import { labelsOf } from '../../../src/graph/merging/words.js';
import type { ToolPanel } from '../shell/panels.js';
import { goTo } from '../store/go-to.js';
import { EditorElement } from '../ui/element.js';
import { icon } from '../ui/icon.js';
import { fileTitle } from '../ui/problem-look.js';
import { walkRows } from '../ui/walk-rows.js';
import { type Alteration, alterationOf } from './graph-changes.js';

const MOST_IN_A_FILE = 200;
const ICONS = { added: Plus, removed: Minus, changed: Pencil };

/** What has changed since the last commit. While it is in front, graphs are coloured to match. */
@customElement('cy-changes')
class ChangesPanel extends EditorElement {
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editor.changes.want(false);
  }

  protected watch(): readonly unknown[] {
    const { files, fault, isReady } = this.editor.changes;
    return [this.isBehind, files, fault, isReady];
  }

  protected override willUpdate(): void {
    this.editor.changes.want(!this.isBehind);
  }

  protected override render(): unknown {
    const { files, fault, isReady } = this.editor.changes;
    if (this.isBehind) return nothing;
    if (files.length === 0)
      return html`<p class="empty">${fault ?? (isReady ? 'Nothing has changed since the last commit.' : 'Reading the last commit…')}</p>`;
    return html`<div class="scroll" tabindex="0" @keydown=${walkRows('.change')}>${files.map((file) => this.#file(file))}</div>`;
  }

  #file(file: FileComparison): TemplateResult {
    const { path, fate, listed, moves, before, after } = file;
    const row = (text: string | undefined, alteration: Alteration, change?: Change): unknown => {
      const place = { file: path, ...(change && { ...labelsOf(change.locus), keys: change.locus.path }) };
      return text === undefined
        ? nothing
        : html`<li class="change" data-change=${alteration} tabindex="-1" @click=${() => goTo(this.editor, place)}>${icon(ICONS[alteration])}<span class="grow">${text}</span></li>`;
    };
    const more = listed.length - MOST_IN_A_FILE;
    const title = fileTitle({ file: path });
    return html`<h3 class="row" title=${path}>${title}</h3>
      <ul aria-label=${title}>
        ${row(fate, before ? (after ? 'changed' : 'removed') : 'added')}
        ${listed.slice(0, MOST_IN_A_FILE).map((change) => row(file.wordsFor(change), alterationOf(change), change))}
        ${row(more > 0 ? `And ${withCommas(more)} more.` : undefined, 'changed')}${row(moves, 'changed')}
      </ul>`;
  }
}

export default {
  id: 'changes',
  title: 'Changes',
  icon: GitCompareArrows,
  home: 'bottom',
  order: 6,
  create: () => new ChangesPanel(),
} satisfies ToolPanel;
