import type { ConflictDocument, ConsequenceDocument } from '../documents/documents.js';
import type { Locus, Part } from './trees.js';

export type Conflict = Omit<ConflictDocument, 'name'>;
export type Consequence = Omit<ConsequenceDocument, 'name'>;

export const numbered = <T>(items: readonly T[]): (T & { name: string })[] =>
  items.map((item, index) => ({ ...item, name: String(index + 1) }));

/** What a merge could not decide, and what it decided unasked. */
export class Findings {
  readonly conflicts: Conflict[] = [];
  readonly notes: string[] = [];

  conflict({ path }: Locus, ours: Part, theirs: Part, consequences: readonly Consequence[] = [], was?: string): void {
    this.conflicts.push({ path, ours, theirs, was, consequences: numbered(consequences) });
  }
}
