import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { expect, inject, onTestFinished } from 'vitest';
import { cyanotype, folderWith } from '../../support/disk.js';

const SUBFOLDER = '/games/mine/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** A page whose errors fail the running test, unless they are taken out of `errors`. */
export async function openPage(options = {}) {
  const browser = await chromium.connect(inject('wholeBrowser'));
  const page = await (await browser.newContext({ viewport: { width: 640, height: 400 }, ...options })).newPage();
  const errors = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await browser.close();
    if (errors.length > 0) throw new Error(`The page had errors:\n${errors.join('\n')}`);
  });
  return { page, errors };
}

export function built(project) {
  const out = folderWith({});
  expect(cyanotype('build', project, '--out', out)).toMatchObject({ status: 0, stderr: '' });
  return out;
}

/** Serves a built site from a subfolder, under a strict policy. `fetched` has each file's gzipped size. */
export async function openSite(folder, { query = '', allowing = "'wasm-unsafe-eval'", ...options } = {}) {
  const fetched = new Map();
  const server = createServer(({ url }, response) => {
    const name = url.startsWith(SUBFOLDER) ? url.split('?')[0].slice(SUBFOLDER.length) || 'index.html' : 'nothing';
    if (!existsSync(join(folder, name))) return response.writeHead(404).end();
    const body = readFileSync(join(folder, name));
    fetched.set(name, gzipSync(body).length);
    response
      .writeHead(200, {
        'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream',
        'Content-Security-Policy': `script-src 'self' ${allowing}`,
      })
      .end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const opened = await openPage(options);
  await opened.page.goto(`http://127.0.0.1:${server.address().port}${SUBFOLDER}${query}`);
  return {
    ...opened,
    fetched,
    size: () => [...fetched.values()].reduce((sum, size) => sum + size, 0),
    /** Asks a function about the `Game`. */
    ask: async (ask) =>
      (await opened.page.waitForFunction(() => document.querySelector('cyanotype-game').game)).evaluate(ask),
  };
}
