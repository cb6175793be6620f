import type { InputSink } from './input-sink.js';
import { keyOfMouseButton } from './key-codes.js';
import { positionIn } from './touches.js';

/** What one notch of a wheel comes to, by an event's `deltaMode`: pixels, lines or pages. */
const NOTCH = [100, 3, 1];

/** By then a window that is being left has lost the focus. */
const BLUR_MS = 100;

/**
 * The mouse over a game. A click captures it, unless the game shows the cursor. Where the browser refuses to lock the
 * pointer, a captured mouse stays visible, and its motion counts while it is over the game or a button is held.
 */
export class Mouse {
  /** The player has clicked, and has not asked for the mouse back since. */
  #isGiven = false;
  #isWanted = true;
  #wasLocked = false;
  #scrolled = 0;
  readonly #down = new Set<string>();

  /** `onEscape` stands in for the key, which a browser keeps for itself while the pointer is locked. */
  constructor(
    private readonly surface: HTMLElement,
    private readonly sink: InputSink,
    private readonly onEscape: () => void,
  ) {
    const { signal } = sink;
    surface.addEventListener('mousedown', this.#onDown, { signal });
    surface.addEventListener('mouseleave', () => sink.send({ kind: 'cursor', position: null }), { signal });
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    surface.addEventListener('wheel', this.#onWheel, { signal, passive: false });
    // A drag goes on outside the game.
    addEventListener('mousemove', this.#onMove, { signal, capture: true });
    addEventListener('mouseup', this.#onUp, { signal, capture: true });
    document.addEventListener('pointerlockchange', this.#onLockChange, { signal });
    signal.addEventListener('abort', () => this.release(), { once: true });
  }

  get isCaptured(): boolean {
    return this.#isGiven && this.#isWanted;
  }

  /** Whether the game wants the mouse captured. One that was captured before is captured again without a click. */
  set isWanted(isWanted: boolean) {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#matchLock();
  }

  release(): void {
    this.#isGiven = false;
    this.#matchLock();
  }

  get #isLocked(): boolean {
    return (this.surface.getRootNode() as Partial<DocumentOrShadowRoot>).pointerLockElement === this.surface;
  }

  async #matchLock(): Promise<void> {
    if (this.isCaptured === this.#isLocked) return;
    if (!this.isCaptured) {
      this.#wasLocked = false;
      return document.exitPointerLock();
    }
    try {
      await this.surface.requestPointerLock();
      // It may have been released while the browser made up its mind.
      if (!this.isCaptured && this.#isLocked) document.exitPointerLock();
    } catch {
      // The next click asks again.
    }
  }

  readonly #onLockChange = (): void => {
    const wasTaken = this.#wasLocked && !this.#isLocked;
    this.#wasLocked = this.#isLocked && this.isCaptured;
    if (!wasTaken) return;
    this.#isGiven = false;
    setTimeout(() => document.hasFocus() && !this.sink.signal.aborted && this.onEscape(), BLUR_MS);
  };

  readonly #onDown = (event: MouseEvent): void => {
    const key = keyOfMouseButton(event.button)?.name;
    if (!key) return;
    event.preventDefault();
    this.#down.add(key);
    if (!this.#isLocked) this.sink.send({ kind: 'cursor', position: positionIn(this.surface, event) });
    this.sink.send({ kind: 'press', key });
    this.#isGiven = true;
    this.#matchLock();
  };

  readonly #onUp = (event: MouseEvent): void => {
    const key = keyOfMouseButton(event.button)?.name ?? '';
    if (!this.#down.delete(key)) return;
    // The thumb buttons would go back and forward in the browser's history.
    event.preventDefault();
    this.sink.send({ kind: 'release', key });
  };

  readonly #onMove = (event: MouseEvent): void => {
    const { send } = this.sink;
    const isDragging = this.#down.size > 0;
    if (!isDragging && !event.composedPath().includes(this.surface) && !this.surface.matches(':hover')) return;
    if (!this.#isLocked) send({ kind: 'cursor', position: positionIn(this.surface, event) });
    if (!isDragging && !this.isCaptured) return;
    if (event.movementX) send({ kind: 'axis', key: 'MouseX', value: event.movementX });
    if (event.movementY) send({ kind: 'axis', key: 'MouseY', value: -event.movementY });
  };

  /** A touchpad scrolls in small steps, which are added up to whole notches. */
  readonly #onWheel = (event: WheelEvent): void => {
    // A page that is being scrolled past the game goes on scrolling.
    if (!this.surface.parentElement?.matches(':focus-within')) return;
    event.preventDefault();
    this.#scrolled -= event.deltaY / NOTCH[event.deltaMode];
    const notches = Math.sign(this.#scrolled) * Math.round(Math.abs(this.#scrolled));
    if (notches === 0) return;
    this.#scrolled = 0;
    this.sink.send({ kind: 'axis', key: 'MouseWheelAxis', value: notches });
  };
}
