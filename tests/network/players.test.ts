import { describe, expect, test } from 'vitest';
import { append, blueprint, branch, event, fn, node, onBeginPlay, print, returns } from '../support/graphs.js';
import { machineOf, playMatch, remote, withPawns } from '../support/match.js';
import { setUp } from '../support/play.js';
import { at } from '../support/players.js';

const saying = (name, pin?) =>
  ((each) => each.next(print(pin ? append(`${name} `, each.pin(pin)) : name)))(event(name));
const withRules = (rules, blueprints = {}) =>
  withPawns('Pawn', { blueprints: { Rules: blueprint({ parent: 'GameMode' }, ...rules), ...blueprints } });

describe('logging in and out', () => {
  test('goes through the GameMode, and a player who leaves takes controller, state and pawn along', async () => {
    const rules = [
      { defaults: { DefaultPawnClass: 'Pawn' } },
      saying('Login', 'Options'),
      saying('OnPostLogin'),
      saying('OnLogout'),
    ];
    const match = await playMatch(withRules(rules), { match: { clients: 1 } });
    const {
      server,
      clients: [first],
    } = match;
    const second = await match.join('Name=Ada?Team=2');
    const ada = first.world.gameState.playerArray[1];
    expect([ada.playerName, ada.pawn, ada.pawn.playerState, ada.pawn.controller]).toEqual([
      'Ada',
      first.actor(second.pawn.name),
      ada,
      null,
    ]);
    second.game.quit();
    await match.run(2);
    expect(server.printed).toEqual(['Login ', 'OnPostLogin', 'Login ?Name=Ada?Team=2', 'OnPostLogin', 'OnLogout']);
    for (const { all } of [server, first])
      expect(['PlayerController', 'PlayerState', 'Pawn'].map((name) => all(name).length)).toEqual([1, 1, 1]);
    expect(match.problems).toEqual([]);
  });

  test('PreLogin and MaxPlayers turn a client away, with the reason', async () => {
    const PreLogin = fn({}, (entry) =>
      branch(node('HasOption', { Options: entry.pin('Options'), Key: 'Rude' })).on(
        'True',
        returns({ ErrorMessage: 'Mind your manners.' }),
      ),
    );
    const match = await playMatch(withRules([{ defaults: { MaxPlayers: 1 }, graphs: { PreLogin } }]), {
      match: { clients: 0 },
    });
    for (const options of ['Rude', '', '']) await match.join(options);
    expect(match.clients.map(({ errors }) => errors)).toEqual([
      ['Connection lost. Mind your manners.'],
      [],
      ['Connection lost. The match is full.'],
    ]);
    expect(match.server.all('PlayerController')).toHaveLength(1);
  });

  test('a client has its pawn, its HUD and the GameState by BeginPlay, and then gets what PostLogin called', async () => {
    const welcome = event('OnPostLogin');
    const target = node('Cast', { Object: welcome.pin('NewPlayer') }, 'Player');
    const rules = [
      { defaults: { DefaultPawnClass: 'Hero', PlayerControllerClass: 'Player', HUDClass: 'Hud' } },
      welcome.next(target.next(node('Call', { Target: target }, 'Player.Greet'))),
    ];
    const match = await playMatch(
      withRules(rules, {
        Hero: blueprint({ parent: 'Pawn' }, onBeginPlay(print(append('mine ', node('IsLocallyControlled'))))),
        Player: blueprint({ parent: 'PlayerController' }, remote('Greet', 'owner').next(print('welcome'))),
        Hud: blueprint({ parent: 'HUDActor' }, onBeginPlay(print(append('hud ', node('GetNumPlayers'))))),
      }),
    );
    expect(match.clients.map(({ printed }) => printed)).toEqual([
      ['mine true', 'hud 1', 'welcome', 'mine false'],
      ['mine false', 'mine true', 'hud 2', 'welcome'],
    ]);
    expect(match.server.printed).toEqual(['mine false', 'mine false']);
  });
});

test("possession and the view are the server's to change, and a key reaches only the own pawn", async () => {
  const Hero = blueprint(
    { parent: 'Pawn' },
    node('InputKey', {}, 'E').on('Pressed', print(node('GetDisplayName', { Object: node('Self') }))),
  );
  const actors = {
    Cart: at('Hero', [0, 0, 0], { values: { AutoPossessAI: 'Disabled' } }),
    Eye: at('CameraActor', [0, 0, 900]),
  };
  const match = await playMatch(withPawns('Hero', { blueprints: { Hero }, actors }));
  const {
    server,
    clients: [client],
  } = match;
  client.player.possess(client.actor('Cart'));
  expect(client.pawn.name).toBe('Hero_0');
  match.playerOf(client).possess(server.actor('Cart'));
  match.playerOf(client).cameraManager.setViewTarget(server.actor('Eye'));
  await match.run();
  client.game.sendInput({ kind: 'press', key: 'E' });
  await match.run(2);
  expect([server, ...match.clients].map(({ printed }) => printed)).toEqual([[], ['Cart'], []]);
  expect(client.player.cameraManager.view.location.z).toBe(900);
});

test('a pause and time dilation hold on the clients, and damage only counts on the server', async () => {
  const Hero = blueprint({ parent: 'Pawn' }, saying('AnyDamage'));
  const match = await playMatch(withPawns('Hero', { blueprints: { Hero } }));
  const {
    server,
    clients: [client],
  } = match;
  for (const each of [client.pawn, server.pawn]) each.applyDamage(5);
  Object.assign(server.world, { isPaused: true, timeDilation: 0.5 });
  await match.run(2);
  expect([client.world.isPaused, client.world.timeDilation, client.printed, server.printed]).toEqual([
    true,
    0.5,
    [],
    ['AnyDamage'],
  ]);
  server.world.isPaused = false;
  await match.run();
  expect(client.world.isPaused).toBe(false);
});

describe('a lost connection', () => {
  const Instance = blueprint(
    { parent: 'GameInstance' },
    event('ConnectionLost').next(print('instance'), node('OpenLevel', { LevelName: 'Menu' })),
  );
  const handled = [
    { settings: { gameInstance: 'Instance' }, blueprints: { Instance }, files: { 'Menu.level.json': {} } },
    saying('ConnectionLost', 'Reason'),
  ];

  test('raises an event on the GameInstance and the level blueprint, which may open a level alone', async () => {
    const match = await playMatch(...handled, { match: { clients: 1 } });
    const [client] = match.clients;
    client.farEnd.close();
    await match.until(() => client.world.persistentLevel.name === 'Menu');
    expect(client.printed).toEqual(['instance', 'ConnectionLost The line to the server has broken.']);
    expect([client.world.netMode, client.player.hasAuthority, client.errors]).toEqual(['Standalone', true, []]);
  });

  test('is an error if no graph handles it, but the end of the match is only a warning', async () => {
    const match = await playMatch();
    const [first, second] = match.clients;
    first.farEnd.close();
    await match.run();
    match.server.game.quit();
    await match.run();
    expect([first.errors, second.warnings]).toEqual([
      ['Connection lost. The line to the server has broken.'],
      ['Connection lost. The match is over.'],
    ]);
    expect(second.losses).toEqual([{ reason: 'The match is over.', isFault: false, isHandled: false }]);
  });

  test('is found by silence, at either end', async () => {
    const match = await playMatch({ match: { clients: 1, dt: 0.5 } });
    const [client] = match.clients;
    await match.wait(130);
    expect(match.problems).toEqual([]);
    match.network.delay = 1000;
    await match.wait(122);
    expect(match.problems).toEqual([
      expect.stringContaining('did not answer for 120 seconds'),
      expect.stringContaining('not answered for 15 seconds'),
    ]);
    expect([client.game.isOnline, match.server.all('PlayerController')]).toEqual([false, []]);
  });

  test('is also how a server that cannot be reached is told of', async () => {
    const client = await machineOf(await setUp(handled).project, {
      connect: () => Promise.reject(new Error('Nobody is there.')),
    });
    await client.game.join('ws://nowhere');
    for (let frame = 0; frame < 6; frame++) [await client.game.pendingWork(), client.game.tick(0.1)];
    expect([client.losses[0].reason, client.world.persistentLevel.name]).toEqual(['Nobody is there.', 'Menu']);
  });
});
