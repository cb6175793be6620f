import { createGame, describeLogEntry } from '../../../src/create-game.js';
import type { EditedLevel } from '../../../src/framework/editing/edited-level.js';
import type { Game } from '../../../src/framework/game.js';
import type { LogEntry } from '../../../src/framework/log.js';
import { documentsOf } from '../../../src/graph/edits/project-documents.js';
import { Refusal } from '../../../src/graph/problems.js';
import type { Store } from '../store/store.js';
import { fetchEngines } from './engines.js';
import { PlayLog } from './play-log.js';

export type PlayState = 'stopped' | 'starting' | 'playing' | 'paused';

/** A longer gap, as after the tab was hidden, is not played. */
const LONGEST_FRAME = 0.1;

/** Plays the project as it is in the editor, saved or not. Edits made meanwhile count from the next play. */
export class Player {
  readonly log = new PlayLog();
  #state: PlayState = 'stopped';
  #playing: { readonly level: EditedLevel; readonly game: Game } | undefined;
  #starts = 0;
  #frameRequest = 0;

  constructor(private readonly store: Store) {}

  get state(): PlayState {
    return this.#state;
  }

  get game(): Game | undefined {
    return this.#playing?.game;
  }

  /** Plays the level that is open, or else the start level. Rejects with a `ProjectError` if errors keep it from starting. */
  async play(): Promise<void> {
    this.stop();
    const start = ++this.#starts;
    this.log.clear();
    this.#become('starting');
    try {
      const level = await this.#openLevel(() => start === this.#starts);
      if (start !== this.#starts) return;
      this.#playing = { level, game: level.play() };
      this.resume();
    } catch (thrown) {
      if (start !== this.#starts) return;
      this.stop();
      throw thrown;
    }
  }

  pause(): void {
    this.#become('paused');
  }

  resume(): void {
    this.#become('playing');
    this.#requestFrame(undefined);
  }

  stop(): void {
    this.#starts++;
    this.#playing?.level.stop();
    this.#playing = undefined;
    this.#become('stopped');
  }

  #become(state: PlayState): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#state = state;
    this.store.announce();
  }

  async #openLevel(isWanted: () => boolean): Promise<EditedLevel> {
    const { project, surroundings, natives, activeAsset } = this.store;
    const level = activeAsset?.kind === 'level' ? activeAsset.name : undefined;
    // Construction Scripts run as the level is opened, and again as play begins. Only the second time is logged.
    const said = new Set<string>();
    let isOpen = false;
    const onLog = (entry: LogEntry): void => {
      const problem = entry.kind === 'print' ? undefined : describeLogEntry(entry);
      if (problem ? said.has(problem) : !isOpen) return;
      if (problem && !isOpen) said.add(problem);
      if (isOpen || isWanted()) this.log.add(entry);
    };
    if (!(await fetchEngines()))
      throw new Refusal('A part of the editor could not be fetched. Once its server runs, reload this tab.');
    const game = await createGame({ documents: documentsOf(project, surroundings), natives }, { level, onLog });
    const edited = await game.editLevel(level);
    isOpen = true;
    return edited;
  }

  #requestFrame(last: number | undefined): void {
    this.#frameRequest = requestAnimationFrame((now) => {
      const { game, log } = this;
      const { revision } = log;
      try {
        if (last !== undefined) game?.tick(Math.min(LONGEST_FRAME, (now - last) / 1000));
      } catch (thrown) {
        this.stop();
        throw thrown;
      }
      if (game?.hasQuit) return this.stop();
      this.#requestFrame(now);
      if (log.revision !== revision) this.store.announce();
    });
  }
}
