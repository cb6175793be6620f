import type { TaskOutcome } from '../runtime/objects/host.js';
import type { CheckedInput } from './input/input-events.js';

export interface TaskFinished extends TaskOutcome {
  readonly kind: 'task finished';
  readonly task: number;
}

export interface LoadFinished {
  readonly kind: 'load finished';
  readonly load: number;
}

/** Something that happened outside the game. */
export type Message = TaskFinished | { readonly kind: 'input'; readonly event: CheckedInput };

/** What happened on one of the game's connections. A reason is only given for a fault. */
export type Packet = { readonly link: number } & (
  | { readonly kind: 'opened' }
  | { readonly kind: 'message'; readonly bytes: Uint8Array }
  | { readonly kind: 'closed'; readonly reason?: string }
);

export type Answer = string | number | null;

/**
 * The one way in for whatever happens outside the game. Messages arrive at any time, but are only taken out at a fixed
 * point in the frame, so play depends on nothing but the seed, the frame times, which frame took each message, and
 * what was consulted. It
 * belongs to the game, so that none is lost between two levels.
 */
export class Inbox {
  /** How many tasks have started in the game. Each has its own number, so no world takes an earlier one's for its own. */
  tasksStarted = 0;
  /** False in a replay, which is to reach for nothing outside. */
  readonly isLive: boolean = true;
  #messages: Message[] = [];
  readonly #loads: LoadFinished[] = [];
  readonly #packets: Packet[] = [];

  post(message: Message | LoadFinished | Packet): void {
    if (message.kind === 'load finished') this.#loads.push(message);
    else if ('link' in message) this.#packets.push(message);
    else this.#messages.push(message);
  }

  /** They are taken apart from the rest, since a world that is held for a load takes no input. */
  takeLoads(): LoadFinished[] {
    return this.#loads.splice(0);
  }

  /** As the loads: connections have to be kept up while the world is held. */
  takePackets(): Packet[] {
    return this.#packets.splice(0);
  }

  /**
   * For what play asks of the outside and gets at once, such as a save game. A replay gives the answer that was
   * recorded, or throws what was thrown, and does not ask.
   */
  consult<T extends Answer>(ask: () => T): T {
    return ask();
  }

  drain(deliver: (message: Message) => void): void {
    if (this.#messages.length === 0) return;
    const messages = this.#messages;
    this.#messages = [];
    for (const message of messages) deliver(message);
  }
}
