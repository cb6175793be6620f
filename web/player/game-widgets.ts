import type { CameraView } from '../../src/framework/cameras/camera-view.js';
import type { Game } from '../../src/framework/game.js';
import { project } from '../../src/framework/input/projection.js';
import type { Root } from '../../src/framework/widgets/widgets.js';
import { distance } from '../../src/math/vector.js';
import { type Placed, WidgetLayer } from './widget-layer.js';

/** Keeps a layer of widgets in step with a game, and the keyboard's focus where the game wants it. */
export class GameWidgets {
  readonly layer: WidgetLayer;
  #focusRequest: unknown;
  #mode: unknown;

  /** `home` has the focus while no widget does. */
  constructor(
    private readonly game: Game,
    private readonly home: HTMLElement,
  ) {
    this.layer = new WidgetLayer(game.world.services.media, (event) => game.sendInput(event));
    // A button on a HUD must not take the keys from the game.
    this.layer.element.addEventListener('mousedown', (event) => {
      if (
        game.world.input.mode === 'GameOnly' &&
        (event.composedPath() as Element[]).some(({ localName }) => localName === 'button')
      )
        event.preventDefault();
    });
  }

  draw(eye: CameraView): void {
    const { layer, home } = this;
    const { input, services } = this.game.world;
    const { roots, focusRequest } = services.widgets;
    const hadFocus = home.matches(':focus-within');
    const size = { x: home.clientWidth, y: home.clientHeight };
    const place = ({ widget, component }: Root): Placed[] => {
      if (!component) return [{ widget }];
      const { worldLocation, maxDrawDistance, isDrawn } = component;
      const isNear = maxDrawDistance <= 0 || distance(worldLocation, eye.location) <= maxDrawDistance;
      const at = isDrawn && isNear ? project(worldLocation, eye, size) : undefined;
      return at ? [{ widget, at }] : [];
    };
    layer.show(roots.flatMap(place));
    if (!hadFocus) return;
    if (!home.matches(':focus-within') || (input.mode === 'GameOnly' && this.#mode !== input.mode))
      home.focus({ preventScroll: true });
    if (focusRequest && focusRequest !== this.#focusRequest) layer.focus(focusRequest.widget);
    [this.#focusRequest, this.#mode] = [focusRequest, input.mode];
  }
}
