import { describe, expect, test } from 'vitest';
import {
  append,
  blueprint,
  destroy,
  event,
  fn,
  get,
  node,
  onBeginPlay,
  onEndPlay,
  print,
  set,
} from '../support/graphs.js';
import { playMatch, remote, replicated, replicating, withPawns } from '../support/match.js';
import { play } from '../support/play.js';
import { at } from '../support/players.js';

const Counter = replicating({ variables: { Count: replicated('int'), Local: 'int' } });
const withCounter = { blueprints: { Counter }, actors: { Box: at('Counter', [0, 0, 0]) } };
const countsOf = ({ server, clients }, name = 'Box') =>
  [server, ...clients].map((each) => each.actor(name)?.get('Count'));

describe('state', () => {
  test('flows from the server to each client, and only for replicated variables', async () => {
    const match = await playMatch(withCounter);
    match.server.actor('Box').set('Count', 5);
    match.server.actor('Box').set('Local', 5);
    await match.run();
    expect(countsOf(match)).toEqual([5, 5, 5]);
    expect(match.clients[0].actor('Box').get('Local')).toBe(0);
    expect(match.problems).toEqual([]);
  });

  test("a client's write stays with it until the server's value next changes", async () => {
    const match = await playMatch(withCounter);
    match.clients[0].actor('Box').set('Count', 99);
    await match.wait(2);
    expect(countsOf(match)).toEqual([0, 99, 0]);
    match.server.actor('Box').set('Count', 1);
    await match.run();
    expect(countsOf(match)).toEqual([1, 1, 1]);
  });

  test('a client cannot destroy a replicated actor, but the server can', async () => {
    const Doomed = replicating(remote('Go').next(destroy()), onEndPlay(print('ended')));
    const match = await playMatch({ blueprints: { Doomed }, actors: { Box: at('Doomed', [0, 0, 0]) } });
    const { server, clients } = match;
    server.world.spawnActor('Doomed');
    await match.run();
    for (const each of clients[0].all('Doomed')) each.call('Go');
    expect(clients[0].all('Doomed')).toHaveLength(2);
    for (const each of server.all('Doomed')) each.call('Go');
    await match.run();
    expect(clients.map((client) => [client.all('Doomed'), client.printed])).toEqual(
      Array(2).fill([[], ['ended', 'ended']]),
    );
  });

  test('Has Authority is true on the server, and for what a client spawned itself', async () => {
    const Teller = replicating(onBeginPlay(print(node('HasAuthority'))));
    const actors = {
      Placed: at('Teller', [0, 0, 0]),
      Still: at('Teller', [0, 0, 0], { values: { Replicates: false } }),
    };
    const match = await playMatch({ blueprints: { Teller }, actors }, { match: { clients: 1 } });
    const [client] = match.clients;
    match.server.world.spawnActor('Teller');
    await match.run();
    const own = client.world.spawnActor('Teller');
    await match.run(2);
    expect(match.server.printed).toEqual(['true', 'true', 'true']);
    expect(client.printed).toEqual(['false', 'false', 'false', 'true']);
    own.destroy();
    expect([own.isValid, match.server.all('Teller').length]).toEqual([false, 3]);
  });
});

test('the GameMode is on the server, the states everywhere, and a controller also on its own client', async () => {
  const { server, clients } = await playMatch();
  const census = ({ all }) =>
    ['GameMode', 'GameState', 'PlayerState', 'PlayerController'].map((name) => all(name).length);
  expect([server, ...clients].map(census)).toEqual([
    [1, 1, 2, 2],
    [0, 1, 2, 1],
    [0, 1, 2, 1],
  ]);
  expect(clients.map(({ world }) => world.gameMode)).toEqual([null, null]);
  expect(clients.map(({ player }) => player.playerState.playerId)).toEqual([0, 1]);
  expect(clients[1].world.gameState.playerArray.map(({ playerId }) => playerId)).toEqual([0, 1]);
});

describe('RepNotify', () => {
  const Lamp = (...more) =>
    replicating(
      {
        variables: { Power: replicated('int', { repNotify: 'OnRep_Power' }) },
        graphs: { OnRep_Power: fn({}, () => print(append('power ', get('Power')))) },
      },
      ((turn) => turn.next(set('Power', turn.pin('To'))))(remote('Turn', undefined, { To: 'int' })),
      ...more,
    );
  const withLamp = { blueprints: { Lamp: Lamp() }, actors: { Lamp: at('Lamp', [0, 0, 0]) } };

  test('runs where a Set node ran, and on a client for the latest value if it differs', async () => {
    const match = await playMatch(withLamp);
    const { server, clients } = match;
    clients[1].actor('Lamp').call('Turn', { To: 2 });
    for (const To of [1, 2, 2]) server.actor('Lamp').call('Turn', { To });
    await match.run();
    expect(server.printed).toEqual(['power 1', 'power 2', 'power 2']);
    expect(clients.map(({ printed }) => printed)).toEqual([['power 2'], ['power 2']]);
    for (const To of [7, 2]) server.actor('Lamp').call('Turn', { To });
    await match.run();
    expect(clients[0].printed).toEqual(['power 2']);
  });

  test('runs in a game with one player, also for a Set with a target, and not for None', async () => {
    const level = await play(
      withLamp,
      { variables: { Nothing: 'Lamp' } },
      onBeginPlay(set('Lamp.Power', 3, node('PlacedActor', {}, 'Lamp')), set('Lamp.Power', 4, get('Nothing'))),
    );
    expect([level.printed, level.errors.length]).toEqual([['power 3'], 1]);
  });

  test('comes after construction and the first values, and before BeginPlay', async () => {
    const made = Lamp(onBeginPlay(print(append('begin ', get('Power')))));
    made.graphs.ConstructionScript = fn({}, () => print(append('construct ', get('Power'))));
    const match = await playMatch({ ...withLamp, blueprints: { Lamp: made } }, { match: { clients: 0 } });
    match.server.actor('Lamp').set('Power', 4);
    const client = await match.join();
    expect(client.printed.splice(0)).toEqual(['construct 0', 'power 4', 'begin 4']);
    match.server.world.spawnActor('Lamp').set('Power', 9);
    await match.run();
    expect(client.printed.slice(3)).toEqual(['construct 0', 'power 9', 'begin 9']);
  });
});

test('a late joiner gets the current state and no past calls', async () => {
  const Loud = replicating({ variables: { Count: replicated('int') } }, remote('Shout', 'all').next(print('shout')));
  const actors = { Box: at('Loud', [0, 0, 0]), Gone: at('Loud', [0, 0, 0]) };
  const match = await playMatch({ blueprints: { Loud }, actors }, { match: { clients: 1 } });
  const { server } = match;
  server.world.spawnActor('Loud', { transform: { location: [1, 2, 3] } }).set('Count', 8);
  server.actor('Box').set('Count', 3);
  server.actor('Box').call('Shout');
  server.actor('Gone').destroy();
  const late = await match.join();
  expect(late.all('Loud').map((each) => [each.name, each.get('Count')])).toEqual([
    ['Box', 3],
    ['Loud_0', 8],
  ]);
  expect(late.actor('Loud_0').location).toEqual({ x: 1, y: 2, z: 3 });
  expect(match.clients.map(({ printed }) => printed)).toEqual([['shout'], []]);
});

describe('relevancy', () => {
  const parts = withPawns('Pawn', { blueprints: { Counter }, actors: withCounter.actors });
  const whoHas = ({ clients }, { name }) => clients.map((client) => client.actor(name) !== undefined);
  const spawnAt = ({ server }, x, more) =>
    server.world.spawnActor('Counter', { transform: { location: [x, 0, 0] }, ...more });

  test('reaches to the cull distance of 15,000, and a spawned actor beyond it is destroyed there', async () => {
    const match = await playMatch(parts);
    match.playerOf(match.clients[1]).pawn.location = [100, 0, 0];
    const actor = spawnAt(match, 15_050);
    await match.run();
    expect(whoHas(match, actor)).toEqual([false, true]);
    const copy = match.clients[1].actor(actor.name);
    actor.location = [-14_950, 0, 0];
    await match.run();
    expect([...whoHas(match, actor), copy.isValid]).toEqual([true, false, false]);
  });

  test('an actor that is always relevant, or owned by the viewer, has no limit', async () => {
    const match = await playMatch(parts);
    const always = spawnAt(match, 1e6, { values: { AlwaysRelevant: true } });
    const owned = spawnAt(match, 1e6, { owner: match.playerOf(match.clients[0]).pawn });
    await match.run();
    expect([whoHas(match, always), whoHas(match, owned)]).toEqual([
      [true, true],
      [true, false],
    ]);
  });

  test('an owner-only actor goes to its owner alone, and follows a change of owner', async () => {
    const match = await playMatch(parts);
    const values = { OnlyRelevantToOwner: true, AlwaysRelevant: true };
    const actor = spawnAt(match, 0, { values, owner: match.playerOf(match.clients[0]) });
    await match.run();
    expect(whoHas(match, actor)).toEqual([true, false]);
    actor.owner = match.playerOf(match.clients[1]);
    await match.run();
    expect(whoHas(match, actor)).toEqual([false, true]);
  });

  test('a placed actor that is not relevant stays, frozen, and catches up later', async () => {
    const match = await playMatch(parts);
    const { pawn } = match.playerOf(match.clients[0]);
    pawn.location = [20_000, 0, 0];
    await match.run();
    match.server.actor('Box').set('Count', 4);
    await match.run(2);
    expect(countsOf(match)).toEqual([4, 0, 4]);
    pawn.location = [0, 0, 0];
    await match.run();
    expect(countsOf(match)).toEqual([4, 4, 4]);
  });

  test('a placed actor that is destroyed goes also where it is not relevant', async () => {
    const match = await playMatch(parts);
    match.playerOf(match.clients[0]).pawn.location = [20_000, 0, 0];
    await match.run();
    match.server.actor('Box').destroy();
    await match.run();
    expect(whoHas(match, { name: 'Box' })).toEqual([false, false]);
  });
});

test('the level blueprint runs on every machine, replicates from any distance, and is owned by no client', async () => {
  const match = await playMatch(
    withPawns('Pawn'),
    { variables: { Round: replicated('int') } },
    onBeginPlay(print('begun')),
    remote('Ask', 'server').next(print('asked')),
  );
  const { server, clients } = match;
  match.playerOf(clients[0]).pawn.location = [1e6, 0, 0];
  server.script.owner = match.playerOf(clients[0]);
  await match.run();
  server.script.set('Round', 2);
  await match.run();
  clients[0].script.call('Ask');
  await match.run(2);
  expect([server, ...clients].map(({ printed, script }) => [printed, script.get('Round')])).toEqual(
    Array(3).fill([['begun'], 2]),
  );
  expect(match.problems).toEqual([expect.stringContaining('This client does not own Main_LevelScript')]);
});

describe('remote events', () => {
  const saying = (name, runOn) =>
    ((each) => each.next(print(append(name, each.pin('Word')))))(remote(name, runOn, { Word: 'string' }));
  const Talker = replicating(saying('server', 'server'), saying('owner', 'owner'), saying('all', 'all'));

  /** The first client owns `Talker_0`, by way of its pawn and another actor. */
  async function playTalker(blueprints = {}) {
    const match = await playMatch(withPawns('Pawn', { blueprints: { Talker, ...blueprints } }));
    const { world } = match.server;
    const between = world.spawnActor('Actor', { owner: match.playerOf(match.clients[0]).pawn });
    world.spawnActor('Talker', { owner: between });
    await match.run();
    return Object.assign(match, {
      machines: { server: match.server, owner: match.clients[0], other: match.clients[1] },
    });
  }
  const whoPrinted = ({ machines }) => Object.keys(machines).filter((name) => machines[name].printed.length > 0);

  test.each([
    ['server', 'server', ['server']],
    ['server', 'owner', ['owner']],
    ['server', 'all', ['server', 'owner', 'other']],
    ['owner', 'server', ['server']],
    ['owner', 'owner', ['owner']],
    ['owner', 'all', ['owner']],
    ['other', 'server', []],
    ['other', 'owner', ['other']],
    ['other', 'all', ['other']],
  ])('called on the %s, one that runs on %s runs on %j', async (caller, runOn, expected) => {
    const match = await playTalker();
    match.machines[caller].actor('Talker_0').call(runOn, { Word: '!' });
    await match.run(3);
    expect(whoPrinted(match)).toEqual(expected);
    for (const name of expected) expect(match.machines[name].printed).toEqual([`${runOn}!`]);
    expect(match.problems).toEqual(
      expected.length > 0 ? [] : [expect.stringMatching(/was dropped.*does not own Talker_0/)],
    );
  });

  test('one for the owner runs on the server if no client owns the actor', async () => {
    const match = await playTalker();
    match.server.world.spawnActor('Talker').call('owner');
    await match.run(2);
    expect(whoPrinted(match)).toEqual(['server']);
  });

  test('one for all leaves out a client that does not have the actor', async () => {
    const match = await playTalker();
    match.playerOf(match.machines.other).pawn.location = [1e5, 0, 0];
    await match.run();
    match.server.actor('Talker_0').call('all');
    await match.run();
    expect(whoPrinted(match)).toEqual(['server', 'owner']);
  });

  test('keep their order on one actor, in both directions', async () => {
    const match = await playTalker();
    const { server, owner } = match.machines;
    for (const Word of ['1', '2', '3']) owner.actor('Talker_0').call('server', { Word });
    for (const name of ['owner', 'all', 'owner']) server.actor('Talker_0').call(name, { Word: '.' });
    await match.run(2);
    expect([server.printed, owner.printed]).toEqual([
      ['all.', 'server1', 'server2', 'server3'],
      ['owner.', 'all.', 'owner.'],
    ]);
  });

  test('return nothing, and arrive though their actor is spawned or destroyed in the same frame', async () => {
    const match = await playTalker();
    const { server, other } = match.machines;
    expect(server.world.spawnActor('Talker').call('all', { Word: ' new' })).toEqual({});
    server.actor('Talker_0').call('all', { Word: ' last' });
    server.actor('Talker_0').destroy();
    await match.run();
    expect(other.printed).toEqual(['all new', 'all last']);
  });

  test('an override runs where the event does, and its call to the parent is not sent again', async () => {
    const Child = blueprint(
      { parent: 'Talker' },
      event('all').next(print('child'), node('CallParent', { Word: '?' }, 'all')),
    );
    const match = await playTalker({ Child });
    match.server.world.spawnActor('Child').call('all');
    await match.run(2);
    expect(Object.values(match.machines).map(({ printed }) => printed)).toEqual(Array(3).fill(['child', 'all?']));
  });

  test('a timer sends one as a Call node does', async () => {
    const ring = remote('Ring', 'all').next(print('ring'));
    const Bell = replicating(
      ring,
      remote('Wind').next(node('SetTimerByEvent', { Event: ring.pin('Event'), Time: 0.1 })),
    );
    const match = await playTalker({ Bell });
    match.server.world.spawnActor('Bell').call('Wind');
    await match.wait(0.3);
    expect(whoPrinted(match)).toEqual(['server', 'owner', 'other']);
  });

  test('all run at once in a game with one player', async () => {
    const level = await play({ blueprints: { Talker } });
    const talker = level.world.spawnActor('Talker');
    for (const name of ['server', 'owner', 'all']) talker.call(name, { Word: '!' });
    expect(level.printed).toEqual(['server!', 'owner!', 'all!']);
  });
});
