import { expect, test } from 'vitest';
import { wiresOf } from '../../web/editor/viewport/overlay/wires.js';
import { roughly } from '../support/node-cases.js';
import { play } from '../support/play.js';
import { at, made, xyz } from '../support/solids.js';

async function wiresOfA(componentClass) {
  const actors = { It: at('Marked', [0, 0, 7], { rotation: { yaw: 90 }, scale: [3, 3, 3] }) };
  const { world } = await play({ blueprints: { Marked: made(componentClass) }, actors });
  return wiresOf(world.findActor('It').rootComponent, false);
}

test('a spline is outlined where it runs in the world', async () => {
  const ends = await wiresOfA('SplineComponent');
  expect([ends[0], ends.at(-1)]).toEqual(roughly([xyz(0, 0, 7), xyz(0, 300, 7)]));
});

test('an arrow points the way that it faces, whatever its scale', async () => {
  expect((await wiresOfA('ArrowComponent')).slice(0, 2)).toEqual(roughly([xyz(0, 0, 7), xyz(0, 100, 7)]));
});
