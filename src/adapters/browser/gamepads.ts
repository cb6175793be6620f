import type { PlayerInputEvent } from '../../framework/input/input-events.js';

/** In the order of the standard mapping. The triggers are axes, which press their buttons themselves. */
const BUTTONS = [
  ...['FaceButton_Bottom', 'FaceButton_Right', 'FaceButton_Left', 'FaceButton_Top'],
  ...['LeftShoulder', 'RightShoulder', 'LeftTriggerAxis', 'RightTriggerAxis'],
  ...['Special_Left', 'Special_Right', 'LeftThumbstick', 'RightThumbstick'],
  ...['DPad_Up', 'DPad_Down', 'DPad_Left', 'DPad_Right'],
].map((name) => `Gamepad_${name}`);

const STICKS = ['LeftX', 'LeftY', 'RightX', 'RightY'].map((name) => `Gamepad_${name}`);

type Pad = Pick<Gamepad, 'axes' | 'buttons'>;

export function connectedGamepads(): Pad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // An insecure page has none, and a frame may not be allowed them.
    return [];
  }
}

/** Turns the state of gamepads into events. There is one player, so they count as one: whichever is pushed furthest. */
export class Gamepads {
  readonly #values = new Map<string, number>();

  /** What has changed since the last call. */
  read(pads: readonly Pad[]): PlayerInputEvent[] {
    const events: PlayerInputEvent[] = [];
    const take = (key: string, isAxis: boolean, measure: (pad: Pad) => number | undefined): void => {
      const furthest = pads.map((pad) => measure(pad) || 0).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
      const value = Math.max(-1, Math.min(1, furthest));
      if (value === (this.#values.get(key) ?? 0)) return;
      this.#values.set(key, value);
      events.push(isAxis ? { kind: 'axis', key, value } : { kind: value ? 'press' : 'release', key });
    };
    for (const [index, key] of BUTTONS.entries()) {
      const isAxis = key.endsWith('Axis');
      take(key, isAxis, ({ buttons }) =>
        isAxis ? Math.max(0, buttons[index]?.value) : Number(buttons[index]?.pressed),
      );
    }
    // A browser's Y points down.
    for (const [index, key] of STICKS.entries())
      take(key, true, ({ axes }) => axes[index] * (key.endsWith('Y') ? -1 : 1));
    return events;
  }

  /** The game has let go of everything, so whatever is still held is news again. */
  forget(): void {
    this.#values.clear();
  }
}
