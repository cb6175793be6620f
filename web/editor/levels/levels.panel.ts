import { endOfFrameLine } from '../play/end-of-frame.js';
import './levels.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Eye, EyeOff, Layers, Lock, LockOpen, Plus, Workflow, X } from 'lucide';
import { findNamed } from '../../../src/graph/names.js';
import { spaced } from '../../../src/graph/signatures/node-signature.js';
import type { ToolPanel } from '../shell/panels.js';
import { EditorElement } from '../ui/element.js';
import { icon, iconButton } from '../ui/icon.js';
import { showMenu } from '../ui/menu.js';
import { levelForm } from './level-form.js';
import type { ViewedLevel } from './level-views.js';
import { tileMap } from './tile-map.js';

/** The levels of the world that is being edited, or during play, how far each has loaded. */
@customElement('cy-levels')
class Levels extends EditorElement {
  protected watch(): readonly unknown[] {
    const { store, levels, player } = this.editor;
    return this.isBehind ? [] : [store.project, store.level, levels.state, player.game, player.beats];
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const { commands, player } = editor;
    const levels = editor.levels.all();
    if (levels.length === 0) return html`<p class="empty">Make a level in Content first.</p>`;
    const add = ({ currentTarget }: Event): void =>
      showMenu(
        'Add',
        [['levels.add-new', 'levels.add-existing'].map((id) => commands.menuItem(id))],
        currentTarget as Element,
      );
    const missing = (levels[0].asset.document.sublevels ?? []).filter(({ name }) => !findNamed(levels.slice(1), name));
    return html`<div class="levels-list">
        <div class="bar"><button type="button" class="button" aria-haspopup="menu" aria-label="Add a Level" @click=${add}>${icon(Plus)}Add</button></div>
        <ul class="scroll" aria-label="Levels">
          ${
            player.game
              ? this.#liveRows()
              : repeat(
                  levels,
                  ({ name }) => name,
                  (level) => this.#row(level),
                )
          }
          ${missing.map(({ name }) => html`<li class="row error"><span class="grow">${name}</span><span class="faint">Cannot be loaded</span>${this.#remover(name)}</li>`)}
        </ul>
      </div>
      <div class="form scroll">${player.game ? endOfFrameLine(player) : levelForm(editor, levels)}</div>
      ${levels[0].asset.document.composition ? tileMap(editor, levels) : nothing}`;
  }

  #remover(name: string): TemplateResult {
    return iconButton(X, `Remove ${name}`, () => this.editor.commands.run('levels.remove', name));
  }

  #row({ name, role, listed, isShown, isLocked, isCurrent }: ViewedLevel): TemplateResult {
    const { levels, commands } = this.editor;
    const note =
      role === 'sublevel'
        ? listed?.alwaysLoaded
          ? 'Always loaded'
          : 'Streamed'
        : role === 'tile'
          ? 'Tile'
          : 'Persistent';
    const gap = html`<span class="icon-button"></span>`;
    return html`<li class="row ${isShown ? '' : 'faint'}" aria-label=${name} aria-current=${isCurrent}>
      ${role === 'persistent' ? gap : iconButton(isShown ? Eye : EyeOff, `${isShown ? 'Hide' : 'Show'} ${name}`, () => levels.change(name, { isShown: !isShown }))}
      <button type="button" class="grow level-name" title="Make it current: new actors go into it" @click=${() => levels.makeCurrent(name)}>${name}</button>
      <span class="faint">${note}</span>
      ${iconButton(isLocked ? Lock : LockOpen, `${isLocked ? 'Unlock' : 'Lock'} ${name}`, () => levels.change(name, { isLocked: !isLocked }))}
      ${iconButton(Workflow, `Open the blueprint of ${name}`, () => commands.run('level.open-blueprint', name))}
      ${role === 'sublevel' ? this.#remover(name) : gap}
    </li>`;
  }

  #liveRows(): unknown {
    const world = this.editor.player.game?.world;
    const rows = [{ name: world?.persistentLevel.name, state: 'Persistent' }, ...(world?.streaming.levels ?? [])];
    return rows.map(
      ({ name, state }) =>
        html`<li class="row" aria-label=${name ?? ''} data-state=${state}><span class="grow">${name}</span><span class="state">${spaced(state)}</span></li>`,
    );
  }
}

export default {
  id: 'levels',
  title: 'Levels',
  icon: Layers,
  home: 'bottom',
  order: 5,
  create: () => new Levels(),
} satisfies ToolPanel;
