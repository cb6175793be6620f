import { endOfFrameLine } from '../play/end-of-frame.js';
import '../ui/tree.js';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ListTree } from 'lucide';
import type { LevelDocument } from '../../../src/graph/documents/documents.js';
import { actorsChangedInPlace } from '../../../src/graph/edits/levels/actor-list.js';
import { type Row, searchField } from '../items/item-rows.js';
import { keyOf, PANELS, treeOf } from '../items/subjects.js';
import type { ToolPanel } from '../shell/panels.js';
import { EditorElement } from '../ui/element.js';
import { isActor, levelRow, liveRows, showActors } from './outliner-rows.js';

/** Whether the same rows show both. */
const looksSame = (a: LevelDocument, b: LevelDocument | undefined): boolean =>
  (b && actorsChangedInPlace(a.actors, b.actors))?.every(
    ([was, is]) => was.class === is.class && was.attachTo === is.attachTo,
  ) ?? false;

/** The actors of the level that is being edited, or during play, those of the game. */
@customElement('cy-outliner')
class Outliner extends EditorElement {
  @state() private filter = '';
  #levels: readonly LevelDocument[] = [];
  #shapes = 0;
  #revealed: unknown;

  constructor() {
    super();
    this.addEventListener('reveal', () => (this.filter = ''));
  }

  protected watch(): readonly unknown[] {
    const { store, player } = this.editor;
    const assets = this.editor.levels.shown().map(({ asset }) => asset);
    const levels = assets.map(({ document }) => document);
    if (!levels.every((level, index) => looksSame(level, this.#levels[index]))) this.#shapes++;
    this.#levels = levels;
    const names = assets.map(({ name }) => name).join('\n');
    return [
      this.#shapes,
      names,
      this.editor.levels.state,
      store.selectedActors,
      player.game,
      player.inspected,
      player.beats,
    ];
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const { player } = editor;
    const levels = editor.levels.shown().map(({ asset }) => asset);
    if (levels.length === 0) return html`<p class="empty">Make a level in Content, and its actors are listed here.</p>`;
    const rows = player.game ? liveRows(editor, player.game.world) : levels.map((level) => levelRow(editor, level));
    const selectMany = (chosen: Row[], how: 'add' | 'toggle'): void =>
      showActors(editor, chosen.map(({ subject }) => subject).filter(isActor), how);
    const isEmpty = rows.every(({ children }) => !children?.length);
    return html`<div class="bar">${searchField('Search Actors', this.filter, (text) => (this.filter = text))}</div>
      ${endOfFrameLine(player)}
      <cy-tree .label=${'Outliner'} .rows=${rows} .filter=${this.filter} .selectMany=${player.game ? undefined : selectMany} .ground=${{ accept: rows[0].accept }}></cy-tree>
      ${isEmpty ? html`<p class="empty">Drag something from Place into the viewport.</p>` : nothing}`;
  }

  protected override updated(): void {
    const last = this.editor.store.selectedActors.at(-1);
    if (last && last !== this.#revealed && !this.matches(':focus-within'))
      treeOf(PANELS.outliner)?.reveal(keyOf(last), { focus: false });
    this.#revealed = last;
  }
}

export default {
  id: PANELS.outliner,
  title: 'Outliner',
  icon: ListTree,
  home: 'top right',
  order: 0,
  create: () => new Outliner(),
} satisfies ToolPanel;
