// What differs between two versions of a project, file by file.
import { readDocument } from '../documents/document-text.js';
import type { Schema } from '../documents/schema.js';
import { nameKey } from '../names.js';
import { hasErrors } from '../problems.js';
import { assetAt } from '../project/project-files.js';
import { schemaAt } from '../storage/holdings.js';
import { type Change, changesAt } from './changes.js';
import { Locus, type Part, treeOf } from './trees.js';
import { changeWords } from './words.js';

export interface Version {
  readonly path: string;
  readonly schema: Schema<unknown>;
  /** Absent if the file cannot be read. */
  readonly document: unknown;
}

export function readVersion(path: string, text: string, schema = schemaAt(path) as Schema<unknown>): Version {
  const { document, problems } = readDocument(schema, path, text);
  return { path, schema, document: hasErrors(problems) ? undefined : document };
}

export class FileComparison {
  readonly changes: readonly Change[];
  /** After, and before. */
  readonly trees: readonly Part[];

  constructor(
    readonly before: Version | undefined,
    readonly after: Version | undefined,
  ) {
    const isComparable = before?.document !== undefined && after?.document !== undefined;
    this.trees = isComparable ? [after, before].map(({ document }) => treeOf(after.schema, document)) : [];
    this.changes = isComparable ? [...changesAt(new Locus(after.schema.shape), this.trees[1], this.trees[0])] : [];
  }

  get path(): string {
    return ((this.after ?? this.before) as Version).path;
  }

  get isUnreadable(): boolean {
    return this.before !== undefined && this.after !== undefined && this.trees.length === 0;
  }

  /** What happened to the file as a whole, if anything. */
  get fate(): string | undefined {
    const { before, after } = this;
    if (!before) return 'This file is new.';
    if (!after) return 'This file was deleted.';
    if (this.isUnreadable)
      return `It cannot be compared, since ${after.document ? 'its earlier version' : 'it'} cannot be read.`;
    return before.path === after.path ? undefined : `This file was at ${before.path}.`;
  }

  get differs(): boolean {
    return this.fate !== undefined || this.changes.length > 0;
  }

  /** Nodes and comments that only moved are many and mean little, so they are counted and not listed. */
  get listed(): Change[] {
    return this.changes.filter(({ kind }) => kind !== 'moved');
  }

  get moves(): string | undefined {
    const count = new Set(
      this.changes.flatMap(({ kind, locus }) =>
        kind === 'moved' ? String((locus.field ? locus.parent : locus)?.path) : [],
      ),
    ).size;
    return count > 0 ? `Moved ${count === 1 ? 'a node or a comment' : `${count} nodes or comments`}.` : undefined;
  }

  wordsFor(change: Change): string {
    return changeWords(change, this.trees);
  }
}

/** An asset is known by its name, wherever its file lies. */
function identityOf({ path }: Version): string {
  const asset = assetAt(path);
  return asset ? `${nameKey(asset.name)}.${asset.kind}` : path;
}

/** Each file of either version, with its counterpart if it has one, in the order of their paths. */
export function pairVersions(
  before: readonly Version[],
  after: readonly Version[],
): [Version | undefined, Version | undefined][] {
  const [old, now] = [before, after].map((files) => new Map(files.map((file) => [identityOf(file), file])));
  const pathOf = (identity: string): string => ((now.get(identity) ?? old.get(identity)) as Version).path;
  return [...new Set([...old.keys(), ...now.keys()])]
    .sort((a, b) => (pathOf(a) < pathOf(b) ? -1 : 1))
    .map((identity) => [old.get(identity), now.get(identity)]);
}
