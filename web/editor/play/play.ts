import { DebugSession } from '../../../src/debug-session.js';
import type { PlayStart, Replay } from '../../../src/framework/debugging/replay.js';
import type { Game } from '../../../src/framework/game.js';
import type { LogEntry } from '../../../src/framework/log.js';
import { documentsOf } from '../../../src/graph/edits/project-documents.js';
import type { ProjectState } from '../../../src/graph/edits/project-state.js';
import { sameName } from '../../../src/graph/names.js';
import { Refusal } from '../../../src/graph/problems.js';
import { DEFAULT_START_LEVEL, parseLevelAddress } from '../../../src/graph/project/level-address.js';
import { Debugger } from '../../../src/runtime/recording/debugger.js';
import { Recorder } from '../../../src/runtime/recording/recorder.js';
import { GameScreen } from '../../player/game-screen.js';
import type { Editor } from '../editor.js';
import { isEditorKey } from './editor-keys.js';
import { fetchEngines } from './engines.js';

export interface PlayRequest {
  readonly start: PlayStart;
  readonly replay?: Replay;
}

/** A replay's longer frames are not waited out. */
const LONGEST_WAIT = 0.1;
/** A replay that has fallen behind plays no more than these for each picture. */
const MOST_FRAMES_AT_ONCE = 8;

const startLevelOf = ({ settings }: ProjectState): string =>
  parseLevelAddress(settings.startLevel ?? DEFAULT_START_LEVEL).level;

/** One play in the editor: its game, its screen and its recording. */
export class Play {
  readonly recorder = new Recorder();
  readonly cursor = new Debugger(this.recorder);
  /** The one that it starts in. */
  readonly level: string | undefined;
  session!: DebugSession;
  screen!: GameScreen;
  /** Real time that a replay has not played yet. */
  #owed = 0;

  constructor(
    private readonly editor: Editor,
    readonly request: PlayRequest,
  ) {
    this.level = request.replay ? parseLevelAddress(request.replay.level).level : editor.store.level;
  }

  get game(): Game {
    return this.session.game;
  }

  /** No frame follows: the game has quit, or its replay has run out. */
  get isOver(): boolean {
    const { playback } = this.session;
    return this.game.hasQuit || (playback !== undefined && playback.nextSeconds === undefined);
  }

  /** Of the project as it is in the editor, saved or not. */
  async createGame(onLog: (entry: LogEntry) => void): Promise<void> {
    const { store, saves } = this.editor;
    const { project, surroundings, natives } = store;
    if (!(await fetchEngines()))
      throw new Refusal('A part of the editor could not be fetched. Once its server runs, reload this tab.');
    this.session = await DebugSession.create(
      { documents: documentsOf(project, surroundings), natives },
      {
        ...this.request,
        // The start level is played with the options that the settings give it.
        level: sameName(this.level ?? '', startLevelOf(project)) ? undefined : this.level,
        recorder: this.recorder,
        saves: this.request.replay ? undefined : saves,
        onLog,
      },
    );
  }

  createScreen(): void {
    this.screen = new GameScreen(this.game, { renderer: this.editor.studio.rendererIfAny, keepsKey: isEditorKey });
  }

  /** A replay's frame is as long as it was, whatever is asked for. */
  playFrame(seconds: number): void {
    const { playback, loading } = this.session;
    if (!this.isOver && !(playback && loading)) this.screen.tick(playback?.nextSeconds ?? seconds);
  }

  /** Plays what belongs in some real time: one frame, or as many of a replay as keep its pace. */
  playFor(seconds: number): void {
    const { playback } = this.session;
    if (!playback) {
      this.playFrame(seconds);
      return;
    }
    this.#owed = Math.min(this.#owed, 0) + seconds;
    for (let count = 0; count < MOST_FRAMES_AT_ONCE && this.#owed > 0 && !this.cursor.catchUp(); count++) {
      this.#owed -= Math.min(playback.nextSeconds ?? 0, LONGEST_WAIT);
      this.playFrame(seconds);
    }
  }
}
