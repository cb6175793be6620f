import { describe, expect, test } from 'vitest';
import { randomReachablePoint } from '../../src/framework/ai/wandering.js';
import {
  blueprint,
  call,
  customEvent,
  node,
  onBeginPlay,
  onTick,
  placed,
  print,
  self,
  spawn,
} from '../support/graphs.js';
import { at, box, playHero, STANDING, xyz } from '../support/players.js';

async function guarded(actors = {}, keys = {}, ...nodes) {
  const level = await playHero({ Guard: at('Character', [1000, 1000, STANDING]), ...actors }, keys, ...nodes);
  const guard = level.world.findActor('Guard');
  const results = [];
  guard.controller.on('MoveCompleted', ({ Result }) => results.push(Result));
  return Object.assign(level, { guard, will: guard.controller, results });
}

const wall = { Wall: box([500, -3000, 0], [600, 3000, 300]) };

describe.each([1 / 120, 1 / 60, 0.25])('with frames of %f s, an AI', (dt) => {
  test('walks to a place, faces the way, and stops there', async () => {
    const { guard, will, wait, results } = await guarded({}, { dt });
    will.moveTo([1000, -234, 0], { acceptanceRadius: 0 });
    wait(4);
    const { x, y } = guard.location;
    expect(Math.hypot(x - 1000, y + 234)).toBeLessThanOrEqual(1);
    expect([results, guard.velocity, guard.transform.rotation.yaw]).toEqual([
      ['Success'],
      xyz(0, 0, 0),
      expect.closeTo(-90),
    ]);
  });

  test('catches up with an actor that moves', async () => {
    const { guard, hero, will, push, results } = await guarded({}, { dt, movement: { MaxWalkSpeed: 150 } });
    will.moveTo(hero);
    for (let seconds = 0; seconds < 6 && results.length === 0; seconds += dt) push([0, -1], dt);
    expect(results).toEqual(['Success']);
    expect(Math.hypot(guard.location.x - hero.location.x, guard.location.y - hero.location.y)).toBeLessThan(
      73 + 151 * dt,
    );
  });

  test('gives up at a wall', async () => {
    const { will, wait, results } = await guarded(wall, { dt });
    will.moveTo([0, 700, 0]);
    wait(10);
    expect([results, will.isMoving]).toEqual([['Blocked'], false]);
  });

  test('flies to a place in the air', async () => {
    const Drone = blueprint({ parent: 'Pawn', components: { Move: { class: 'FloatingPawnMovement' } } });
    const { guard, will, wait, results } = await guarded(
      { Guard: at('Drone', [0, 0, 500]) },
      { dt, blueprints: { Drone } },
    );
    will.moveTo([300, 0, 2000]);
    wait(4);
    expect([results, guard.location.z]).toEqual([['Success'], expect.closeTo(2000, -1.01)]);
  });
});

test('a move is aborted by the next, by losing its goal, and by losing its pawn', async () => {
  const { hero, will, wait, results } = await guarded();
  will.moveTo([0, 0, 0]);
  will.moveTo(hero);
  hero.destroy();
  wait(0.1);
  will.moveTo([0, 0, 0]);
  will.unPossess();
  wait(0.1);
  expect(results).toEqual(['Aborted', 'Aborted', 'Aborted']);
});

test('a place on another storey is not reached by standing under it', async () => {
  const { will, wait, results } = await guarded();
  will.moveTo([900, 1000, 600]);
  wait(4);
  expect(results).toEqual(['Blocked']);
});

describe('AI MoveTo', () => {
  const reporting = (pins) => {
    const move = node('AIMoveTo', pins);
    return move.on('OnSuccess', print('there')).on('OnFail', print(move.pin('MovementResult')));
  };

  test('fails when stuck, even if it is pulsed on each tick', async () => {
    const level = await guarded(wall, {}, onTick(reporting({ Pawn: placed('Guard'), Destination: [0, 1000, 0] })));
    level.wait(3.5);
    expect(level.printed).toEqual(['Blocked']);
  });

  test('waits for each pawn that one node has sent', async () => {
    const each = node('ForEachLoop', { Array: node('MakeArray', { Item0: placed('Guard'), Item1: placed('Mate') }) });
    const send = reporting({ Pawn: each.pin('ArrayElement'), Destination: [1000, 0, 0], AcceptanceRadius: 200 });
    const level = await guarded(
      { Mate: at('Character', [1000, -900, STANDING]) },
      {},
      onBeginPlay(each.on('LoopBody', send)),
    );
    level.wait(3);
    expect(level.printed).toEqual(['there', 'there']);
  });

  test('fails when its pawn is destroyed', async () => {
    const level = await guarded({}, {}, onBeginPlay(reporting({ Pawn: placed('Guard') })));
    level.guard.destroy();
    level.wait(0.1);
    expect(level.printed).toEqual(['Aborted']);
  });

  test('says why a spawned pawn does not move', async () => {
    const Minion = blueprint({ parent: 'Character' }, onBeginPlay(reporting({ Pawn: self() })));
    const level = await guarded({}, { blueprints: { Minion } }, onBeginPlay(spawn('Minion')));
    level.wait(0.1);
    expect([level.printed, level.warnings[0].text]).toEqual([['Invalid'], expect.stringContaining('AutoPossessAI')]);
  });

  test('takes a frame even when it is there already, so a patrol never loops endlessly', async () => {
    const move = node('AIMoveTo', { Pawn: placed('Guard'), TargetActor: placed('Guard') }).on(
      'OnSuccess',
      print('lap'),
      call('Patrol'),
    );
    const level = await guarded({}, { dt: 0.25 }, customEvent('Patrol').next(move), onBeginPlay(call('Patrol')));
    level.wait(0.75);
    expect([level.printed.length, level.errors]).toEqual([3, []]);
  });
});

describe('pawn sensing', () => {
  async function seenIn(seconds, values, actors = {}) {
    const Watcher = blueprint({ parent: 'Pawn', components: { Eyes: { class: 'PawnSensingComponent', values } } });
    const level = await playHero(
      { Tower: at('Watcher', [-1000, -1000, STANDING]), ...actors },
      { blueprints: { Watcher } },
    );
    const seen = [];
    level.world
      .findActor('Tower')
      .get('Eyes')
      .on('OnSeePawn', ({ Pawn }) => seen.push(Pawn.name));
    level.wait(seconds);
    return seen;
  }
  const screen = (height) => ({ Screen: box([-520, -900, 0], [-480, 900, height]) });
  const bystander = { Other: at('Pawn', [0, -1000, STANDING]) };

  test('reports at its interval', async () => {
    expect([await seenIn(1.2, {}), await seenIn(1.2, { SensingInterval: 1 })]).toEqual([['Hero', 'Hero'], ['Hero']]);
  });

  test.each([
    [{ SightRadius: 1420, PeripheralVisionAngle: 46 }, {}, ['Hero']],
    [{ SightRadius: 1410 }, {}, []],
    [{ PeripheralVisionAngle: 44 }, {}, []],
    [{}, screen(300), []],
    [{}, screen(140), ['Hero']],
    [{}, bystander, ['Hero']],
    [{ OnlySensePlayers: false }, bystander, ['Hero', 'Other']],
  ])('sees what is near, in front and in the open: %#', async (values, actors, seen) => {
    expect(await seenIn(0.5, values, actors)).toEqual(seen);
  });
});

test('a random reachable point is on the ground, and is not behind a wall or past an edge', async () => {
  const { world } = await playHero({ Ground: box([-300, -5000, -100], [5000, 5000, 0]), ...wall });
  const points = Array.from({ length: 40 }, () => randomReachablePoint(world, xyz(0, 0, STANDING), 1000));
  const isFine = ({ x, y, z }) => x >= -300 && x <= 500 - 34 && Math.hypot(x, y) <= 1000 && Math.abs(z) < 1e-6;
  expect(points.filter((point) => !isFine(point))).toEqual([]);
  expect([points.some(({ y }) => y > 400), points.some(({ y }) => y < -400)]).toEqual([true, true]);
});

test('a blocking volume stops a walker and hides nothing, and a trigger capsule notices one', async () => {
  const { hero, will, push, world } = await guarded({
    Guard: at('Character', [1000, 0, STANDING]),
    Fence: at('BlockingVolume', [500, 0, 100]),
    Spot: at('TriggerCapsule', [350, 0, 80]),
  });
  expect(push([1, 0], 2).x).toBeCloseTo(366, 0);
  expect([will.hasLineOfSightTo(hero), world.findActor('Spot').overlappingActors]).toEqual([true, [hero]]);
});
