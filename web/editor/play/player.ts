import type { Actor } from '../../../src/framework/actors/actor.js';
import type { TapedPlay } from '../../../src/framework/debugging/taped-play.js';
import type { Game } from '../../../src/framework/game.js';
import { documentsOf } from '../../../src/graph/edits/project-documents.js';
import type { Debugger } from '../../../src/runtime/recording/debugger.js';
import { FrameLoop } from '../../player/frame-loop.js';
import type { GameScreen } from '../../player/game-screen.js';
import type { Editor } from '../editor.js';
import { actorAt } from '../level/placed-actors.js';
import type { PlayRequest } from './machines.js';
import { Match } from './match.js';
import type { Play } from './play.js';
import { PlayLog } from './play-log.js';

export type PlayState = 'stopped' | 'starting' | 'playing' | 'paused';

const ONE_FRAME = 1 / 60;
/** How often the panels that show the game are brought up to date. */
const BEAT_MS = 250;

/** Starts, pauses and stops play. It plays frames only while no machine's cursor is stopped at a node. */
export class Player {
  readonly log: PlayLog = new PlayLog(() => this.current);
  /** Goes up a few times a second during play, and whenever play is held. */
  beats = 0;
  /** The latest play that was no replay, on the machine that was picked. It outlasts Stop. */
  taped: { readonly play: TapedPlay; readonly machine?: string } | undefined;
  #state: PlayState = 'stopped';
  #match: Match | undefined;
  #inspected: { readonly actor: Actor | undefined; readonly selection: unknown } | undefined;
  #starts = 0;
  readonly #loop = new FrameLoop((seconds) => this.#onFrame(seconds));
  #lastBeat = 0;

  constructor(private readonly editor: Editor) {}

  get state(): PlayState {
    return this.#state;
  }

  get match(): Match | undefined {
    return this.#match;
  }

  /** That of the machine which is picked. */
  get current(): Play | undefined {
    return this.#match?.picked;
  }

  get game(): Game | undefined {
    return this.current?.game;
  }

  /** The one that has the keyboard, or last had it. */
  get screen(): GameScreen | undefined {
    return this.#match?.front.screen;
  }

  /** The one that play started in. */
  get level(): string | undefined {
    return this.current?.level;
  }

  /** The level plays by itself, with no pawn for the player. */
  get isSimulated(): boolean {
    return this.#match?.request.start === 'simulate';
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

  /** Has the instruments show another machine, and in Details its copy of the same actor. */
  pick(play: Play): void {
    const match = this.#match as Match;
    const name = this.inspected?.name;
    match.picked = play;
    this.#keepTape();
    if (this.#state === 'paused') play.cursor.catchUp();
    this.beats++;
    this.inspect(play.game.world.actors.find((actor) => actor.name === name));
  }

  /** Plays the level that is being edited, saved or not, or a replay. Rejects with a `ProjectError` if errors keep it from starting. */
  async play(request: PlayRequest): Promise<void> {
    this.#end();
    const { store, debugging } = this.editor;
    const { selection, project, surroundings, natives } = store;
    const start = ++this.#starts;
    const isWanted = (): boolean => start === this.#starts;
    const match = new Match(this.editor, request);
    const { plays } = match;
    const played = { documents: documentsOf(project, surroundings), natives };
    debugging.prepare(plays.map(({ recorder }) => recorder));
    this.log.clear();
    this.#become('starting');
    try {
      for (const play of plays)
        await play.createGame(played, (entry) => isWanted() && this.log.add(entry, play, plays));
      if (isWanted()) await match.begin();
      if (!isWanted()) return match.end();
      match.createScreens();
      this.#match = match;
      this.#keepTape();
      for (const { screen } of plays) await screen?.preload();
      if (!isWanted()) return;
      if (selection.kind === 'actors') this.inspect(actorAt(match.picked.game.world, selection.actors[0]));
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
    for (const { screen } of this.#plays) screen?.hold();
    this.beats++;
    this.#become('paused');
  }

  /** Moves the cursor forwards. Past the end of the recording, play goes on until a cursor stops again. */
  goOn(move: (cursor: Debugger) => void): void {
    const { current } = this;
    if (!current) return;
    move(current.cursor);
    // The other machines stay where they have stopped for as long as this one has more of its recording to show.
    if (!current.cursor.stopped) for (const { cursor } of this.#plays) if (cursor.stopped) cursor.resume();
    if (!this.#holdIfNeeded()) this.#run();
  }

  /** Moves the cursor within the recording, and holds play there. False if the move was. */
  lookBack(move: (cursor: Debugger) => boolean): boolean {
    const hasMoved = this.current !== undefined && move(this.current.cursor);
    if (hasMoved) this.pause();
    return hasMoved;
  }

  /** Goes to the next frame that was recorded, or else plays one. It is then paused. */
  nextFrame(): void {
    const { cursor } = this.current as Play;
    const later = cursor.recording.frames.filter(({ start }) => start > (cursor.stopped?.step.at ?? Infinity));
    if (this.lookBack(() => later.some(({ frame }) => cursor.goToFrame(frame)))) return;
    for (const each of this.#plays) if (each.cursor === cursor || each.cursor.stopped) each.cursor.leave();
    // A break on another machine that has not been shown yet comes first.
    if (!this.#match?.catchUp()) this.#advance((match) => match.playFrame(ONE_FRAME));
    if (!this.#holdIfNeeded()) this.pause();
  }

  /** If EndPlay meets a breakpoint, the ended game is held until Stop is pressed again. */
  stop(): void {
    if (this.#plays.some(({ game }) => !game.hasQuit)) {
      for (const { cursor } of this.#plays) cursor.leave();
      this.#match?.end();
      if (this.#showBreak()) return;
    }
    this.#end();
  }

  draw(): void {
    for (const play of this.#plays) play.draw();
  }

  get #plays(): readonly Play[] {
    return this.#match?.plays ?? [];
  }

  #keepTape(): void {
    const { session, machine } = this.current as Play;
    const play = session.taped;
    if (play) this.taped = { play, machine: machine.name };
  }

  #run(): void {
    this.#become('playing');
    this.#loop.start();
  }

  #end(): void {
    this.#match?.end();
    for (const { screen } of this.#plays) screen?.dispose();
    this.#starts++;
    this.#match = this.#inspected = undefined;
    this.#become('stopped');
  }

  #become(state: PlayState): void {
    this.#loop.stop();
    this.#state = state;
    for (const { screen, machine } of this.#plays)
      if (screen) screen.input.isEnabled = state === 'playing' && !machine.replay;
    this.editor.store.announce();
  }

  /** Pauses if a machine has stopped at a node, and picks that one. */
  #showBreak(): boolean {
    const stopped = this.#match?.catchUp();
    if (stopped && stopped !== this.current) this.pick(stopped);
    if (stopped) this.pause();
    return stopped !== undefined;
  }

  /** False if there are frames to play and nothing to stop for. A replay that is over stays, to be looked through. */
  #holdIfNeeded(): boolean {
    const match = this.#match as Match;
    if (this.#showBreak()) return true;
    if (!match.isOver) return false;
    if (match.request.replay) this.pause();
    else this.#end();
    return true;
  }

  #advance(playFrames: (match: Match) => void): void {
    try {
      playFrames(this.#match as Match);
    } catch (thrown) {
      this.#end();
      throw thrown;
    }
    for (const play of this.#plays) if (!play.game.hasQuit) play.draw();
  }

  #onFrame(seconds: number): void {
    const [{ revision }, now] = [this.log, performance.now()];
    this.#advance((match) => match.playFor(seconds));
    if (this.#holdIfNeeded()) return;
    if (now - this.#lastBeat >= BEAT_MS) {
      this.#lastBeat = now;
      this.beat();
    } else if (this.log.revision !== revision) this.editor.store.announce();
  }
}
