import { type Client, ClientState, Protocol, Room } from '@colyseus/core';
import type { Connection, ConnectionListener } from '../../framework/network/connection.js';
import { GAME_BYTES } from './terms.js';

/** A game that a room lets its clients into. */
export interface Match {
  readonly maxPlayers: number;
  /** Settles when the game has quit or failed. */
  readonly ended: Promise<void>;
  accept(connection: Connection): void;
  close(): void;
}

export interface RoomOptions {
  readonly match: string;
  /** It stays open while it is empty. */
  readonly isStanding?: boolean;
  /** Throws a `Refusal`, for the client to read, if it cannot. */
  open(name: string): Promise<Match>;
}

/** What a client may have left unread before it is given up on. */
const MOST_UNSENT_BYTES = 16_000_000;
/** A named match that is full must say so, and not have a second one opened under its name. */
const SEATS_FOR_REFUSALS = 32;
/** Goodbyes get this long to leave. */
const LINGER_MS = 200;

interface Socket {
  readonly bufferedAmount: number;
  terminate(): void;
}

/** Carries bytes between a match and its clients, and keeps no state of its own in Colyseus. */
export class MatchRoom extends Room {
  #match!: Match;
  readonly #listeners = new Map<Client, ConnectionListener>();

  override async onCreate({ match, isStanding = false, open }: RoomOptions): Promise<void> {
    this.patchRate = 0;
    this.autoDispose = false;
    this.#match = await open(match);
    this.autoDispose = !isStanding;
    this.maxClients = Math.max(1, this.#match.maxPlayers) + (match === '' ? 0 : SEATS_FOR_REFUSALS);
    void this.#match.ended.then(() => setTimeout(() => this.disconnect(), LINGER_MS));
  }

  override onJoin(client: Client): void {
    const socket = client.ref as unknown as Socket;
    this.#match.accept({
      listen: (listener) => this.#listeners.set(client, listener),
      send: (bytes) => {
        if (socket.bufferedAmount <= MOST_UNSENT_BYTES) return client.sendBytes(GAME_BYTES, bytes);
        this.#listeners.get(client)?.closed('It did not take in what it was sent.');
        socket.terminate();
      },
      close: () => client.leave(Protocol.WS_CLOSE_CONSENTED),
    });
  }

  override onLeave(client: Client): void {
    this.#listeners.get(client)?.closed();
    this.#listeners.delete(client);
  }

  override onBeforeShutdown(): void {
    this.#match.close();
  }

  override onDispose(): void {
    this.#match?.close();
  }

  /** Colyseus would decode whatever a client sends, trusting the lengths in it. Only three kinds of frame are let by. */
  protected override _onMessage(client: Parameters<Room['_onMessage']>[0], frame: Buffer): void {
    const listener = this.#listeners.get(client);
    const isJoining = client.state === ClientState.JOINING;
    const isHandshake = frame.length === 1 && frame[0] === (isJoining ? Protocol.JOIN_ROOM : Protocol.LEAVE_ROOM);
    if (isHandshake) super._onMessage(client, frame);
    else if (!isJoining && frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === GAME_BYTES)
      listener?.message(new Uint8Array(frame.subarray(2)));
    else listener?.closed('It sent a message that is not for this game.');
  }
}
