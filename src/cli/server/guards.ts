// Keeps other sites, and other programs that lack the token, from using the editor's server.
import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { LIMITS } from '../../graph/limits.js';
import { Refusal } from '../../graph/problems.js';

export class Denial extends Refusal {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Room for several of the largest documents. */
export const LARGEST_REQUEST = 4 * LIMITS.documentBytes;

const POLICY = [
  "default-src 'self'",
  // The physics engine is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

export const GUARD_HEADERS = {
  'Content-Security-Policy': POLICY.join('; '),
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

/** A site that points its own name at this machine still sends that name as the host. */
export function checkSender({ headers: { host = '', origin } }: IncomingMessage): void {
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host))
    throw new Denial(403, 'The editor only answers at 127.0.0.1 and localhost.');
  if (origin !== undefined && origin !== `http://${host}`)
    throw new Denial(403, 'The editor only answers its own page.');
}

export function hasToken({ headers }: IncomingMessage, token: string): boolean {
  const [given, wanted] = [Buffer.from(headers.authorization ?? ''), Buffer.from(`Bearer ${token}`)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

export async function readBody(request: IncomingMessage, limit: number = LARGEST_REQUEST): Promise<Buffer> {
  const tooLarge = new Denial(413, `That is more than the limit of ${limit / 2 ** 20} MB at once.`);
  if (Number(request.headers['content-length']) > limit) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > limit) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
