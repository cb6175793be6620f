// Merging and comparing work on trees: documents as canonical JSON, with no shorthand. So they need to know no kind of
// document, and they take unknown keys along.
import type { Schema, Shape } from '../documents/schema.js';
import { isJsonObject, type Json, type JsonObject } from '../json/json.js';
import { Lines, type Printable } from '../json/print-json.js';
import { nameKey } from '../names.js';
import { hasErrors, Problems, Spot } from '../problems.js';

/** Undefined where a tree has nothing. */
export type Part = Json | undefined;

export const NO_ENTRIES: JsonObject = new Map();

export const entriesOf = (part: Part): JsonObject => (isJsonObject(part) ? part : NO_ENTRIES);

const UNKNOWN: Shape = { kind: 'plain', rule: {} };

/** A place in any tree of one format, and what the format says of it. */
export class Locus {
  constructor(
    readonly shape: Shape,
    readonly parent?: Locus,
    readonly key = '',
  ) {}

  get path(): string[] {
    return this.parent ? [...this.parent.path, this.key] : [];
  }

  /** The format's own word for it, such as `nodes`. Empty under a user's name or within a literal. */
  get field(): string {
    const shape = this.parent?.shape;
    return shape?.kind === 'record' && shape.fields.has(this.key) ? this.key : '';
  }

  /** The field that it is an item of, if it is one. */
  get itemOf(): string | undefined {
    return this.parent?.shape.kind === 'collection' ? this.parent.field : undefined;
  }

  /** It only says where something is drawn. */
  get isPlacement(): boolean {
    const isBox = this.parent?.itemOf === 'comments' && (this.field === 'position' || this.field === 'size');
    return isBox || this.itemOf === 'layout';
  }

  at(key: string): Locus {
    const { shape } = this;
    const inner =
      shape.kind === 'record' ? shape.fields.get(key) : shape.kind === 'collection' ? shape.item : undefined;
    return new Locus(inner ?? UNKNOWN, this, key);
  }

  along(path: readonly string[]): Locus {
    return path.reduce((locus: Locus, key) => locus.at(key), this);
  }

  /** What is compared, of a key beneath it. */
  identify(key: string): string {
    return this.shape.kind === 'collection' ? nameKey(key) : key;
  }

  /** The entries of what is here, by their identity. */
  index(part: Part): Map<string, readonly [key: string, value: Json]> {
    return new Map(Array.from(entriesOf(part), (entry) => [this.identify(entry[0]), entry]));
  }

  /** What a tree has here. */
  in(tree: Part): Part {
    if (!this.parent) return tree;
    const outer = this.parent.in(tree);
    const exact = entriesOf(outer).get(this.key);
    return exact === undefined ? this.parent.index(outer).get(this.parent.identify(this.key))?.[1] : exact;
  }

  /**
   * Whether it is a thing that is made and deleted, like a node. Anything else is only a bag of values, whose absence
   * is the same as its being empty.
   */
  isThing(part: Part): boolean {
    const isOverride = this.itemOf === 'components' && !entriesOf(part).has('class');
    return this.itemOf !== undefined && this.shape.kind !== 'plain' && !isOverride;
  }
}

function spelledOut(locus: Locus, written: Printable): Json {
  const { shape } = locus;
  if (typeof written === 'string' && shape.kind === 'record' && shape.shorthand)
    return new Map([[shape.shorthand, written]]);
  const entries = written instanceof Lines ? written.entries : written;
  if (!(entries instanceof Map) || shape.kind === 'plain') return entries as Json;
  return new Map(Array.from(entries, ([key, inner]) => [key, spelledOut(locus.at(key), inner)]));
}

export const treeOf = <T>(schema: Schema<T>, document: T): JsonObject =>
  entriesOf(spelledOut(new Locus(schema.shape), schema.write(document)));

/** Undefined if the tree is no whole document. */
export function documentOf<T>(schema: Schema<T>, tree: Json): T | undefined {
  const problems = new Problems();
  const document = schema.read(tree, new Spot({ file: '', lineOf: () => undefined }), problems);
  return hasErrors(problems.all) ? undefined : document;
}

/** A copy of a tree with something else at one place, or with nothing. */
export function withPart(tree: Part, { parent, key }: Locus, part: Part): Part {
  if (!parent) return part;
  const outer = parent.in(tree);
  if (outer === undefined && part === undefined) return tree;
  const [spelling = key] = parent.index(outer).get(parent.identify(key)) ?? [];
  const entries = new Map(entriesOf(outer));
  if (part === undefined) entries.delete(spelling);
  else entries.set(spelling, part);
  return withPart(tree, parent, entries);
}

export const withKeys = (part: Part, keyFor: (key: string) => string): JsonObject =>
  new Map(Array.from(entriesOf(part), ([key, inner]) => [keyFor(key), inner]));

export interface Sides<T = Part> {
  readonly base: T;
  readonly ours: T;
  readonly theirs: T;
}

export const eachSide = <T, U>({ base, ours, theirs }: Sides<T>, make: (side: T) => U): Sides<U> => ({
  base: make(base),
  ours: make(ours),
  theirs: make(theirs),
});
