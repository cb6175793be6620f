import { PageInput } from '../../src/adapters/browser/page-input.js';
import { WebAudio } from '../../src/adapters/browser/web-audio.js';
import { cameraOf } from '../../src/adapters/three/camera.js';
import type { Renderer } from '../../src/adapters/three/renderer.js';
import type { WorldView } from '../../src/adapters/three/world-view.js';
import { type CameraView, DEFAULT_VIEW } from '../../src/framework/cameras/camera-view.js';
import type { Game } from '../../src/framework/game.js';
import { Mixer } from '../../src/framework/sound/mixer.js';
import { cssColor, PrintedLines } from './printed-lines.js';
import { soundFilesOf } from './sound-files.js';

export interface ScreenOptions {
  /** Without one, the game is heard and played but not drawn. */
  readonly renderer?: Renderer;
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
  readonly #canvas = styled('canvas', `${FILL} touch-action: none;`);
  readonly #fade = styled('div', `${FILL} pointer-events: none;`);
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
    element.append(this.#canvas, this.#fade, this.#lines.element);
    this.#audio = new WebAudio(soundFilesOf(game.world.services));
    this.#mixer = new Mixer(this.#audio);
    const send: Game['sendInput'] = (...events) => game.sendInput(...events);
    this.input = new PageInput({ element, surface: this.#canvas, send, keepsKey: options.keepsKey });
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
    this.input.update(game.world.playerController?.showMouseCursor ?? true);
    game.world.services.log.screen.age(seconds);
    game.tick(seconds);
    if (!game.hasQuit) this.#mixer.update(game.world, this.#eye, seconds);
  }

  draw(): void {
    const [view, { world }, { clientWidth, clientHeight }] = [this.#viewOfWorld(), this.game, this.element];
    const manager = world.playerController?.cameraManager;
    if (view && clientHeight > 0)
      this.options.renderer?.draw(this.#canvas, { view, camera: cameraOf(this.#eye, clientWidth / clientHeight) });
    this.#fade.style.background = manager?.fadeAmount ? cssColor({ ...manager.fadeColor, a: manager.fadeAmount }) : '';
    this.#lines.show(world.services.log.screen);
  }

  /** Silences it until the next tick. */
  hold(): void {
    this.#mixer.hold();
  }

  dispose(): void {
    this.#mixer.hold();
    for (const each of [this.input, this.#audio, this.#view]) each?.dispose();
    this.element.remove();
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
