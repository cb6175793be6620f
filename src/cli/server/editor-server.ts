import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Refusal } from '../../graph/problems.js';
import { thrownMessage } from '../../runtime/definitions/source-line.js';
import { reasonFor } from '../disk-files.js';
import { FolderStorage } from './folder-storage.js';
import { checkSender, Denial, GUARD_HEADERS, hasToken } from './guards.js';
import { dropOldMedia } from './kept-media.js';
import { answer } from './routes.js';

export interface EditorServer {
  /** With the token that lets a page write. */
  readonly address: string;
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';

/** The same port each time lets a tab that was left open find the server again, and keeps what the browser stored. */
const usualPort = (projectId: string): number => 20_000 + (Number.parseInt(projectId.slice(0, 8), 16) % 12_000);

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (thrown) {
    const isTaken = (thrown as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new Refusal(
      `Port ${port} cannot be used: ${isTaken ? 'it is taken' : reasonFor(thrown)}. Give another, or leave out --port.`,
    );
  }
}

/** `root` is the real path of a project. Port 0 takes a free one. */
export async function serveEditor(root: string, port: number): Promise<EditorServer> {
  const storage = new FolderStorage(root);
  // Where the folder cannot be written to, it can still be looked at.
  await dropOldMedia(root).catch(() => undefined);
  const token = randomBytes(16).toString('hex');
  const server = createServer(async (request, response) => {
    try {
      checkSender(request);
      const { type, body } = await answer(storage, request, hasToken(request, token));
      response.writeHead(200, { ...GUARD_HEADERS, 'Content-Type': type }).end(body);
    } catch (thrown) {
      const status = thrown instanceof Denial ? thrown.status : thrown instanceof Refusal ? 400 : 500;
      const headers = { ...GUARD_HEADERS, 'Content-Type': 'text/plain; charset=utf-8', Connection: 'close' };
      response.writeHead(status, headers).end(thrownMessage(thrown));
    }
  });
  if (port !== 0) await listen(server, port);
  else await listen(server, usualPort(storage.id)).catch(() => listen(server, 0));
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
