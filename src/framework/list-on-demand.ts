/**
 * Makes a field hold an empty list of its own from when it is first read, so that the many objects which never use it
 * hold nothing. `declare` it in the class.
 */
export function listOnDemand<T extends object>(owner: { readonly prototype: T }, key: keyof T & string): void {
  const keep = (object: object, value: unknown[]): unknown[] => {
    Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
    return value;
  };
  Object.defineProperty(owner.prototype, key, {
    enumerable: true,
    get(this: object) {
      // A list that a prototype kept would be shared by all its objects.
      return Object.hasOwn(this, 'constructor') ? [] : keep(this, []);
    },
    set(this: object, given: unknown[]) {
      keep(this, given);
    },
  });
}
