import type { CameraView } from '../../src/framework/cameras/camera-view.js';
import type { Game } from '../../src/framework/game.js';
import { project } from '../../src/framework/input/projection.js';
import type { Mark } from '../../src/framework/players/hud-actor.js';
import type { DebugLabel } from '../../src/framework/scene/debug-drawings.js';
import type { Root } from '../../src/framework/widgets/widgets.js';
import { add, distance } from '../../src/math/vector.js';
import { MarkLayer } from './mark-layer.js';
import { type Placed, WidgetLayer } from './widget-layer.js';

/** Keeps a layer of widgets in step with a game, and the keyboard's focus where the game wants it. */
export class GameWidgets {
  readonly layer: WidgetLayer;
  readonly marks: MarkLayer;
  #focusRequest: unknown;
  #mode: unknown;

  /** `home` has the focus while no widget does. */
  constructor(
    private readonly game: Game,
    private readonly home: HTMLElement,
  ) {
    this.layer = new WidgetLayer(game.world.services.media, (event) => game.sendInput(event));
    this.marks = new MarkLayer(game.world.services.media);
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
    const { input, services, debugLabels, playerController } = this.game.world;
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
    const write = ({ text, location, actor, color }: DebugLabel): Mark[] => {
      const at = actor?.isValid !== false && project(actor ? add(actor.location, location) : location, eye, size);
      return at ? [{ kind: 'text', at, text, color, scale: 1 }] : [];
    };
    this.marks.show([...debugLabels.all.flatMap(write), ...(playerController?.hud?.marks ?? [])]);
    layer.show(roots.flatMap(place));
    if (!hadFocus) return;
    if (!home.matches(':focus-within') || (input.mode === 'GameOnly' && this.#mode !== input.mode))
      home.focus({ preventScroll: true });
    if (focusRequest && focusRequest !== this.#focusRequest) layer.focus(focusRequest.widget);
    [this.#focusRequest, this.#mode] = [focusRequest, input.mode];
  }
}
