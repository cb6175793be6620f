import { withCommas } from '../../../graph/limits.js';
import { Refusal } from '../../../graph/problems.js';
import type { Rotator } from '../../../math/rotator.js';
import { Allowance, MOST_MESSAGE_BYTES, RATES } from '../allowance.js';
import { Writer } from '../bytes.js';
import { ROUNDED_ROTATOR } from '../forms.js';
import { type Call, Deed, PATIENCE, packCall, ToServer } from '../protocol.js';
import type { Prediction } from './prediction.js';

/** A client keeps to this much of what the server allows, since messages that are held up arrive together. */
const SHARE = 0.5;
const BETWEEN_MESSAGES = 1 / (RATES.messages.eachSecond * SHARE);
/** Leaves room in a message for the rest of a frame. */
const MOST_INPUT_BYTES = MOST_MESSAGE_BYTES - 4000;

/** Gathers what a client has to say, and sends it at a pace that the server accepts. */
export class Outbox {
  /** The control rotation that the server is known to have. */
  look: Rotator | undefined;
  readonly #allowance = new Allowance(SHARE);
  readonly #deeds = new Writer();
  #silence = 0;

  constructor(private readonly deliver: (bytes: Uint8Array) => void) {}

  advance(seconds: number): void {
    this.#allowance.advance(seconds);
    this.#silence += seconds;
  }

  /** Throws a `Refusal` for a call that would get the client dropped. */
  addCall(call: Call): void {
    const { length } = call.inputs;
    if (length > MOST_INPUT_BYTES)
      throw new Refusal(
        `Its inputs take more than the limit of ${withCommas(MOST_INPUT_BYTES)} bytes. Send less at once.`,
      );
    if (!this.#allowance.take('calls') || !this.#allowance.take('bytes', length)) {
      const [calls, bytes] = [RATES.calls, RATES.bytes].map(({ eachSecond }) => withCommas(eachSecond * SHARE));
      throw new Refusal(
        `A client can send ${calls} calls and ${bytes} bytes a second at the most. Call it less often.`,
      );
    }
    if (this.#deeds.length + length > MOST_INPUT_BYTES) this.flush();
    this.#deeds.whole(Deed.call);
    packCall(call, this.#deeds);
  }

  addLevel(key: string, isThere: boolean): void {
    this.#deeds.whole(Deed.level);
    this.#deeds.text(key);
    this.#deeds.whole(Number(isThere));
  }

  /** The look goes first, so that a call finds the player aiming as on the client. */
  send(look: Rotator | undefined, prediction: Prediction | undefined): void {
    // A frame that is a little short of the time between messages must not halve their rate.
    if (this.#silence < BETWEEN_MESSAGES * 0.75) return;
    const head = new Writer();
    if (look && look !== this.look) {
      this.look = look;
      head.whole(Deed.look);
      ROUNDED_ROTATOR.pack(look, head);
    }
    prediction?.tell(head, (moves) => this.#allowance.take('moves', moves));
    if (head.length + this.#deeds.length > 0 || this.#silence >= PATIENCE.beat) this.flush(head.take());
  }

  flush(head: Uint8Array = new Uint8Array()): void {
    const message = new Writer();
    message.whole(ToServer.play);
    for (const bytes of [head, this.#deeds.take()]) message.raw(bytes);
    this.#silence = 0;
    this.deliver(message.take());
  }
}
