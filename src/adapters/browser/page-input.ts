import type { PlayerInputEvent } from '../../framework/input/input-events.js';
import { connectedGamepads, Gamepads } from './gamepads.js';
import { listenToKeyboard } from './keyboard.js';
import { Mouse } from './mouse.js';
import { listenToTouches } from './touches.js';

export interface PageInputOptions {
  /** The game has the keyboard and the gamepads while the focus is in here. */
  readonly element: HTMLElement;
  /** A child of it, which the mouse and fingers point at. What lies over it, such as a button, keeps its own clicks. */
  readonly surface: HTMLElement;
  send(...events: PlayerInputEvent[]): void;
  /** Whether a key is the page's, and so not the game's. */
  keepsKey?(event: KeyboardEvent): boolean;
}

/** Tells a game what the player does in a page. */
export class PageInput {
  readonly #listening = new AbortController();
  readonly #gamepads = new Gamepads();
  readonly #mouse: Mouse;
  #isEnabled = true;

  constructor(private readonly options: PageInputOptions) {
    const { element, surface, keepsKey } = options;
    const { signal } = this.#listening;
    const sink = { signal, send: (...events: PlayerInputEvent[]) => this.#isEnabled && options.send(...events) };
    this.#mouse = new Mouse(surface, sink, () => this.#tapEscape());
    listenToKeyboard(element, sink, (event) => this.#freesMouse(event) || !this.#isEnabled || !!keepsKey?.(event));
    listenToTouches(surface, sink);
    surface.addEventListener('pointerdown', () => element.focus({ preventScroll: true }), { signal });
    const onFocusOut = ({ relatedTarget }: FocusEvent): unknown =>
      element.contains(relatedTarget as Node | null) || this.#letGo();
    element.addEventListener('focusout', onFocusOut, { signal });
    addEventListener('blur', () => this.#letGo(), { signal });
  }

  get isMouseCaptured(): boolean {
    return this.#mouse.isCaptured;
  }

  /** While it is not, the game hears nothing, and the page has its keys and its mouse. */
  set isEnabled(isEnabled: boolean) {
    if (this.#isEnabled && !isEnabled) this.#letGo();
    this.#isEnabled = isEnabled;
    if (!isEnabled) this.#mouse.isWanted = false;
  }

  /** Call it before each frame. */
  update(showsCursor: boolean): void {
    const { element, send } = this.options;
    this.#mouse.isWanted = this.#isEnabled && !showsCursor;
    if (this.#isEnabled && element.matches(':focus-within')) send(...this.#gamepads.read(connectedGamepads()));
  }

  dispose(): void {
    this.#listening.abort();
  }

  #letGo(): void {
    this.#mouse.release();
    this.#gamepads.forget();
    if (this.#isEnabled) this.options.send({ kind: 'releaseAll' });
  }

  /** Escape goes on to mean whatever else it does, and Shift+F1 means nothing more. */
  #freesMouse(event: KeyboardEvent): boolean {
    const isChord = event.code === 'F1' && event.shiftKey;
    if (isChord || (event.code === 'Escape' && this.#mouse.isCaptured)) this.#mouse.release();
    if (isChord) event.preventDefault();
    return isChord;
  }

  #tapEscape(): void {
    const init = { key: 'Escape', code: 'Escape', bubbles: true, cancelable: true, composed: true };
    for (const type of ['keydown', 'keyup']) this.options.element.dispatchEvent(new KeyboardEvent(type, init));
  }
}
