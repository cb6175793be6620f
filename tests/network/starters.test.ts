import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject } from '../../src/cli/read-project.js';
import { press, tap } from '../support/input.js';
import { playMatch, withPawns } from '../support/match.js';
import { at, floor, sceneOf } from '../support/solids.js';

const FOLDER = 'templates/starters';
const names = readdirSync(FOLDER).filter((name) => !/^(Main\.level|cyanotype)\.json$/.test(name));
const read = (name) => readFileSync(`${FOLDER}/${name}`, name.endsWith('.json') ? 'utf8' : null);
const files = Object.fromEntries(names.map((name) => [name, read(name)]));

const playWith = (actors, match = {}) =>
  playMatch(
    withPawns('Character', sceneOf({ Floor: floor(), Start: at('PlayerStart', [-1000, 0, 90]), ...actors }, { files })),
    { match: { delay: 0.05, ...match } },
  );
const everywhere = ({ server, clients }, look) => [server, ...clients].map(look);
const heightsOf = (match, name, part) =>
  everywhere(match, (machine) => Math.round(machine.actor(name).get(part).worldLocation.z));

async function put(match, client, x, y = 0, z = 90) {
  match.playerOf(client).pawn.location = { x, y, z };
  await match.wait(1.2);
}

test.each(['third-person', 'first-person'])(
  'the players of the %s template start side by side, and share its ball',
  async (name) => {
    const match = await playMatch({ project: await readProject(`templates/${name}`) }, { match: { clients: 3 } });
    const places = () => match.clients.map(({ pawn }) => [pawn.location.x, pawn.location.y].map(Math.round));
    expect(places()).toEqual([
      [-300, 0],
      [-300, 120],
      [-300, -120],
    ]);
    await put(match, match.clients[1], 0, 300);
    match.clients[1].game.sendInput(press('W'));
    await match.until(() => match.server.actor('Ball').location.x > 200);
    match.server.actor('Ball').destroy();
    await match.run();
    expect(everywhere(match, (machine) => machine.actor('Ball'))).toEqual([undefined, undefined, undefined, undefined]);
  },
);

test('a character whose start is taken is put neither behind a wall nor over a drop', async () => {
  const match = await playWith({
    Floor: at('Block', [-1000, 450, -50], { scale: [10, 10, 1] }),
    Wall: at('Block', [-1000, 60, 100], { scale: [1, 0.1, 2] }),
  });
  expect(match.clients[1].pawn.location).toMatchObject({ x: expect.closeTo(-1120), y: expect.closeTo(0) });
});

test('a door opens for any player, and closes behind the last', async () => {
  const match = await playWith({ Door: at('BP_Door', [0, 0, 0]) });
  const [first, second] = match.clients;
  await put(match, second, -150, 60);
  await match.join();
  await match.wait(1);
  expect(heightsOf(match, 'Door', 'Panel')).toEqual([-149, -149, -149, -149]);
  await put(match, first, -150, -60);
  await put(match, second, -600);
  expect(heightsOf(match, 'Door', 'Panel')).toEqual([-149, -149, -149, -149]);
  match.playerOf(first).pawn.destroy();
  await match.wait(1);
  expect(heightsOf(match, 'Door', 'Panel')).toEqual([150, 150, 150, 150]);
  expect(match.problems).toEqual([]);
});

test("a spawner's pickups are there once, and one that any player takes is gone for all", async () => {
  const match = await playWith({ Ring: at('BP_Spawner', [0, 0, 90]) });
  const counts = () => everywhere(match, (machine) => machine.all('BP_Pickup').length);
  expect(counts()).toEqual([6, 6, 6]);
  match.playerOf(match.clients[1]).pawn.location = { x: 200, y: 0, z: 90 };
  await match.until(() => match.clients.every((client) => client.all('P_Sparkle').length === 1));
  await match.join();
  expect(counts()).toEqual([5, 5, 5, 5]);
  expect(match.problems).toEqual([]);
});

test('a switch is for the last player to come, and what it opens is open for all', async () => {
  const match = await playWith({
    Door: { ...at('BP_Door', [1000, 0, 0]), values: { OpensByItself: false } },
    Switch: { ...at('BP_Switch', [0, 0, 0]), values: { Targets: ['Door'] } },
  });
  const [first, second] = match.clients;
  const prompts = () => match.clients.map((client) => client.actor('Switch').get('Prompt').get('Visible'));
  await put(match, second, -100);
  await put(match, first, 100);
  expect(prompts()).toEqual([true, false]);
  await put(match, first, 500);
  expect(prompts()).toEqual([false, true]);
  second.game.sendInput(...tap('E'));
  await match.wait(0.5);
  await match.join();
  await match.wait(1);
  expect(heightsOf(match, 'Door', 'Panel')).toEqual([-149, -149, -149, -149]);
  expect(match.problems).toEqual([]);
});

test('a lift is in one place for those who come late, and carries a player up', async () => {
  const match = await playWith({ Lift: at('BP_Lift', [0, 0, 0]) }, { clients: 1 });
  const [rider] = match.clients;
  await put(match, rider, 0, 0, 106);
  await match.join();
  const deck = rider.actor('Lift').get('Deck');
  await match.wait(4.8 - match.server.world.timeSeconds, () =>
    expect(rider.pawn.location.z - deck.worldLocation.z).toBeCloseTo(105, 0),
  );
  expect(heightsOf(match, 'Lift', 'Deck')).toEqual([400, 400, 400]);
  expect(match.problems).toEqual([]);
});
