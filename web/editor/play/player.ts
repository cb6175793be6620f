import type { Actor } from '../../../src/framework/actors/actor.js';
import type { TapedPlay } from '../../../src/framework/debugging/taped-play.js';
import type { Game } from '../../../src/framework/game.js';
import type { Debugger } from '../../../src/runtime/recording/debugger.js';
import { FrameLoop } from '../../player/frame-loop.js';
import type { GameScreen } from '../../player/game-screen.js';
import type { Editor } from '../editor.js';
import { actorAt } from '../level/placed-actors.js';
import { Play, type PlayRequest } from './play.js';
import { PlayLog } from './play-log.js';

export type PlayState = 'stopped' | 'starting' | 'playing' | 'paused';

const ONE_FRAME = 1 / 60;
/** How often the panels that show the game are brought up to date. */
const BEAT_MS = 250;

/** Starts, pauses and stops play. It plays frames only while the debugger's cursor is not stopped at a node. */
export class Player {
  readonly log: PlayLog = new PlayLog(() => this.#current?.cursor.upTo);
  /** Goes up a few times a second during play, and whenever play is held. */
  beats = 0;
  /** The latest play that was no replay. It outlasts Stop. */
  taped: TapedPlay | undefined;
  #state: PlayState = 'stopped';
  #current: Play | undefined;
  #inspected: { readonly actor: Actor | undefined; readonly selection: unknown } | undefined;
  #starts = 0;
  readonly #loop = new FrameLoop((seconds) => this.#onFrame(seconds));
  #lastBeat = 0;

  constructor(private readonly editor: Editor) {}

  get state(): PlayState {
    return this.#state;
  }

  get current(): Play | undefined {
    return this.#current;
  }

  get game(): Game | undefined {
    return this.#current?.game;
  }

  get screen(): GameScreen | undefined {
    return this.#current?.screen;
  }

  /** The one that play started in. */
  get level(): string | undefined {
    return this.#current?.level;
  }

  /** The level plays by itself, with no pawn for the player. */
  get isSimulated(): boolean {
    return this.#current?.request.start === 'simulate';
  }

  /** The actor of the game that Details shows, until something else is selected. */
  get inspected(): Actor | undefined {
    const { actor, selection } = this.#inspected ?? {};
    return selection === this.editor.store.selection && actor?.isValid ? actor : undefined;
  }

  inspect(actor: Actor | undefined): void {
    this.#inspected = { actor, selection: this.editor.store.selection };
    this.editor.store.announce();
  }

  /** Plays the level that is being edited, or a replay. Rejects with a `ProjectError` if errors keep it from starting. */
  async play(request: PlayRequest): Promise<void> {
    this.#end();
    const { store, debugging } = this.editor;
    const { selection } = store;
    const start = ++this.#starts;
    const isWanted = (): boolean => start === this.#starts;
    const play = new Play(this.editor, request);
    const { recording, lookout } = play.recorder;
    debugging.prepare(play.recorder);
    this.log.clear();
    this.#become('starting');
    try {
      await play.createGame((entry) => isWanted() && this.log.add(entry, recording.end, lookout.found !== undefined));
      if (isWanted()) await play.session.begin();
      if (!isWanted()) return play.game.end('EndPlayInEditor');
      play.createScreen();
      this.#current = play;
      this.taped = play.session.taped ?? this.taped;
      await play.screen.preload();
      if (!isWanted()) return;
      if (selection.kind === 'actors') this.inspect(actorAt(play.game.world, selection.actors[0]));
      if (!this.#holdIfNeeded()) this.#run();
    } catch (thrown) {
      if (!isWanted()) return;
      this.#end();
      throw thrown;
    }
  }

  /** Has the panels that show the game drawn again. */
  beat(): void {
    this.beats++;
    this.editor.store.announce();
  }

  pause(): void {
    this.screen?.hold();
    this.beats++;
    this.#become('paused');
  }

  /** Moves the cursor forwards. Past the end of the recording, play goes on until the cursor stops again. */
  goOn(move: (cursor: Debugger) => void): void {
    if (!this.#current) return;
    move(this.#current.cursor);
    if (!this.#holdIfNeeded()) this.#run();
  }

  /** Moves the cursor within the recording, and holds play there. False if the move was. */
  lookBack(move: (cursor: Debugger) => boolean): boolean {
    const hasMoved = this.#current !== undefined && move(this.#current.cursor);
    if (hasMoved) this.pause();
    return hasMoved;
  }

  /** Goes to the next frame that was recorded, or else plays one. It is then paused. */
  nextFrame(): void {
    const { cursor } = this.#current as Play;
    const later = cursor.recording.frames.filter(({ start }) => start > (cursor.stopped?.step.at ?? Infinity));
    if (this.lookBack(() => later.some(({ frame }) => cursor.goToFrame(frame)))) return;
    cursor.leave();
    this.#advance((play) => play.playFrame(ONE_FRAME));
    if (!this.#holdIfNeeded()) this.pause();
  }

  /** If EndPlay meets a breakpoint, the ended game is held until Stop is pressed again. */
  stop(): void {
    const play = this.#current;
    if (play && !play.game.hasQuit) {
      play.cursor.leave();
      play.game.end('EndPlayInEditor');
      if (play.cursor.catchUp()) {
        this.pause();
        return;
      }
    }
    this.#end();
  }

  /** Unless nobody can see it. */
  draw(): void {
    const { screen } = this;
    if (screen?.element.isConnected && !screen.element.closest('[data-behind]')) screen.draw();
  }

  #run(): void {
    this.#become('playing');
    this.#loop.start();
  }

  #end(): void {
    this.game?.end('EndPlayInEditor');
    this.screen?.dispose();
    this.#starts++;
    this.#current = this.#inspected = undefined;
    this.#become('stopped');
  }

  #become(state: PlayState): void {
    this.#loop.stop();
    this.#state = state;
    if (this.#current) this.#current.screen.input.isEnabled = state === 'playing' && !this.#current.request.replay;
    this.editor.store.announce();
  }

  /** False if there are frames to play and nothing to stop for. A replay that is over stays, to be looked through. */
  #holdIfNeeded(): boolean {
    const play = this.#current as Play;
    if (play.cursor.catchUp() || (play.isOver && play.request.replay)) this.pause();
    else if (play.isOver) this.#end();
    else return false;
    return true;
  }

  #advance(playFrames: (play: Play) => void): void {
    try {
      playFrames(this.#current as Play);
    } catch (thrown) {
      this.#end();
      throw thrown;
    }
    if (!this.game?.hasQuit) this.draw();
  }

  #onFrame(seconds: number): void {
    const [{ revision }, now] = [this.log, performance.now()];
    this.#advance((play) => play.playFor(seconds));
    if (this.#holdIfNeeded()) return;
    if (now - this.#lastBeat >= BEAT_MS) {
      this.#lastBeat = now;
      this.beat();
    } else if (this.log.revision !== revision) this.editor.store.announce();
  }
}
