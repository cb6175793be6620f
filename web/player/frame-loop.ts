/** A longer gap, as after the tab was hidden, is not played. */
const LONGEST_FRAME = 0.1;

/** Calls a function once for each picture that the browser shows, with the seconds since the last. */
export class FrameLoop {
  #request: number | undefined;

  constructor(private readonly onFrame: (seconds: number) => void) {}

  start(): void {
    let last = performance.now();
    const frame = (now: number): void => {
      const seconds = Math.min(LONGEST_FRAME, Math.max(0, now - last) / 1000);
      [last, this.#request] = [now, requestAnimationFrame(frame)];
      this.onFrame(seconds);
    };
    this.stop();
    this.#request = requestAnimationFrame(frame);
  }

  stop(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
  }
}
