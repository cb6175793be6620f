// Every key of the keyboard, the mouse, the gamepad and the touch screen, under Unreal's names.
import { NameMap, quote, suggest } from '../names.js';
import { Fault } from '../problems.js';
import type { EnumType } from '../types/pin-type.js';

export type Device = 'keyboard' | 'mouse' | 'gamepad' | 'touch';

export interface Key {
  readonly name: string;
  readonly device: Device;
  /**
   * A button is up or down. A stick stays where it is put, from -1 to 1, and a trigger from 0 to 1. A motion is how far
   * something moved in one frame.
   */
  readonly form: 'button' | 'stick' | 'trigger' | 'motion';
}

export const FINGERS = 10;

export const DIGITS = ['Zero', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'];

const words = (text: string): string[] => text.split(' ');
const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`);
const keysOf = (device: Device, form: Key['form'], ...names: string[][]): Key[] =>
  names.flat().map((name) => ({ name, device, form }));
const directions = (prefix: string): string[] => words('Up Down Left Right').map((way) => `${prefix}_${way}`);

export const KEYS: NameMap<Key> = new NameMap([
  ...keysOf(
    'keyboard',
    'button',
    [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    DIGITS,
    numbered('F', 12),
    words('SpaceBar Enter Escape Tab BackSpace Insert Delete Home End PageUp PageDown Up Down Left Right'),
    words('LeftShift RightShift LeftControl RightControl LeftAlt RightAlt LeftCommand RightCommand'),
    words('CapsLock NumLock ScrollLock Pause'),
    words('Semicolon Equals Comma Hyphen Period Slash Tilde LeftBracket Backslash RightBracket Apostrophe'),
    DIGITS.map((digit) => `NumPad${digit}`),
    words('Multiply Add Subtract Decimal Divide'),
  ),
  ...keysOf(
    'mouse',
    'button',
    words('LeftMouseButton RightMouseButton MiddleMouseButton ThumbMouseButton ThumbMouseButton2'),
    words('MouseScrollUp MouseScrollDown'),
  ),
  ...keysOf('mouse', 'motion', words('MouseX MouseY MouseWheelAxis')),
  ...keysOf(
    'gamepad',
    'button',
    words('Bottom Right Left Top').map((side) => `Gamepad_FaceButton_${side}`),
    words('Gamepad_LeftShoulder Gamepad_RightShoulder Gamepad_LeftTrigger Gamepad_RightTrigger'),
    words('Gamepad_LeftThumbstick Gamepad_RightThumbstick Gamepad_Special_Left Gamepad_Special_Right'),
    ...['Gamepad_DPad', 'Gamepad_LeftStick', 'Gamepad_RightStick'].map(directions),
  ),
  ...keysOf('gamepad', 'stick', words('Gamepad_LeftX Gamepad_LeftY Gamepad_RightX Gamepad_RightY')),
  ...keysOf('gamepad', 'trigger', words('Gamepad_LeftTriggerAxis Gamepad_RightTriggerAxis')),
  ...keysOf('touch', 'button', numbered('Touch', FINGERS)),
]);

/** For the names that the engine's own code spells. */
export const keyNamed = (name: string): Key => KEYS.get(name) as Key;

/** Two axis keys that can be listened to as one vector. */
export const PAIRED_KEYS: NameMap<{ readonly name: string; readonly keys: readonly Key[] }> = new NameMap(
  words('Mouse Gamepad_Left Gamepad_Right').map((stem) => ({
    name: `${stem}2D`,
    keys: [keyNamed(`${stem}X`), keyNamed(`${stem}Y`)],
  })),
);

/** Stands for every button. It can be listened to and asked about, but not pressed. */
export const ANY_KEY: Key = { name: 'AnyKey', device: 'keyboard', form: 'button' };

export const NO_KEY = 'None';

/** Unreal names a key after what it types. Here it is named after its place, and these are a French keyboard's. */
const KEYS_IN_THEIR_PLACE = {
  Ampersand: 'One',
  E_AccentAigu: 'Two',
  Quote: 'Three',
  LeftParantheses: 'Five',
  Section: 'Six',
  E_AccentGrave: 'Seven',
  Underscore: 'Eight',
  C_Cedille: 'Nine',
  A_AccentGrave: 'Zero',
  RightParantheses: 'Hyphen',
  Caret: 'LeftBracket',
  Dollar: 'RightBracket',
  Asterix: 'Backslash',
  Colon: 'Period',
  Exclamation: 'Slash',
};

const VIRTUAL_KEYS = {
  Platform_Delete: 'Delete',
  Virtual_Accept: 'Gamepad_FaceButton_Bottom',
  Virtual_Back: 'Gamepad_FaceButton_Right',
};

/** The type of a pin that carries a key. */
export const InputKeyType: EnumType = {
  kind: 'enum',
  name: 'InputKey',
  entries: [NO_KEY, ANY_KEY.name, ...KEYS.names()],
  unreal: [{ name: 'Key', pins: { ...KEYS_IN_THEIR_PLACE, ...VIRTUAL_KEYS } }],
};

/** What a keycap or a browser calls a key, where no likeness of spelling would lead to its name here. */
const OTHER_NAMES = new NameMap(
  Object.entries({
    ...Object.fromEntries(DIGITS.map((digit, index) => [index, digit])),
    ' ': 'SpaceBar',
    Esc: 'Escape',
    Return: 'Enter',
    Shift: 'LeftShift',
    Ctrl: 'LeftControl',
    Control: 'LeftControl',
    Alt: 'LeftAlt',
    Cmd: 'LeftCommand',
    Minus: 'Hyphen',
    Click: 'LeftMouseButton',
    LeftClick: 'LeftMouseButton',
    RightClick: 'RightMouseButton',
  }).map(([name, meant]) => ({ name, meant })),
);

/** A key or AnyKey, in any letter case. */
export function findKey(name: string): Key | Fault {
  const found = KEYS.get(name) ?? (name.toLowerCase() === 'anykey' ? ANY_KEY : undefined);
  if (found) return found;
  const bare = name.replace(/^(Key|Digit|Arrow)(?=.)|(?<=.)Arrow$/i, '');
  const meant = OTHER_NAMES.get(bare)?.meant ?? KEYS.get(bare)?.name;
  const examples = 'Keys have names such as W, SpaceBar, LeftMouseButton and Gamepad_FaceButton_Bottom.';
  // One character is as near to any letter as to another.
  const candidates = name.length > 1 ? [ANY_KEY.name, ...KEYS.names()] : [];
  return new Fault(`There is no key ${quote(name)}. ${suggest(meant ?? name, meant ? [meant] : candidates, examples)}`);
}
