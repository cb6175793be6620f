// The entry `cyanotype/element`. Importing it defines <cyanotype-game>.
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { browserSaves } from '../../src/adapters/browser/browser-saves.js';
import { Renderer } from '../../src/adapters/three/renderer.js';
import { createGame, type GameOptions, type Project } from '../../src/create-game.js';
import type { Game } from '../../src/framework/game.js';
import { thrownMessage } from '../../src/runtime/definitions/source-line.js';
import { FrameLoop } from './frame-loop.js';
import { GameScreen } from './game-screen.js';
import { PrintedLog } from './printed-log.js';

type Phase =
  { readonly is: 'waiting' | 'loading' | 'playing' | 'over' } | { readonly is: 'failed'; readonly why: string };

/** A hidden page gets no frames, but a client has to go on answering its server. */
const HIDDEN_FRAME_SECONDS = 0.25;

/**
 * A game in a page. It starts once it has a project, and fires `start`, `quit` and `error`. With the attribute `join`, it
 * starts as a client of the server at that address.
 */
export class CyanotypeGame extends LitElement {
  static override styles = css`
    :host { position: relative; display: block; aspect-ratio: 16 / 9; color: #dfe3ea; background: #10141c; font: 16px system-ui, sans-serif; }
    .cover { position: absolute; inset: 0; display: grid; place-content: center; gap: 16px; padding: 24px; background: inherit; white-space: pre-wrap; }
    progress { width: 240px; accent-color: #4da3ff; }
    button { justify-self: center; padding: 10px 24px; color: white; background: #1f6fd0; border: 0; border-radius: 8px; font: inherit; cursor: pointer; }
  `;

  /** For the next start. Saves go to the browser's storage, under the element's `name` or else the page's path. */
  options: GameOptions = {};
  readonly #log = new PrintedLog();
  #project: Project | undefined;
  #game: Game | undefined;
  #screen: GameScreen | undefined;
  #phase: Phase = { is: 'waiting' };
  #running: AbortController | undefined;

  get project(): Project | undefined {
    return this.#project;
  }

  set project(project: Project | undefined) {
    this.#project = project;
    this.restart();
  }

  /** Undefined until the `start` event. */
  get game(): Game | undefined {
    return this.#screen && this.#game;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.restart();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop({ is: 'waiting' });
  }

  /** Ends the game, if there is one, and starts a new one. */
  restart(): void {
    const project = this.isConnected ? this.#project : undefined;
    this.#stop({ is: project ? 'loading' : 'waiting' });
    if (!project) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#play(project, signal).catch((thrown) => signal.aborted || this.#fail(thrown));
  }

  protected override render(): TemplateResult {
    const phase = this.#phase;
    const again = html`<button type="button" @click=${() => this.restart()}>${phase.is === 'over' ? 'Play Again' : 'Try Again'}</button>`;
    const cover = {
      waiting: nothing,
      playing: nothing,
      loading: html`<div class="cover"><progress aria-label="Loading" value=${this.#game?.loading?.progress ?? 0}></progress></div>`,
      over: html`<div class="cover">${again}</div>`,
      failed: html`<div class="cover"><div role="alert">The game cannot go on. ${'why' in phase ? phase.why : ''}</div>${again}</div>`,
    }[phase.is];
    return html`${this.#screen?.element}${cover}${this.#log.element}`;
  }

  async #play(project: Project, signal: AbortSignal): Promise<void> {
    const canvas = document.createElement('canvas');
    const renderer = new Renderer(canvas);
    const loop = new FrameLoop((seconds) => this.#frame(seconds));
    const onHidden = (): unknown => document.hidden && this.#screen?.hold();
    document.addEventListener('visibilitychange', onHidden, { signal });
    const hiddenFrames = setInterval(() => this.#hiddenFrame(), HIDDEN_FRAME_SECONDS * 1000);
    signal.addEventListener('abort', () => {
      clearInterval(hiddenFrames);
      loop.stop();
      renderer.dispose();
    });
    loop.start();
    const game = await createGame(project, {
      saves: browserSaves(this.getAttribute('name') ?? location.pathname.replace(/index\.html$/, '')),
      defersTranslator: true,
      ...this.options,
    });
    if (signal.aborted) return;
    this.#game = game;
    // It is told from within a frame, which has to end first.
    game.onConnectionLost(
      ({ reason, isHandled }) => isHandled || queueMicrotask(() => signal.aborted || this.#fail(new Error(reason))),
    );
    const server = this.getAttribute('join');
    await (server ? game.join(server) : game.openLevel());
    if (signal.aborted) return;
    this.#screen = new GameScreen(game, { renderer, canvas });
    await this.#screen.preload();
    if (signal.aborted) return;
    this.#phase = { is: 'playing' };
    this.requestUpdate();
    await this.updateComplete;
    if (this.hasAttribute('autofocus')) this.#screen?.element.focus({ preventScroll: true });
    this.dispatchEvent(new Event('start'));
  }

  #frame(seconds: number): void {
    try {
      if (this.#phase.is !== 'playing') this.requestUpdate();
      else if (this.#game?.hasQuit) {
        this.#stop({ is: 'over' });
        this.dispatchEvent(new Event('quit'));
      } else {
        this.#screen?.tick(seconds);
        this.#screen?.draw();
        this.#showLog();
      }
    } catch (thrown) {
      this.#fail(thrown);
    }
  }

  #showLog(): void {
    if (this.game) this.#log.show(this.game.world.services.log.screen);
  }

  #hiddenFrame(): void {
    if (!document.hidden || this.#phase.is !== 'playing' || !this.#game?.isOnline) return;
    try {
      this.#game.tick(HIDDEN_FRAME_SECONDS);
    } catch (thrown) {
      this.#fail(thrown);
    }
  }

  #fail(error: unknown): void {
    const why = thrownMessage(error);
    this.#stop({ is: 'failed', why });
    this.dispatchEvent(new ErrorEvent('error', { error, message: why }));
  }

  #stop(phase: Phase): void {
    this.#game?.quit();
    this.#showLog();
    this.#screen?.dispose();
    this.#running?.abort();
    this.#game = this.#screen = this.#running = undefined;
    this.#phase = phase;
    this.requestUpdate();
  }
}

if (!customElements.get('cyanotype-game')) customElements.define('cyanotype-game', CyanotypeGame);

declare global {
  interface HTMLElementTagNameMap {
    'cyanotype-game': CyanotypeGame;
  }
}
