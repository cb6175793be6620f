import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MOST_MESSAGE_BYTES } from '../../framework/network/allowance.js';
import { Refusal } from '../../graph/problems.js';
import { MatchRoom, type RoomOptions } from './match-room.js';
import { answer } from './matchmaking.js';
import { shareThrough } from './redis.js';
import { ROOM } from './terms.js';

export interface ServerOptions extends Pick<RoomOptions, 'open'> {
  readonly host: string;
  readonly port: number;
  readonly redis?: string;
  /** Where clients reach this very process, without `ws://`. Those that share a Redis send players to each other. */
  readonly publicAddress?: string;
  warn(text: string): void;
}

export interface RunningServer {
  readonly address: string;
  close(): Promise<void>;
}

const QUIET = { debug() {}, error() {}, info() {}, trace() {}, warn() {} };

const REASONS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'another program has that port. Choose another with --port, or 0 for a free one',
  EACCES: 'that port is not allowed. Choose one above 1023',
  EADDRNOTAVAIL: 'this machine does not have that address. Check --host',
  ENOTFOUND: 'no such host is known. Check --host',
};

/** Gives the host with the port that it got. */
function listen(http: HttpServer, host: string, port: number): Promise<string> {
  const shown = host.includes(':') ? `[${host}]` : host;
  return new Promise((resolve, reject) => {
    http.once('error', ({ code = '', message }: NodeJS.ErrnoException) =>
      reject(new Refusal(`The server cannot listen on ${shown}:${port}: ${REASONS[code] ?? message}.`)),
    );
    http.listen(port, host, () => resolve(`${shown}:${(http.address() as AddressInfo).port}`));
  });
}

/** Serves matches, a room to each. Colyseus keeps its matchmaker in its module, so a process has one such server. */
export async function startServer({
  host,
  port,
  redis,
  publicAddress,
  open,
  warn,
}: ServerOptions): Promise<RunningServer> {
  const shared = redis === undefined ? undefined : await shareThrough(redis, warn);
  const http = createServer({ requestTimeout: 10_000, headersTimeout: 10_000 });
  // Twice the game's limit, so that a message which is a little too long gets the game's own answer.
  const transport = new WebSocketTransport({ server: http, maxPayload: 2 * MOST_MESSAGE_BYTES, pingMaxRetries: 5 });
  const server = new Server({ ...shared, transport, greet: false, gracefullyShutdown: false, logger: QUIET });
  http.removeAllListeners('request');
  try {
    const bound = await listen(http, host, port);
    // Only now is the port known, which the other processes have to send players to.
    await matchMaker.setup(matchMaker.presence, matchMaker.driver, publicAddress ?? (shared && bound));
    server.define(ROOM, MatchRoom, { open } as RoomOptions).filterBy(['match']);
    await matchMaker.accept();
    if (!(await matchMaker.findOneRoomAvailable(ROOM, { match: '' })))
      await matchMaker.handleCreateRoom(ROOM, { match: '', isStanding: true });
    http.on('request', (request, response) => answer(request, response).catch(() => response.destroy()));
    const close = async (): Promise<void> => {
      await server.gracefullyShutdown(false);
      http.closeAllConnections();
    };
    return { address: `ws://${publicAddress ?? bound}`, close };
  } catch (thrown) {
    http.close();
    matchMaker.presence.shutdown();
    throw thrown;
  }
}
