import type { MediaContents } from '../../../src/graph/edits/project-state.js';

/** Makes bytes ready for the edit `addMedia`. They must not change afterwards. */
export async function contentsOf(bytes: Uint8Array): Promise<MediaContents> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>));
  const version = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return { version, size: bytes.length, bytes };
}
