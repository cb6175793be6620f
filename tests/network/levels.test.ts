import { describe, expect, test } from 'vitest';
import { append, customEvent, fn, get, node, onBeginPlay, print, returns } from '../support/graphs.js';
import { playMatch, replicated, replicating, withPawns } from '../support/match.js';
import { at } from '../support/players.js';

const Box = replicating({ variables: { Count: replicated('int') } }, onBeginPlay(print(append('box ', get('Count')))));
const room = (...names) => ({ actors: Object.fromEntries(names.map((name) => [name, at('Box', [0, 0, 0])])) });
const files = { 'Arena.level.json': room('Chest'), 'Cave.level.json': room('Gem', 'Bat'), 'Between.level.json': {} };
const going = (type) => customEvent('Go').next(node(type, { LevelName: 'Arena', Options: 'Secret=1' }));
const everyone = ({ server, clients }) => [server, ...clients];
const allIn = (match, name) =>
  everyone(match).every(({ world, player }) => world.persistentLevel.name === name && player?.pawn);
const parts = (more = {}) =>
  withPawns('Pawn', { blueprints: { Box }, files, ...more, settings: { gameMode: 'Rules', ...more.settings } });

describe('travel', () => {
  test('takes the clients along, who log in again with their options', async () => {
    const match = await playMatch(parts(), going('OpenLevel'), { match: { clients: 1, delay: 0.1 } });
    const ada = await match.join('Name=Ada');
    match.server.script.call('Go');
    await match.until(() => match.server.actor('Chest'));
    match.server.actor('Chest').set('Count', 4);
    await match.until(() => allIn(match, 'Arena'));
    expect([ada.player.playerState.playerName, ada.printed, ada.all('Pawn').length, match.problems]).toEqual([
      'Ada',
      ['box 4'],
      2,
      [],
    ]);
  });

  test('that is overtaken by another ends in the last level', async () => {
    const match = await playMatch(parts(), { match: { delay: 0.2 } });
    for (const name of ['Arena', 'Cave']) {
      await match.server.game.openLevel(name);
      await match.wait(0.3);
    }
    await match.until(() => allIn(match, 'Cave'));
    expect([match.server.all('Pawn').length, match.problems]).toEqual([2, []]);
  });

  test.each([[undefined], ['Between']])(
    'that is seamless keeps the clients, their states and the listed actors, by way of %s',
    async (transitionLevel) => {
      const boxes = node('GetAllActorsOfClass', { ActorClass: 'Box' });
      const GetSeamlessTravelActorList = fn({}, () => [boxes, returns({ ActorList: boxes.pin('OutActors') })]);
      const Rules = {
        parent: 'GameMode',
        defaults: { DefaultPawnClass: 'Pawn' },
        graphs: { GetSeamlessTravelActorList },
      };
      const match = await playMatch(
        parts({ blueprints: { Box, Rules }, settings: { transitionLevel } }),
        going('SeamlessTravel'),
        { match: { delay: 0.1 } },
      );
      const {
        server,
        clients: [client],
      } = match;
      const [kept, dropped] = [0, 1].map(() => server.world.spawnActor('Box'));
      await match.wait(0.2);
      const before = [client.world, client.player, client.player.playerState, client.actor(kept.name)];
      const [mode, state] = [server.world.gameMode, client.world.gameState];
      server.script.call('Go');
      await match.until(() => server.actor('Chest'));
      kept.set('Count', 6);
      dropped.destroy();
      server.player.playerState.score = 3;
      await match.until(() => allIn(match, 'Arena'));
      const after = [client.world, client.player, client.player.playerState, client.actor(kept.name)];
      expect(after.map((each, index) => each === before[index])).toEqual([true, true, true, true]);
      expect([client.all('Box').map((each) => each.get('Count')), client.player.playerState.score]).toEqual([
        [6, 0],
        3,
      ]);
      expect([mode.isValid, state.isValid, client.world.gameState.playerArray.length]).toEqual([false, false, 2]);
      expect([client.printed, match.problems]).toEqual([Array(3).fill('box 0'), []]);
    },
  );

  test('by a client alone is refused, with a warning', async () => {
    const match = await playMatch(parts(), going('OpenLevel'));
    match.clients[0].script.call('Go');
    await match.wait(0.5);
    expect([allIn(match, 'Main'), match.problems]).toEqual([
      true,
      [expect.stringContaining('A client cannot open a level')],
    ]);
  });
});

describe('streaming', () => {
  const show = ({ server }, isWanted = true) =>
    Object.assign(server.world.streaming.get('Cave'), { shouldBeLoaded: isWanted, shouldBeVisible: isWanted });
  const allHave = (match, name) => everyone(match).every(({ actor }) => actor(name)?.lifeStage === 'playing');

  test("shows a level on the clients with the server's state before BeginPlay, also to a late joiner, and unloads it", async () => {
    const match = await playMatch(parts(), { match: { clients: 1, delay: 0.1 } });
    show(match);
    await match.until(() => match.server.actor('Gem')?.lifeStage === 'playing');
    match.server.actor('Gem').set('Count', 2);
    match.server.actor('Bat').destroy();
    await match.join();
    await match.until(() => allHave(match, 'Gem'));
    expect(match.clients.map(({ printed }) => printed)).toEqual([['box 2'], ['box 2']]);
    show(match, false);
    await match.until(() => everyone(match).every(({ world }) => world.levels.length === 1));
    expect(match.problems).toEqual([]);
  });

  test('brings back what a level had lost when the server loads it afresh, however briefly it was gone', async () => {
    const match = await playMatch(parts(), { match: { clients: 1 } });
    const cave = show(match);
    await match.until(() => allHave(match, 'Bat'));
    match.server.actor('Bat').destroy();
    await match.run();
    const stalled = match.clients.pop();
    show(match, false);
    await match.until(() => cave.state === 'Unloaded');
    show(match);
    await match.until(() => allHave(match, 'Bat'));
    match.server.actor('Bat').set('Count', 8);
    match.clients.push(stalled);
    await match.until(() => allHave(match, 'Bat'));
    expect(stalled.actor('Bat').get('Count')).toBe(8);
  });

  test('keeps instances apart, each in its place', async () => {
    const match = await playMatch(parts());
    const instances = [100, 200].map((x) =>
      match.server.world.streaming.loadInstance('Arena', { location: [x, 0, 0] }),
    );
    await match.until(() => instances.every(({ state }) => state === 'LoadedVisible'));
    instances[1].level.findActor('Chest').set('Count', 5);
    await match.until(() => match.clients[0].printed.length === 2);
    expect(match.clients[0].all('Box').map((each) => [each.location.x, each.get('Count')])).toEqual([
      [100, 0],
      [200, 5],
    ]);
  });

  test('has a sublevel that is always loaded begin with its state', async () => {
    const match = await playMatch(
      parts({
        files: { ...files, 'Start.level.json': { sublevels: { Arena: { alwaysLoaded: true } } } },
        settings: { startLevel: 'Start' },
      }),
      { match: { clients: 0 } },
    );
    match.server.actor('Chest').set('Count', 1);
    expect((await match.join()).printed).toEqual(['box 1']);
  });
});
