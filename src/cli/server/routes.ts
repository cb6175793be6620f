import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { LIMITS } from '../../graph/limits.js';
import { buildSite, type Site } from '../build-site.js';
import type { FolderStorage } from './folder-storage.js';
import { Denial, readBody } from './guards.js';
import { NATIVES_PATH } from './served-natives.js';

export interface Reply {
  readonly type: string;
  readonly body: string | Uint8Array;
}

const PAGE_FOLDER = fileURLToPath(new URL('../../../dist/editor', import.meta.url));

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.wav': 'audio/wav',
  '.jpg': 'image/jpeg',
  '.svg': 'image/svg+xml',
};
const BYTES = 'application/octet-stream';

const json = (value: unknown): Reply => ({ type: 'application/json', body: JSON.stringify(value ?? null) });
const notFound = (): Denial => new Denial(404, 'There is nothing at this address.');

/** The page's files lie in one folder, and only a name that it lists is read. */
async function pageFile(name: string): Promise<Reply> {
  const names = await readdir(PAGE_FOLDER).catch((): string[] => []);
  if (!names.includes(name)) throw notFound();
  return { type: TYPES[extname(name)] ?? BYTES, body: await readFile(join(PAGE_FOLDER, name)) };
}

async function read(storage: FolderStorage, { pathname, searchParams }: URL, canWrite: boolean): Promise<Reply> {
  const path = searchParams.get('path') ?? '';
  if (pathname === '/api/listing') return json({ ...(await storage.list()), canWrite });
  if (pathname === '/api/text') return json(await storage.readText(path));
  if (pathname === '/api/bytes') return { type: BYTES, body: await storage.readBytes(path) };
  if (pathname === '/api/media')
    return { type: BYTES, body: await storage.readMedia(searchParams.get('version') ?? '') };
  if (pathname === '/api/natives') return json(await storage.nativeModules());
  if (pathname === '/api/commit') return json(await storage.lastCommit(searchParams.get('known') ?? ''));
  if (pathname === '/api/notes') return json(await storage.readNotes());
  if (!pathname.startsWith(NATIVES_PATH)) return pageFile(pathname.slice(1) || 'index.html');
  const body = await storage.natives.code(pathname.slice(NATIVES_PATH.length));
  if (body === undefined) throw notFound();
  return { type: TYPES['.js'], body };
}

const zipOf = (site: Site): Uint8Array =>
  zipSync(
    Object.fromEntries(
      [...site].map(([path, contents]) => [path, typeof contents === 'string' ? strToU8(contents) : contents]),
    ),
  );

function parse(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new Denial(400, 'This is not JSON.');
  }
}

export async function answer(storage: FolderStorage, request: IncomingMessage, canWrite: boolean): Promise<Reply> {
  const address = `http://127.0.0.1${request.url}`;
  if (!URL.canParse(address)) throw notFound();
  const url = new URL(address);
  if (request.method === 'GET' || request.method === 'HEAD') return read(storage, url, canWrite);
  if (!canWrite) throw new Denial(403, 'This page may not save. Open the whole address that "cyanotype edit" printed.');
  const name = url.searchParams.get('name') ?? '';
  const version = url.searchParams.get('version') ?? '';
  const route = `${request.method} ${url.pathname}`;
  if (route === 'POST /api/save') return json(await storage.save(parse(String(await readBody(request)))));
  if (route === 'POST /api/build') return { type: 'application/zip', body: zipOf(await buildSite(storage.root)) };
  if (route === 'PUT /api/media')
    return json(await storage.keepMedia(version, await readBody(request, LIMITS.mediaBytes)));
  if (route === 'POST /api/media') return json(await storage.keepMedia(version));
  if (route === 'PUT /api/notes') return json(await storage.writeNote(name, String(await readBody(request))));
  if (route === 'DELETE /api/notes') return json(await storage.writeNote(name));
  throw notFound();
}
