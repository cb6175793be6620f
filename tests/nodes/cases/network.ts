import { expect } from 'vitest';
import { blueprint, customEvent, event, node, onBeginPlay, print } from '../../support/graphs.js';
import { machineOf, playMatch, replicated, replicating } from '../../support/match.js';
import { gives, scenario } from '../../support/node-cases.js';
import { at, player } from '../../support/players.js';

const inMatch = (type, title, parts, check) => ({
  type,
  title,
  run: async () => check(await playMatch(...parts, { match: { clients: 1 } })),
});

const byMachine = (type, alone, server, client) => [
  gives(type, {}, alone),
  inMatch(type, 'tells a server from a client', [onBeginPlay(print(node(type)))], (match) =>
    expect([match.server, ...match.clients].flatMap(({ printed }) => printed)).toEqual([`${server}`, `${client}`]),
  ),
];

/** An actor `Box` whose event `Go` runs the node. */
const box = (step, defaults = {}) => ({
  blueprints: {
    Box: replicating(
      {
        defaults,
        variables: { Count: replicated('int') },
        components: { Root: { class: 'SceneComponent' }, Lid: { class: 'SceneComponent' } },
      },
      customEvent('Go').next(step),
    ),
  },
  actors: { Box: at('Box', [0, 0, 0]) },
});

/** What the client's box has before and after `Go` has run on the server's. */
async function around(match, change, read) {
  const [original, copy] = [match.server, ...match.clients].map(({ actor }) => actor('Box'));
  change(original);
  await match.run(4);
  const before = read(copy);
  original.call('Go');
  await match.run(4);
  return [before, read(copy)];
}

const counting = (match) =>
  around(
    match,
    (each) => each.set('Count', 1),
    (each) => each.get('Count'),
  );
const switching = () =>
  onBeginPlay(node('SwitchHasAuthority').on('Authority', print('server')).on('Remote', print('client')));
const lost = () => ((each) => each.next(print(each.pin('Reason'))))(event('ConnectionLost'));

export default [
  ...byMachine('HasAuthority', true, true, false),
  ...byMachine('IsServer', true, true, false),
  ...byMachine('IsDedicatedServer', false, true, false),
  ...byMachine('IsClient', false, false, true),
  ...byMachine('IsStandalone', true, false, false),
  scenario('SwitchHasAuthority', 'goes on by Authority in a game with one player', [switching()], (level) =>
    expect(level.printed).toEqual(['server']),
  ),
  inMatch('SwitchHasAuthority', 'goes on by Remote on a client', [switching()], ({ clients }) =>
    expect(clients[0].printed).toEqual(['client']),
  ),
  inMatch(
    'ForceNetUpdate',
    'overrules the update rate',
    [box(node('ForceNetUpdate'), { NetUpdateFrequency: 0 })],
    async (match) => expect(await counting(match)).toEqual([0, 1]),
  ),
  inMatch(
    'SetReplicates',
    'starts an actor replicating',
    [box(node('SetReplicates', { InReplicates: true }), { Replicates: false })],
    async (match) => expect(await counting(match)).toEqual([0, 1]),
  ),
  inMatch(
    'SetReplicateMovement',
    'brings the copies to where the actor is',
    [box(node('SetReplicateMovement', { InReplicateMovement: true }), { ReplicateMovement: false })],
    async (match) =>
      expect(
        await around(
          match,
          (each) => each.setLocation([9, 0, 0]),
          (each) => each.location.x,
        ),
      ).toEqual([0, 9]),
  ),
  inMatch(
    'SetIsReplicated',
    'has a component sent',
    [box(node('SetIsReplicated', { Target: node('Get', {}, 'Lid'), ShouldReplicate: true }))],
    async (match) =>
      expect(
        await around(
          match,
          (each) => each.get('Lid').set('Visible', false),
          (each) => each.get('Lid').isVisible,
        ),
      ).toEqual([true, false]),
  ),
  inMatch(
    'GetServerWorldTimeSeconds',
    'is the same for a client that came late',
    [
      customEvent('Ask').next(
        print(node('Round', { A: node('GetServerWorldTimeSeconds', { Target: node('GetGameState') }) })),
      ),
    ],
    async (match) => {
      await match.wait(3);
      const late = await match.join();
      late.script.call('Ask');
      expect([late.printed, Math.round(late.world.timeSeconds)]).toEqual([['3'], 0]);
    },
  ),
  inMatch(
    'KickPlayer',
    'tells the client why',
    [lost(), customEvent('Go').next(node('KickPlayer', { Target: player(), Reason: 'Out!' }))],
    async (match) => {
      match.server.script.call('Go');
      await match.run();
      expect([match.clients[0].printed, match.server.all('PlayerController')]).toEqual([['Out!'], []]);
    },
  ),
  inMatch(
    'JoinGame',
    "takes a game to a server's level, and does not join again from there",
    [
      {
        files: {
          'Menu.level.json': {
            blueprint: blueprint(onBeginPlay(node('JoinGame', { Address: 'ws://somewhere', Options: 'Name=Ada' }))),
          },
        },
      },
      customEvent('Again').next(node('JoinGame', { Address: 'x' })),
    ],
    async (match) => {
      const asked = [];
      const connect = async (...given) => {
        const [near, far] = match.network.connect();
        asked.push(given);
        match.server.game.accept(far);
        return near;
      };
      const client = await machineOf(match.project, { connect });
      await client.game.openLevel('Menu');
      match.clients.push(client);
      await match.until(() => client.world.netMode === 'Client');
      client.script.call('Again');
      expect([asked, client.player.playerState.playerName]).toEqual([[['ws://somewhere', '?Name=Ada']], 'Ada']);
      expect(client.warnings).toEqual([expect.stringContaining('in a match already')]);
    },
  ),
  scenario('JoinGame', 'needs an address', [onBeginPlay(node('JoinGame'))], (level) =>
    expect(level.errors[0].text).toContain('needs the address'),
  ),
  inMatch(
    'LeaveGame',
    'logs the player out, and opens the start level alone',
    [lost(), customEvent('Go').next(node('LeaveGame'))],
    async (match) => {
      const [client] = match.clients;
      client.script.call('Go');
      await match.until(() => client.world.netMode === 'Standalone');
      expect([
        client.world.gameMode.className,
        client.printed,
        match.server.all('PlayerState'),
        match.problems,
      ]).toEqual(['GameMode', [], [], []]);
    },
  ),
];
