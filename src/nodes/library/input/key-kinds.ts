// What can be told of a key from its name.
import { MODIFIERS } from '../../../graph/input/chords.js';
import { DIGITS, InputKeyType, KEYS, type Key, NO_KEY } from '../../../graph/input/keys.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { formulas, type Naming } from '../formula.js';

const category = 'Input';
const KEY = pin.enum('Key', InputKeyType);
const question = formulas(category, pin.bool);

const keyTest = (naming: Naming, doc: string, test: (key: Key) => boolean): NativeNode =>
  question(naming, doc, ['device', 'anykey'], [KEY], (name) => {
    const key = KEYS.get(name);
    return key !== undefined && test(key);
  });

const deviceTest = (naming: Naming, device: Key['device']): NativeNode =>
  keyTest(naming, `Whether a key is one of the ${device}'s.`, (key) => key.device === device);

export const IsKeyboardKey = deviceTest(['Is Keyboard Key', 'Key_IsKeyboardKey'], 'keyboard');
export const IsMouseButton = deviceTest(['Is Mouse Button', 'Key_IsMouseButton'], 'mouse');
export const IsGamepadKey = deviceTest(['Is Gamepad Key', 'Key_IsGamepadKey'], 'gamepad');

export const IsModifierKey = keyTest(
  ['Is Modifier Key', 'Key_IsModifierKey'],
  'Whether a key is Ctrl, Cmd, Alt or Shift.',
  (key) => MODIFIERS.some(({ keys }) => keys.includes(key)),
);

export const IsAxisKey = keyTest(
  ['Is Axis Key', 'Key_IsAxis1D', 'Key_IsFloatAxis', 'Key_IsAnalog'],
  'Whether a key gives a number, as a stick does, and is not just up or down.',
  ({ form }) => form !== 'button',
);

export const IsValidKey = question(
  ['Is Valid Key', 'Key_IsValid'],
  'Whether a key is not None.',
  ['empty'],
  [KEY],
  (key) => key !== NO_KEY,
);

export const GetKeyDisplayName = formulas(category, pin.text)(
  ['Get Key Display Name', 'Key_GetDisplayName'],
  'What to call a key in a prompt, such as Space Bar or 1.',
  ['label', 'caption'],
  [KEY],
  (key) =>
    key
      .replace('NumPad', 'Num')
      .split(/_|(?<=[a-z])(?=[A-Z\d])/)
      .map((word) => (DIGITS.includes(word) ? DIGITS.indexOf(word) : word))
      .join(' '),
);
