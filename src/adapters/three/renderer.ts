import { type Camera, NeutralToneMapping, WebGLRenderer } from 'three';
import type { MediaLibrary } from '../../framework/media/media-library.js';
import type { World } from '../../framework/world/world.js';
import { Refusal } from '../../graph/problems.js';
import { Looks } from './looks.js';
import { type ViewOptions, WorldView } from './world-view.js';

export interface Picture {
  readonly view: WorldView;
  readonly camera: Camera;
  /** How far ahead the camera's interest lies, in metres. */
  readonly focus?: number;
  /** Below 1, it is drawn with fewer pixels than the canvas covers. */
  readonly resolution?: number;
  /** Draws more, over the world. */
  overlay?(gl: WebGLRenderer): void;
}

function openContext(canvas: HTMLCanvasElement | undefined): WebGLRenderer {
  try {
    return new WebGLRenderer({ canvas, antialias: true });
  } catch {
    throw new Refusal('This browser cannot draw in 3D. Turn on its hardware acceleration, or try another.');
  }
}

function isSoftware(gl: WebGLRenderer): boolean {
  const context = gl.getContext();
  const names = context.getExtension('WEBGL_debug_renderer_info');
  return /swiftshader|llvmpipe|software/i.test(names ? context.getParameter(names.UNMASKED_RENDERER_WEBGL) : '');
}

/** Draws worlds. A page may have only a few contexts, and each compiles its own shaders, so one serves many canvases. */
export class Renderer {
  readonly gl: WebGLRenderer;
  /** With no graphics card, pixels are dear. */
  readonly #isSlow: boolean;
  readonly #looks = new WeakMap<MediaLibrary, Looks>();

  /** It draws straight on a canvas that is given here, and copies to any other. Throws if the browser has no WebGL. */
  constructor(canvas?: HTMLCanvasElement) {
    this.gl = Object.assign(openContext(canvas), { toneMapping: NeutralToneMapping, autoClear: false });
    this.gl.shadowMap.enabled = true;
    this.gl.info.autoReset = false;
    this.#isSlow = isSoftware(this.gl);
  }

  /** Dispose of it when it is done with. */
  view(world: World, options: ViewOptions = {}): WorldView {
    const { media } = world.services;
    const looks = this.#looks.get(media) ?? new Looks(media);
    this.#looks.set(media, looks);
    return new WorldView(world, { looks, shadowSize: this.#isSlow ? 1024 : 2048, ...options });
  }

  /** At the size that the canvas has in the page. */
  draw(canvas: HTMLCanvasElement, { view, camera, focus, resolution = 1, overlay }: Picture): void {
    const { gl } = this;
    const density = resolution * Math.min(devicePixelRatio, this.#isSlow ? 1 : 2);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.ceil(side * density));
    if (width === 0 || height === 0) return;
    if (gl.domElement.width !== width || gl.domElement.height !== height) gl.setSize(width, height, false);
    view.prepare(camera, focus);
    gl.info.reset();
    gl.clear();
    gl.render(view.scene, camera);
    overlay?.(gl);
    if (canvas === gl.domElement) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext('2d', { alpha: false })?.drawImage(gl.domElement, 0, 0);
  }

  dispose(): void {
    this.gl.dispose();
    this.gl.forceContextLoss();
  }
}
