// Browser tests run the built editor: `npm run build` first, or `npm run build:page` after a change to the page alone.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect as playwrightExpect } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { inject, onTestFinished } from 'vitest';
import { cyanotype, newFolder, writeFiles } from '../../support/disk.js';
import { startEditor } from '../../support/editor-process.js';
import { filesOf } from '../../support/play.js';

const PATIENCE_MS = 20_000;

/** Playwright's, whose checks of a locator wait: `await expect(editor.node('say')).toBeVisible()`. */
export const expect = playwrightExpect.configure({ timeout: PATIENCE_MS });

const connections = {};

/**
 * Opens the editor on a new project, until the running test ends. It takes what `play` takes, with natives as source
 * text under `files`, and an object may also give `at` (as in `Main/EventGraph`) and `viewport`. With
 * `template`, the project is what `cyanotype new` makes, and with `copyOf` a copy of that folder. A test in which a
 * game takes the mouse needs `capturesMouse`.
 * Without `at`, it opens the level blueprint of Main.
 */
export async function openEditor(...parts) {
  const editor = await openSharedEditor(...parts);
  onTestFinished(() => editor.close());
  return editor;
}

/** The same, for `beforeAll`. Call `close` in `afterAll`: it throws if a page had an error. */
export async function openSharedEditor(...parts) {
  const isOptions = (part) => part.constructor === Object;
  const {
    at = 'Main/EventGraph',
    template,
    copyOf,
    capturesMouse,
    viewport = { width: 1280, height: 720 },
  } = Object.assign({}, ...parts.filter(isOptions));
  const projectParts = parts.map((part) => (isOptions(part) ? { ...part, at: undefined, viewport: undefined } : part));
  const folder = writeFiles(newFolder(), template || copyOf ? {} : filesOf(projectParts));
  if (copyOf) cpSync(copyOf, folder, { recursive: true });
  if (template) expect(cyanotype('new', folder, '--template', template).status).toBe(0);
  const kind = capturesMouse ? 'wholeBrowser' : 'browser';
  connections[kind] ??= chromium.connect(inject(kind));
  const browser = await connections[kind];
  const contexts = [];
  const errors = [];

  const editor = {
    folder,
    server: await startEditor(folder),
    /** The tab that was opened last. */
    page: undefined,
    /** Opens another tab. A fresh browser shares no storage with the earlier ones. */
    async openTab({ at = '', address = editor.server.address, freshBrowser = contexts.length === 0 } = {}) {
      if (freshBrowser)
        contexts.push(await browser.newContext({ viewport, permissions: ['clipboard-read', 'clipboard-write'] }));
      const page = await contexts.at(-1).newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      page.on('console', (message) => {
        if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
          errors.push(message.text());
      });
      editor.page = page;
      await page.goto(address + (at && `#${at}`));
      await page.getByRole('toolbar', { name: 'Editor' }).waitFor();
      return page;
    },
    async reload() {
      await editor.page.reload();
      await editor.page.getByRole('toolbar', { name: 'Editor' }).waitFor();
    },
    node: (id) => editor.page.locator(`[data-node=${JSON.stringify(id)}]:visible`),
    pin: (id, name) => editor.node(id).locator(`[data-pin=${JSON.stringify(name)}]`),
    button: (name) => editor.page.getByRole('button', { name, exact: true }),
    /** Presses Ctrl+S, and waits until nothing is unsaved. */
    async save() {
      await editor.page.keyboard.press('ControlOrMeta+s');
      await expect(editor.page).not.toHaveTitle(/^•/);
    },
    has: (path) => existsSync(join(folder, path)),
    text: (path) => readFileSync(join(folder, path), 'utf8'),
    /** The JSON of a file as it is on disk. */
    read: (path = 'Main.level.json') => parse(editor.text(path)),
    /** Saves, and gives the JSON of a file. */
    async saved(path?) {
      await editor.save();
      return editor.read(path);
    },
    /** Changes files on disk, as another program would. */
    write: (files) => writeFiles(folder, files),
    /** Plays what is on disk with `cyanotype run`. */
    run: (...options) => cyanotype('run', folder, ...options),
    async close() {
      for (const context of contexts) await context.close();
      await editor.server.stop();
      rmSync(folder, { recursive: true });
      if (errors.length > 0) throw new Error(`The page had errors:\n${errors.join('\n')}`);
    },
  };
  await editor.openTab({ at }).catch(async (thrown) => {
    await editor.close();
    throw thrown;
  });
  return editor;
}
