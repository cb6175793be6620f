import { buildProject } from '../../../src/create-game.js';
import { type Difference, differences, History, type Step } from '../../../src/graph/edits/history.js';
import { type ActorAddress, findLevel } from '../../../src/graph/edits/levels/actor-list.js';
import { membersOfWorld } from '../../../src/graph/edits/levels/sublevels.js';
import type { OpenedProject, Surroundings } from '../../../src/graph/edits/project-documents.js';
import {
  type EditableAsset,
  findAsset,
  type GraphAddress,
  type ProjectState,
} from '../../../src/graph/edits/project-state.js';
import type { Survey } from '../../../src/graph/edits/survey.js';
import { Transaction } from '../../../src/graph/edits/transaction.js';
import { findNamed, sameName } from '../../../src/graph/names.js';
import { DEFAULT_START_LEVEL, parseLevelAddress } from '../../../src/graph/project/level-address.js';
import type { NativeDefinition } from '../../../src/runtime/definitions/register-natives.js';
import { Surveyor } from '../../../src/runtime/surveyor.js';
import {
  type DocumentAddress,
  follow,
  followName,
  frontOf,
  graphFrontOf,
  NOTHING,
  type Selection,
  sameAddress,
  selectionOf,
} from './addresses.js';
import { followActors, followSelection } from './follow-selection.js';

/** How long edits have to rest before the whole project is checked, and not just the graphs that they touched. */
const SETTLE_MS = 400;

/** All that the editor knows. Panels show it, and change it only through these methods. */
export class Store {
  readonly history: History;
  #surroundings: Surroundings;
  #natives: readonly NativeDefinition[];
  #surveyor: Surveyor;
  #active: DocumentAddress | undefined;
  #selection: Selection = NOTHING;
  #level: string | undefined;
  #selectedActors: readonly ActorAddress[] = [];
  #reveals = 0;
  #opens = 0;
  #settling: ReturnType<typeof setTimeout> | undefined;
  readonly #listeners = new Set<() => void>();

  constructor({ project, surroundings }: OpenedProject, natives: readonly NativeDefinition[]) {
    this.history = new History(project);
    this.#surroundings = surroundings;
    this.#natives = natives;
    this.#surveyor = this.#newSurveyor();
  }

  get project(): ProjectState {
    return this.history.present;
  }

  /** The same object for as long as nothing has changed that a check can see. Moving a node does not change it. */
  get survey(): Survey {
    return this.#surveyor.survey(this.project);
  }

  get surroundings(): Surroundings {
    return this.#surroundings;
  }

  get natives(): readonly NativeDefinition[] {
    return this.#natives;
  }

  /** The document in front. */
  get active(): DocumentAddress | undefined {
    return this.#active;
  }

  get activeAsset(): EditableAsset | undefined {
    return this.#active?.asset === undefined ? undefined : findAsset(this.project, this.#active.asset);
  }

  get isViewingLevel(): boolean {
    return this.#active?.kind === 'viewport' && this.activeAsset?.kind === 'level';
  }

  get activeGraph(): GraphAddress | undefined {
    return this.#active?.kind === 'graph' ? { asset: this.#active.asset, graph: this.#active.name } : undefined;
  }

  /** Within the document in front. */
  get selection(): Selection {
    return this.#selection;
  }

  /** The level that is being edited: the last one that was in front, or else the start level. */
  get level(): string | undefined {
    const { assets, settings } = this.project;
    const levels = assets.filter(({ kind }) => kind === 'level');
    const start = parseLevelAddress(settings.startLevel ?? DEFAULT_START_LEVEL).level;
    return (findNamed(levels, this.#level ?? start) ?? findNamed(levels, start) ?? levels[0])?.name;
  }

  /** They stay selected in their level while a graph is in front, so that it can be given a reference to them. */
  get selectedActors(): readonly ActorAddress[] {
    return this.#selectedActors;
  }

  /** Counts the times that a selection was made from afar, and so has to be scrolled into view. */
  get reveals(): number {
    return this.#reveals;
  }

  /** Counts the times that a document was asked for, be it the one in front. */
  get opens(): number {
    return this.#opens;
  }

  /** Returns a function that stops listening. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Also for what is kept beside the store, such as whether a game is playing. */
  announce(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  /** One step to undo. Edits in a row with the same `gesture` are joined. What `work` throws changes nothing. */
  edit<T>(label: string, work: (transaction: Transaction) => T, gesture?: unknown): T {
    const before = this.project;
    const transaction = new Transaction(before, this.#surveyor.survey);
    const result = work(transaction);
    this.history.record(label, transaction.project, gesture);
    if (this.project !== before) this.#changed(before);
    return result;
  }

  /** A gesture was cancelled, so there is nothing of it to undo or redo. */
  takeBack(gesture: object): void {
    const before = this.project;
    this.history.takeBack(gesture);
    if (this.project !== before) this.#changed(before);
  }

  undo(): void {
    this.#travel(this.history.nextUndo, () => this.history.undo());
  }

  redo(): void {
    this.#travel(this.history.nextRedo, () => this.history.redo());
  }

  /** Brings a document to the front, in a new tab if need be. A selection that is given is scrolled into view. */
  open(address: DocumentAddress | undefined, selection?: Selection): void {
    const found = address && follow(address, this.project, this.project);
    if (address && !found) return;
    this.#opens++;
    if (sameAddress(found, this.#active) && !selection) {
      this.announce();
      return;
    }
    this.#active = found;
    if (found?.asset !== undefined && findLevel(this.project, found.asset)) this.#enterLevel(found.asset, found.kind);
    if (selection) this.#reveals++;
    this.select(selection ?? (this.isViewingLevel ? selectionOf(this.#selectedActors) : NOTHING));
  }

  select(selection: Selection): void {
    this.#selection = selection;
    if (selection.kind === 'actors') this.#selectedActors = selection.actors;
    else if (selection.kind === 'nothing' && this.isViewingLevel) this.#selectedActors = [];
    this.announce();
  }

  /**
   * Takes a state that no edit made, such as one from disk, as a step that can be undone. The natives, the media or which
   * files are damaged may have changed with it.
   */
  replace(label: string, project: ProjectState, surroundings = this.#surroundings, natives = this.#natives): void {
    const before = this.project;
    this.history.record(label, project);
    this.#surroundings = surroundings;
    this.#natives = natives;
    this.#surveyor = this.#newSurveyor();
    this.#changed(before);
  }

  /** The blueprint of a sublevel is opened without leaving its world. */
  #enterLevel(name: string, kind: DocumentAddress['kind']): void {
    if (kind !== 'viewport' && this.#isInWorld(name)) return;
    if (name !== this.level) this.#selectedActors = [];
    this.#level = name;
  }

  #isInWorld(name: string): boolean {
    return membersOfWorld(this.project, this.level).some(({ asset }) => sameName(asset.name, name));
  }

  #newSurveyor(): Surveyor {
    return new Surveyor(this.#surroundings, (documents) =>
      buildProject({ documents, natives: this.#natives }, {}, { isThorough: true }),
    );
  }

  #changed(before: ProjectState): void {
    const address = this.#active;
    const asset = this.#active?.asset === undefined ? undefined : findAsset(before, this.#active.asset);
    this.#active = address && follow(address, before, this.project);
    this.#selection = followSelection(
      this.#selection,
      { asset, graph: address?.name },
      { asset: this.activeAsset, graph: this.#active?.name },
    );
    this.#level &&= followName(this.#level, before.assets, this.project.assets);
    this.#selectedActors = followActors(this.#selectedActors, before, this.project);
    if (this.#selection.kind === 'actors' && this.#selection.actors !== this.#selectedActors)
      this.#selection = selectionOf(this.#selectedActors);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      if (this.survey !== this.#surveyor.complete(this.project)) this.announce();
    }, SETTLE_MS);
    this.announce();
  }

  /** Shows what a step changes, so that nothing is ever undone out of sight. */
  #travel(step: Step | undefined, move: () => void): void {
    if (!step) return;
    const before = this.project;
    move();
    this.#changed(before);
    const changed = differences(before, this.project);
    const { asset = '', name = '' } = this.#active ?? {};
    const here = changed.find((each) => sameName(each.asset, asset));
    const shown = here ?? changed[0];
    const isInSight = (difference: Difference): boolean =>
      difference.graphs.length > 0
        ? difference.graphs.some((graph) => sameName(graph, name)) || (difference.inActors && this.isViewingLevel)
        : !difference.inActors || this.isViewingLevel || this.#selection.kind === 'actors';
    if ((here && isInSight(here)) || (shown?.inActors && this.isViewingLevel && this.#isInWorld(shown.asset))) return;
    if (shown?.inActors) this.open(frontOf(this.project, shown.asset));
    else if (shown?.graphs.length) this.open({ kind: 'graph', asset: shown.asset, name: shown.graphs[0] });
    else if (shown) this.open(graphFrontOf(this.project, shown.asset));
    else if (before.settings !== this.project.settings) this.open({ kind: 'settings' });
  }
}
