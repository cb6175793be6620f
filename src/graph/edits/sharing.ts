// For passes over a whole project, which have to give back the very same object wherever they change nothing.

/** Maps a list. An item that is mapped to undefined is left out. */
export function mapEach<T>(list: readonly T[], map: (item: T, index: number) => T | undefined): readonly T[] {
  const mapped = list.map(map);
  return mapped.every((item, index) => item === list[index]) ? list : mapped.filter((item) => item !== undefined);
}

export function patch<T extends object>(whole: T, changes: Partial<T>): T {
  const isSame = Object.entries(changes).every(([key, value]) => whole[key as keyof T] === value);
  return isSame ? whole : { ...whole, ...changes };
}

/** Whether two objects hold the very same things, but for some keys. */
export function sameBut<T extends object>(a: T, b: T, ...keys: string[]): boolean {
  return Object.keys({ ...a, ...b }).every((key) => keys.includes(key) || a[key as keyof T] === b[key as keyof T]);
}
