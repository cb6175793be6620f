import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';

export const versionOf = (contents: string | Uint8Array): string => createHash('sha256').update(contents).digest('hex');

/** Some disks keep times so coarsely that two writes within this span get the same one. */
export const COARSEST_CLOCK_MS = 2000;

/** For a file that may be too large to hold, or to wait for. */
export async function streamedVersionAt(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

/** Undefined if there is no file. */
export const versionAt = (path: string): string | undefined =>
  existsSync(path) ? versionOf(readFileSync(path)) : undefined;

/** Differs after a file was written to or replaced. */
export async function stampOf(path: string): Promise<string> {
  const status = await stat(path).catch(() => undefined);
  return status ? [status.ino, status.size, status.mtimeMs, status.ctimeMs].join() : '';
}
