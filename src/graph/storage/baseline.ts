import { writeDocument } from '../documents/document-text.js';
import type { Schema } from '../documents/schema.js';
import type { ProjectState } from '../edits/project-state.js';
import { parseJson } from '../json/parse-json.js';
import { NameMap, nameKey } from '../names.js';
import { assetAt, isMediaPath, SETTINGS_FILE } from '../project/project-files.js';
import {
  differingNames,
  folderChanges,
  type Holding,
  holdingsOf,
  mediaIn,
  sameData,
  sameHolding,
  schemaAt,
  withFolderChanges,
  withHolding,
} from './holdings.js';
import type { Snapshot } from './snapshot.js';
import type { FileChange, ListedFile, Save, StoredText } from './storage.js';

export interface SavePlan extends Save {
  /** The files whose comments it would drop. */
  readonly commented: readonly string[];
  /** The files that it would replace or remove although they cannot be read. */
  readonly damaged: readonly string[];
}

export interface Merge {
  readonly baseline: Baseline;
  /** With what changed in storage, wherever it had no change of its own. */
  readonly project: ProjectState;
  readonly reloaded: readonly string[];
  /** The documents that changed on both sides, each in its own way. */
  readonly clashes: readonly string[];
}

export const textOf = ({ path, document }: Holding): string =>
  writeDocument(schemaAt(path) as Schema<unknown>, document);

/** What is stored, as far as an editor knows. Whatever differs from it is unsaved. */
export class Baseline {
  readonly holdings: NameMap<Holding>;

  private constructor(
    readonly project: ProjectState,
    readonly texts: Snapshot['texts'],
    /** The paths of the files that cannot be read. `project` has each as it was when it last could, if ever. */
    private readonly damaged: ReadonlySet<string>,
  ) {
    this.holdings = holdingsOf(project);
  }

  static of({ project, surroundings: { damaged, problems }, texts }: Snapshot): Baseline {
    const paths = new Set(damaged.map(({ path }) => path));
    if (problems.some(({ kind, file }) => kind === 'error' && file === SETTINGS_FILE)) paths.add(SETTINGS_FILE);
    return new Baseline(project, texts, paths);
  }

  /** The names of the files that were changed, added, moved or deleted. */
  unsaved(project: ProjectState): string[] {
    return differingNames(this.holdings, holdingsOf(project));
  }

  versionOf(name: string): string | undefined {
    const holding = this.holdings.get(name);
    return (mediaIn(holding) ?? this.texts.get(holding?.path ?? ''))?.version;
  }

  plan(project: ProjectState): SavePlan {
    const mine = holdingsOf(project);
    const unsaved = this.unsaved(project);
    const names = unsaved.filter((name) => !isMediaPath(name));
    const leaving = names.flatMap((name) => this.holdings.get(name) ?? []);
    const changes = new Map<string, FileChange>();
    const change = (path: string, text?: string): unknown =>
      changes.set(path, { path, base: this.texts.get(path)?.version, text });
    for (const { path } of leaving) change(path);

    // A file that was only moved or renamed keeps its text, with its comments and its own layout.
    const carried = new Set<Holding>();
    const rewrittenKinds = new Set<unknown>();
    for (const holding of names.flatMap((name) => mine.get(name) ?? [])) {
      const source = leaving.find(
        (each) =>
          !this.damaged.has(each.path) &&
          schemaAt(each.path) === schemaAt(holding.path) &&
          sameData(each.document, holding.document) &&
          !carried.has(each),
      );
      if (source) carried.add(source);
      else if (!this.holdings.has(holding.name)) rewrittenKinds.add(schemaAt(holding.path));
      change(holding.path, source ? this.texts.get(source.path)?.text : textOf(this.#withNatives(holding)));
    }
    // One that is gone may live on under another name.
    const isRewritten = (each: Holding): boolean =>
      !carried.has(each) && (mine.has(each.name) || rewrittenKinds.has(schemaAt(each.path)));
    const isRead = (path: string): boolean =>
      !this.damaged.has(path) && this.holdings.get(assetAt(path)?.name ?? path)?.path === path;
    return {
      files: [...changes.values(), ...unsaved.filter(isMediaPath).flatMap((name) => this.#mediaChanges(name, mine))],
      ...folderChanges(this.project, project),
      commented: leaving
        .filter((each) => isRewritten(each) && parseJson(this.texts.get(each.path)?.text ?? '').hasComments)
        .map(({ path }) => path),
      damaged: [...changes.keys()].filter((path) => this.damaged.has(path) || (this.texts.has(path) && !isRead(path))),
    };
  }

  /** Once the plan for `project` has been carried out. */
  afterSave(project: ProjectState, { files }: Save, written: readonly ListedFile[]): Baseline {
    const texts = new Map<string, StoredText>(this.texts);
    const damaged = new Set(this.damaged);
    for (const { path, text } of files.filter((file) => !isMediaPath(file.path))) {
      const file = written.find((each) => each.path === path);
      if (file) texts.set(path, { ...file, text });
      else texts.delete(path);
      damaged.delete(path);
    }
    const settings = { ...project.settings, natives: this.project.settings.natives };
    return new Baseline({ ...project, settings }, texts, damaged);
  }

  /** Takes in what is stored now. */
  merge(project: ProjectState, snapshot: Snapshot): Merge {
    const baseline = this.#updated(snapshot);
    const mine = holdingsOf(project);
    const [reloaded, clashes]: string[][] = [[], []];
    let merged = project;
    for (const name of new NameMap([...this.holdings, ...baseline.holdings]).names()) {
      const [before, theirs, own] = [this.holdings.get(name), baseline.holdings.get(name), mine.get(name)];
      if (sameHolding(before, theirs) || sameHolding(own, theirs)) continue;
      const isClean = sameHolding(own, before);
      (isClean ? reloaded : clashes).push(name);
      if (isClean) merged = withHolding(merged, name, theirs);
    }
    merged = withFolderChanges(merged, folderChanges(this.project, baseline.project));
    const { natives } = baseline.project.settings;
    if (String(natives) !== String(merged.settings.natives))
      merged = { ...merged, settings: { ...merged.settings, natives } };
    return { baseline, project: merged, reloaded, clashes };
  }

  /** A document that is as it was stays the same object, and so does one whose file can no longer be read. */
  #updated(snapshot: Snapshot): Baseline {
    const fresh = Baseline.of(snapshot);
    const kept = new Map<string, Holding>();
    for (const earlier of this.holdings) {
      const isSame = fresh.texts.get(earlier.path)?.version === this.texts.get(earlier.path)?.version;
      const isThere = fresh.holdings.get(earlier.name)?.path === earlier.path;
      if (fresh.damaged.has(earlier.path) || (isSame && isThere)) kept.set(nameKey(earlier.name), earlier);
    }
    const { settings, assets, media, folders } = fresh.project;
    const project = {
      settings: kept.has(SETTINGS_FILE) ? this.project.settings : settings,
      assets: [...new NameMap([...assets, ...this.project.assets.filter(({ name }) => kept.has(nameKey(name)))])],
      media,
      folders,
    };
    return new Baseline(project, fresh.texts, fresh.damaged);
  }

  /** There are two where only the letter case of its path has changed. */
  #mediaChanges(name: string, mine: NameMap<Holding>): FileChange[] {
    const [before, after] = [mediaIn(this.holdings.get(name)), mediaIn(mine.get(name))];
    const removal = before && { path: before.path, base: before.version };
    const addition = after && { path: after.path, media: after.version };
    if (removal && removal.path === addition?.path) return [{ ...removal, ...addition }];
    return [removal, addition].filter((change) => change !== undefined);
  }

  #withNatives(holding: Holding): Holding {
    const { natives } = this.project.settings;
    return holding.path === SETTINGS_FILE
      ? { ...holding, document: { ...(holding.document as object), natives } }
      : holding;
  }
}
