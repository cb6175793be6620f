import { thrownMessage } from '../../runtime/definitions/source-line.js';
import { type Answer, Inbox, type LoadFinished, type Message } from '../inbox.js';
import type { Census } from './census.js';
import { LONGEST_REPLAY, type RecordedAnswer, type RecordedMessage, type ReplayFrame } from './replay.js';
import { encodeValue } from './value-codes.js';

/** Leaves room in the file for what is not frames. */
const LONGEST_TAPE = LONGEST_REPLAY - 2_000_000;
/** Frames are joined into texts of about this length, which take less memory than as many small ones. */
const CHUNK = 64_000;

/** An inbox that notes all that a play takes from it. */
export class Tape extends Inbox {
  /** Why it holds no frames after its last, though play went on. */
  ended: string | undefined;
  readonly #chunks: string[] = [];
  #lines: string[] = [];
  #length = 0;
  #joined = 0;
  #messages: RecordedMessage[] = [];
  #loads: number[] = [];
  #answers: RecordedAnswer[] = [];

  constructor(private readonly census: Census) {
    super();
  }

  get frames(): ReplayFrame[] {
    return JSON.parse(`[${[...this.#chunks, ...this.#lines].join(',')}]`);
  }

  override takeLoads(): LoadFinished[] {
    const loads = super.takeLoads();
    this.#loads.push(...loads.map(({ load }) => load));
    return loads;
  }

  override consult<T extends Answer>(ask: () => T): T {
    try {
      const answer = ask();
      this.#answers.push(answer);
      return answer;
    } catch (thrown) {
      this.#answers.push({ thrown: thrownMessage(thrown) });
      throw thrown;
    }
  }

  override drain(deliver: (message: Message) => void): void {
    super.drain((message) => {
      if (message.kind === 'input') {
        // The game gets the event as the file will have it, which has no negative zero.
        const event = JSON.parse(JSON.stringify(message.event));
        this.#messages.push({ input: event });
        deliver({ kind: 'input', event });
      } else {
        const { task, outputs, error } = message;
        this.#messages.push({ task, outputs: outputs.map((value) => encodeValue(value, this.census)), error });
        deliver(message);
      }
    });
  }

  /** `checksum` is only called if the frame is kept. */
  endFrame(dt: number, checksum: () => number): void {
    const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);
    const taken = {
      messages: unlessEmpty(this.#messages),
      loads: unlessEmpty(this.#loads),
      answers: unlessEmpty(this.#answers),
    };
    [this.#messages, this.#loads, this.#answers] = [[], [], []];
    if (this.ended) return;
    const line = JSON.stringify({ dt, sum: checksum(), ...taken } satisfies ReplayFrame);
    this.#length += line.length + 2;
    if (this.#length > LONGEST_TAPE) {
      this.ended = 'it had grown as long as a replay can be';
      return;
    }
    this.#lines.push(line);
    if (this.#length - this.#joined < CHUNK) return;
    this.#chunks.push(this.#lines.join(','));
    [this.#lines, this.#joined] = [[], this.#length];
  }
}
