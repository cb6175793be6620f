import { realpathSync, rmSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveEditor } from '../../src/cli/server/editor-server.js';
import { LARGEST_REQUEST } from '../../src/cli/server/guards.js';
import { versionOf } from '../../src/cli/server/versions.js';
import { folderWith, treeOf, writeFiles } from '../support/disk.js';

const EMPTY = '{ "format": 1 }';

/** Serves `project`, in a folder that also holds things outside it. */
async function serve(files = {}) {
  const outer = realpathSync(folderWith({ 'outside/Secret.level.json': EMPTY, 'outside/secret.png': 'secret' }));
  const root = writeFiles(join(outer, 'project'), { 'cyanotype.json': {}, 'Main.level.json': EMPTY, ...files });
  const server = await serveEditor(root, 0);
  onTestFinished(() => server.close());
  const address = new URL(server.address);
  const authorization = `Bearer ${address.searchParams.get('token')}`;
  const send = (method, path, body?, headers = {}) =>
    new Promise((resolve, reject) => {
      const options = {
        host: address.hostname,
        port: address.port,
        path,
        method,
        agent: false,
        headers: { authorization, ...headers },
      };
      request(options, async (reply) => {
        const text = Buffer.concat(await reply.toArray()).toString();
        resolve({ status: reply.statusCode, headers: reply.headers, text });
      })
        .on('error', reject)
        .end(typeof body === 'string' ? body : JSON.stringify(body));
    });
  const get = async (path) => JSON.parse((await send('GET', path)).text);
  const textOf = (path) => get(`/api/text?${new URLSearchParams({ path })}`);
  const replace = async (path, text) =>
    send('POST', '/api/save', { files: [{ path, base: (await textOf(path)).version, text }] });
  return { outer, root, address, send, get, textOf, replace };
}

test('it listens on loopback, and answers only its own host and origin', async () => {
  const { address, send } = await serve();
  const statusWith = async (headers) => (await send('GET', '/api/listing', undefined, headers)).status;
  expect(address.hostname).toBe('127.0.0.1');
  expect(await statusWith({ origin: address.origin })).toBe(200);
  expect(await statusWith({ host: `localhost:${address.port}` })).toBe(200);
  for (const host of ['example.test', '127.0.0.1.example.test']) expect(await statusWith({ host })).toBe(403);
  for (const origin of ['http://example.test', 'null', 'http://127.0.0.1'])
    expect(await statusWith({ origin })).toBe(403);
  expect((await send('GET', '/')).headers['content-security-policy']).toMatch(
    /default-src 'self'.*frame-ancestors 'none'/,
  );
});

test('reading needs no token, and writing does', async () => {
  const { root, send } = await serve();
  const save = { files: [{ path: 'New.level.json', text: EMPTY }] };
  for (const authorization of ['', `Bearer ${'0'.repeat(32)}`]) {
    expect(JSON.parse((await send('GET', '/api/listing', undefined, { authorization })).text).canWrite).toBe(false);
    expect((await send('POST', '/api/save', save, { authorization })).status).toBe(403);
    expect((await send('PUT', '/api/notes?name=a', 'text', { authorization })).status).toBe(403);
  }
  expect(treeOf(root)).not.toHaveProperty(['New.level.json']);
  await send('POST', '/api/save', save);
  expect(treeOf(root)['New.level.json']).toBe(EMPTY);
});

test('a request that is too large or makes no sense is refused', async () => {
  const { send } = await serve();
  expect(await send('POST', '/api/save', '', { 'content-length': LARGEST_REQUEST + 1 })).toMatchObject({
    status: 413,
    text: expect.stringContaining('128 MB'),
  });
  const twice = { path: 'A.level.json', text: EMPTY };
  const unreadable = { path: 'A.level.json', text: 'console.log(1)' };
  for (const body of [
    '{',
    null,
    { files: [null] },
    { files: [{ path: 1 }] },
    { files: [twice, twice] },
    { files: [unreadable] },
  ])
    expect((await send('POST', '/api/save', body)).status).toBe(400);
  for (const path of ['/../cli/main.js', '/..%2fcli/main.js', '//', '/natives/x/y.js'])
    expect((await send('GET', path)).status).toBe(404);
});

test('only the asset files of the project can be written', async () => {
  const { outer, root, send } = await serve({ 'inner/cyanotype.json': {} });
  symlinkSync(join(outer, 'outside'), join(root, 'linked'));
  const before = treeOf(outer);
  const folders = [
    '..',
    '../outside',
    join(outer, 'outside'),
    'a/../..',
    'a\\b',
    '.git',
    'node_modules/a',
    'dist',
    'linked',
    'linked/a',
    'inner',
    'a/cyanotype.json',
    'a\0',
    '',
  ];
  const paths = [
    'natives.ts',
    'package.json',
    'a.png',
    'a/cyanotype.json',
    ...folders.map((folder) => `${folder}/A.level.json`),
  ];
  const saves = [
    ...paths.map((path) => ({ files: [{ path, text: EMPTY }] })),
    ...folders.flatMap((folder) => [
      { files: [], newFolders: [folder] },
      { files: [], oldFolders: [folder] },
    ]),
  ];
  for (const save of saves) expect([save, (await send('POST', '/api/save', save)).status]).toEqual([save, 400]);
  expect((await send('PUT', '/api/notes?name=../natives.ts', 'code')).status).toBe(400);
  expect(treeOf(outer)).toEqual(before);
});

test('assets and media can be read, and nothing else', async () => {
  const { outer, root, send, textOf } = await serve({
    'art/Fox.glb': 'model',
    'natives.ts': 'code',
    '.hidden/a.png': 'x',
  });
  symlinkSync(join(outer, 'outside/secret.png'), join(root, 'link.png'));
  expect((await send('GET', '/api/bytes?path=art/Fox.glb')).text).toBe('model');
  for (const path of [
    'natives.ts',
    '../outside/secret.png',
    'link.png',
    '.hidden/a.png',
    '../outside/Secret.level.json',
  ]) {
    expect((await send('GET', `/api/bytes?path=${path}`)).status).toBe(400);
    expect(await textOf(path)).not.toHaveProperty('text');
  }
});

test('a link is followed only to another asset of the project', async () => {
  const { outer, root, textOf, replace } = await serve({ 'natives.ts': 'code' });
  const links = {
    Out: '../outside/Secret.level.json',
    Code: 'natives.ts',
    Settings: 'cyanotype.json',
    In: 'Main.level.json',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, `${name}.level.json`));
  const [before, text] = [treeOf(outer), '{"format":1}'];
  for (const name of ['Out', 'Code', 'Settings']) {
    expect((await textOf(`${name}.level.json`)).fault).toMatch(/is a link/);
    expect((await replace(`${name}.level.json`, text)).status).toBe(400);
  }
  expect((await replace('In.level.json', undefined)).status).toBe(400);
  expect(treeOf(outer)).toEqual(before);
  await replace('In.level.json', text);
  expect(treeOf(root)['Main.level.json']).toBe(text);
});

test("the editor's own folder is not written through a link", async () => {
  const { outer, root, send, replace } = await serve();
  symlinkSync(join(outer, 'outside'), join(root, '.cyanotype'));
  const before = treeOf(outer);
  expect((await send('PUT', '/api/notes?name=a', 'text')).text).toMatch(/is a link/);
  expect((await replace('Main.level.json', '{"format":1}')).text).toMatch(/is a link/);
  expect(treeOf(outer)).toEqual(before);
});

test('the settings can be saved, but not with other natives, and not over a damaged file', async () => {
  const { root, replace } = await serve({ 'cyanotype.json': { natives: ['./a.ts'] } });
  const save = (settings) => replace('cyanotype.json', JSON.stringify({ format: 1, ...settings }));
  for (const natives of [undefined, ['./b.ts'], ['./a.ts', './b.ts']])
    expect((await save({ natives })).text).toMatch(/list of natives/);
  expect((await replace('cyanotype.json', undefined)).status).toBe(400);
  expect((await save({ natives: ['./a.ts'], startLevel: 'B' })).status).toBe(200);
  writeFiles(root, { 'cyanotype.json': '{' });
  expect((await save({})).text).toMatch(/left alone/);
});

test('of two saves from the same version, one is refused', async () => {
  const { send, textOf } = await serve();
  const { path, version: base } = await textOf('Main.level.json');
  const saves = ['{"format":1}', '{"format": 1}'].map((text) =>
    send('POST', '/api/save', { files: [{ path, base, text }] }),
  );
  const outcomes = (await Promise.all(saves)).flatMap(({ text }) => Object.keys(JSON.parse(text)));
  expect(outcomes.sort()).toEqual(['outdated', 'written']);
});

test('natives are bundled again when a file that they import changes, appears or goes', async () => {
  const { root, get } = await serve({ 'cyanotype.json': { natives: ['./a.ts'] }, 'a.ts': "export * from './b.js';" });
  const state = async () => [(await get('/api/listing')).nativesVersion, (await get('/api/natives')).modules[0].fault];
  const missing = await state();
  expect(missing[1]).toBe('a.ts imports "./b.js", which cannot be found.');
  writeFiles(root, { 'b.ts': 'export const b: number = 1;' });
  const first = await state();
  expect(first[1]).toBeUndefined();
  writeFiles(root, { 'b.ts': 'export const b: number = 22;' });
  expect(await state()).not.toEqual(first);
  rmSync(join(root, 'b.ts'));
  expect(await state()).toEqual(missing);
});

test('a port that is taken is refused', async () => {
  const { root, address } = await serve();
  await expect(serveEditor(root, Number(address.port))).rejects.toThrow(/it is taken/);
});

test('uploaded bytes can only become a media file of the project, which is served as mere bytes', async () => {
  const { outer, root, send } = await serve();
  const [page, version] = ['<script></script>', versionOf('<script></script>')];
  const address = `/api/media?version=${version}`;
  expect((await send('PUT', address, page, { authorization: '' })).status).toBe(403);
  expect((await send('PUT', address, 'other bytes')).status).toBe(400);
  expect((await send('GET', '/api/media?version=../../outside/secret')).status).toBe(400);
  await send('PUT', address, page);
  const saveAt = async (path) => (await send('POST', '/api/save', { files: [{ path, media: version }] })).status;
  for (const path of ['natives.ts', 'a.html', 'a.svg', 'A.level.json', '../outside/a.png', '.git/a.png', 'dist/a.png'])
    expect([path, await saveAt(path)]).toEqual([path, 400]);
  expect(treeOf(outer)).not.toHaveProperty(['outside/a.png']);
  expect([await saveAt('a.png'), treeOf(root)['a.png']]).toEqual([200, page]);
  expect(await send('GET', address)).toMatchObject({
    text: page,
    headers: { 'content-type': 'application/octet-stream', 'x-content-type-options': 'nosniff' },
  });
});
