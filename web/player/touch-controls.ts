import { html, nothing, render } from 'lit';
import type { PlayerInputEvent } from '../../src/framework/input/input-events.js';
import type { InputMappings } from '../../src/graph/input/input-mappings.js';
import { Fault } from '../../src/graph/problems.js';
import { spaced } from '../../src/graph/signatures/node-signature.js';

/** In pixels. */
const STICK_REACH = 50;
const LOOK_SPEED = 2;
const MOST_BUTTONS = 3;
const PAD = `position: absolute; pointer-events: auto; touch-action: none; user-select: none; border-radius: 50%; color: white;
  padding: 0; text-align: center; background: rgb(0 0 0 / 25%); border: 2px solid rgb(255 255 255 / 60%); font: 600 13px system-ui, sans-serif;`;

type Send = (...events: PlayerInputEvent[]) => void;

/** Follows one finger from where it came down until it lifts. */
function follow(press: PointerEvent, move: (x: number, y: number) => void, end: () => void = () => {}): void {
  const following = new AbortController();
  const onPointer = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    if (event.type === 'pointermove') move(event.clientX - press.clientX, event.clientY - press.clientY);
    else {
      following.abort();
      end();
    }
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, onPointer, { signal: following.signal });
}

/**
 * A stick and buttons on a touch screen, which stand in for keys that the project has bound. A finger that is dragged
 * anywhere else stands in for the mouse.
 */
export class TouchControls {
  readonly element = document.createElement('div');
  readonly #axisKeys: ReadonlySet<string>;
  #hasTouch = matchMedia('(pointer: coarse)').matches;
  #isShown = false;

  constructor(
    private readonly mappings: InputMappings,
    surface: HTMLElement,
    private readonly send: Send,
  ) {
    const axes = mappings.projectAxes.flatMap(({ scales }) => [...scales.keys()]);
    this.#axisKeys = new Set(axes.map(({ name }) => name));
    surface.addEventListener('pointerdown', (press) => press.pointerType === 'touch' && this.#look(press));
  }

  show(isWanted: boolean): void {
    const isShown = isWanted && this.#hasTouch;
    if (isShown === this.#isShown) return;
    this.#isShown = isShown;
    render(isShown ? [this.#stick(), this.#buttons()] : nothing, this.element);
  }

  #look(press: PointerEvent): void {
    this.#hasTouch = true;
    let last = { x: 0, y: 0 };
    follow(press, (x, y) => {
      this.send(
        { kind: 'axis', key: 'MouseX', value: (x - last.x) * LOOK_SPEED },
        { kind: 'axis', key: 'MouseY', value: (last.y - y) * LOOK_SPEED },
      );
      last = { x, y };
    });
  }

  /** As the left stick if the project uses that, and else as the keys that it walks with. */
  #push(x: number, y: number): void {
    if (this.#axisKeys.has('Gamepad_LeftX') || this.#axisKeys.has('Gamepad_LeftY'))
      this.send({ kind: 'axis', key: 'Gamepad_LeftX', value: x }, { kind: 'axis', key: 'Gamepad_LeftY', value: y });
    else {
      const keys =
        this.#axisKeys.has('D') || this.#axisKeys.has('W') ? ['D', 'A', 'W', 'S'] : ['Right', 'Left', 'Up', 'Down'];
      this.send(
        ...[x, -x, y, -y].map((part, index) => ({ kind: part > 0.4 ? 'press' : 'release', key: keys[index] }) as const),
      );
    }
  }

  #stick(): unknown {
    if (!['Gamepad_LeftX', 'Gamepad_LeftY', 'W', 'D', 'Up', 'Right'].some((key) => this.#axisKeys.has(key)))
      return nothing;
    const onPress = (press: PointerEvent): void => {
      const knob = (press.currentTarget as HTMLElement).firstElementChild as HTMLElement;
      const move = (x: number, y: number): void => {
        const reach = Math.max(STICK_REACH, Math.hypot(x, y));
        knob.style.translate = `${(STICK_REACH * x) / reach}px ${(STICK_REACH * y) / reach}px`;
        this.#push(x / reach, -y / reach);
      };
      follow(press, move, () => move(0, 0));
    };
    return html`<div role="group" aria-label="Move" .style=${`${PAD} left: 28px; bottom: 28px; width: 128px; height: 128px;`} @pointerdown=${onPress}>
      <div .style=${'position: absolute; inset: 36px; border-radius: 50%; background: rgb(255 255 255 / 60%);'}></div>
    </div>`;
  }

  #buttons(): unknown {
    const bound = this.mappings.actionNames.flatMap((name) => {
      const action = this.mappings.findAction(name);
      const chord =
        action instanceof Fault
          ? undefined
          : action.chords.find(
              ({ modifiers, key }) => modifiers.length === 0 && key.name !== 'AnyKey' && key.device !== 'touch',
            );
      return chord ? { name, key: chord.key.name } : [];
    });
    return bound.slice(0, MOST_BUTTONS).map(({ name, key }, index) => {
      const onPress = (press: PointerEvent): void => {
        press.preventDefault();
        this.send({ kind: 'press', key });
        follow(
          press,
          () => {},
          () => this.send({ kind: 'release', key }),
        );
      };
      return html`<button type="button" tabindex="-1" .style=${`${PAD} right: 28px; bottom: ${28 + 84 * index}px; width: 72px; height: 72px;`} @pointerdown=${onPress}>${spaced(name)}</button>`;
    });
  }
}
