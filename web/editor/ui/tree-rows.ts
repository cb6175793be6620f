import type { IconNode } from 'lucide';
import { nameKey } from '../../../src/graph/names.js';
import type { Menu } from './menu.js';

export interface TreeRow<Subject = unknown> {
  /** Tells it from the tree's other rows. */
  readonly key: string;
  readonly title: string;
  /** What commands act on while the row has the focus, and what is dropped when it is dragged. */
  readonly subject?: Subject;
  readonly icon?: IconNode;
  /** A CSS colour for the icon. */
  readonly color?: string;
  /** A few faint words after the title. */
  readonly note?: string;
  /** A small icon after the title. */
  readonly badge?: { readonly icon: IconNode; readonly label: string };
  readonly hint?: string;
  readonly look?: 'heading' | 'open' | 'muted' | 'error';
  /** If absent, the row is selected while it is the current one. */
  readonly isSelected?: boolean;
  readonly children?: readonly TreeRow<Subject>[];
  /** A button at its end. */
  readonly action?: { readonly icon: IconNode; readonly label: string; run(button: Element): unknown };
  /** It can be dragged, and outside the tree it carries this text for each type. */
  readonly drag?: Readonly<Record<string, string>>;
  /** What dropping another row's subject on it would do, if anything. */
  accept?(subject: Subject): (() => unknown) | undefined;
  select?(): unknown;
  open?(): unknown;
  menu?(): Menu;
  /** Gives the key that it then has, or throws a `Refusal`. */
  rename?(name: string): string;
}

/** A row as it is shown. */
export interface Line<Subject> {
  readonly row: TreeRow<Subject>;
  /** From 1. */
  readonly level: number;
  /** Absent for a row with nothing below it. */
  readonly isOpen?: boolean;
}

/** While there is a filter, nothing is folded. */
export function linesOf<Subject>(
  rows: readonly TreeRow<Subject>[],
  folded: ReadonlySet<string>,
  filter: string,
  level = 1,
): Line<Subject>[] {
  const wanted = nameKey(filter.trim());
  return rows.flatMap((row) => {
    const isOpen = row.children?.length ? wanted !== '' || !folded.has(row.key) : undefined;
    const below = isOpen ? linesOf(row.children ?? [], folded, filter, level + 1) : [];
    const isWanted =
      wanted === '' || below.length > 0 || (row.look !== 'heading' && nameKey(row.title).includes(wanted));
    return isWanted ? [{ row, level, isOpen }, ...below] : [];
  });
}

/** The row with this key, after all those above it. */
export function pathTo<Subject>(rows: readonly TreeRow<Subject>[], key: string): TreeRow<Subject>[] | undefined {
  for (const row of rows) {
    const below = row.key === key ? [] : pathTo(row.children ?? [], key);
    if (below) return [row, ...below];
  }
  return undefined;
}
