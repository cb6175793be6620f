import { expect, test } from 'vitest';
import { customEvent, node, onBeginPlay, onEndPlay, print } from '../support/graphs.js';
import { play, problemsOf } from '../support/play.js';

const input = { actions: { Jump: ['SpaceBar'] }, sets: { Lefty: { actions: { Jump: ['Enter'] } } } };
const jump = () => node('InputAction', {}, 'Jump').on('Pressed', print('jump')).on('Released', print('land'));
const doing = (type, pins?) => customEvent(type).next(node(type, pins));

async function start(...parts) {
  const { game, log } = await play({ settings: { input } }, jump(), ...parts);
  const after = (...events) => {
    game.sendInput(...events);
    game.tick(0.1);
    return log.splice(0).map(({ text }) => text);
  };
  const tap = (key) => after({ kind: 'press', key }, { kind: 'release', key }).length > 0;
  return { game, after, tap, run: (name) => game.world.persistentLevel.scriptActor.call(name) };
}

test('UI Only lets go of held keys and hears no more, until the game has the input again', async () => {
  const { after, tap, run } = await start(doing('SetInputModeUIOnly'), doing('SetInputModeGameOnly'));
  expect(after({ kind: 'press', key: 'SpaceBar' })).toEqual(['jump']);
  run('SetInputModeUIOnly');
  expect([after(), tap('SpaceBar')]).toEqual([['land'], false]);
  run('SetInputModeGameOnly');
  expect(tap('SpaceBar')).toBe(true);
});

test('an input set gives an action other keys while it is on', async () => {
  const { tap, run } = await start(
    doing('AddInputSet', { SetName: 'Lefty' }),
    doing('RemoveInputSet', { SetName: 'Lefty' }),
  );
  run('AddInputSet');
  expect([tap('SpaceBar'), tap('Enter')]).toEqual([false, true]);
  run('RemoveInputSet');
  expect([tap('SpaceBar'), tap('Enter')]).toEqual([true, false]);
});

test('a set that names no action of the project, and a node that names no set, each say what was meant', async () => {
  const [problem] = await problemsOf({ settings: { input: { ...input, sets: { Lefty: { actions: { Jmup: [] } } } } } });
  expect(problem.text).toContain('Did you mean "Jump"');
  const { after } = await start(onBeginPlay(node('AddInputSet', { SetName: 'Lefti' })));
  expect(after()).toEqual([expect.stringContaining('Did you mean "Lefty"')]);
});

test('Quit Game lets the frame finish, and then ends play', async () => {
  const { game, after } = await start(onBeginPlay(node('QuitGame'), print('still here')), onEndPlay(print('ended')));
  expect([after(), game.hasQuit]).toEqual([['still here', 'ended'], true]);
});

test('the resolution scale keeps within its range, and full screen follows what the page says', async () => {
  const report = customEvent('Report').next(print(node('GetResolutionScale')), print(node('IsFullScreen')));
  const { after, run } = await start(
    onBeginPlay(node('SetResolutionScale', { Scale: 0 }), node('SetFullScreen')),
    report,
  );
  run('Report');
  expect(after({ kind: 'fullScreen', value: false })).toEqual(['0.25', 'true']);
  run('Report');
  expect(after()).toEqual(['0.25', 'false']);
});
