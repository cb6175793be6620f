import type { ProjectState } from '../../../src/graph/edits/project-state.js';
import { type Named, NameMap } from '../../../src/graph/names.js';
import { Refusal } from '../../../src/graph/problems.js';
import { SETTINGS_FILE } from '../../../src/graph/project/project-files.js';
import { Baseline } from '../../../src/graph/storage/baseline.js';
import { type Draft, draftOf, withDraft } from '../../../src/graph/storage/draft.js';
import { folderChanges, withFolderChanges, withHolding } from '../../../src/graph/storage/holdings.js';
import type { ProjectStorage } from '../../../src/graph/storage/storage.js';
import type { Store } from '../store/store.js';
import { notify } from '../ui/toasts.js';
import { Drafts } from './drafts.js';
import type { Notes } from './notes.js';
import { askWhichVersion, listed, mayDropComments, mayReplaceDamaged, maySkipSettings, titleOf } from './questions.js';
import { hasChanged, readStored, type StoredProject, surroundingsOf } from './stored-project.js';
import { UnsavedMedia } from './unsaved-media.js';

const POLL_MS = 600;
/** A large project is asked after less often, so that this takes only a small part of the time. */
const REST_FOR_WORK = 10;
const LONGEST_POLL_MS = 5000;

interface Unsaved {
  readonly project: ProjectState;
  readonly baseline: Baseline;
  readonly documents: NameMap<Named>;
  readonly hasFolders: boolean;
}

/** Keeps the store and the project's files in step: it saves, and takes in what others have changed. */
export class Files {
  /** Why the files cannot be reached, while they cannot. */
  trouble: Refusal | undefined;
  canWrite: boolean;
  #stored: StoredProject;
  #baseline: Baseline;
  #unsaved: Unsaved | undefined;
  /** Changed both here and on disk. Nothing is saved until the user has chosen for each. */
  readonly #clashes = new NameMap<Named>();
  readonly #drafts: Drafts;
  readonly #media: UnsavedMedia;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly storage: ProjectStorage,
    private readonly store: Store,
    stored: StoredProject,
    notes: Notes,
  ) {
    this.#stored = stored;
    this.canWrite = stored.listing.canWrite;
    this.#baseline = Baseline.of(stored.snapshot);
    this.#drafts = new Drafts(notes, () => draftOf(this.#baseline, store.project, this.clashes));
    this.#media = new UnsavedMedia(storage, () => store.project.media.filter(({ path }) => this.isUnsaved(path)));
    store.subscribe(() => this.#compare());
  }

  get stored(): StoredProject {
    return this.#stored;
  }

  get hasUnsaved(): boolean {
    const { documents, hasFolders } = this.#compare();
    return documents.size > 0 || hasFolders;
  }

  /** Takes an asset's name or a media file's path, or with none, asks about the settings. */
  isUnsaved(asset: string = SETTINGS_FILE): boolean {
    return this.#compare().documents.has(asset);
  }

  get clashes(): Named[] {
    return [...this.#clashes];
  }

  /** Brings back the work that was left unsaved, as a step that can be undone. */
  async restore(): Promise<void> {
    const isOpenElsewhere = await this.#drafts.adopt((draft) => this.#restore(draft));
    const names = this.#compare().documents.names().map(titleOf);
    if (names.length > 0) notify(`Your unsaved changes to ${listed(names)} are back.`);
    if (isOpenElsewhere) notify('Another tab has unsaved changes to this project.', 'warning');
  }

  /** From now on, takes in what changes on disk. It also finds the server again when that was lost. */
  watch(): void {
    const poll = async (): Promise<void> => {
      const start = performance.now();
      await this.#look();
      setTimeout(poll, Math.min(LONGEST_POLL_MS, Math.max(POLL_MS, REST_FOR_WORK * (performance.now() - start))));
    };
    addEventListener('focus', () => this.#look());
    this.settleClashes().then(poll);
  }

  settleClashes(): Promise<void> {
    return this.#inTurn(() => this.#settle(this.clashes));
  }

  save(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.hasUnsaved) return;
      this.#drafts.keep();
      await this.#refresh();
      await this.#settle(this.clashes);
      const [clash] = this.clashes;
      if (clash) throw new Refusal(`First choose which ${titleOf(clash.name)} to keep.`);
      await this.#write();
    }).catch((thrown) => {
      throw thrown instanceof Refusal ? new Refusal(`Nothing was saved. ${thrown.message}`) : thrown;
    });
  }

  /** Goes back to what is on disk, as a step that can be undone. */
  revert(): void {
    const project = this.#compare()
      .documents.names()
      .reduce((each, name) => this.#asStored(each, name), this.store.project);
    this.store.replace('Revert to Saved', withFolderChanges(project, folderChanges(project, this.#baseline.project)));
  }

  /** One thing at a time, so that nothing is read in while a save or a question is under way. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #compare(): Unsaved {
    const [{ project }, baseline] = [this.store, this.#baseline];
    if (this.#unsaved?.project === project && this.#unsaved.baseline === baseline) return this.#unsaved;
    const documents = new NameMap(baseline.unsaved(project).map((name) => ({ name })));
    const hasFolders = Object.values(folderChanges(baseline.project, project)).flat().length > 0;
    if (project.media !== this.#unsaved?.project.media) this.#media.send();
    this.#unsaved = { project, baseline, documents, hasFolders };
    for (const name of this.#clashes.names()) if (!documents.has(name)) this.#clashes.delete(name);
    this.#drafts.changed();
    return this.#unsaved;
  }

  #asStored(project: ProjectState, name: string): ProjectState {
    return withHolding(project, name, this.#baseline.holdings.get(name));
  }

  #restore(draft: Draft): boolean {
    try {
      const { project, clashes } = withDraft(this.#baseline, this.store.project, draft);
      for (const name of clashes) this.#clashes.add({ name });
      this.store.replace('Restore Unsaved Changes', project, surroundingsOf(this.#stored, project));
      return true;
    } catch {
      notify("Some unsaved work could not be read. It is left in the project's .cyanotype folder.", 'warning');
      return false;
    }
  }

  #look(): Promise<void> {
    return this.#inTurn(async () => this.#settle(await this.#refresh())).catch((thrown) => {
      if (!(thrown instanceof Refusal)) reportError(thrown);
    });
  }

  /** Gives the clashes that are new. */
  async #refresh(always = false): Promise<Named[]> {
    try {
      const listing = await this.storage.list();
      const { texts } = this.#baseline;
      const isNews = always || hasChanged(listing, this.#stored, this.#baseline);
      const clashes = isNews ? this.#takeIn(await readStored(this.storage, listing, this.#stored, texts)) : [];
      this.#setReach(undefined, listing.canWrite);
      return clashes;
    } catch (thrown) {
      if (thrown instanceof Refusal) this.#setReach(thrown, this.canWrite);
      throw thrown;
    }
  }

  #setReach(trouble: Refusal | undefined, canWrite: boolean): void {
    if (trouble?.message === this.trouble?.message && canWrite === this.canWrite) return;
    [this.trouble, this.canWrite] = [trouble, canWrite];
    this.#drafts.keep();
    this.#media.send();
    this.store.announce();
  }

  #takeIn(stored: StoredProject): Named[] {
    const { baseline, project, reloaded, clashes } = this.#baseline.merge(this.store.project, stored.snapshot);
    if (stored.natives !== this.#stored.natives && stored.natives.problems.length === 0)
      notify('Reloaded the natives.');
    if (reloaded.length > 0) notify(`Reloaded ${listed(reloaded.map(titleOf))}, which changed outside this tab.`);
    [this.#stored, this.#baseline] = [stored, baseline];
    for (const name of clashes) this.#clashes.add({ name });
    this.store.replace('Reload from Disk', project, surroundingsOf(stored, project), stored.natives.natives);
    return clashes.map((name) => ({ name }));
  }

  async #settle(clashes: readonly Named[]): Promise<void> {
    for (const { name } of clashes) {
      const choice = await askWhichVersion(name, this.#baseline.holdings.has(name));
      if (!choice) return;
      this.#clashes.delete(name);
      if (choice === 'theirs') this.store.replace('Reload from Disk', this.#asStored(this.store.project, name));
      this.#drafts.changed();
      this.store.announce();
    }
  }

  async #write(): Promise<void> {
    let { project } = this.store;
    if (this.#baseline.plan(project).damaged.includes(SETTINGS_FILE)) {
      if (!(await maySkipSettings())) return;
      project = this.#asStored(project, SETTINGS_FILE);
    }
    const plan = this.#baseline.plan(project);
    if (plan.damaged.length > 0 && !(await mayReplaceDamaged(plan.damaged))) return;
    if (plan.commented.length > 0 && !(await mayDropComments(plan.commented))) return;
    const refusal = await this.#media.send();
    if (refusal) throw refusal;
    const result = await this.storage.save(plan);
    if ('outdated' in result) {
      await this.#settle(await this.#refresh());
      throw new Refusal(`${result.outdated} had just changed outside this tab. Save again.`);
    }
    this.#baseline = this.#baseline.afterSave(project, plan, result.written);
    this.#media.forget();
    this.#compare();
    await this.#drafts.keep();
    this.store.announce();
    // What was wrong with a file as it was read may be gone now.
    if (this.#stored.snapshot.surroundings.problems.length > 0) await this.#refresh(true).catch(() => undefined);
  }
}
