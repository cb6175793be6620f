import {
  type Camera,
  Color,
  DoubleSide,
  type Mesh,
  MeshBasicMaterial,
  ShaderMaterial,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';

export const SELECTION_COLOR = '#ffb224';

/** Each takes a draw call, so past this many the rest go without. */
const MOST_SOLIDS = 1000;

const vertexShader = 'varying vec2 at; void main() { at = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }';
const fragmentShader = `
  uniform sampler2D mask;
  uniform vec2 reach;
  uniform vec3 ink;
  varying vec2 at;
  float inside(float x, float y) { return texture2D(mask, at + reach * vec2(x, y)).r; }
  void main() {
    float near = inside(1.0, 0.5) + inside(-0.5, 1.0) + inside(-1.0, -0.5) + inside(0.5, -1.0);
    gl_FragColor = vec4(ink, min(near, 1.0) * (1.0 - inside(0.0, 0.0)));
  }`;

/** A line round the shape that some meshes have on the screen, which also shows through what is in front of them. */
export class Outline {
  readonly #mask = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly #white = new MeshBasicMaterial({ side: DoubleSide });
  readonly #reach = new Vector2();
  readonly #edge = new ShaderMaterial({
    ...{ vertexShader, fragmentShader, transparent: true, depthTest: false },
    uniforms: {
      mask: { value: this.#mask.texture },
      reach: { value: this.#reach },
      ink: { value: new Color(SELECTION_COLOR).convertLinearToSRGB() },
    },
  });
  readonly #screen = new FullScreenQuad(this.#edge);

  draw(gl: WebGLRenderer, camera: Camera, solids: Iterable<Mesh>): void {
    const { width, height } = gl.domElement;
    let count = 0;
    this.#mask.setSize(width, height);
    gl.setRenderTarget(this.#mask);
    gl.clear();
    for (const solid of solids) {
      if (count++ === MOST_SOLIDS) break;
      const { material, matrixWorldAutoUpdate } = solid;
      gl.render(Object.assign(solid, { material: this.#white, matrixWorldAutoUpdate: false }), camera);
      Object.assign(solid, { material, matrixWorldAutoUpdate });
    }
    gl.setRenderTarget(null);
    this.#reach.set(1 / width, 1 / height).multiplyScalar(Math.max(2, width / 600));
    if (count > 0) this.#screen.render(gl);
  }

  dispose(): void {
    for (const each of [this.#mask, this.#white, this.#edge]) each.dispose();
  }
}
