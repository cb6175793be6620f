import './details.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { Search, Settings2, SlidersHorizontal } from 'lucide';
import type { ProjectState } from '../../../src/graph/edits/project-state.js';
import { note, problemNotes } from '../fields/form.js';
import type { ToolPanel } from '../shell/panels.js';
import { addressKey, NOTHING } from '../store/addresses.js';
import { EditorElement } from '../ui/element.js';
import { icon, iconButton } from '../ui/icon.js';
import { currentView, problemsOfSelection } from './subjects.js';
import type { View } from './view.js';

@customElement('cy-details')
class Details extends EditorElement {
  @state() private filter = '';
  /** Counts subjects. Each gets controls of its own, so that what is being typed stays with the one that it was for. */
  #subject = 0;
  #seen: { readonly project: ProjectState; readonly names: string; readonly place: string } | undefined;

  protected watch(): readonly unknown[] {
    const { project, survey, active, selection } = this.editor.store;
    const { inspected, beats } = this.editor.player;
    const names = JSON.stringify([active && addressKey(active), selection, inspected?.name]);
    const place = JSON.stringify([
      active?.kind,
      selection.kind === 'member'
        ? selection.section
        : selection.kind === 'actors'
          ? selection.actors.length
          : selection,
    ]);
    // Names that change along with the project were renamed, and the focus has to stay where it is.
    const isRenamed = project !== this.#seen?.project && place === this.#seen?.place;
    if (names !== this.#seen?.names && !isRenamed) {
      this.#subject++;
      this.filter = '';
    }
    this.#seen = { project, names, place };
    return [project, survey, names, inspected && beats, this.editor.studio.arrivals];
  }

  protected override render(): unknown {
    const { store } = this.editor;
    const view = currentView(this.editor);
    if (!view) return html`<p class="empty">Open a level or a Blueprint, and what you select in it is shown here.</p>`;
    const toClass = iconButton(Settings2, store.isViewingLevel ? 'World Settings' : 'Class Settings and Defaults', () =>
      store.select(NOTHING),
    );
    return html`<header class="details-heading">
        ${icon(view.icon)}<h2 title=${view.title}>${view.title}</h2><span class="faint grow">${view.kind}</span>
        ${store.selection.kind === 'nothing' ? nothing : toClass}
      </header>
      ${keyed(this.#subject, html`<div class="form scroll" tabindex="-1">${problemNotes(problemsOfSelection(store))}${view.body}${this.#values(view)}</div>`)}`;
  }

  #values({ values }: View): TemplateResult | typeof nothing {
    if (!values) return nothing;
    const groups = values(this.filter);
    const onInput = (event: Event): void => {
      this.filter = (event.target as HTMLInputElement).value;
    };
    return html`<div class="bar details-filter">
        <label class="search">${icon(Search)}<input aria-label="Filter values" placeholder="Filter values" .value=${live(this.filter)} @input=${onInput} /></label>
      </div>
      ${groups.length > 0 ? groups : note(this.filter ? 'No value has such a name.' : 'It has no values yet.')}`;
  }
}

export default {
  id: 'details',
  title: 'Details',
  icon: SlidersHorizontal,
  home: 'right',
  order: 0,
  create: () => new Details(),
} satisfies ToolPanel;
