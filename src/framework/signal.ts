/** Listeners in code. They are called in the order in which they were added, from a snapshot. */
export class Signal<T> {
  #listeners: readonly ((value: T) => void)[] = [];

  get listeners(): readonly ((value: T) => void)[] {
    return this.#listeners;
  }

  tell(value: T): void {
    for (const listener of this.#listeners) listener(value);
  }

  /** Returns a function that removes the listener. */
  add(listener: (value: T) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
    };
  }
}
