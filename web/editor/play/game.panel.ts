import { endOfFrameNote } from './end-of-frame.js';
import './game.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Gamepad2 } from 'lucide';
import type { ToolPanel } from '../shell/panels.js';
import { EditorElement } from '../ui/element.js';
import { matchView, statusOf } from './match-view.js';

const ID = 'game';

/** The game as its player sees it. */
@customElement('cy-game')
class GamePanel extends EditorElement {
  readonly #resizes = new ResizeObserver(() => this.editor.player.draw());

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected watch(): readonly unknown[] {
    const { player, playOptions } = this.editor;
    const { match, screen, state } = player;
    return [match, screen, state, match && this.#hint, playOptions.delayMs, ...(match?.plays.map(statusOf) ?? [])];
  }

  protected override render(): TemplateResult {
    const { match, screen, state, isSimulated } = this.editor.player;
    if (!match || isSimulated) return html`<p class="empty">Press Play, and the game is shown here.</p>`;
    const views = match.picked.machine.name === undefined ? screen?.element : matchView(this.editor, match);
    return html`${views}<p class="game-hint ${state}">${this.#hint}</p>
      ${this.editor.studio.rendererIfAny ? nothing : html`<p class="empty">This browser cannot draw in 3D, so the game plays unseen.</p>`}`;
  }

  get #hint(): string {
    const { player } = this.editor;
    const { state, screen, match } = player;
    if (state === 'paused')
      return (
        endOfFrameNote(player) ??
        (match?.isOver ? `The ${match.request.replay ? 'replay' : 'game'} has ended.` : 'Paused')
      );
    if (match?.request.replay) return 'This is a replay. Esc stops.';
    const click = match?.clients.length ? 'Click a view to play there.' : 'Click to take control.';
    return `${screen?.input.isMouseCaptured ? 'Shift+F1 frees the mouse.' : click} Esc stops.`;
  }

  protected override updated(): void {
    const { player, workspace } = this.editor;
    if (player.state === 'stopped') workspace.putAway(ID);
  }
}

export default {
  id: ID,
  title: 'Game',
  icon: Gamepad2,
  home: 'centre',
  order: 0,
  create: () => new GamePanel(),
} satisfies ToolPanel;
