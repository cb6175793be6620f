import { useWidget } from '../widgets/widget-input.js';
import type { World } from '../world/world.js';
import { type ButtonListener, fingerKey } from './devices.js';
import type { CheckedInput } from './input-events.js';
import { Pointing } from './pointing.js';
import { Routing } from './routing.js';

export type InputMode = 'GameOnly' | 'UIOnly' | 'GameAndUI';

/** The input step of a frame. */
export class WorldInput {
  readonly routing: Routing;
  readonly #pointing: Pointing;
  readonly #arrived: CheckedInput[] = [];
  #mode: InputMode = 'GameOnly';

  constructor(private readonly world: World) {
    this.routing = new Routing(world);
    this.#pointing = new Pointing(world);
  }

  /** Who hears the player: the game, its widgets, or both. */
  get mode(): InputMode {
    return this.#mode;
  }

  set mode(mode: InputMode) {
    if (mode === 'UIOnly' && this.#mode !== mode) this.receive({ kind: 'releaseAll' });
    this.#mode = mode;
  }

  receive(event: CheckedInput): void {
    this.#arrived.push(event);
  }

  /** Events take effect one by one, so a graph sees the devices as they were when its key went down. */
  run(frameSeconds: number): void {
    const { devices } = this.world.services;
    devices.beginFrame(frameSeconds);
    this.routing.settleHolds();
    this.#pointing.run(this.#arrived.length > 0 && this.#applyArrived());
    this.routing.runAxes();
  }

  /** Says whether the cursor or a finger has moved. */
  #applyArrived(): boolean {
    const events = this.#arrived.splice(0);
    for (const event of events) this.#apply(event);
    return events.some(({ kind }) => kind === 'cursor' || kind === 'touch');
  }

  #apply(event: CheckedInput): void {
    const { display } = this.world.services;
    if ('widget' in event) useWidget(this.world, event);
    else if (event.kind === 'fullScreen') display.isFullScreen = event.value;
    else if (this.#mode !== 'UIOnly' || !['press', 'axis', 'touch'].includes(event.kind)) this.#useDevice(event);
  }

  #useDevice(event: CheckedInput): void {
    const { devices } = this.world.services;
    const finger = event.kind === 'touch' ? fingerKey(event.finger) : undefined;
    const from = finger && devices.isDown(finger) ? devices.touches.get(finger) : undefined;
    devices.apply(event, this.#onButton);
    const to = finger && devices.touches.get(finger);
    if (from && to && (from.x !== to.x || from.y !== to.y)) this.routing.slide(finger);
  }

  readonly #onButton: ButtonListener = (key, isDown) => {
    this.#pointing.onButton(key, isDown);
    if (isDown) this.routing.press(key);
    else this.routing.release(key);
  };
}
