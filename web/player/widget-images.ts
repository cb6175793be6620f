import type { MediaLibrary } from '../../src/framework/media/media-library.js';
import type { Color } from '../../src/math/color.js';
import { cssColor } from './css-color.js';

/** Paints the pictures of Image widgets on canvases, which no page's policy on images can forbid. */
export class WidgetImages {
  readonly #bitmaps = new Map<string, Promise<ImageBitmap | undefined>>();
  readonly #painted = new WeakMap<HTMLCanvasElement, string>();

  constructor(private readonly media: MediaLibrary) {}

  async paint(canvas: HTMLCanvasElement, name: string, tint: Color): Promise<void> {
    const look = `${cssColor(tint)} ${name}`;
    if (this.#painted.get(canvas) === look) return;
    this.#painted.set(canvas, look);
    const bitmap = await this.#bitmapOf(name);
    const context = canvas.getContext('2d');
    if (!bitmap || !context || this.#painted.get(canvas) !== look) return;
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    context.drawImage(bitmap, 0, 0);
    Object.assign(context, { globalCompositeOperation: 'multiply', fillStyle: cssColor({ ...tint, a: 1 }) });
    context.fillRect(0, 0, bitmap.width, bitmap.height);
    Object.assign(context, { globalCompositeOperation: 'destination-in', globalAlpha: tint.a });
    context.drawImage(bitmap, 0, 0);
  }

  #bitmapOf(name: string): Promise<ImageBitmap | undefined> {
    const read = async (): Promise<ImageBitmap> => {
      const bytes = await this.media.files.readBytes(this.media.peek(name)?.path ?? '');
      return createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    };
    const bitmap = this.#bitmaps.get(name) ?? read().catch(() => undefined);
    this.#bitmaps.set(name, bitmap);
    return bitmap;
  }
}
