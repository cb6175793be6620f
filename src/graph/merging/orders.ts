/** Whether the items that two lists share stand in another order. */
export function isReordered(before: readonly string[], after: readonly string[]): boolean {
  const [inBefore, inAfter] = [new Set(before), new Set(after)];
  const shared = after.filter((item) => inBefore.has(item));
  return before.filter((item) => inAfter.has(item)).some((item, index) => item !== shared[index]);
}

/**
 * All the items of both sides. They keep our order, unless only theirs was changed. What the other side added comes
 * before the item that follows it there, so two additions at the end come as ours and then theirs.
 */
export function mergeOrders(base: readonly string[], ours: readonly string[], theirs: readonly string[]): string[] {
  const [leading, other] = isReordered(base, theirs) && !isReordered(base, ours) ? [theirs, ours] : [ours, theirs];
  const known = new Set(leading);
  const before = new Map<string, string[]>();
  let waiting: string[] = [];
  for (const item of other) {
    if (!known.has(item)) waiting.push(item);
    else {
      before.set(item, waiting);
      waiting = [];
    }
  }
  return [...leading.flatMap((item) => [...(before.get(item) ?? []), item]), ...waiting];
}
