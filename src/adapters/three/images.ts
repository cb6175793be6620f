import { Refusal } from '../../graph/problems.js';

/** Upside down is how three.js wants a picture for its own shapes, and the right way up is how glTF does. */
export async function decodeImage(bytes: Uint8Array | ArrayBuffer, isFlipped: boolean): Promise<ImageBitmap> {
  const imageOrientation = isFlipped ? 'flipY' : undefined;
  try {
    const blob = new Blob([bytes as ArrayBuffer]);
    return await createImageBitmap(blob, { imageOrientation, premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
  } catch {
    throw new Refusal('It is not a picture, or it is damaged. Export it again.');
  }
}
