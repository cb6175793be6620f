import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'colyseus.js';
import { expect, test } from 'vitest';
import { PACKAGES } from '../../src/adapters/colyseus/packages.js';
import { Random } from '../../src/math/random.js';
import { cyanotype, folderWith } from '../support/disk.js';
import { append, blueprint, call, event, get, node, onBeginPlay, print } from '../support/graphs.js';
import { remote } from '../support/match.js';
import { filesOf } from '../support/play.js';
import { startProgram, startServer } from '../support/server-process.js';

const [login, say, hear] = [
  event('Login'),
  remote('Say', 'server', { Words: 'string' }),
  remote('Hear', 'owner', { Size: 'int' }),
];
const key = (name, ...steps) => node('InputKey', {}, name).on('Pressed', ...steps);
const SABOTAGE = `import { defineNode } from 'cyanotype';
export const Sabotage = defineNode({ name: 'Sabotage', doc: 'Breaks the engine.', run: ({ world }) => { world.timers = undefined; } });`;

const project = () =>
  folderWith(
    filesOf([
      {
        settings: { gameMode: 'Rules', natives: ['./sabotage.ts'] },
        files: { 'sabotage.ts': SABOTAGE, 'break.json': { steps: [{ time: 0, press: 'B' }] } },
        blueprints: {
          Rules: blueprint(
            { parent: 'GameMode', defaults: { PlayerControllerClass: 'Player', MaxPlayers: 2 } },
            login.next(print(append('login ', login.pin('Options'), ' of ', node('GetNumPlayers')))),
            event('OnLogout').next(print('logout')),
          ),
          Player: blueprint(
            { parent: 'PlayerController', variables: { Long: { type: 'string', default: 'x'.repeat(50_000) } } },
            onBeginPlay(node('SwitchHasAuthority').on('Remote', call('Say', { Words: get('Long') }))),
            say.next(call('Hear', { Size: node('Len', { S: say.pin('Words') }) })),
            hear.next(print(append('heard ', hear.pin('Size')))),
            key('B', call('Break')),
            remote('Break', 'server').next(node('Sabotage')),
          ),
        },
      },
      onBeginPlay(print(append('begun as server: ', node('IsServer')))),
    ]),
  );

test('a server prints its address and its log, and a client plays on it, is recorded, and is told when it stops', async () => {
  const folder = project();
  const server = await startServer(folder);
  const replay = join(folder, 'client.replay');
  const client = startProgram('run', folder, '--join', `${server.address}?Name=Ada`, '--record', replay);
  await client.says('heard');
  expect([await server.stop(), await client.ended]).toEqual([0, 0]);
  expect(server.lines).toEqual([
    expect.stringMatching(/^ws:\/\/127\.0\.0\.1:\d+$/),
    'begun as server: true',
    'login ?Name=Ada of 1',
  ]);
  expect(client.lines).toEqual([
    'begun as server: false',
    'heard 50000',
    'warning: Connection lost. The match is over.',
  ]);
  expect(cyanotype('run', folder, '--replay', replay)).toMatchObject({
    stdout: 'begun as server: false\nheard 50000\n',
    stderr: expect.stringContaining('played as it was recorded'),
  });
  const late = cyanotype('run', folder, '--join', server.address);
  expect(late).toMatchObject({ status: 1, stderr: expect.stringContaining(`No server answers at ${server.address}`) });
});

test('each match has a room of its own, up to a limit, and one that fails leaves the others playing', async () => {
  const folder = project();
  const server = await startServer(folder, '--matches', '2', '--json');
  const joining = (options, ...more) => startProgram('run', folder, '--join', server.address + options, ...more);
  const [calm, blue] = [joining(''), joining('?Match=Blue')];
  await Promise.all([calm, blue].map(({ says }) => says('heard')));
  await expect(new Client(server.address).joinOrCreate('match', { match: 'red' })).rejects.toThrow(
    'no room for another match',
  );
  joining('?Match=BLUE', '--input', join(folder, 'break.json'));
  expect([await blue.ended, blue.lines.at(-1)]).toEqual([
    1,
    'error: Connection lost. The match has failed on the server.',
  ]);
  expect(JSON.parse(await server.says('has been closed'))).toMatchObject({ kind: 'error', match: 2 });
  expect(await joining('', '--frames', '10').ended).toBe(0);
  await server.says('login  of 2');
  expect([await calm.stop(), calm.lines.at(-1)]).toEqual([0, 'heard 50000']);
});

test('seeded rubbish in sockets and requests drops its sender, and leaves the server and its players as they were', async () => {
  const folder = project();
  const server = await startServer(folder);
  const player = startProgram('run', folder, '--join', server.address);
  await player.says('heard');
  const random = new Random(7);
  const noise = (length) => Array.from({ length }, () => random.integer(0, 255));
  const frames = [
    [],
    [13, 0xdb, 255, 255, 255, 255],
    [17, 0xdb, 255, 255, 255, 255],
    [10],
    [17, 0, ...noise(70_000)],
    noise(200_000),
  ];
  for (let count = 0; count < 30; count++)
    frames.push([...[[], [13], [17, 0], [17, 0, 2]][count % 4], ...noise(random.integer(1, 40))]);
  for (const frame of frames) {
    const room = await new Client(server.address).joinOrCreate('match', { match: '' });
    room.onMessage('*', () => {});
    const socket = room.connection.transport.ws;
    await new Promise(setImmediate);
    socket.send(Uint8Array.from(frame));
    await once(socket, 'close');
  }
  const http = server.address.replace('ws', 'http');
  const post = (path, body) =>
    fetch(`${http}/matchmake/${path}`, { method: 'POST', body }).then((answer) => answer.text());
  for (const body of ['', '{', 'null x', '{"match":{}}', '{"match":"a/b"}', ' '.repeat(5000)])
    expect(await post('joinOrCreate/match', body)).toContain('"error"');
  for (const path of ['create/match', 'joinById/constructor', ''])
    expect(await post(path, '{}')).toContain('nothing here');
  expect(await (await fetch(http)).text()).toContain('Cyanotype server');
  expect(server.lines.filter((line) => !/Client \d+ was (dropped|refused)|begun as/.test(line))).toEqual([
    server.address,
    'login  of 1',
  ]);
  expect([await player.stop(), player.lines.at(-1), await server.stop()]).toEqual([0, 'heard 50000', 0]);
});

test('a server that cannot start says why', async () => {
  const folder = folderWith(filesOf([]));
  const { address } = await startServer(folder);
  const calls = [
    [['--port', new URL(address).port], 'another program has that port'],
    [['--redis', 'localhost'], 'an address such as redis://'],
    [['--redis', 'redis://127.0.0.1', '--host', '0.0.0.0'], 'give --public-address'],
    [['--level', 'Nowhere'], 'There is no level "Nowhere"'],
  ];
  for (const [args, words] of calls)
    expect(cyanotype('serve', folder, ...args)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
});

test('the command that installs Colyseus names the optional peers', () => {
  const { peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.values(PACKAGES).flat().sort()).toEqual(
    Object.entries(peerDependencies)
      .map((pair) => pair.join('@'))
      .sort(),
  );
  for (const each of Object.values(PACKAGES).flat()) expect(readFileSync('docs/deploying.md', 'utf8')).toContain(each);
});
