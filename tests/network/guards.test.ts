import { describe, expect, test } from 'vitest';
import { playReplay } from '../../src/cli/play-frames.js';
import { checksumOf } from '../../src/framework/debugging/checksum.js';
import { readReplay, writeReplay } from '../../src/framework/debugging/replay.js';
import { Writer } from '../../src/framework/network/bytes.js';
import { Deed, ToServer } from '../../src/framework/network/protocol.js';
import { Random } from '../../src/math/random.js';
import { blueprint, increment, node, onBeginPlay, print, set } from '../support/graphs.js';
import { machineOf, playMatch, remote, replicated, replicating, withPawns } from '../support/match.js';
import { setUp } from '../support/play.js';
import { at } from '../support/players.js';

const order = remote('Order', 'server', {
  Amount: 'float',
  Mood: 'Mood',
  Who: 'Pawn',
  Note: 'string',
  List: 'array<byte>',
});
const Shop = replicating(
  { variables: { Orders: replicated('int'), Amount: 'float' } },
  order.next(increment('Orders'), set('Amount', order.pin('Amount'))),
  remote('Cheer', 'all').next(increment('Orders')),
);
const parts = withPawns('Pawn', {
  blueprints: { Shop },
  actors: { Mine: at('Shop', [0, 0, 0]), Theirs: at('Shop', [0, 0, 0]) },
  files: { 'Mood.enum.json': { entries: ['Calm'] } },
});

/** Whole numbers, or functions that write. A list is a chunk. */
function bytesOf(...items) {
  const to = new Writer();
  for (const item of items) {
    if (Array.isArray(item)) to.chunk(bytesOf(...item));
    else if (typeof item === 'function') item(to);
    else to.whole(item);
  }
  return to.take();
}

async function playShop() {
  const match = await playMatch(parts);
  const [client] = match.clients;
  match.server.actor('Mine').owner = match.playerOf(client);
  await match.run();
  const message = (name, event, inputs, ...more) =>
    bytesOf(ToServer.play, Deed.call, idOf(name), 0, event, inputs, ...more);
  const idOf = (name) => Number(Object.entries(ids).find(([each]) => each === name)?.[1] ?? name);
  const ids = { Mine: 0, Theirs: 0 };
  // The first client's call shows what id the server has given, and the other shop has the next.
  client.actor('Mine').call('Order');
  await match.run(2);
  ids.Mine = client.sent.findLast((bytes) => bytes[1] === Deed.call && bytes.length > 2)[2];
  ids.Theirs = ids.Mine + 1;
  const orders = () => ['Mine', 'Theirs'].map((name) => match.server.actor(name).get('Orders'));
  return { match, client, message, orders };
}

const SOUND = [2, 0, 0, 0, 0];
const float = (value) => (to) => to.float(value);
const text = (value) => (to) => to.text(value);

describe('the server drops a client', () => {
  test('but not for a call that is written as these are', async () => {
    const { match, client, message, orders } = await playShop();
    client.line.send(message('Mine', 0, SOUND));
    await match.run();
    expect([orders(), match.problems]).toEqual([[2, 0], []]);
  });

  test.each([
    [
      'that calls on an actor which it does not own',
      'Theirs, which it does not own',
      (call) => call('Theirs', 0, SOUND),
    ],
    ['that calls an event which is not for the server', 'does not run on the server', (call) => call('Mine', 1, [])],
    ['that calls on nothing', 'an event of nothing', (call) => call(9999, 0, SOUND)],
    [
      'whose number is not one',
      'cannot send the number NaN',
      (call) => call('Mine', 0, [float(Number.NaN), 0, 0, 0, 0]),
    ],
    ['whose enum has no such entry', 'an entry of Mood', (call) => call('Mine', 0, [2, 5, 0, 0, 0])],
    [
      'whose object is of another class',
      'an object of class Pawn',
      (call) => call('Mine', 0, [2, 0, 4, text(''), text('Mine'), 0, 0]),
    ],
    ['whose byte is too large', 'from 0 to 255', (call) => call('Mine', 0, [2, 0, 0, 0, 1, 600])],
    ['whose list claims more than it holds', 'cut short', (call) => call('Mine', 0, [2, 0, 0, 0, 1e15])],
    ['whose sound call is followed by rubbish', 'no such thing', (call) => call('Mine', 0, SOUND, 99)],
    [
      'whose move is too strong',
      'could have made this move',
      () => bytesOf(ToServer.play, Deed.moves, 1, 1, 1, 1000, 9000, 0, 0, 0),
    ],
    ['that says hello twice', 'makes no sense here', () => bytesOf(ToServer.hello, 1, 0, 0)],
    ['that logs in twice', 'was not sent to', () => bytesOf(ToServer.ready, 1, 0)],
    ['whose message is too long', '64,000 bytes', (call) => call('Mine', 0, [2, 0, 0, text('x'.repeat(64_000)), 0])],
  ])('%s, and acts on none of the message', async (_, words, write) => {
    const { match, client, message, orders } = await playShop();
    client.line.send(write(message));
    await match.run(2);
    expect([orders(), match.server.all('PlayerController').length]).toEqual([[1, 0], 1]);
    expect(match.problems).toEqual(Array(2).fill(expect.stringContaining(words)));
  });

  test.each([
    ['messages', 2001, () => bytesOf(ToServer.play)],
    ['bytes', 20, (call) => call('Mine', 0, [2, 0, 0, text('x'.repeat(60_000)), 0])],
    [
      'calls',
      3,
      (call) => bytesOf(ToServer.play, ...Array(1000).fill((to) => to.raw(call('Mine', 0, SOUND).subarray(1)))),
    ],
  ])('that sends too many %s', async (what, count, write) => {
    const { match, client, message } = await playShop();
    for (let sent = 0; sent < count; sent++) client.line.send(write(message));
    await match.run(2);
    expect(client.losses).toMatchObject([{ reason: expect.stringContaining(`more ${what} than the limit`) }]);
  });

  test('that never says hello', async () => {
    const match = await playMatch({ match: { clients: 0, dt: 1 } });
    match.server.game.accept(match.network.connect()[0]);
    await match.wait(12);
    expect(match.problems).toEqual(['Client 1 was dropped. It did not answer for 10 seconds.']);
  });
});

describe('an honest client', () => {
  test('is not dropped for a call that was on its way while it lost the actor', async () => {
    const { match, client, orders } = await playShop();
    client.actor('Mine').call('Order');
    match.server.actor('Mine').owner = null;
    await match.run(3);
    expect([orders(), match.problems]).toEqual([[1, 0], []]);
  });

  test.each([
    ['too often', 'calls and 64,000 bytes a second', 200, {}],
    ['too much', 'more than the limit of 60,000 bytes', 1, { Note: 'x'.repeat(70_000) }],
    ['a number that is not one', 'cannot send the number Infinity', 1, { Amount: 1 / 0 }],
  ])('that would send %s is warned, and stays', async (_, words, count, inputs) => {
    const { match, client } = await playShop();
    await match.wait(2, () => Array.from({ length: count }, () => client.actor('Mine').call('Order', inputs)));
    expect([client.losses, match.problems]).toEqual([[], [expect.stringContaining(words)]]);
  });

  test('whose project differs is refused, but not for where its nodes lie', async () => {
    const graph = (word, x) => ({
      graphs: {
        EventGraph: { ...blueprint(onBeginPlay(print(word).named('say'))).graphs.EventGraph, layout: { say: [x, 0] } },
      },
    });
    const version = (word, x) => ({ blueprints: { Thing: graph(word, x) } });
    const match = await playMatch(version('a', 0), { match: { clients: 0 } });
    for (const other of [version('a', 500), version('b', 0)]) await match.join('', await setUp([other]).project);
    expect(match.clients.map(({ errors }) => errors)).toEqual([
      [],
      [expect.stringContaining('another version than the server has')],
    ]);
  });
});

test('seeded malformed messages never crash the server or change its state', async () => {
  const random = new Random(12);
  const below = (most) => random.integer(0, most - 1);
  const { match, message } = await playShop();
  const { server } = match;
  const state = () => [
    server.all('Shop').map((each) => [each.get('Orders'), each.get('Amount'), each.location]),
    server.all('Actor').length,
  ];
  const before = state();
  const samples = [message('Mine', 0, [float(0.1), 0, 0, text('hello'), 2, 4, 4]), ...match.clients[0].sent];
  const greeting = match.clients[0].sent.slice(0, 2);
  let dropped = 0;
  for (let round = 0; round < 400; round++) {
    const [near, far] = match.network.connect();
    let isClosed = false;
    near.listen({ message() {}, closed: () => (isClosed = true) });
    server.game.accept(far);
    for (const bytes of greeting.slice(0, below(4))) near.send(bytes);
    for (let count = 0; count < 5; count++) {
      const bytes = [
        ...(below(4) === 0
          ? Array.from({ length: below(30) }, () => below(256))
          : samples[below(2) * below(samples.length)]),
      ];
      for (let edits = below(4); edits > 0; edits--)
        bytes.splice(below(bytes.length + 1), below(3), ...Array(below(3)).fill([0, 1, 255, below(256)][below(4)]));
      near.send(Uint8Array.from(bytes));
    }
    await match.run();
    dropped += Number(isClosed);
    near.close();
    await match.run();
    expect(state()).toEqual(before);
  }
  expect([dropped > 350, server.errors, match.clients.flatMap(({ losses }) => losses)]).toEqual([true, [], []]);
});

test('a client that is sent rubbish loses its connection, and does not crash', async () => {
  const { match, client } = await playShop();
  client.farEnd.send(bytesOf(2, 0, 0, 77));
  await match.run();
  expect(client.errors).toEqual([expect.stringContaining('sent something that cannot be read')]);
});

test('a server and a client each replay alone', async () => {
  const roll = onBeginPlay(print(node('IsServer')));
  const match = await playMatch({ ...parts, options: { session: {} } }, roll, { match: { clients: 0, delay: 0.1 } });
  const client = await match.join('', match.project, {});
  await match.wait(0.5);
  for (const { session, game, printed } of [match.server, client]) {
    const replay = readReplay(writeReplay((await session.taped.finish()).replay));
    const again = await machineOf(match.project, { session: { replay } });
    await again.session.begin();
    await playReplay(again.session);
    expect([again.errors, again.printed, checksumOf(again.world), again.all('Pawn').length]).toEqual([
      [],
      printed,
      checksumOf(game.world),
      1,
    ]);
  }
});

test("a server's replay still lets its clients in once the project has been edited", async () => {
  const match = await playMatch({ ...parts, options: { session: {} } }, onBeginPlay(print('old')));
  const { replay } = await match.server.session.taped.finish();
  const again = await machineOf(await setUp([parts, onBeginPlay(print('new'))]).project, { session: { replay } });
  await again.session.begin();
  await playReplay(again.session);
  expect([again.errors, again.printed, again.all('Pawn').length]).toEqual([[], ['new'], 2]);
});
