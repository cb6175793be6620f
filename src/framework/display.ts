const [LEAST_SCALE, MOST_SCALE] = [0.25, 1];

/** What a game wants of the page that shows it. Without a page, it is only remembered. */
export class Display {
  /** A page may refuse, and the player may leave it, and then tells the game so. */
  isFullScreen = false;
  #resolutionScale = 1;

  /** The share of the screen's width and height at which the world is drawn. Widgets stay sharp. */
  get resolutionScale(): number {
    return this.#resolutionScale;
  }

  set resolutionScale(scale: number) {
    this.#resolutionScale = Math.min(MOST_SCALE, Math.max(LEAST_SCALE, scale || 0));
  }
}
