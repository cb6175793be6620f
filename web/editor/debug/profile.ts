import { type ProfileRow, Profiler } from '../../../src/runtime/recording/profiler.js';
import type { Recorder } from '../../../src/runtime/recording/recorder.js';
import type { Editor } from '../editor.js';

/** The profiler's figures for this play or the last, while profiling is switched on. */
export class Profile {
  #isOn = false;
  #profiler: Profiler | undefined;
  #rows: readonly ProfileRow[] = [];
  #beat = -1;

  constructor(private readonly editor: Editor) {
    editor.store.subscribe(() => {
      if (editor.player.state !== 'stopped') return;
      // The profiler refers to the game's code, and its rows do not.
      this.#rows = this.#profiler?.rows ?? this.#rows;
      this.#profiler = undefined;
    });
  }

  get isOn(): boolean {
    return this.#isOn;
  }

  /** The slowest first. The same list until the next beat. */
  get rows(): readonly ProfileRow[] {
    const { beats } = this.editor.player;
    if (this.#profiler && beats !== this.#beat) [this.#rows, this.#beat] = [this.#profiler.rows, beats];
    return this.#rows;
  }

  begin(recorder: Recorder): void {
    recorder.profiler = this.#renew(true);
  }

  /** Either way, the figures so far are dropped. */
  async switchTo(isOn: boolean): Promise<void> {
    const { player, store } = this.editor;
    this.#isOn = isOn;
    const profiler = this.#renew(player.current !== undefined);
    store.announce();
    await player.current?.session.profile(profiler);
  }

  #renew(isPlaying: boolean): Profiler | undefined {
    this.#rows = [];
    this.#profiler = this.#isOn && isPlaying ? new Profiler(() => performance.now()) : undefined;
    return this.#profiler;
  }
}
