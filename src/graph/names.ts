import { distance } from 'fastest-levenshtein';

export interface Named {
  readonly name: string;
}

/** What documents may still call a native that has been renamed. */
const formerNamesOf = (item: Named): readonly string[] | undefined => (item as { formerNames?: string[] }).formerNames;

const BEYOND_ASCII = /[\u0080-\uffff]/;

/** The form in which names are compared: letter case and the way an accent is encoded make no difference. */
export function nameKey(name: string): string {
  // Going through upper case also folds letters with no one-to-one pair, such as ß and the final sigma.
  return BEYOND_ASCII.test(name)
    ? name.normalize('NFC').toLowerCase().toUpperCase().toLowerCase().normalize('NFC')
    : name.toLowerCase();
}

export const sameName = (a: string, b: string): boolean => a === b || nameKey(a) === nameKey(b);

/** Looks through a short list. For many look-ups in a long one, make a `NameMap`. */
export function findNamed<T extends Named>(items: readonly T[], name: string): T | undefined {
  return (
    items.find((item) => item.name === name) ??
    items.find((item) => sameName(item.name, name)) ??
    items.find((item) => formerNamesOf(item)?.some((former) => sameName(former, name)))
  );
}

/** Named things in the order in which they were added, found by any spelling of their name. */
export class NameMap<T extends Named> implements Iterable<T> {
  readonly #items = new Map<string, T>();
  #renamed: Map<string, string> | undefined;
  /** The items that have been asked for by their own spelling, which then needs no folding. */
  #spelt: Map<string, T> | undefined;
  /** Since the last change. Most maps are asked too seldom for a second one to pay. */
  #asked = 0;

  constructor(items: Iterable<T> = []) {
    for (const item of items) this.add(item);
  }

  get size(): number {
    return this.#items.size;
  }

  /** Also finds an item by a former name. */
  get(name: string): T | undefined {
    const known = this.#spelt?.get(name);
    if (known) return known;
    const key = nameKey(name);
    const item = this.#items.get(key) ?? (this.#renamed && this.#items.get(this.#renamed.get(key) ?? key));
    if (item?.name === name && ++this.#asked > this.#items.size)
      this.#spelt = (this.#spelt ?? new Map<string, T>()).set(name, item);
    return item;
  }

  has(name: string): boolean {
    return this.#items.has(nameKey(name));
  }

  /** Takes the place of an item with the same name, if there is one. */
  add(item: T): void {
    const key = nameKey(item.name);
    this.#items.set(key, item);
    this.#spelt = undefined;
    this.#asked = 0;
    const formerNames = formerNamesOf(item);
    if (formerNames)
      for (const former of formerNames)
        this.#renamed = (this.#renamed ?? new Map<string, string>()).set(nameKey(former), key);
  }

  delete(name: string): void {
    this.#items.delete(nameKey(name));
    this.#spelt = undefined;
  }

  names(): string[] {
    return Array.from(this, (item) => item.name);
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#items.values();
  }
}

/** Why this cannot be the name of something, if it cannot. */
export function nameFault(name: string): string | undefined {
  if (name.trim() === '') return 'A name cannot be empty. Type one.';
  if (name.includes('.')) return `The name ${quote(name)} holds a dot, which names cannot. Rename it.`;
  return undefined;
}

const LONGEST_QUOTE = 80;

/** A user's text as it stands in a message: in quotes, on one line, and cut short if it is long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

const letters = (key: string): string => [...key].sort().join('');

/** Two letters that are swapped count as one edit. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && letters(a) === letters(b) ? 1 : edits;
}

/** The candidate that `name` is most likely a misspelling of. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_QUOTE) return undefined;
  const key = nameKey(name);
  let nearest: string | undefined;
  let allowed = key.length < 4 ? 1 : Math.max(2, Math.floor(key.length / 3));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) > allowed) continue;
    const edits = editsBetween(key, nameKey(candidate));
    if (edits > allowed) continue;
    nearest = candidate;
    allowed = edits - 1;
  }
  return nearest;
}

const MOST_LISTED = 12;

/** The advice for a name that was not found: the nearest one, else the few there are, else `otherwise`. */
export function suggest(name: string, candidates: Iterable<string>, otherwise = 'Check the spelling.'): string {
  const names = [...candidates];
  const nearest = nearestName(name, names);
  // Short of a misspelling, it may be the start of just one name, as StaticMesh is of StaticMeshComponent.
  const begun = name.length < 4 ? [] : names.filter((each) => nameKey(each).startsWith(nameKey(name)));
  const meant = nearest ?? (begun.length === 1 ? begun[0] : undefined);
  if (meant !== undefined) return `Did you mean ${quote(meant)}?`;
  if (names.length === 0 || names.length > MOST_LISTED) return otherwise;
  return `Choose from ${names.map(quote).join(', ')}.`;
}
