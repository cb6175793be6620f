import { type ProfileRow, Profiler } from '../../../src/runtime/recording/profiler.js';
import type { Recorder } from '../../../src/runtime/recording/recorder.js';
import type { Editor } from '../editor.js';

/** The profiler's figures for this play or the last, on the machine that is picked, while profiling is switched on. */
export class Profile {
  #isOn = false;
  /** By each machine's index. */
  #profilers: readonly Profiler[] = [];
  #picked = 0;
  #rows: readonly ProfileRow[] = [];
  #beat = -1;

  constructor(private readonly editor: Editor) {
    editor.store.subscribe(() => {
      this.#picked = editor.player.current?.machine.index ?? this.#picked;
      if (editor.player.state !== 'stopped') return;
      // A profiler refers to the game's code, and its rows do not.
      this.#rows = this.#profilers[this.#picked]?.rows ?? this.#rows;
      this.#profilers = [];
    });
  }

  get isOn(): boolean {
    return this.#isOn;
  }

  /** The slowest first. The same list until the next beat. */
  get rows(): readonly ProfileRow[] {
    const { beats, current } = this.editor.player;
    const profiler = this.#profilers[current?.machine.index ?? 0];
    if (profiler && beats !== this.#beat) [this.#rows, this.#beat] = [profiler.rows, beats];
    return this.#rows;
  }

  begin(recorders: readonly Recorder[]): void {
    this.#renew(recorders.length);
    for (const [index, recorder] of recorders.entries()) recorder.profiler = this.#profilers[index];
  }

  /** Either way, the figures so far are dropped. */
  async switchTo(isOn: boolean): Promise<void> {
    const { player, store } = this.editor;
    const plays = player.match?.plays ?? [];
    this.#isOn = isOn;
    this.#renew(plays.length);
    store.announce();
    await Promise.all(plays.map(({ session }, index) => session.profile(this.#profilers[index])));
  }

  #renew(machines: number): void {
    this.#rows = [];
    this.#profilers = Array.from({ length: this.#isOn ? machines : 0 }, () => new Profiler(() => performance.now()));
  }
}
