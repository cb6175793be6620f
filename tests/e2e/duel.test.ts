import { expect, test } from 'vitest';
import { readProject } from '../../src/cli/read-project.js';
import { press, release, tap } from '../support/input.js';
import { machineOf, playMatch } from '../support/match.js';

const project = await readProject('examples/duel');
const duel = (match = {}) => playMatch({ project }, { match: { delay: 0.05, ...match } });
const boardOf = ({ world }) => world.findWidget('WBP_Scores.Scores').text;
const bodiesOf = (machine) =>
  machine
    .all('BP_Duelist')
    .map(({ name, components }) => [name, components.find((each) => each.name === 'Body').baseColor]);

test('whoever reaches the gem scores, on both screens, and the gem moves on', async () => {
  const match = await duel();
  const [blue, red] = match.clients;
  expect([boardOf(blue), boardOf(red)]).toEqual(['Blue 0 · Red 0', 'Blue 0 · Red 0']);
  red.game.sendInput(press('A'));
  await match.until(() => boardOf(red).endsWith('1'));
  red.game.sendInput(release('A'));
  await match.wait(1);
  expect([boardOf(blue), boardOf(red)]).toEqual(['Blue 0 · Red 1', 'Blue 0 · Red 1']);
  const { x, y } = match.server.actor('Gem').location;
  expect(Math.hypot(x, y)).toBeGreaterThan(100);
  expect(blue.actor('Gem').location).toMatchObject({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  expect(blue.actor(red.pawn.name).location.y).toBeLessThan(150);
  expect(match.problems).toEqual([]);
});

test('each of four players has a colour of their own, which all the others see', async () => {
  const match = await duel({ clients: 4 });
  const bodies = bodiesOf(match.server);
  expect(new Set(bodies.map(([, colour]) => JSON.stringify(colour))).size).toBe(4);
  for (const client of match.clients) expect(Object.fromEntries(bodiesOf(client))).toEqual(Object.fromEntries(bodies));
  expect(match.problems).toEqual([]);
});

test('a shove makes sparks for everyone, and throws only a rival who is near', async () => {
  const match = await duel();
  const [blue, red] = match.clients;
  const rival = match.playerOf(red).pawn;
  blue.game.sendInput(...tap('SpaceBar'));
  await match.until(() => match.clients.every((client) => client.all('ParticleEmitter').length > 0));
  await match.wait(1);
  expect(red.pawn.location.y).toBeCloseTo(350);
  rival.location = { ...rival.location, y: -200 };
  await match.wait(0.5);
  blue.game.sendInput(...tap('SpaceBar'));
  await match.wait(1.5);
  expect(red.pawn.location.y).toBeGreaterThan(100);
  expect(blue.pawn.location.y).toBeCloseTo(-350);
  expect(match.problems).toEqual([]);
});

test('it can be played alone', async () => {
  const alone = await machineOf(project);
  await alone.game.openLevel();
  alone.game.sendInput(press('D'), ...tap('SpaceBar'));
  for (let frame = 0; frame < 20; frame++) alone.game.tick(1 / 30);
  expect([boardOf(alone), alone.log]).toEqual(['Blue 1', []]);
});
