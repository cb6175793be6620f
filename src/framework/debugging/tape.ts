import { thrownMessage } from '../../runtime/definitions/source-line.js';
import { type Answer, Inbox, type LoadFinished, type Message, type Packet } from '../inbox.js';
import type { Census } from './census.js';
import { Reel } from './reel.js';
import type { RecordedAnswer, RecordedMessage, RecordedPacket } from './replay.js';
import { encodeValue } from './value-codes.js';

/** An inbox that notes all that a play takes from it. */
export class Tape extends Inbox {
  readonly reel = new Reel();
  #messages: RecordedMessage[] = [];
  #loads: number[] = [];
  #packets: RecordedPacket[] = [];
  #answers: RecordedAnswer[] = [];

  constructor(private readonly census: Census) {
    super();
  }

  override takeLoads(): LoadFinished[] {
    const loads = super.takeLoads();
    this.#loads.push(...loads.map(({ load }) => load));
    return loads;
  }

  override takePackets(): Packet[] {
    const packets = super.takePackets();
    for (const packet of this.reel.ended ? [] : packets) {
      if (packet.kind !== 'message') this.#packets.push(packet);
      else
        this.#packets.push({
          link: packet.link,
          bytes: btoa(Array.from(packet.bytes, (byte) => String.fromCharCode(byte)).join('')),
        });
    }
    return packets;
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
      packets: unlessEmpty(this.#packets),
      answers: unlessEmpty(this.#answers),
    };
    [this.#messages, this.#loads, this.#packets, this.#answers] = [[], [], [], []];
    if (!this.reel.ended) this.reel.add({ dt, sum: checksum(), ...taken });
  }
}
