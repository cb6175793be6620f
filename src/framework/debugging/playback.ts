import type { InputMappings } from '../../graph/input/input-mappings.js';
import { withCommas } from '../../graph/limits.js';
import { Refusal } from '../../graph/problems.js';
import { thrownMessage } from '../../runtime/definitions/source-line.js';
import { type Answer, Inbox, type LoadFinished, type Message, type Packet } from '../inbox.js';
import { readInputEvent } from '../input/input-events.js';
import type { Census } from './census.js';
import type { RecordedMessage, Replay, ReplayFrame } from './replay.js';
import { decodeValue } from './value-codes.js';

/** An inbox that gives a game what a replay holds, and nothing that really happens. */
export class Playback extends Inbox {
  /** The first frame that did not end as it did when it was recorded. */
  divergedAt: number | undefined;
  override readonly isLive = false;
  #frame = 0;
  #answered = 0;

  constructor(
    readonly replay: Replay,
    private readonly census: Census,
    private readonly mappings: InputMappings,
    /** Hears, once, that the play is no longer the one that was recorded. */
    private readonly complain: (text: string) => void,
  ) {
    super();
  }

  /** The length of the next frame. Undefined once they have all been played. */
  get nextSeconds(): number | undefined {
    return this.replay.frames[this.#frame + 1]?.dt;
  }

  get #current(): Partial<ReplayFrame> {
    return this.replay.frames[this.#frame] ?? {};
  }

  beginFrame(frame: number): void {
    [this.#frame, this.#answered] = [frame, 0];
  }

  endFrame(checksum: number): void {
    if (checksum !== this.#current.sum) this.#diverge('the game is not in the state that was recorded');
  }

  override post(): void {}

  override takeLoads(): LoadFinished[] {
    return this.#current.loads?.map((load) => ({ kind: 'load finished', load })) ?? [];
  }

  override takePackets(): Packet[] {
    return (this.#current.packets ?? []).map((packet) =>
      'bytes' in packet
        ? {
            kind: 'message',
            link: packet.link,
            bytes: Uint8Array.from(atob(packet.bytes), (each) => each.charCodeAt(0)),
          }
        : packet,
    );
  }

  /** If the play has strayed, nothing is there: no save game, and no progress. */
  override consult<T extends Answer>(): T {
    const answer = this.#current.answers?.[this.#answered++] ?? null;
    if (typeof answer === 'object' && answer !== null) throw new Refusal(answer.thrown);
    return answer as T;
  }

  override drain(deliver: (message: Message) => void): void {
    for (const recorded of this.#current.messages ?? []) {
      const message = this.#read(recorded);
      if (message) deliver(message);
    }
  }

  #read(recorded: RecordedMessage): Message | undefined {
    try {
      if ('input' in recorded) return { kind: 'input', event: readInputEvent(recorded.input, this.mappings) };
      const { task, outputs, error } = recorded;
      return { kind: 'task finished', task, outputs: outputs.map((code) => decodeValue(code, this.census)), error };
    } catch (thrown) {
      this.#diverge(`something that was recorded cannot be used (${thrownMessage(thrown)})`);
      return undefined;
    }
  }

  #diverge(why: string): void {
    if (this.divergedAt !== undefined) return;
    this.divergedAt = this.#frame;
    const causes = 'The project or the engine has changed, or a native reads the clock or other things from outside.';
    this.complain(`The replay strays in frame ${withCommas(this.#frame)}: ${why}. ${causes}`);
  }
}
