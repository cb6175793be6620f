// `npm run test:redis` runs these, and `npm test` does not.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { cyanotype, folderWith } from '../support/disk.js';
import { append, blueprint, event, node, onBeginPlay, print } from '../support/graphs.js';
import { filesOf } from '../support/play.js';
import { startProgram, startServer } from '../support/server-process.js';

async function startRedis() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const options = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--requirepass', 'sesame'];
  const redis = spawn('redis-server', options, { cwd: folderWith({}) });
  onTestFinished(() => void redis.kill());
  for await (const line of createInterface(redis.stdout)) if (line.includes('Ready to accept')) break;
  return { url: `redis://:sesame@127.0.0.1:${port}`, stop: () => redis.kill() };
}

/** The same Redis, where the answers on the first connection, which is the one that subscribes, start late. */
async function withSlowLogin({ url }) {
  const address = new URL(url);
  const port = Number(address.port);
  let delay = 500;
  const relay = createServer((near) => {
    const far = near.pipe(connect(port, '127.0.0.1'));
    for (const socket of [near, far]) socket.on('error', () => {});
    setTimeout(() => far.pipe(near), delay);
    delay = 0;
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  address.port = relay.address().port;
  return address.href;
}

const counting = (word) => print(append(word, node('GetNumPlayers')));
const Rules = blueprint({ parent: 'GameMode' }, event('OnPostLogin').next(counting('players: ')));
const project = () =>
  folderWith(filesOf([{ settings: { gameMode: 'Rules' }, blueprints: { Rules } }, onBeginPlay(counting('sees '))]));

test('two server processes place their players in one room, and one goes on when the other or Redis is gone', async () => {
  const [folder, redis] = [project(), await startRedis()];
  const first = await startServer(folder, '--redis', redis.url);
  const second = await startServer(folder, '--redis', redis.url);
  const joining = ({ address }, options = '') => startProgram('run', folder, '--join', address + options);
  await joining(first).says('sees 1');
  await joining(second).says('sees 2');
  await first.says('players: 2');
  expect(second.lines).toEqual([second.address]);

  const blue = joining(first, '?Match=Blue');
  await blue.says('sees 1');
  await second.says('players: 1');
  await first.stop();
  await joining(second).says('sees 1');
  redis.stop();
  await second.says('is out of reach');
  expect([await blue.stop(), blue.lines]).toEqual([0, ['sees 1']]);
  expect(await second.stop()).toBe(0);
});

test('a process whose connections to Redis come up at different times still hears the others', async () => {
  const [folder, redis] = [project(), await startRedis()];
  const first = await startServer(folder, '--redis', await withSlowLogin(redis));
  const second = await startServer(folder, '--redis', redis.url);
  await startProgram('run', folder, '--join', second.address).says('sees 1');
  await Promise.any([first, second].map((each) => each.says('players: 1')));
  expect(second.lines).toEqual([second.address]);
});

test('a Redis that cannot be used is named, without its password', async () => {
  const { url } = await startRedis();
  const { status, stderr } = cyanotype('serve', project(), '--port', '0', '--redis', url.replace('sesame', 'barley'));
  expect([status, stderr.includes('barley')]).toEqual([1, false]);
  expect(stderr).toMatch(/^error: Redis at 127\.0\.0\.1:\d+ cannot be used/);
});
