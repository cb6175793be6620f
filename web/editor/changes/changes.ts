import type { ProjectState } from '../../../src/graph/edits/project-state.js';
import { FileComparison, pairVersions, readVersion, type Version } from '../../../src/graph/merging/comparison.js';
import { formatOf } from '../../../src/graph/merging/conflicts.js';
import { Refusal } from '../../../src/graph/problems.js';
import { SETTINGS_FILE } from '../../../src/graph/project/project-files.js';
import type { Editor } from '../editor.js';
import { lastResult } from '../graph/scene/last-result.js';

/** How often git is asked whether there is a new commit. */
const LOOK_MS = 2000;
const NONE: readonly FileComparison[] = [];

/** How the project, saved or not, differs from its last commit. Nothing is read or compared until it is wanted. */
export class Changes {
  /** Why there is no commit to compare with. */
  fault: string | undefined;
  #commit: { readonly id: string; readonly versions: readonly Version[] } | undefined;
  #isWanted = false;
  #isLooking = false;
  /** By the document as it is now, so that an edit compares only its own file again. */
  readonly #known = new WeakMap<object, FileComparison>();
  readonly #compare = lastResult((before: readonly Version[], { settings, assets }: ProjectState) => {
    const damaged = this.editor.store.surroundings.damaged.map((file) => ({ ...file, document: undefined }));
    const after = [{ path: SETTINGS_FILE, kind: undefined, document: settings }, ...assets, ...damaged].map(
      ({ path, kind, document }) => ({ path, schema: formatOf(kind), document }),
    );
    return pairVersions(before, after)
      .map((pair) => this.#comparison(...pair))
      .filter(({ differs }) => differs);
  });

  constructor(private readonly editor: Editor) {}

  get isReady(): boolean {
    return this.#commit !== undefined;
  }

  /** Those that differ. The same list until the project or the commit changes. */
  get files(): readonly FileComparison[] {
    return this.#isWanted && this.#commit ? this.#compare(this.#commit.versions, this.editor.store.project) : NONE;
  }

  want(isWanted: boolean): void {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.editor.store.announce();
    if (!this.#isLooking) this.#look();
  }

  #comparison(before: Version | undefined, after: Version | undefined): FileComparison {
    const key = (after?.document ?? {}) as object;
    const known = this.#known.get(key);
    if (known && known.before === before && known.path === after?.path) return known;
    const comparison = new FileComparison(before, after);
    this.#known.set(key, comparison);
    return comparison;
  }

  async #look(): Promise<void> {
    this.#isLooking = this.#isWanted;
    if (!this.#isWanted) return;
    try {
      const commit = await this.editor.files.storage.lastCommit(this.#commit?.id);
      if (commit)
        this.#commit = { id: commit.id, versions: commit.files.map(({ path, text }) => readVersion(path, text)) };
      this.fault = undefined;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      [this.#commit, this.fault] = [undefined, thrown.message];
    }
    this.editor.store.announce();
    setTimeout(() => this.#look(), LOOK_MS);
  }
}
