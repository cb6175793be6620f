import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject } from '../../src/cli/read-project.js';
import { createGame } from '../../src/create-game.js';

const FRAME = 1 / 30;

/** Plays only as a player can: with a stick, keys and the buttons on the screen. The camera stays facing along X. */
function playerOf(game) {
  const at = () => game.world.playerController.pawn.location;
  const stick = (x, y) =>
    game.sendInput({ kind: 'axis', key: 'Gamepad_LeftY', value: x }, { kind: 'axis', key: 'Gamepad_LeftX', value: y });
  const player = {
    at,
    until(what, isDone, meanwhile = () => stick(0, 0)) {
      for (let frame = 0; !isDone(); frame++) {
        if (frame > 40 / FRAME) throw new Error(`Gave up on ${what}, at ${JSON.stringify(at())}.`);
        meanwhile();
        game.tick(FRAME);
      }
    },
    async waitForLoads() {
      for (let frame = 0; frame < 5; frame++) {
        await game.pendingWork();
        game.tick(FRAME);
      }
    },
    tap(key) {
      game.sendInput({ kind: 'press', key });
      game.tick(FRAME);
      game.sendInput({ kind: 'release', key });
    },
    click(widget) {
      game.sendInput({ kind: 'click', widget });
      game.tick(FRAME);
    },
    walk(x, y) {
      const away = () => Math.hypot(x - at().x, y - at().y);
      player.until(
        `walking to ${x}, ${y}`,
        () => away() < 35,
        () => stick((x - at().x) / away(), (y - at().y) / away()),
      );
    },
    jump(x, y) {
      player.tap('SpaceBar');
      player.walk(x, y);
      player.until('landing', () => game.world.playerController.pawn.velocity.z === 0);
    },
    waitFor(name, part, [x, y, z]) {
      const where = () => game.world.findActor(name).get(part).worldLocation;
      const away = () => Math.hypot(where().x - x, where().y - y, where().z - z);
      player.until(`${name} leaving`, () => away() > 30);
      player.until(name, () => away() < 5);
    },
  };
  return player;
}

test('the showcase is played from its title to its end, and keeps the best time', async () => {
  const problems = [];
  const game = await createGame(await readProject('examples/showcase'), { onLog: ({ text }) => problems.push(text) });
  await game.openLevel();
  const player = playerOf(game);
  const shown = (name) => game.world.findWidget(name)?.text;
  expect([shown('Heading'), game.world.findWidget('Best').visibility]).toEqual(['Sky Isles', 'Collapsed']);
  player.click('Play');

  player.walk(760, 0);
  expect(shown('Score')).toMatch(/^2 \/ \d\d$/);
  for (const [x, y, edge] of [
    [1080, 0, 1200],
    [1560, 140, 1680],
    [2040, -60, 2160],
    [2520, 0, 2600],
  ]) {
    player.jump(x, y);
    player.walk(edge, y);
  }
  player.walk(2700, 0);
  player.tap('SpaceBar');
  player.until(
    'a fall',
    () => shown('News') === 'Checkpoint' && player.at().x < 2600,
    () =>
      player.at().x > 2600 &&
      game.sendInput(
        { kind: 'axis', key: 'Gamepad_LeftX', value: -1 },
        { kind: 'axis', key: 'Gamepad_LeftY', value: 0 },
      ),
  );
  expect(Math.round(player.at().x)).toBe(2520);

  player.waitFor('Hazard', 'Sting', [2900, 450, 140]);
  player.walk(3800, 0);
  expect(shown('News')).toMatch(/^Locked/);
  player.walk(3300, 800);
  player.waitFor('Ferry', 'Deck', [3300, 1070, 65]);
  player.walk(3300, 1070);
  player.waitFor('Ferry', 'Deck', [3300, 1970, 65]);
  player.walk(3300, 2400);
  player.waitFor('Hazard2', 'Sting', [2900, 2600, 140]);
  player.walk(3300, 2980);
  expect([shown('News'), game.world.findActor('Star')]).toEqual(['You have the key.', undefined]);
  await player.waitForLoads();
  player.waitFor('Hazard2', 'Sting', [2900, 2600, 140]);
  player.walk(3300, 2240);
  player.waitFor('Ferry', 'Deck', [3300, 1970, 65]);
  player.walk(3300, 1970);
  player.waitFor('Ferry', 'Deck', [3300, 1070, 65]);
  player.walk(3300, 600);

  player.tap('P');
  const clock = game.world.gameMode.get('Time');
  player.click('Lefty');
  player.click('Resume');
  expect(game.world.gameMode.get('Time')).toBe(clock);

  player.walk(3750, 0);
  player.waitFor('Ferry2', 'Deck', [4270, 0, 65]);
  player.walk(4270, 0);
  player.waitFor('Ferry2', 'Deck', [5370, 0, 65]);
  player.walk(5900, 0);
  player.waitFor('Hazard3', 'Sting', [6100, 450, 140]);
  player.walk(6280, 0);
  player.waitFor('Hazard4', 'Sting', [6450, 450, 140]);
  player.walk(6900, -100);
  player.tap('E');
  player.walk(7310, 0);
  player.waitFor('Lift', 'Deck', [7310, 0, 785]);
  player.until(
    'the star',
    () => shown('Heading') !== undefined,
    () => game.sendInput({ kind: 'axis', key: 'Gamepad_LeftY', value: 1 }),
  );

  const best = shown('Best');
  expect([shown('Heading'), best]).toEqual(['You made it!', expect.stringMatching(/^Best time: \d+\.\d s$/)]);
  player.click('Next');
  expect(shown('Heading')).toBe('Loading');
  await player.waitForLoads();
  expect([shown('Heading'), game.world.findWidget('Best').visibility]).toEqual(['Moonlight', 'Collapsed']);
  player.click('Play');
  player.walk(460, 0);
  for (const [x, y, edge] of [
    [800, 0, 920],
    [1260, 160, 1380],
    [1700, 380, 1820],
    [2160, 260, 2280],
    [2600, 0, 2720],
  ]) {
    player.jump(x, y);
    player.walk(edge, y);
  }
  player.jump(3050, 0);
  player.waitFor('Hazard', 'Sting', [3250, 350, 320]);
  player.until(
    'the star',
    () => shown('Heading') !== undefined,
    () => game.sendInput({ kind: 'axis', key: 'Gamepad_LeftY', value: 1 }),
  );
  player.click('Next');
  await player.waitForLoads();
  expect([shown('Heading'), shown('Best'), problems]).toEqual(['Sky Isles', best, []]);
});

test("the showcase's starter pieces are the ones that the editor offers", () => {
  for (const name of readdirSync('examples/showcase/Starters'))
    expect(
      readFileSync(`examples/showcase/Starters/${name}`).equals(readFileSync(`templates/starters/${name}`)),
      name,
    ).toBe(true);
});
