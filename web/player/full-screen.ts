import type { Game } from '../../src/framework/game.js';

/** Does what a game asks about full screen, and tells it what has come of that. */
export class FullScreen {
  readonly #listening = new AbortController();
  #asked = false;

  constructor(
    private readonly game: Game,
    private readonly element: HTMLElement,
  ) {
    for (const type of ['fullscreenchange', 'fullscreenerror'])
      element.addEventListener(type, () => this.#tell(), { signal: this.#listening.signal });
  }

  update(): void {
    const { isFullScreen } = this.game.world.services.display;
    if (isFullScreen === this.#asked) return;
    this.#asked = isFullScreen;
    if (isFullScreen !== this.#isFull) this.#ask(isFullScreen).catch(() => this.#tell());
  }

  dispose(): void {
    this.#listening.abort();
  }

  get #isFull(): boolean {
    return this.element.matches(':fullscreen');
  }

  /** Also rejects in a browser that has no such thing. */
  async #ask(isFull: boolean): Promise<void> {
    await (isFull ? this.element.requestFullscreen() : document.exitFullscreen());
  }

  #tell(): void {
    this.game.sendInput({ kind: 'fullScreen', value: this.#isFull });
  }
}
