import { expect, test } from 'vitest';
import { blueprint, event, print } from '../support/graphs.js';
import { box, playHero, STANDING } from '../support/players.js';

const beam = { Beam: box([200, -500, 100], [600, 500, 200]) };

test('a character crouches under a beam, and stands up only once it is out again', async () => {
  const { hero, push, wait } = await playHero(beam);
  expect(push([1, 0], 1).x).toBeLessThan(200);
  hero.wantsToCrouch = true;
  expect([push([1, 0], 0.8).x > 300, hero.velocity.x]).toEqual([true, expect.closeTo(300)]);
  hero.wantsToCrouch = false;
  wait(0.2);
  expect([hero.isCrouched, hero.capsule.capsuleHalfHeight]).toEqual([true, 40]);
  push([1, 0], 2);
  expect([hero.isCrouched, hero.capsule.capsuleHalfHeight, hero.location.z]).toEqual([
    false,
    88,
    expect.closeTo(STANDING),
  ]);
});

test('a crouching character keeps its mesh on the floor, and does not jump', async () => {
  const { hero, wait } = await playHero();
  hero.wantsToCrouch = true;
  hero.jump();
  wait(0.2);
  expect([hero.canJump, hero.location.z, hero.mesh.worldLocation.z]).toEqual([
    false,
    expect.closeTo(STANDING - 48),
    expect.closeTo(STANDING),
  ]);
});

test('crouching, standing up and being launched are events', async () => {
  const told = (name, pin) => {
    const start = event(name);
    return start.next(print(start.pin(pin)));
  };
  const Sneak = blueprint(
    { parent: 'Character' },
    told('OnStartCrouch', 'HalfHeightAdjust'),
    told('OnEndCrouch', 'ScaledHalfHeightAdjust'),
    told('OnLaunched', 'ZOverride'),
  );
  const level = await playHero({}, { className: 'Sneak', blueprints: { Sneak } });
  for (const wantsToCrouch of [true, false]) {
    Object.assign(level.hero, { wantsToCrouch });
    level.wait(0.1);
  }
  level.hero.launch([0, 0, 100], { overrideZ: true });
  expect(level.printed).toEqual(['48.0', '48.0', 'true']);
});
