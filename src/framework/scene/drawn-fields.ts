interface Drawn {
  renderStateChanged(): void;
}

/**
 * Makes fields that call `renderStateChanged` when they are given another value. `declare` each in the class. An
 * object keeps only the values that it has been given, and a subclass may list a field again with another default.
 */
export function drawnFields<T extends Drawn>(owner: { readonly prototype: T }, defaults: Partial<T>): void {
  for (const [key, usual] of Object.entries(defaults)) {
    const slot = Symbol(key);
    Object.defineProperty(owner.prototype, slot, { value: usual, writable: true });
    Object.defineProperty(owner.prototype, key, {
      get(this: Record<symbol, unknown>) {
        return this[slot];
      },
      set(this: Drawn & Record<symbol, unknown>, given: unknown) {
        if (given === this[slot]) return;
        this[slot] = given;
        this.renderStateChanged();
      },
    });
  }
}
