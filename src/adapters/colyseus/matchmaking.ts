// The one request that a client makes over HTTP. Colyseus's own route reads a body of any size, and offers more.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { ErrorCode, matchMaker } from '@colyseus/core';
import { Refusal } from '../../graph/problems.js';
import { thrownMessage } from '../../runtime/definitions/source-line.js';
import { ROOM, readMatchName } from './terms.js';

const ROUTE = `/matchmake/joinOrCreate/${ROOM}`;
const MOST_BODY_BYTES = 1000;

async function readMatch(request: IncomingMessage): Promise<string> {
  const length = Number(request.headers['content-length']);
  if (!(length <= MOST_BODY_BYTES))
    throw new Refusal(`A request has to say its length, of up to ${MOST_BODY_BYTES} bytes.`);
  const chunks: Buffer[] = [];
  for await (const chunk of request) chunks.push(chunk);
  return readMatchName(JSON.parse(Buffer.concat(chunks).toString())?.match ?? '');
}

async function seatFor(request: IncomingMessage): Promise<object> {
  try {
    const { room, sessionId } = await matchMaker.joinOrCreate(ROOM, { match: await readMatch(request) });
    const { name, roomId, processId, publicAddress } = room;
    return { room: { name, roomId, processId, publicAddress }, sessionId };
  } catch (thrown) {
    return { code: ErrorCode.MATCHMAKE_UNHANDLED, error: thrownMessage(thrown) };
  }
}

/** A game's page may come from anywhere. The server has no cookies or accounts for another site to misuse. */
export async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { method, url = '', headers } = request;
  const send = (status: number, type: string, body: string): void =>
    void response
      .writeHead(status, {
        'Access-Control-Allow-Origin': headers.origin ?? '*',
        'Access-Control-Allow-Credentials': 'true',
        'Access-Control-Allow-Headers': 'Content-Type, Accept',
        'Content-Type': type,
        Connection: 'close',
      })
      .end(body);
  const [path] = url.split('?');
  if (method === 'OPTIONS') send(204, 'text/plain', '');
  else if (method === 'POST' && path.endsWith(ROUTE))
    send(200, 'application/json', JSON.stringify(await seatFor(request)));
  else if (method === 'GET' && path === '/')
    send(200, 'text/plain', 'This is a Cyanotype server. Join it from its game.\n');
  else send(404, 'text/plain', 'There is nothing here.\n');
}
