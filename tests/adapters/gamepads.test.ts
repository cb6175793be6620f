import { expect, test } from 'vitest';
import { Gamepads } from '../../src/adapters/browser/gamepads.js';
import { play } from '../support/play.js';

const pad = (axes, values = {}) => ({
  axes,
  buttons: Array.from({ length: 17 }, (_, index) => ({ value: values[index] ?? 0, pressed: values[index] > 0.1 })),
});

test('gamepads send only what changes, with Y up, and let go when they are unplugged', () => {
  const gamepads = new Gamepads();
  const pads = [pad([0, -0.2, 0, 0], { 0: 1 }), pad([0, -1.01], { 7: 0.5 })];
  expect(gamepads.read(pads)).toEqual([
    { kind: 'press', key: 'Gamepad_FaceButton_Bottom' },
    { kind: 'axis', key: 'Gamepad_RightTriggerAxis', value: 0.5 },
    { kind: 'axis', key: 'Gamepad_LeftY', value: 1 },
  ]);
  expect(gamepads.read(pads)).toEqual([]);
  expect(gamepads.read([]).map(({ kind, value }) => value ?? kind)).toEqual(['release', 0, 0]);
});

test('a game takes every button and stick of the standard gamepad', async () => {
  const { game } = await play();
  const events = new Gamepads().read([pad([1, 1, 1, 1], Array(17).fill(1))]);
  game.sendInput(...events);
  game.tick(0.25);
  expect(events.filter(({ key }) => game.world.playerController.playerInput.isKeyDown(key))).toHaveLength(20);
});
