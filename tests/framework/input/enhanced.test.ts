import { expect, test } from 'vitest';
import { append, blueprint, node, onBeginPlay, onTick, placed, print } from '../../support/graphs.js';
import { axis, frameWith, onKey, press, release, tap, touch } from '../../support/input.js';
import { play } from '../../support/play.js';

const input = {
  actions: { Jump: ['SpaceBar', 'J'] },
  axes: { Zoom: { Z: 2 }, Move_X: { D: 1, A: -1 }, Move_Y: { W: 1 }, Fly_X: {}, Fly_Y: {}, Fly_Z: { E: 1 } },
  sets: { High: { actions: { Jump: ['H'] } }, Low: { actions: { Jump: ['L'] } } },
};
const project = { settings: { input } };
const PHASES = ['Triggered', 'Started', 'Ongoing', 'Canceled', 'Completed'];

function telling(event, exits, ...outputs) {
  for (const exit of exits) event.on(exit, print(append(exit, ...outputs.flatMap((name) => [' ', event.pin(name)]))));
  return event;
}
const onPhases = (of, values = {}, outputs = ['ActionValue']) =>
  telling(node('EnhancedInputAction', values, of), PHASES, ...outputs);

test('an action starts, triggers in each frame while any of its keys is down, and completes', async () => {
  const level = await play(project, onPhases('Jump'));
  expect(frameWith(level)).toEqual([]);
  expect(frameWith(level, press('SpaceBar'))).toEqual(['Started true', 'Triggered true']);
  expect(frameWith(level, press('J'), release('SpaceBar'))).toEqual(['Triggered true']);
  expect(frameWith(level, release('J'))).toEqual(['Completed false']);
  expect(frameWith(level, tap('J'))).toEqual(['Started true', 'Triggered true']);
  expect(frameWith(level)).toEqual(['Completed false']);
  expect(frameWith(level)).toEqual([]);
});

test.each([
  ['Zoom', press('Z'), '2.0'],
  ['Move', [press('A'), press('W')], 'X=-1.000 Y=1.000'],
  ['Fly', press('E'), 'X=0.000 Y=0.000 Z=1.000'],
  ['Mouse2D', axis('MouseY', 100), 'X=0.000 Y=7.000'],
  ['Jump', press('J'), 'true'],
])('the value of %s has as many parts as it has axes', async (of, events, value) => {
  const level = await play(project, onPhases(of), onTick(print(node('GetInputActionValue', {}, of))));
  expect(frameWith(level, events)).toEqual([`Started ${value}`, `Triggered ${value}`, value]);
});

test('an action that has to be held is ongoing until then, and is canceled if it is let go', async () => {
  const level = await play(project, onPhases('Jump', { HoldSeconds: 0.5 }, ['ElapsedSeconds', 'TriggeredSeconds']));
  for (const events of [[press('J')], [], [release('J')], [press('J')], [], [], [], [release('J')]]) {
    level.game.sendInput(...events);
    level.game.tick(0.25);
  }
  expect(level.printed).toEqual([
    ...['Started 0.0 0.0', 'Ongoing 0.25 0.0', 'Canceled 0.25 0.0'],
    ...['Started 0.0 0.0', 'Ongoing 0.25 0.0', 'Triggered 0.5 0.0', 'Triggered 0.75 0.25', 'Completed 0.75 0.25'],
  ]);
});

test('an actor that loses input completes, and one that gains it does not start on a key that is down', async () => {
  const switching = (key, type) => node('InputKey', {}, key).on('Pressed', node(type, { Target: placed('It') }));
  const Door = blueprint({ defaults: { AutoReceiveInput: 'Player0' } }, onPhases('Jump'));
  const parts = { ...project, blueprints: { Door }, actors: { It: { class: 'Door' } } };
  const level = await play(parts, switching('X', 'DisableInput'), switching('Y', 'EnableInput'), onKey('J', 'j'));
  expect(frameWith(level, press('J'))).toEqual(['j down', 'Started true', 'Triggered true']);
  expect(frameWith(level, press('X'))).toEqual(['Completed false']);
  expect(frameWith(level, press('Y'))).toEqual([]);
});

test('of two sets, the one with the higher priority gives the keys', async () => {
  const adding = (SetName, Priority) => node('AddInputSet', { SetName, Priority });
  const level = await play(project, onBeginPlay(adding('High', 1), adding('Low', 0)), onPhases('Jump'));
  expect(frameWith(level, press('L'), press('J'))).toEqual([]);
  expect(frameWith(level, press('H'))).toEqual(['Started true', 'Triggered true']);
});

test('a vector axis fires in each frame', async () => {
  const event = node('InputVectorAxis', {}, 'Gamepad_Left2D');
  const getter = node('GetInputVectorAxisValue', {}, 'Gamepad_Left2D');
  const level = await play(event.next(print(event.pin('AxisValue')), print(getter)));
  expect(frameWith(level)).toEqual(Array(2).fill('X=0.000 Y=0.000 Z=0.000'));
  expect(frameWith(level, axis('Gamepad_LeftY', -1))).toEqual(Array(2).fill('X=0.000 Y=-1.000 Z=0.000'));
});

test('a touch event follows each finger', async () => {
  const level = await play(telling(node('InputTouch'), ['Pressed', 'Moved', 'Released'], 'FingerIndex', 'Location.X'));
  const events = [touch(1, [5, 5]), touch(2, [7, 7]), touch(1, [5, 5]), touch(1, [6, 5]), touch(2, null)];
  expect(frameWith(level, events)).toEqual(['Pressed 1 5.0', 'Pressed 2 7.0', 'Moved 1 6.0', 'Released 2 7.0']);
});

test.each([
  ['EnhancedInputAction', 'There is no input action "Mvoe". Did you mean "Move"?'],
  ['InputVectorAxis', 'There is no pair of input axes "Mvoe". Did you mean "Move"?'],
])('%s says what is missing', async (type, text) => {
  await expect(play(project, node(type, {}, 'Mvoe'))).rejects.toThrow(text);
});
