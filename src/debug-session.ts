// A game with the instruments that the editor and the command line want. `createGame` imports none of this, so a built
// game carries none of it.

import { assembleGame, buildProject, type GameOptions, type Project } from './create-game.js';
import { Census } from './framework/debugging/census.js';
import { checksumOf } from './framework/debugging/checksum.js';
import { differences, fingerprintsOf } from './framework/debugging/fingerprints.js';
import { LiveEditing, type Revision } from './framework/debugging/live-editing.js';
import { Playback } from './framework/debugging/playback.js';
import type { PlayStart, Replay } from './framework/debugging/replay.js';
import { Tape } from './framework/debugging/tape.js';
import { TapedPlay } from './framework/debugging/taped-play.js';
import type { Game } from './framework/game.js';
import type { Connection } from './framework/network/connection.js';
import type { GameSetup, Instruments } from './framework/services.js';
import type { ScriptObject } from './runtime/objects/script-object.js';
import type { Profiler } from './runtime/recording/profiler.js';
import type { Recorder } from './runtime/recording/recorder.js';

export interface SessionOptions extends GameOptions {
  /** Given one, the graphs are compiled to tell it what they do. */
  readonly recorder?: Recorder;
  readonly start?: PlayStart;
  /** To play in place of what really happens. It has its own seed, level and start. */
  readonly replay?: Replay;
}

const MOST_FILES_NAMED = 5;

function otherVersion(files: readonly string[]): string {
  const more = files.length > MOST_FILES_NAMED ? ` and ${files.length - MOST_FILES_NAMED} more` : '';
  const named = files.slice(0, MOST_FILES_NAMED).join(', ');
  return `This replay was made with another version of the project, so it may play differently. What has changed: ${named}${more}.`;
}

export class DebugSession {
  game!: Game;
  #setup!: GameSetup;
  #inbox!: Tape | Playback;
  #editing!: LiveEditing;
  readonly #census = new Census();
  #seconds = 0;

  private constructor(
    private readonly project: Project,
    private readonly options: SessionOptions,
  ) {}

  /** As `createGame`. Call `begin` on the result. */
  static async create(project: Project, options: SessionOptions = {}): Promise<DebugSession> {
    const { seed, level, start } = options.replay ?? options;
    const session = new DebugSession(project, { ...options, seed, level, start });
    await session.#assemble();
    return session;
  }

  /** Present if it plays a replay. */
  get playback(): Playback | undefined {
    return this.#inbox instanceof Playback ? this.#inbox : undefined;
  }

  /** Present unless it plays a replay. */
  get taped(): TapedPlay | undefined {
    const { seed = 0, start = 'game' } = this.options;
    const head = { seed, level: this.#setup.build.startAddress, start };
    return this.#inbox instanceof Tape ? new TapedPlay(head, this.project.documents, this.#inbox.reel) : undefined;
  }

  /** Those that are in play. */
  get objects(): ScriptObject[] {
    return this.#census.all.filter(({ isValid }) => isValid);
  }

  /** A replay's frame must not be played before this has settled. Undefined if there is nothing to wait for. */
  get loading(): Promise<unknown> | undefined {
    return this.game.world.services.loads.pending;
  }

  /** A client needs its server, unless it is replayed. */
  async begin(server: string | Connection = '', joinOptions = ''): Promise<void> {
    const { game, options } = this;
    const { start = 'game' } = options;
    if (start === 'game') await game.openLevel();
    else if (start === 'server') await game.serve();
    else if (start === 'client') await game.join(server, joinOptions);
    else await game.playInEditor({ simulate: start === 'simulate' });
    this.#frameEnded();
  }

  /** Makes the game go on with another version of its project, from the next frame. */
  async revise({ documents, natives }: Project): Promise<Revision> {
    const running = this.project.natives;
    if (natives.length !== running.length || natives.some((native, index) => native !== running[index]))
      return { outcome: 'restart', reason: 'the native code was changed' };
    const revision = await this.#editing.revise(documents);
    if (revision.outcome === 'applied' && this.#inbox instanceof Tape)
      this.#inbox.reel.ended ??= 'a graph was changed during play';
    return revision;
  }

  /** Starts or stops profiling, from the next frame. The code is compiled again for it, but does just the same. */
  async profile(profiler: Profiler | undefined): Promise<void> {
    const { recorder } = this.options;
    if (!recorder) return;
    recorder.profiler = profiler;
    await this.#editing.recompile();
  }

  async #assemble(): Promise<void> {
    const { project, options } = this;
    const { recorder, replay } = options;
    const instrument = recorder?.instrument;
    const build = buildProject(project, options, { instrument });
    const { input } = build.catalog;
    const complain = (text: string): void => this.#setup.log.list([{ kind: 'error', text }]);
    this.#inbox = replay ? new Playback(replay, this.#census, input, complain) : new Tape(this.#census);
    const instruments: Instruments = {
      recorder,
      inbox: this.#inbox,
      onCreated: this.#census.add,
      frameBegins: (frame, seconds) => {
        this.#seconds = seconds;
        this.playback?.beginFrame(frame);
        recorder?.recording.beginFrame(frame);
      },
      frameEnded: () => this.#frameEnded(),
    };
    [this.game, this.#setup] = await assembleGame(build, options, instruments);
    this.#editing = new LiveEditing(this.game, this.#setup, this.#census, (documents) =>
      buildProject({ ...project, documents }, options, { instrument, input }),
    );
    const changed = replay ? differences(replay.project, await fingerprintsOf(project.documents)) : [];
    if (changed.length > 0) this.#setup.log.list([{ kind: 'warning', text: otherVersion(changed) }]);
  }

  #frameEnded(): void {
    const checksum = (): number => checksumOf(this.game.world);
    if (this.#inbox instanceof Tape) this.#inbox.endFrame(this.#seconds, checksum);
    else this.#inbox.endFrame(checksum());
    this.#editing.frameEnded();
  }
}
