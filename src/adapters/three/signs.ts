// Pictures and words that stand in the world. No light falls on them, so they can always be read.
import {
  CanvasTexture,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Sprite,
  SpriteMaterial,
  SRGBColorSpace,
} from 'three';
import type { BillboardComponent } from '../../framework/scenery/billboard-component.js';
import type { TextRenderComponent } from '../../framework/scenery/text-render-component.js';
import { METRES, placeObject, toColor, toPosition } from './space.js';
import type { Studio, Visual } from './visual.js';

export class BillboardVisual implements Visual {
  readonly #sprite = new Sprite(new SpriteMaterial({ alphaTest: 0.05, toneMapped: false }));
  #letGo: (() => void) | undefined;

  constructor(
    private readonly component: BillboardComponent,
    private readonly studio: Studio,
  ) {
    studio.root.add(this.#sprite);
  }

  refresh(): void {
    const { looks } = this.studio;
    const map = looks.image(this.component.sprite) ?? null;
    const letGo = this.#letGo;
    // All sprites share one geometry.
    this.#letGo = looks.hold(map ? [map, this.#sprite.geometry] : []);
    letGo?.();
    Object.assign(this.#sprite.material, { map, needsUpdate: true, visible: map !== null });
  }

  place(): void {
    const { worldTransform, worldSize } = this.component;
    const { width = 1, height = 1 } = (this.#sprite.material.map?.image ?? {}) as Partial<ImageBitmap>;
    const size = worldSize * METRES * Math.abs(worldTransform.scale.z);
    toPosition(worldTransform.location, this.#sprite.position);
    this.#sprite.scale.set((size * width) / height, size, 1);
  }

  dispose(): void {
    this.#sprite.removeFromParent().material.dispose();
    this.#letGo?.();
  }
}

/** In pixels. A text that would be larger than the largest side is drawn less sharply. */
const [LINE_HEIGHT, LARGEST_SIDE] = [96, 2048];
const MOST_LETTERS = 4000;
const FONT = `600 ${LINE_HEIGHT * 0.8}px system-ui, sans-serif`;
const ACROSS = { Left: 0, Center: 0.5, Right: 1 };
const DOWN = { TextTop: 0, TextCenter: 0.5, TextBottom: 1 };

/** The size is in lines. */
function paint(text: string, across: number): { canvas: OffscreenCanvas; width: number; height: number } {
  const lines = text.slice(0, MOST_LETTERS).split(/\r?\n/);
  const canvas = new OffscreenCanvas(1, 1);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.font = FONT;
  const widths = lines.map((line) => pen.measureText(line).width);
  const [width, height] = [Math.max(1, ...widths), lines.length * LINE_HEIGHT];
  [canvas.width, canvas.height] = [width, height].map((side) => Math.min(LARGEST_SIDE, Math.ceil(side)));
  pen.scale(canvas.width / width, canvas.height / height);
  Object.assign(pen, { font: FONT, fillStyle: 'white', textBaseline: 'middle' });
  for (const [row, line] of lines.entries())
    pen.fillText(line, (width - widths[row]) * across, (row + 0.5) * LINE_HEIGHT);
  return { canvas, width: width / LINE_HEIGHT, height: lines.length };
}

/** It reads from in front of the component. */
export class TextVisual implements Visual {
  readonly #mesh = new Mesh(
    new PlaneGeometry(),
    new MeshBasicMaterial({ transparent: true, alphaTest: 0.05, side: DoubleSide, toneMapped: false }),
  );
  #painted = '';

  constructor(
    private readonly component: TextRenderComponent,
    { root }: Studio,
  ) {
    root.add(this.#mesh);
  }

  refresh(): void {
    const { text, worldSize, horizontalAlignment, verticalAlignment, textRenderColor } = this.component;
    const { material, geometry } = this.#mesh;
    toColor(textRenderColor, material.color);
    material.opacity = textRenderColor.a;
    const wanted = `${worldSize} ${horizontalAlignment} ${verticalAlignment} ${text}`;
    if (wanted === this.#painted) return;
    this.#painted = wanted;
    const [across, down, size] = [ACROSS[horizontalAlignment], DOWN[verticalAlignment], worldSize * METRES || 0];
    const { canvas, width, height } = paint(text, across);
    material.map?.dispose();
    material.map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
    geometry.dispose();
    this.#mesh.geometry = new PlaneGeometry()
      .translate(0.5 - across, down - 0.5, 0)
      .scale(width * size, height * size, 1)
      .rotateY(Math.PI / 2);
  }

  place(): void {
    placeObject(this.#mesh, this.component.worldTransform);
  }

  solids(): Mesh[] {
    return [this.#mesh];
  }

  dispose(): void {
    const { geometry, material } = this.#mesh.removeFromParent();
    for (const resource of [geometry, material, material.map]) resource?.dispose();
  }
}
