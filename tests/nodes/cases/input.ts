import { expect, vi } from 'vitest';
import { append, blueprint, node, onBeginPlay, onTick, placed, print } from '../../support/graphs.js';
import { asPlayer, axis, cursor, frameWith, onAxis, onKey, press, release, tap, touch } from '../../support/input.js';
import { changes, gives, givesAll, scenario } from '../../support/node-cases.js';

/** Prints a getter's outputs in each frame. Each of `frames` is what is sent before it, and then the line to expect. */
function polls(type, inputs, outputs, ...frames) {
  const getter = node(type, inputs);
  const line = append(...outputs.flatMap((name) => [getter.pin(name), ' ']));
  return scenario(type, 'follows the devices', [asPlayer(onTick(print(line)))], (level) => {
    for (const [events, expected] of frames) expect(frameWith(level, events)).toEqual([`${expected} `]);
  });
}

const pollsKey = (type, Key, ...frames) => polls(type, { Key }, ['ReturnValue'], ...frames);

/** Runs simulating nodes at BeginPlay, and expects nothing until the first frame, and these lines in it. */
const simulates = (steps, listener, expected) =>
  scenario(steps.at(-1).type, 'arrives in the next frame', [onBeginPlay(...steps), listener], (level) => {
    expect(level.printed).toEqual([]);
    expect(frameWith(level)).toEqual(expected);
  });

const fails = (type, inputs, text) =>
  scenario(type, `refuses ${JSON.stringify(inputs)}`, [onBeginPlay(node(type, inputs).named('it'))], (level) => {
    expect(level.errors).toMatchObject([{ node: 'it', text: expect.stringContaining(text) }]);
  });

const door = (defaults) => ({
  blueprints: { Door: blueprint({ defaults }, onKey('E', 'e')) },
  actors: { It: { class: 'Door' } },
});
const printsEachFrame = (type, output) => asPlayer(onTick(print(node(type).pin(output))));

const WALL = {
  blueprints: { Cube: { components: { Mesh: { class: 'StaticMeshComponent', values: { Mesh: 'Cube' } } } } },
  actors: { Wall: { class: 'Cube', transform: { location: [500, 0, 0] } } },
};

function hits(type, inputs, events, expected) {
  const trace = node(type, inputs);
  const line = append(trace, ' ', trace.pin('HitResult.HitActor'), ' ', trace.pin('HitResult.ImpactPoint'));
  return scenario(type, `gives ${expected}`, [WALL, asPlayer(onTick(print(line)))], (level) => {
    expect(frameWith(level, events)).toEqual([expected]);
  });
}

const [ON_WALL, MISS] = ['true Wall X=450.000 Y=45.000 Z=0.000', 'false None X=0.000 Y=0.000 Z=0.000'];

const commands = (Command, read, expected) =>
  changes('ExecuteConsoleCommand', { Command }, ({ game }) => read(game.world), expected);

export default [
  commands('Quit', (world) => world.wantsToQuit, true),
  commands('pause', (world) => world.isPaused, true),
  commands(' slomo  0.5', (world) => world.timeDilation, 0.5),
  commands('r.screenpercentage 50', (world) => world.services.display.resolutionScale, 0.5),
  fails('ExecuteConsoleCommand', { Command: 'slomo fast' }, 'needs a number'),
  fails('ExecuteConsoleCommand', { Command: 'open Nowhere' }, 'There is no level "Nowhere"'),
  scenario(
    'ExecuteConsoleCommand',
    'warns of one that it lacks',
    [onBeginPlay(node('ExecuteConsoleCommand', { Command: 'stat fps' }))],
    (level) => {
      expect(level.warnings).toMatchObject([{ text: expect.stringContaining('no console command "stat"') }]);
    },
  ),
  scenario(
    'ExecuteConsoleCommand',
    'restarts the level',
    [
      onBeginPlay(print('begun')),
      node('InputKey', {}, 'R').on('Pressed', node('ExecuteConsoleCommand', { Command: 'RestartLevel' })),
    ],
    async (level) => {
      frameWith(level, tap('R'));
      await vi.waitFor(() => expect(level.printedAfter({ frames: 1 })).toEqual(['begun', 'begun']));
    },
  ),
  changes('ClearInputSets', {}, ({ game }) => game.world.services.devices.inputSets, [], {
    settings: { input: { sets: { Lefty: {} } } },
    steps: [() => node('AddInputSet', { SetName: 'Lefty' })],
  }),
  ...Object.entries({
    SpaceBar: 'Space Bar',
    One: '1',
    NumPadTwo: 'Num 2',
    F10: 'F10',
    Gamepad_LeftX: 'Gamepad Left X',
  }).map(([Key, name]) => gives('GetKeyDisplayName', { Key }, name)),
  ...[
    ['IsModifierKey', 'RightAlt', 'A'],
    ['IsAxisKey', 'MouseX', 'A'],
    ['IsValidKey', 'A', 'None'],
  ].flatMap(([type, yes, no]) => [gives(type, { Key: yes }, true), gives(type, { Key: no }, false)]),
  polls(
    'GetInputAnalogStickState',
    { WhichStick: 'RightStick' },
    ['StickX', 'StickY'],
    [[axis('Gamepad_LeftX', 1), axis('Gamepad_RightY', -1)], '0.0 -1.0'],
  ),
  polls('GetViewportWidthAndHeight', {}, ['SizeX', 'SizeY'], [{ kind: 'viewport', size: [800.4, 600] }, '800 600']),
  polls(
    'ConvertScreenLocationToWorldSpace',
    { ScreenX: 1280, ScreenY: 360 },
    ['WorldDirection', 'ReturnValue'],
    [[], 'X=0.707 Y=0.707 Z=0.000 true'],
  ),
  hits('GetHitResultUnderCursorByChannel', {}, cursor([704, 360]), ON_WALL),
  hits('GetHitResultUnderCursorByChannel', {}, [], MISS),
  hits(
    'GetHitResultUnderCursorForObjects',
    { ObjectTypes: ['WorldDynamic', 'WorldStatic'] },
    cursor([704, 360]),
    ON_WALL,
  ),
  hits('GetHitResultUnderCursorForObjects', { ObjectTypes: ['Pawn'] }, cursor([704, 360]), MISS),
  hits('GetHitResultUnderFingerByChannel', { Finger: 2 }, [touch(1, [0, 0]), touch(2, [704, 360])], ON_WALL),

  scenario(
    'EnableInput',
    'lets events fire',
    [door({}), onBeginPlay(node('EnableInput', { Target: placed('It') }))],
    (level) => {
      expect(frameWith(level, press('E'))).toEqual(['e down']);
    },
  ),
  scenario(
    'DisableInput',
    'stops them',
    [
      door({ AutoReceiveInput: 'Player0' }),
      onKey('E', 'level'),
      onBeginPlay(node('DisableInput', { Target: placed('It') })),
    ],
    (level) => {
      expect(frameWith(level, press('E'))).toEqual(['level down']);
    },
  ),

  pollsKey('IsInputKeyDown', 'W', [[], false], [press('W'), true], [[], true], [release('W'), false]),
  pollsKey('IsInputKeyDown', 'AnyKey', [axis('MouseX', 1), false], [press('Q'), true]),
  scenario('IsInputKeyDown', 'warns of no key', [asPlayer(onBeginPlay(print(node('IsInputKeyDown'))))], (level) => {
    expect([level.printed, level.warnings]).toMatchObject([['false'], [{ text: expect.stringContaining('No key') }]]);
  }),
  pollsKey('WasInputKeyJustPressed', 'W', [tap('W'), true], [press('W'), true], [press('W'), false]),
  pollsKey('WasInputKeyJustReleased', 'W', [press('W'), false], [release('W'), true], [[], false]),
  pollsKey('GetInputKeyTimeDown', 'W', [press('W'), '0.0'], [[], 0.25], [press('W'), 0.5], [release('W'), '0.0']),
  pollsKey('GetInputAnalogKeyState', 'Gamepad_LeftTriggerAxis', [axis('Gamepad_LeftTriggerAxis', 0.1), 0.1], [[], 0.1]),
  polls(
    'GetInputMouseDelta',
    {},
    ['DeltaX', 'DeltaY'],
    [[axis('MouseX', 100), axis('MouseY', -50)], '7.0 -3.5'],
    [[], '0.0 0.0'],
  ),
  gives('IsKeyboardKey', { Key: 'Tab' }, true),
  gives('IsKeyboardKey', { Key: 'None' }, false),
  gives('IsMouseButton', { Key: 'ThumbMouseButton' }, true),
  gives('IsGamepadKey', { Key: 'Gamepad_DPad_Up' }, true),
  gives('IsGamepadKey', { Key: 'Up' }, false),

  polls(
    'GetViewportSize',
    {},
    ['ReturnValue.X', 'ReturnValue.Y'],
    [[], '1280.0 720.0'],
    [{ kind: 'viewport', size: [800, 600] }, '800.0 600.0'],
  ),
  polls(
    'GetMousePosition',
    {},
    ['LocationX', 'LocationY', 'ReturnValue'],
    [[], '0.0 0.0 false'],
    [cursor({ x: 3, y: 4 }), '3.0 4.0 true'],
    [cursor(null), '0.0 0.0 false'],
  ),
  polls(
    'GetInputTouchState',
    { Finger: 2 },
    ['LocationX', 'LocationY', 'IsCurrentlyPressed'],
    [touch(1, [9, 9]), '0.0 0.0 false'],
    [touch(2, [5, 6]), '5.0 6.0 true'],
    [touch(2, null), '5.0 6.0 false'],
    [[], '0.0 0.0 false'],
  ),
  // With no pawn, the view is from the origin along X, and 90 degrees wide.
  polls(
    'ConvertMouseLocationToWorldSpace',
    {},
    ['WorldDirection', 'ReturnValue'],
    [[], 'X=0.000 Y=0.000 Z=0.000 false'],
    [cursor([1280, 360]), 'X=0.707 Y=0.707 Z=0.000 true'],
  ),
  givesAll(
    'DeprojectScreenToWorld',
    { ScreenPosition: [640, -120] },
    { WorldPosition: { x: 0, y: 0, z: 0 }, WorldDirection: { x: 0.8, y: 0, z: 0.6 }, ReturnValue: true },
  ),
  givesAll(
    'ProjectWorldToScreen',
    { WorldPosition: [200, -100, 50] },
    { ScreenPosition: { x: 320, y: 200 }, ReturnValue: true },
  ),
  givesAll(
    'ProjectWorldToScreen',
    { WorldPosition: [-200, 0, 0] },
    { ScreenPosition: { x: 0, y: 0 }, ReturnValue: false },
  ),

  simulates([node('SimulateKeyPress', { Key: 'E' })], onKey('E', 'e'), ['e down']),
  simulates([node('SimulateKeyPress', { Key: 'E' }), node('SimulateKeyRelease', { Key: 'E' })], onKey('E', 'e'), [
    'e down',
    'e up',
  ]),
  simulates([node('SimulateKeyTap', { Key: 'E' })], onKey('E', 'e'), ['e down', 'e up']),
  simulates([node('SimulateAxisKey', { Key: 'Gamepad_RightY', Value: -1 })], onAxis('Gamepad_RightY', 'y'), ['y -1.0']),
  simulates([node('SimulateCursorMove', { Position: [7, 8] })], printsEachFrame('GetMousePosition', 'LocationY'), [
    '8.0',
  ]),
  simulates([node('SimulateTouch', { Position: [7, 8] })], printsEachFrame('GetInputTouchState', 'LocationX'), ['7.0']),
  simulates([node('SimulateTouch', { Finger: 3 }), node('SimulateTouchEnd', { Finger: 3 })], onKey('Touch3', 'third'), [
    'third down',
    'third up',
  ]),
  fails('SimulateKeyPress', {}, 'No key was chosen'),
  fails('SimulateAxisKey', { Key: 'W' }, 'W is a button'),
  fails('SimulateTouch', { Finger: 11 }, 'a finger from 1 to 10'),
];
