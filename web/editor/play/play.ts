import type { Project } from '../../../src/create-game.js';
import { DebugSession } from '../../../src/debug-session.js';
import type { Game } from '../../../src/framework/game.js';
import type { LogEntry } from '../../../src/framework/log.js';
import { sameName } from '../../../src/graph/names.js';
import { Refusal } from '../../../src/graph/problems.js';
import { DEFAULT_START_LEVEL, parseLevelAddress } from '../../../src/graph/project/level-address.js';
import { Debugger } from '../../../src/runtime/recording/debugger.js';
import { Recorder } from '../../../src/runtime/recording/recorder.js';
import { GameScreen } from '../../player/game-screen.js';
import { PrintedLines } from '../../player/printed-lines.js';
import type { Editor } from '../editor.js';
import { isEditorKey } from './editor-keys.js';
import { fetchEngines } from './engines.js';
import type { Machine } from './machines.js';

/** A replay's longer frames are not waited out. */
const LONGEST_WAIT = 0.1;
/** A replay that has fallen behind plays no more than these for each picture. */
const MOST_FRAMES_AT_ONCE = 8;

const startLevelOf = ({ documents }: Project): string =>
  parseLevelAddress(documents.settings.document.startLevel ?? DEFAULT_START_LEVEL).level;

/** One machine's play in the editor: its game, its screen and its recording. */
export class Play {
  readonly recorder = new Recorder();
  readonly cursor = new Debugger(this.recorder);
  /** The one that it starts in. */
  readonly level: string | undefined;
  session!: DebugSession;
  /** A server has none, and only shows the lines that it prints. */
  screen: GameScreen | undefined;
  printedLines: PrintedLines | undefined;
  /** Why a client has lost its server, if it has. */
  loss: string | undefined;
  #isHeard = true;
  /** Real time that a replay has not played yet. */
  #owed = 0;

  constructor(
    private readonly editor: Editor,
    readonly machine: Machine,
  ) {
    this.level = machine.replay ? parseLevelAddress(machine.replay.level).level : editor.store.level;
  }

  get game(): Game {
    return this.session.game;
  }

  /** No frame follows: the game has quit, or its replay has run out. */
  get isOver(): boolean {
    const { playback } = this.session;
    return this.game.hasQuit || (playback !== undefined && playback.nextSeconds === undefined);
  }

  /** It is a client whose player has not arrived yet. */
  get isJoining(): boolean {
    return this.machine.start === 'client' && !this.game.world.playerController;
  }

  get isHeard(): boolean {
    return this.#isHeard;
  }

  set isHeard(isHeard: boolean) {
    this.#isHeard = isHeard;
    if (this.screen) this.screen.isMuted = !isHeard;
    this.editor.store.announce();
  }

  async createGame(project: Project, onLog: (entry: LogEntry) => void): Promise<void> {
    const { index, start, replay } = this.machine;
    if (!(await fetchEngines()))
      throw new Refusal('A part of the editor could not be fetched. Once its server runs, reload this tab.');
    this.session = await DebugSession.create(project, {
      start,
      replay,
      // With the same seed, numbers that each machine draws for itself would seem to have been replicated.
      seed: index,
      // The start level is played with the options that the settings give it.
      level: sameName(this.level ?? '', startLevelOf(project)) ? undefined : this.level,
      recorder: this.recorder,
      saves: replay ? undefined : this.editor.saves.of(this.machine),
      onLog,
    });
    this.game.onConnectionLost(({ reason }) => {
      this.loss = reason;
    });
  }

  createScreen(): void {
    if (this.machine.start === 'server') this.printedLines = new PrintedLines('1px 0');
    else this.screen = new GameScreen(this.game, { renderer: this.editor.studio.rendererIfAny, keepsKey: isEditorKey });
  }

  /** Unless nobody can see it. */
  draw(): void {
    const { element } = this.screen ?? this.printedLines ?? {};
    if (!element?.isConnected || element.closest('[data-behind]')) return;
    this.screen?.draw();
    this.printedLines?.show(this.game.world.services.log.screen);
  }

  /** Does nothing if it has no game yet. */
  end(): void {
    this.session?.game.end('EndPlayInEditor');
    this.screen?.hold();
  }

  /** A replay's frame is as long as it was, whatever is asked for. */
  playFrame(seconds: number): void {
    const { playback, loading } = this.session;
    if (this.isOver || (playback && loading)) return;
    const length = playback?.nextSeconds ?? seconds;
    if (!this.screen) this.game.world.services.log.screen.age(length);
    (this.screen ?? this.game).tick(length);
    if (this.game.hasQuit) this.screen?.hold();
  }

  /** Plays as many frames of its replay as keep its pace. */
  replayFor(seconds: number): void {
    const { playback } = this.session;
    this.#owed = Math.min(this.#owed, 0) + seconds;
    for (let count = 0; count < MOST_FRAMES_AT_ONCE && this.#owed > 0 && !this.cursor.catchUp(); count++) {
      this.#owed -= Math.min(playback?.nextSeconds ?? 0, LONGEST_WAIT);
      this.playFrame(seconds);
    }
  }
}
