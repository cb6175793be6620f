import type { Connection, ConnectionListener } from './connection.js';

interface Parcel {
  readonly due: number;
  /** Absent for the news that the other end has closed. */
  readonly bytes?: Uint8Array;
}

class End implements Connection {
  other!: End;
  readonly incoming: Parcel[] = [];
  listener: ConnectionListener | undefined;
  isOpen = true;

  constructor(private readonly dueTime: () => number) {}

  listen(listener: ConnectionListener): void {
    this.listener = listener;
  }

  send(bytes: Uint8Array): void {
    if (this.isOpen && this.other.isOpen) this.other.incoming.push({ due: this.dueTime(), bytes });
  }

  close(): void {
    if (this.isOpen) this.other.incoming.push({ due: this.dueTime() });
    this.isOpen = false;
  }

  deliver(now: number): void {
    while (this.listener && this.isOpen && this.incoming[0]?.due <= now) {
      const { bytes } = this.incoming.shift() as Parcel;
      this.isOpen = bytes !== undefined;
      if (bytes) this.listener.message(bytes);
      else this.listener.closed();
    }
  }
}

/** Frame times that should add up to a delay may fall short of it by this much. */
const ROUNDING = 1e-9;

/** Joins games in one program, for tests and for trying a game with a delay. Nothing arrives until `advance` is called. */
export class MemoryNetwork {
  /** The seconds that a message takes, each way. A change holds for those sent afterwards, and none overtakes another. */
  delay = 0;
  #now = 0;
  #ends: End[] = [];

  /** Give one end to the server's `accept`, and the other to a client's `join`. */
  connect(): [Connection, Connection] {
    const dueTime = (): number => this.#now + this.delay - ROUNDING;
    const [first, second] = [new End(dueTime), new End(dueTime)];
    [first.other, second.other] = [second, first];
    this.#ends.push(first, second);
    return [first, second];
  }

  /** Lets time pass, and hands over the messages that are due. */
  advance(seconds: number): void {
    this.#now += seconds;
    for (const end of this.#ends) end.deliver(this.#now);
    this.#ends = this.#ends.filter(({ isOpen }) => isOpen);
  }
}
