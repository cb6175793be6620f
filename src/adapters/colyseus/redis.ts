import { type EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { MatchMakerDriver, Presence } from '@colyseus/core';
import { Refusal } from '../../graph/problems.js';
import { thrownMessage } from '../../runtime/definitions/source-line.js';
import { loadFor } from './packages.js';

const PATIENCE_MS = 5000;

interface RedisClient extends EventEmitter {
  disconnect(): void;
}

export interface Shared {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
}

/** Messages name only the host, since the address may hold a password. */
export async function shareThrough(url: string, warn: (text: string) => void): Promise<Shared> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url))
    throw new Refusal('--redis needs an address such as redis://127.0.0.1:6379.');
  const { host } = new URL(url);
  const [{ RedisPresence }, { RedisDriver }] = await loadFor('Sharing matches through Redis', () =>
    Promise.all([import('@colyseus/redis-presence'), import('@colyseus/redis-driver')]),
  );
  const [presence, driver] = [new RedisPresence(url), new RedisDriver(url)];
  // Neither class offers its clients' errors, and the clients print each one that nobody listens for.
  const { pub, sub, _client } = { ...presence, ...driver } as unknown as Record<string, RedisClient>;
  const clients = [pub, sub, _client];
  for (const client of clients) client.on('error', () => {});
  // All three have to be ready: a client that subscribes while it is still logging in fails its own check, and reconnects.
  const fault = await Promise.race([
    Promise.all(clients.map((client) => once(client, 'ready'))).then(() => undefined, thrownMessage),
    setTimeout(PATIENCE_MS, 'it does not answer', { ref: false }),
  ]);
  if (fault !== undefined) {
    for (const client of clients) client.disconnect();
    throw new Refusal(`Redis at ${host} cannot be used: ${fault}. Check the address, and that it is running.`);
  }
  const watch = (): unknown =>
    pub.once('reconnecting', () => {
      warn(`Redis at ${host} is out of reach. The matches go on, but nobody can join until it is back.`);
      pub.once('ready', watch);
    });
  watch();
  return { presence, driver };
}
