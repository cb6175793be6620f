import { Actor } from '../../../framework/actors/actor.js';
import type { PlayerInput } from '../../../framework/input/player-input.js';
import { PlayerController } from '../../../framework/players/player-controller.js';
import { InputKeyType, NO_KEY } from '../../../graph/input/keys.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { defineEnum, type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const category = 'Input';
const { action } = membersOf(Actor, category);

const PLAYER = pin.target(PlayerController);
const KEY = pin.enum('Key', InputKeyType);
/** There is one player at the keyboard, so the pin may stay empty. */
const WHOSE = pin.object('PlayerController', PlayerController);

export const EnableInput = action(
  'Enable Input',
  "Lets an actor's key, action and axis events fire, ahead of every actor that had input before it.",
  ['keyboard', 'receive', 'listen'],
  [WHOSE],
  (actor) => actor.input.enable(),
);

export const DisableInput = action(
  'Disable Input',
  "Stops an actor's key, action and axis events from firing, until Enable Input runs on it.",
  ['keyboard', 'ignore', 'lock'],
  [WHOSE],
  (actor) => actor.input.disable(),
);

function keyQuery<T>(
  name: string,
  doc: string,
  result: NativePin<T>,
  forNone: T,
  read: (input: PlayerInput, key: string) => T,
): NativeNode {
  return defineNode({
    name,
    category,
    doc,
    keywords: ['keyboard', 'button', 'held', 'poll'],
    pure: true,
    inputs: [PLAYER, KEY],
    outputs: [result],
    run(player, key, { warn }) {
      if (key !== NO_KEY) return read(player.playerInput, key);
      warn('No key was chosen. Give "Key" one, such as SpaceBar.');
      return forNone;
    },
  });
}

const [YES_OR_NO, NUMBER] = [pin.bool('ReturnValue'), pin.float('ReturnValue')];

export const IsInputKeyDown = keyQuery(
  'IsInputKeyDown',
  'Whether the player is holding a key down.',
  YES_OR_NO,
  false,
  (input, key) => input.isKeyDown(key),
);

export const WasInputKeyJustPressed = keyQuery(
  'WasInputKeyJustPressed',
  'Whether a key went down in this frame.',
  YES_OR_NO,
  false,
  (input, key) => input.wasKeyJustPressed(key),
);

export const WasInputKeyJustReleased = keyQuery(
  'WasInputKeyJustReleased',
  'Whether a key came up in this frame.',
  YES_OR_NO,
  false,
  (input, key) => input.wasKeyJustReleased(key),
);

export const GetInputKeyTimeDown = keyQuery(
  'GetInputKeyTimeDown',
  'For how many real seconds a key has been held down, or 0 if it is up.',
  NUMBER,
  0,
  (input, key) => input.getKeyTimeDown(key),
);

export const GetInputAnalogKeyState = keyQuery(
  'GetInputAnalogKeyState',
  'How far a stick or a trigger is pushed, or the mouse has moved. A button gives 1 or 0.',
  NUMBER,
  0,
  (input, key) => input.getKeyValue(key),
);

export const GetInputMouseDelta = defineNode({
  name: 'GetInputMouseDelta',
  category,
  doc: 'How far the mouse moved right and up in this frame: the values of the keys MouseX and MouseY.',
  keywords: ['look', 'move', 'drag'],
  pure: true,
  inputs: [PLAYER],
  outputs: [pin.float('DeltaX'), pin.float('DeltaY')],
  run: ({ playerInput }) => ({ DeltaX: playerInput.getKeyValue('MouseX'), DeltaY: playerInput.getKeyValue('MouseY') }),
});

const ControllerAnalogStick = defineEnum('ControllerAnalogStick', ['LeftStick', 'RightStick']);

export const GetInputAnalogStickState = defineNode({
  name: 'GetInputAnalogStickState',
  category,
  doc: "How far one of the gamepad's sticks is pushed right and up.",
  keywords: ['thumb', 'joystick'],
  pure: true,
  inputs: [PLAYER, pin.enum('WhichStick', ControllerAnalogStick)],
  outputs: [pin.float('StickX'), pin.float('StickY')],
  run({ playerInput }, stick) {
    const stem = stick === 'LeftStick' ? 'Gamepad_Left' : 'Gamepad_Right';
    return { StickX: playerInput.getKeyValue(`${stem}X`), StickY: playerInput.getKeyValue(`${stem}Y`) };
  },
});
