import { createGame } from '../../../src/create-game.js';
import type { Actor } from '../../../src/framework/actors/actor.js';
import type { PlayOptions } from '../../../src/framework/editing/edited-level.js';
import type { Game } from '../../../src/framework/game.js';
import type { LogEntry } from '../../../src/framework/log.js';
import type { SaveStore } from '../../../src/framework/saves/save-store.js';
import { documentsOf } from '../../../src/graph/edits/project-documents.js';
import { sameName } from '../../../src/graph/names.js';
import { Refusal } from '../../../src/graph/problems.js';
import { DEFAULT_START_LEVEL, parseLevelAddress } from '../../../src/graph/project/level-address.js';
import { FrameLoop } from '../../player/frame-loop.js';
import { GameScreen } from '../../player/game-screen.js';
import { actorAt } from '../level/placed-actors.js';
import type { Store } from '../store/store.js';
import type { Studio } from '../viewport/studio.js';
import { isEditorKey } from './editor-keys.js';
import { fetchEngines } from './engines.js';
import { PlayLog } from './play-log.js';

export type PlayState = 'stopped' | 'starting' | 'playing' | 'paused';

const ONE_FRAME = 1 / 60;
/** How often the panels that show the game are brought up to date. */
const BEAT_MS = 250;

interface Playing {
  readonly game: Game;
  readonly screen: GameScreen;
  readonly level: string | undefined;
  readonly isSimulated: boolean;
}

/** Plays the project as it is in the editor, saved or not. Edits made meanwhile count from the next play. */
export class Player {
  readonly log = new PlayLog();
  /** Goes up a few times a second during play. */
  beats = 0;
  #state: PlayState = 'stopped';
  #playing: Playing | undefined;
  #inspected: { readonly actor: Actor | undefined; readonly selection: unknown } | undefined;
  #starts = 0;
  readonly #loop = new FrameLoop((seconds) => this.#onFrame(seconds));
  #lastBeat = 0;

  constructor(
    private readonly store: Store,
    private readonly studio: Studio,
    private readonly saves: SaveStore,
  ) {}

  get state(): PlayState {
    return this.#state;
  }

  get game(): Game | undefined {
    return this.#playing?.game;
  }

  get screen(): GameScreen | undefined {
    return this.#playing?.screen;
  }

  /** The one that play started in. */
  get level(): string | undefined {
    return this.#playing?.level;
  }

  /** The level plays by itself, with no pawn for the player. */
  get isSimulated(): boolean {
    return this.#playing?.isSimulated ?? false;
  }

  /** The actor of the game that Details shows, until something else is selected. */
  get inspected(): Actor | undefined {
    const { actor, selection } = this.#inspected ?? {};
    return selection === this.store.selection && actor?.isValid ? actor : undefined;
  }

  inspect(actor: Actor | undefined): void {
    this.#inspected = { actor, selection: this.store.selection };
    this.store.announce();
  }

  /** Plays the level that is being edited. Rejects with a `ProjectError` if errors keep it from starting. */
  async play({ simulate = false }: PlayOptions = {}): Promise<void> {
    this.stop();
    const { level, selection } = this.store;
    const start = ++this.#starts;
    const isWanted = (): boolean => start === this.#starts;
    this.log.clear();
    this.#become('starting');
    try {
      const game = await this.#createGame(level, (entry) => isWanted() && this.log.add(entry));
      if (isWanted()) await game.playInEditor({ simulate });
      if (!isWanted()) return game.end('EndPlayInEditor');
      const screen = new GameScreen(game, { renderer: this.studio.rendererIfAny, keepsKey: isEditorKey });
      this.#playing = { game, screen, level, isSimulated: simulate };
      await screen.preload();
      if (!isWanted()) return;
      if (selection.kind === 'actors') this.inspect(actorAt(game.world, selection.actors[0]));
      this.resume();
    } catch (thrown) {
      if (!isWanted()) return;
      this.stop();
      throw thrown;
    }
  }

  pause(): void {
    this.screen?.hold();
    this.#become('paused');
  }

  resume(): void {
    this.#become('playing');
    this.#loop.start();
  }

  /** Plays one frame, and is then paused. */
  step(): void {
    this.#playFrame(ONE_FRAME);
    this.beats++;
    if (this.game) this.pause();
  }

  stop(): void {
    this.game?.end('EndPlayInEditor');
    this.screen?.dispose();
    this.#starts++;
    this.#playing = this.#inspected = undefined;
    this.#become('stopped');
  }

  /** Unless nobody can see it. */
  draw(): void {
    const { screen } = this;
    if (screen?.element.isConnected && !screen.element.closest('[data-behind]')) screen.draw();
  }

  #become(state: PlayState): void {
    this.#loop.stop();
    this.#state = state;
    if (this.screen) this.screen.input.isEnabled = state === 'playing';
    this.store.announce();
  }

  async #createGame(name: string | undefined, onLog: (entry: LogEntry) => void): Promise<Game> {
    const { project, surroundings, natives } = this.store;
    // The start level is played with the options that the settings give it.
    const isStart = sameName(name ?? '', parseLevelAddress(project.settings.startLevel ?? DEFAULT_START_LEVEL).level);
    if (!(await fetchEngines()))
      throw new Refusal('A part of the editor could not be fetched. Once its server runs, reload this tab.');
    return createGame(
      { documents: documentsOf(project, surroundings), natives },
      { level: isStart ? undefined : name, onLog, saves: this.saves },
    );
  }

  #playFrame(seconds: number): void {
    try {
      this.screen?.tick(seconds);
    } catch (thrown) {
      this.stop();
      throw thrown;
    }
    if (this.game?.hasQuit) this.stop();
    else this.draw();
  }

  #onFrame(seconds: number): void {
    const [{ revision }, now] = [this.log, performance.now()];
    this.#playFrame(seconds);
    const isBeat = now - this.#lastBeat >= BEAT_MS;
    if (isBeat) [this.#lastBeat, this.beats] = [now, this.beats + 1];
    if (isBeat || this.log.revision !== revision) this.store.announce();
  }
}
