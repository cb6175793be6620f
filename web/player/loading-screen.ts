/** What covers a game while a level opens, unless the project has a screen of its own. */
export class LoadingScreen {
  readonly element = document.createElement('div');
  readonly #bar = Object.assign(document.createElement('progress'), { ariaLabel: 'Loading' });

  constructor() {
    this.element.style.cssText =
      'position: absolute; inset: 0; display: none; place-content: center; background: #10141c;';
    this.#bar.style.cssText = 'width: 240px; accent-color: #4da3ff;';
    this.element.append(this.#bar);
  }

  /** With no progress, it is hidden. */
  show(progress: number | undefined): void {
    this.element.style.display = progress === undefined ? 'none' : 'grid';
    if (progress !== undefined) this.#bar.value = progress;
  }
}
