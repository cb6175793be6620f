import { LitElement } from 'lit';
import type { Editor } from '../editor.js';

/** An element that draws into the page itself, so that one style sheet and one focus order serve everything. */
export class PlainElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** An element that shows a part of the store, and draws again when that has changed. */
export abstract class EditorElement extends PlainElement {
  editor!: Editor;
  #watched: readonly unknown[] = [];
  #unsubscribe: (() => void) | undefined;

  /** Another tab covers it. The store announces when that changes, so `watch` can list less meanwhile. */
  get isBehind(): boolean {
    return this.closest('[data-behind]') !== null;
  }

  /** What it shows. It only draws again when one of these is no longer the very same thing, so list no more than it needs. */
  protected abstract watch(): readonly unknown[];

  override connectedCallback(): void {
    super.connectedCallback();
    const compare = (): void => {
      const watched = this.watch();
      const isSame =
        watched.length === this.#watched.length && watched.every((each, index) => each === this.#watched[index]);
      this.#watched = watched;
      if (!isSame) this.requestUpdate();
    };
    this.#unsubscribe = this.editor.store.subscribe(compare);
    compare();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }
}
