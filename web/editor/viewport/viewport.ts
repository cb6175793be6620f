import { endOfFrameNote } from '../play/end-of-frame.js';
import './viewport.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { World } from '../../../src/framework/world/world.js';
import { findLevel } from '../../../src/graph/edits/levels/actor-list.js';
import { sameName } from '../../../src/graph/names.js';
import { Refusal } from '../../../src/graph/problems.js';
import { partsOf } from '../level/placed-actors.js';
import type { DocumentElement } from '../shell/panels.js';
import { addressKey, type DocumentAddress } from '../store/addresses.js';
import { EditorElement } from '../ui/element.js';
import type { Arrangement } from './arrangement.js';
import { BlueprintArrangement } from './blueprint-arrangement.js';
import { type Eye, FIRST_EYE, frame } from './eye.js';
import { listenToDrops } from './gestures/dropping.js';
import { listenToPointer } from './gestures/pointer.js';
import { LevelArrangement } from './level-arrangement.js';
import { Preview } from './preview.js';
import { type PagePoint, Sight } from './sight.js';
import { toolsOf } from './tools.js';
import { showViewportMenu, viewportBar } from './viewport-bar.js';

/** The 3D view of a level or of a Blueprint. It only draws when something has changed, and never while out of sight. */
@customElement('cy-viewport')
export class Viewport extends EditorElement implements DocumentElement {
  address!: DocumentAddress;
  arrangement!: Arrangement;
  /** Undefined if the browser cannot draw in 3D. */
  sight: Sight | undefined;
  @state() private failure = '';
  readonly #canvas = Object.assign(document.createElement('canvas'), { role: 'img', ariaLabel: '3D view' });
  #preview!: Preview;
  #frame = 0;
  #hasEye = false;
  #listening = new AbortController();

  get isLevel(): boolean {
    return this.arrangement instanceof LevelArrangement;
  }

  /** Whether it shows the world of a game, which it cannot edit. */
  get isLive(): boolean {
    const { game, level = '' } = this.editor.player;
    return game !== undefined && this.isLevel && sameName(level, this.address.asset ?? '');
  }

  get world(): World | undefined {
    return this.sight?.view?.world;
  }

  get eye(): Eye {
    return this.sight?.eye ?? FIRST_EYE;
  }

  set eye(eye: Eye) {
    if (eye.isTop !== this.eye.isTop) this.requestUpdate();
    if (this.sight) this.sight.eye = eye;
    this.#hasEye = true;
    this.editor.preferences.set(addressKey(this.address), eye);
    this.redraw();
  }

  override connectedCallback(): void {
    const { editor } = this;
    const name = this.address.asset ?? '';
    const Kind = findLevel(editor.store.project, name) ? LevelArrangement : BlueprintArrangement;
    this.arrangement = new Kind(editor, name);
    this.#preview = new Preview(editor.studio);
    this.#listening = new AbortController();
    this.tabIndex = 0;
    super.connectedCallback();
    try {
      this.#open(new Sight(this.#canvas, editor.studio.renderer, this.arrangement), this.#listening.signal);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.failure = thrown.message;
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening.abort();
    this.sight?.dispose();
    this.sight = undefined;
    this.#preview.end();
    this.editor.studio.report(this, []);
  }

  /** In the next frame. */
  redraw(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.sight && !this.isBehind) this.#draw(this.sight);
    });
  }

  /** Brings its world up to date with the project, now. */
  catchUp(): World | undefined {
    const { player, studio } = this.editor;
    const levels = this.arrangement.levels();
    if (levels.length === 0) return undefined;
    const world = this.isLive ? player.game?.world : this.#preview.show(levels);
    this.sight?.show(world);
    const looks = this.sight?.view?.looks;
    if (looks) studio.hear(looks);
    if (world && !this.isLive) studio.report(this, [...world.services.log.problems, ...(looks?.problems ?? [])]);
    return world;
  }

  /** With nothing selected, it shows everything. */
  focusSelection(): void {
    const [world, { sight, arrangement }] = [this.catchUp(), this];
    if (!world || !sight) return;
    const selected = arrangement.selected(world);
    const parts =
      selected.length > 0 ? selected : world.actors.flatMap(partsOf).filter((part) => arrangement.includes(part));
    this.eye = frame(this.eye, sight.boundsOf(parts), sight.size.width / sight.size.height);
  }

  showMenu(at: PagePoint): void {
    showViewportMenu(this, at);
  }

  protected watch(): readonly unknown[] {
    const { store, player, studio, eyedropper } = this.editor;
    const { project, surroundings, natives, selection, selectedActors } = store;
    return [
      project,
      surroundings,
      natives,
      selection,
      selectedActors,
      store.active,
      this.editor.levels.state,
      toolsOf(this.editor),
      studio.arrivals,
      eyedropper.isActive,
      player.state,
      player.inspected,
      player.beats,
      this.isBehind,
    ];
  }

  protected override updated(): void {
    this.classList.toggle('picking', this.editor.eyedropper.isActive);
    this.classList.toggle('live', this.isLive);
    this.redraw();
  }

  protected override render(): TemplateResult {
    const { eyedropper, player } = this.editor;
    const hint = eyedropper.isActive
      ? 'Click an actor here or in the Outliner. Esc cancels.'
      : this.isLive && endOfFrameNote(player);
    return html`${viewportBar(this)}${this.failure ? html`<p class="empty" role="alert">${this.failure}</p>` : this.#canvas}
      ${hint ? html`<p class="viewport-hint" role="status">${hint}</p>` : nothing}`;
  }

  #open(sight: Sight, signal: AbortSignal): void {
    const eye = this.editor.preferences.get<Eye>(addressKey(this.address));
    this.sight = Object.assign(sight, { eye: eye ?? FIRST_EYE });
    this.#hasEye = eye !== undefined || this.isLevel;
    listenToPointer(this, sight, this.#canvas, signal);
    listenToDrops(this, signal);
    const resizes = new ResizeObserver(() => this.redraw());
    resizes.observe(this.#canvas);
    signal.addEventListener('abort', () => resizes.disconnect());
  }

  #draw(sight: Sight): void {
    if (this.#canvas.clientWidth === 0 || !this.catchUp()) return;
    if (!this.#hasEye) this.focusSelection();
    sight.draw(toolsOf(this.editor));
    if (this.isLive && this.editor.player.state === 'playing') this.redraw();
  }
}
