import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { BookOpen, Plus } from 'lucide';
import { classDocumentOf } from '../../../src/graph/edits/project-state.js';
import { searchField } from '../items/item-rows.js';
import { PANELS } from '../items/subjects.js';
import type { ToolPanel } from '../shell/panels.js';
import { EditorElement } from '../ui/element.js';
import { icon } from '../ui/icon.js';
import { type Menu, showMenu } from '../ui/menu.js';
import '../ui/tree.js';
import { Sections } from './sections.js';

const ADDITIONS = [
  ['add-variable', 'add-local'],
  ['add-function', 'override', 'add-macro', 'add-graph'],
  ['add-dispatcher', 'add-timeline', 'add-interface'],
];

/** All that the open Blueprint, level blueprint or library declares. */
@customElement('cy-my-blueprint')
export class MyBlueprint extends EditorElement {
  @state() private filter = '';

  constructor() {
    super();
    this.addEventListener('reveal', () => (this.filter = ''));
  }

  protected watch(): readonly unknown[] {
    const { survey, active, selection } = this.editor.store;
    return [survey, active?.asset, active?.name, selection];
  }

  protected override render(): TemplateResult {
    const { store, commands } = this.editor;
    const asset = store.activeAsset;
    if (!asset || !(classDocumentOf(asset) || asset.kind === 'library'))
      return html`<p class="empty">Open a Blueprint or a level in Content to see its graphs and variables.</p>`;
    const menu = (): Menu => ADDITIONS.map((group) => group.map((id) => commands.menuItem(`blueprint.${id}`)));
    return html`<div class="bar">
        <button type="button" class="button" aria-haspopup="menu" @click=${({ currentTarget }: Event) => showMenu('Add', menu(), currentTarget as Element)}>${icon(Plus)}Add</button>
        ${searchField('Search My Blueprint', this.filter, (text) => (this.filter = text))}
      </div>
      <cy-tree .label=${'My Blueprint'} .rows=${new Sections(this.editor, asset).rows()} .filter=${this.filter} .ground=${{ menu }}></cy-tree>`;
  }
}

export default {
  id: PANELS.myBlueprint,
  title: 'My Blueprint',
  icon: BookOpen,
  home: 'bottom left',
  order: 0,
  suits: (store) => !store.isViewingLevel,
  create: () => new MyBlueprint(),
} satisfies ToolPanel;
