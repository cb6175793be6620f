import { describe, expect, test } from 'vitest';
import { distance } from '../../src/math/vector.js';
import { blueprint, event, print } from '../support/graphs.js';
import { playMatch, replicating, withPawns } from '../support/match.js';
import { at, box, GROUND, STANDING } from '../support/players.js';
import { SHAPES } from '../support/solids.js';

const Hero = blueprint({ parent: 'Character' }, event('OnJumped').next(print('jumped')));
const Lift = { parent: 'Block', defaults: { Replicates: true } };
const DELAY = 0.1;

async function playHeroes(actors = {}, className = 'Hero') {
  const starts = Object.fromEntries([0, 500].map((y) => [`Start${y}`, at('PlayerStart', [0, y, STANDING])]));
  const Flier = { parent: 'Pawn', components: { Move: { class: 'FloatingPawnMovement' } } };
  const parts = withPawns(className, {
    blueprints: { Block: SHAPES.Block, Hero, Lift, Flier },
    actors: { Ground: GROUND, ...starts, ...actors },
  });
  const match = await playMatch(parts, { match: { delay: DELAY, dt: 1 / 60 } });
  await match.wait(0.5);
  const [me, other] = match.clients;
  const walk = (seconds, each?) => match.wait(seconds, () => [each?.(), me.pawn.addMovementInput([1, 0, 0])]);
  return { match, me, other, walk, original: match.server.actor(me.pawn.name), seen: other.actor(me.pawn.name) };
}

const stepsOf = (places) => places.slice(1).map((place, index) => place - places[index]);

describe("a player's own pawn", () => {
  test.each(['Hero', 'Flier'])(
    'a %s responds in the same frame, is never pulled back, and ends where the server has it',
    async (className) => {
      const { match, me, walk, original, seen } = await playHeroes({}, className);
      await walk(1 / 60);
      expect([me.pawn.location.x > 0, original.location.x]).toEqual([true, 0]);
      const places = [];
      await walk(1, () => places.push(me.pawn.location.x));
      expect(stepsOf(stepsOf(places)).filter((change) => change < -1e-6)).toEqual([]);
      await match.wait(1);
      expect(original.location.x).toBeGreaterThan(500);
      for (const each of [me.pawn, seen]) expect(distance(each.location, original.location)).toBeLessThan(0.02);
      expect(match.problems).toEqual([]);
    },
  );

  test('is put right by the server, keeps the input that it has had since, and fires no event twice', async () => {
    const { match, me, walk, original } = await playHeroes();
    await walk(0.5);
    original.location = { ...original.location, y: -300 };
    me.pawn.jump();
    const places = [];
    await walk(0.5, () => places.push(me.pawn.location.x));
    expect(me.pawn.location.y).toBeCloseTo(-300);
    expect(Math.min(...stepsOf(places))).toBeGreaterThan(9.9);
    await match.wait(1.5);
    expect([me.printed, match.server.printed]).toEqual([['jumped'], ['jumped']]);
    expect(distance(me.pawn.location, original.location)).toBeLessThan(0.02);
  });

  test('gains nothing by being moved or sped up on its client', async () => {
    const { match, me, walk, original } = await playHeroes();
    me.pawn.movement.maxWalkSpeed = 5000;
    me.pawn.location = [0, 3000, STANDING];
    await walk(1);
    await match.wait(2);
    expect(original.location.x).toBeLessThan(600);
    expect(distance(me.pawn.location, original.location)).toBeLessThan(0.02);
  });

  test('gains nothing by a clock that runs fast', async () => {
    const { match, me, original } = await playHeroes();
    await match.wait(2, () => {
      for (let extra = 0; extra < 2; extra++) {
        me.pawn.addMovementInput([1, 0, 0]);
        me.game.tick(match.dt);
      }
      me.pawn.addMovementInput([1, 0, 0]);
    });
    expect(original.location.x).toBeGreaterThan(900);
    expect(original.location.x).toBeLessThan(600 * 2.5);
  });

  test("takes the server's speed, launch and lock, and tells it where the player looks", async () => {
    const { match, me, walk, original, seen } = await playHeroes();
    original.movement.maxWalkSpeed = 100;
    original.launch([0, 0, 600]);
    me.player.addLookInput({ yaw: 40 });
    await match.wait(0.4);
    expect([me.pawn.movement.maxWalkSpeed, me.pawn.movement.isFalling, seen.movement.isFalling]).toEqual([
      100,
      true,
      true,
    ]);
    expect(seen.transform.rotation.yaw).toBeCloseTo(40);
    original.controller.setIgnoreMoveInput(true);
    original.controller.controlRotation = { yaw: -90 };
    await walk(2);
    expect([me.pawn.location.x, me.player.controlRotation.yaw, original.controller.controlRotation.yaw]).toEqual([
      0, -90, -90,
    ]);
  });

  test('crouches for everyone', async () => {
    const { match, me, original, seen } = await playHeroes();
    for (const wantsToCrouch of [true, false]) {
      me.pawn.wantsToCrouch = wantsToCrouch;
      await match.wait(0.5);
      const stances = [me.pawn, original, seen].map((each) => [each.isCrouched, Math.round(each.location.z)]);
      expect(stances).toEqual(Array(3).fill([wantsToCrouch, wantsToCrouch ? 42 : 90]));
    }
  });

  test('stands still on a platform that the server moves', async () => {
    const { match, me, original } = await playHeroes({ Lift: box([100, -200, 0], [900, 200, 20], 'Lift') });
    original.location = [500, 0, STANDING + 20];
    await match.wait(0.5);
    const lift = match.server.actor('Lift');
    const offsets = [];
    await match.wait(1, () => {
      lift.location = { ...lift.location, x: lift.location.x + 5 };
      offsets.push(me.pawn.location.x - me.actor('Lift').location.x);
    });
    expect([me.pawn.location.x > 700, Math.max(...offsets.map(Math.abs)) < 0.1]).toEqual([true, true]);
  });

  test('falls on the server while its client is silent', async () => {
    const { match, me, original } = await playHeroes();
    match.clients.splice(match.clients.indexOf(me), 1);
    await match.wait(DELAY * 2);
    original.location = [0, 0, 500];
    await match.wait(2);
    expect(original.location.z).toBeCloseTo(STANDING, 0);
  });
});

describe('a copy', () => {
  const Ball = replicating({
    components: {
      Root: { class: 'SceneComponent' },
      Flight: { class: 'ProjectileMovementComponent', values: { InitialSpeed: 600, ProjectileGravityScale: 0 } },
    },
  });

  test('of a character moves on every frame, though updates come on one in six', async () => {
    const { walk, original, seen } = await playHeroes();
    original.netUpdateFrequency = 10;
    await walk(1.5);
    const places = [];
    await walk(0.5, () => places.push(seen.location.x));
    expect(stepsOf(places).filter((step) => Math.abs(step - 10) > 0.5)).toEqual([]);
    expect(seen.velocity.x).toBeCloseTo(600);
  });

  test('is moved by the server alone, and leaps when that does', async () => {
    const match = await playMatch({ blueprints: { Ball } });
    const ball = match.server.world.spawnActor('Ball');
    await match.wait(1);
    const copy = match.clients[0].actor(ball.name);
    expect(ball.location.x - copy.location.x).toBeCloseTo(10, 0);
    ball.location = [-5000, 0, 0];
    await match.run();
    expect(copy.location).toEqual(ball.location);
  });

  test('without ReplicateMovement starts where the server has it, and then moves by itself', async () => {
    const match = await playMatch({ blueprints: { Ball } });
    const ball = match.server.world.spawnActor('Ball', {
      transform: { location: [0, 70, 0] },
      values: { ReplicateMovement: false },
    });
    await match.run();
    ball.location = [0, 0, 0];
    await match.wait(1);
    expect(match.clients[0].actor(ball.name).location).toMatchObject({ x: expect.closeTo(620, -2), y: 70 });
  });

  test('of a simulated body is not simulated again', async () => {
    const Crate = replicating({
      components: {
        Body: { class: 'BoxComponent', values: { CollisionPreset: 'PhysicsActor', SimulatePhysics: true } },
      },
    });
    const match = await playMatch({
      blueprints: { Crate, Block: SHAPES.Block },
      actors: { Ground: GROUND, Crate: at('Crate', [0, 0, 300]) },
    });
    await match.wait(3);
    const [original, copy] = [match.server, match.clients[0]].map(({ actor }) => actor('Crate'));
    expect([original.location.z < 100, distance(original.location, copy.location) < 0.1]).toEqual([true, true]);
    expect(match.clients[0].world.physics.bodies.simulating.size).toBe(0);
  });
});
