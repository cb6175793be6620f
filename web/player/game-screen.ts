import { PageInput } from '../../src/adapters/browser/page-input.js';
import { WebAudio } from '../../src/adapters/browser/web-audio.js';
import { cameraOf } from '../../src/adapters/three/camera.js';
import type { Renderer } from '../../src/adapters/three/renderer.js';
import type { WorldView } from '../../src/adapters/three/world-view.js';
import { type CameraView, DEFAULT_VIEW } from '../../src/framework/cameras/camera-view.js';
import type { Game } from '../../src/framework/game.js';
import { Mixer } from '../../src/framework/sound/mixer.js';
import { cssColor } from './css-color.js';
import { FullScreen } from './full-screen.js';
import { GameWidgets } from './game-widgets.js';
import { LoadingScreen } from './loading-screen.js';
import { PrintedLines } from './printed-lines.js';
import { soundFilesOf } from './sound-files.js';
import { TouchControls } from './touch-controls.js';

export interface ScreenOptions {
  /** Without one, the game is heard and played but not drawn. */
  readonly renderer?: Renderer;
  /** The canvas that the renderer was made with, if it was. */
  readonly canvas?: HTMLCanvasElement;
  /** Whether a key is the page's, and so not the game's. */
  keepsKey?(event: KeyboardEvent): boolean;
}

const styled = <Tag extends 'div' | 'canvas'>(tag: Tag, style: string): HTMLElementTagNameMap[Tag] => {
  const element = document.createElement(tag);
  element.style.cssText = style;
  return element;
};

const FILL = 'position: absolute; inset: 0; width: 100%; height: 100%;';

/** A game in a page: its picture, its sound, and the player's hands on it. Whoever owns it ticks the game. */
export class GameScreen {
  /** It fills the nearest positioned element that it is put in. */
  readonly element = Object.assign(styled('div', `${FILL} outline: none; overflow: hidden; background: black;`), {
    tabIndex: 0,
    role: 'application',
    ariaLabel: 'Game',
  });
  readonly input: PageInput;
  readonly #canvas: HTMLCanvasElement;
  readonly #surface = styled('div', `${FILL} touch-action: none;`);
  readonly #widgets: GameWidgets;
  readonly #touch: TouchControls;
  readonly #fullScreen: FullScreen;
  readonly #fade = styled('div', `${FILL} pointer-events: none;`);
  readonly #loading = new LoadingScreen();
  readonly #lines = new PrintedLines();
  readonly #audio: WebAudio;
  readonly #mixer: Mixer;
  #view: WorldView | undefined;
  #size = '';

  constructor(
    private readonly game: Game,
    private readonly options: ScreenOptions,
  ) {
    const { element } = this;
    this.#canvas = options.canvas ?? document.createElement('canvas');
    this.#canvas.style.cssText = FILL;
    this.#surface.append(this.#canvas);
    this.#widgets = new GameWidgets(game, element);
    this.#touch = new TouchControls(game.world.services.catalog.input, this.#surface, (...events) =>
      game.sendInput(...events),
    );
    this.#fullScreen = new FullScreen(game, element);
    element.append(
      this.#surface,
      this.#fade,
      this.#touch.element,
      this.#widgets.marks.element,
      this.#widgets.layer.element,
      this.#loading.element,
      this.#lines.element,
    );
    this.#audio = new WebAudio(soundFilesOf(game.world.services));
    this.#mixer = new Mixer(this.#audio);
    const send: Game['sendInput'] = (...events) => {
      if (this.#isInMenu) for (const event of events) if (event.kind === 'press') this.#steerMenu(event.key);
      game.sendInput(...events);
    };
    const keepsKey = (event: KeyboardEvent): boolean =>
      (this.#isInMenu && event.key === 'Tab') || !!options.keepsKey?.(event);
    this.input = new PageInput({ element, surface: this.#surface, send, keepsKey });
  }

  /** While it is, its sounds run on unheard. */
  set isMuted(isMuted: boolean) {
    this.#mixer.isMuted = isMuted;
  }

  /** Settles once all that the level names can be drawn. */
  async preload(): Promise<void> {
    await this.#viewOfWorld()?.looks.preload();
  }

  /** Plays one frame: what the player did goes in, and what is heard comes out. */
  tick(seconds: number): void {
    const { game } = this;
    const { clientWidth: x, clientHeight: y } = this.element;
    if (x > 0 && y > 0 && this.#size !== `${x} ${y}`) game.sendInput({ kind: 'viewport', size: { x, y } });
    this.#size = `${x} ${y}`;
    this.input.update(this.#isInMenu || (game.world.playerController?.showMouseCursor ?? true));
    game.world.services.log.screen.age(seconds);
    game.tick(seconds);
    this.#fullScreen.update();
    if (!game.hasQuit) this.#mixer.update(game.world, this.#eye, seconds);
  }

  draw(): void {
    const [view, { world }, { clientWidth, clientHeight }] = [this.#viewOfWorld(), this.game, this.element];
    const manager = world.playerController?.cameraManager;
    if (view && clientHeight > 0)
      this.options.renderer?.draw(this.#canvas, {
        view,
        camera: cameraOf(this.#eye, clientWidth / clientHeight),
        resolution: world.services.display.resolutionScale,
      });
    this.#fade.style.background = manager?.fadeAmount ? cssColor({ ...manager.fadeColor, a: manager.fadeAmount }) : '';
    this.#widgets.draw(this.#eye);
    this.#touch.show(world.input.mode !== 'UIOnly');
    const { loading } = this.game;
    const isLoading =
      loading !== undefined && !loading.isSeamless && world.services.travel.settings.loadingScreen === undefined;
    this.#loading.show(isLoading ? loading.progress : undefined);
    this.#lines.show(world.services.log.screen);
  }

  /** Silences it until the next tick. */
  hold(): void {
    this.#mixer.hold();
  }

  dispose(): void {
    this.#mixer.hold();
    for (const each of [this.input, this.#audio, this.#fullScreen, this.#view]) each?.dispose();
    this.element.remove();
  }

  get #isInMenu(): boolean {
    return this.game.world.input.mode !== 'GameOnly';
  }

  /** While the game hears the player too, its keys only steer a menu that has the focus. */
  #steerMenu(key: string): void {
    const { layer } = this.#widgets;
    if (this.game.world.input.mode !== 'UIOnly' && !layer.focused) return;
    if (key === 'Up' || key === 'Down') layer.moveFocus(key === 'Up' ? -1 : 1);
    else layer.useButton(key);
  }

  get #eye(): CameraView {
    return this.game.world.playerController?.cameraManager?.view ?? DEFAULT_VIEW;
  }

  #viewOfWorld(): WorldView | undefined {
    const { world } = this.game;
    if (this.#view?.world === world) return this.#view;
    this.#view?.dispose();
    this.#view = this.options.renderer?.view(world);
    return this.#view;
  }
}
