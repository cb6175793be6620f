import type { Chord } from '../../graph/input/chords.js';
import type { InputMappings, InputSet, KeyedTrigger } from '../../graph/input/input-mappings.js';
import { ANY_KEY, type Key, keyNamed } from '../../graph/input/keys.js';
import type { Vector2 } from '../../math/vector.js';
import type { CheckedInput } from './input-events.js';

/** Hears of each button as it goes down or comes up. */
export type ButtonListener = (key: Key, isDown: boolean) => void;

/** The buttons that an axis key presses as it is pushed up or right, and down or left. */
const AXIS_BUTTONS: ReadonlyMap<Key, readonly Key[]> = new Map(
  Object.entries({
    MouseWheelAxis: ['MouseScrollUp', 'MouseScrollDown'],
    Gamepad_LeftX: ['Gamepad_LeftStick_Right', 'Gamepad_LeftStick_Left'],
    Gamepad_LeftY: ['Gamepad_LeftStick_Up', 'Gamepad_LeftStick_Down'],
    Gamepad_RightX: ['Gamepad_RightStick_Right', 'Gamepad_RightStick_Left'],
    Gamepad_RightY: ['Gamepad_RightStick_Up', 'Gamepad_RightStick_Down'],
    Gamepad_LeftTriggerAxis: ['Gamepad_LeftTrigger'],
    Gamepad_RightTriggerAxis: ['Gamepad_RightTrigger'],
  }).map(([axis, buttons]) => [keyNamed(axis), buttons.map(keyNamed)]),
);

/** They lie apart, so that a trembling thumb does not press again and again. */
const PRESSES_AT = 0.5;
const RELEASES_BELOW = 0.4;

export const fingerKey = (finger: number): Key => keyNamed(`Touch${finger}`);
export const fingerOf = ({ name }: Key): number => Number(name.slice('Touch'.length));

const holds = (keys: { has(key: Key): boolean; readonly size: number }, key: Key): boolean =>
  key === ANY_KEY ? keys.size > 0 : keys.has(key);

/** The state of the player's keyboard, mouse, gamepad and screen. It belongs to the game, and so outlives a level. */
export class Devices {
  viewport: Vector2 = { x: 1280, y: 720 };
  cursor: Vector2 | null = null;
  /** Where each finger is, or last was. */
  readonly touches = new Map<Key, Vector2>();
  /** Those that are switched on, by priority and then in that order. */
  inputSets: readonly { readonly set: InputSet; readonly priority: number }[] = [];
  /** Real time. */
  #now = 0;
  /** The buttons that are down, each with when it went down. */
  readonly #down = new Map<Key, number>();
  readonly #justPressed = new Set<Key>();
  readonly #justReleased = new Set<Key>();
  /** Sticks and triggers, as the device gave them. */
  readonly #positions = new Map<Key, number>();
  readonly #motions = new Map<Key, number>();

  constructor(private readonly mappings: InputMappings) {}

  /** With the keys that it has now: those of the last of the sets that names it, or else its usual ones. */
  keysOf<Trigger extends KeyedTrigger>(trigger: Trigger): Trigger {
    let found: KeyedTrigger = trigger;
    for (const { set } of this.inputSets) found = set.replacements.get(trigger) ?? found;
    return found as Trigger;
  }

  beginFrame(seconds: number): void {
    this.#now += seconds;
    // Clearing allocates, even when there is nothing to clear.
    if (this.#justPressed.size > 0) this.#justPressed.clear();
    if (this.#justReleased.size > 0) this.#justReleased.clear();
    if (this.#motions.size > 0) this.#motions.clear();
  }

  apply(event: CheckedInput, listener: ButtonListener): void {
    switch (event.kind) {
      case 'press':
      case 'release':
        this.#setButton(keyNamed(event.key), event.kind === 'press', listener);
        break;
      case 'axis':
        this.#moveAxis(keyNamed(event.key), event.value, listener);
        break;
      case 'cursor':
        this.cursor = event.position;
        break;
      case 'touch':
        if (event.position) this.touches.set(fingerKey(event.finger), event.position);
        this.#setButton(fingerKey(event.finger), event.position !== null, listener);
        break;
      case 'viewport':
        this.viewport = event.size;
        break;
      case 'releaseAll':
        this.#positions.clear();
        for (const key of [...this.#down.keys()]) this.#setButton(key, false, listener);
    }
  }

  isDown(key: Key): boolean {
    return key.form === 'button' ? holds(this.#down, key) : this.valueOf(key) !== 0;
  }

  wasJustPressed(key: Key): boolean {
    return holds(this.#justPressed, key);
  }

  wasJustReleased(key: Key): boolean {
    return holds(this.#justReleased, key);
  }

  timeDown(key: Key): number {
    const since = key === ANY_KEY ? this.#down.values().next().value : this.#down.get(key);
    return this.#now - (since ?? this.#now);
  }

  /** A button counts as 1 for at least the frame in which it went down, so that the shortest tap is not lost. */
  valueOf(key: Key): number {
    if (key.form === 'button') return Number(this.isDown(key) || this.wasJustPressed(key));
    const { deadZone, sensitivity } = this.mappings.tuningOf(key);
    const given = (key.form === 'motion' ? this.#motions : this.#positions).get(key) ?? 0;
    const beyond = Math.abs(given) - deadZone;
    return beyond > 0 ? (Math.sign(given) * beyond * sensitivity) / (1 - deadZone) : 0;
  }

  /** Whether the chord is one of this button, and its modifiers are held. */
  completes(chord: Chord, key: Key): boolean {
    const isIts = chord.key === key || (chord.key === ANY_KEY && key.form === 'button');
    return isIts && chord.modifiers.every(({ keys }) => keys.some((each) => this.#down.has(each)));
  }

  #setButton(key: Key, isDown: boolean, listener: ButtonListener): void {
    if (this.#down.has(key) === isDown) return;
    if (isDown) this.#down.set(key, this.#now);
    else this.#down.delete(key);
    (isDown ? this.#justPressed : this.#justReleased).add(key);
    listener(key, isDown);
  }

  #moveAxis(key: Key, value: number, listener: ButtonListener): void {
    const buttons = AXIS_BUTTONS.get(key) ?? [];
    if (key.form === 'motion') {
      this.#motions.set(key, (this.#motions.get(key) ?? 0) + value);
      const notch = value === 0 ? undefined : buttons[value > 0 ? 0 : 1];
      if (notch) for (const isDown of [true, false]) this.#setButton(notch, isDown, listener);
      return;
    }
    const before = this.#positions.get(key) ?? 0;
    this.#positions.set(key, value);
    const towards = (index: number, position: number): number => (index === 0 ? position : -position);
    for (const [index, button] of buttons.entries()) {
      const hasLeft = towards(index, before) >= RELEASES_BELOW && towards(index, value) < RELEASES_BELOW;
      if (hasLeft) this.#setButton(button, false, listener);
    }
    for (const [index, button] of buttons.entries())
      if (towards(index, value) >= PRESSES_AT) this.#setButton(button, true, listener);
  }
}
