import { LONGEST_REPLAY, type ReplayFrame } from './replay.js';

/** Leaves room in the file for what is not frames. */
const LONGEST_REEL = LONGEST_REPLAY - 2_000_000;
/** Frames are joined into texts of about this length, which take less memory than as many small ones. */
const CHUNK = 64_000;

/** The frames of a replay, as text. */
export class Reel {
  /** Why it holds no frames after its last, though play went on. */
  ended: string | undefined;
  readonly #chunks: string[] = [];
  #lines: string[] = [];
  #length = 0;
  #joined = 0;

  get frames(): ReplayFrame[] {
    return JSON.parse(`[${[...this.#chunks, ...this.#lines].join(',')}]`);
  }

  add(frame: ReplayFrame): void {
    const line = JSON.stringify(frame);
    this.#length += line.length + 2;
    if (this.#length > LONGEST_REEL) {
      this.ended = 'it had grown as long as a replay can be';
      return;
    }
    this.#lines.push(line);
    if (this.#length - this.#joined < CHUNK) return;
    this.#chunks.push(this.#lines.join(','));
    [this.#lines, this.#joined] = [[], this.#length];
  }
}
