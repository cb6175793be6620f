import { readdirSync } from 'node:fs';
import { test } from 'vitest';
import { startEditor } from '../support/editor-process.js';
import { blueprint, onBeginPlay, print } from '../support/graphs.js';
import { expect, openEditor } from './support/editor.js';

const saying = (text) => onBeginPlay(print(text).named('say'));
const levelSaying = (text) => ({ 'Main.level.json': { blueprint: blueprint(saying(text)) } });
const fieldOn = (page) => page.locator('[data-node="say"]:visible').getByRole('textbox', { name: 'In String' });
const onDisk = (editor) => editor.read().blueprint.graphs.EventGraph.nodes.say.values.InString;

async function type(page, text) {
  await page.locator('[data-node="say"]:visible').hover();
  await fieldOn(page).fill(text);
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(/^•/);
}

test('unsaved work is marked and played, and comments are dropped only with leave', async () => {
  const commented = `// Mine\n${JSON.stringify({ format: 1, blueprint: blueprint(saying('old')) })}`;
  const editor = await openEditor({
    files: { 'Main.level.json': commented, 'Other.level.json': '/* Kept */ {"format":1}' },
  });
  const { page } = editor;
  const mark = page.getByRole('tab', { name: /Main/ }).getByRole('img', { name: 'Unsaved' });
  await type(page, 'new');
  await expect(mark).toBeVisible();
  await editor.button('Play').click();
  await expect(page.getByRole('log')).toHaveText('new');

  await editor.button('Save').click();
  await expect(page.getByRole('dialog')).toContainText('comments in Main.level.json with');
  await editor.button('Cancel').click();
  expect(editor.text('Main.level.json')).toBe(commented);
  await editor.button('Save').click();
  await editor.button('Save Without Them').click();
  await expect(mark).toBeHidden();
  expect([onDisk(editor), editor.text('Other.level.json')]).toEqual(['new', '/* Kept */ {"format":1}']);

  // What is still being typed is saved too.
  await editor.button('Stop').click();
  await fieldOn(page).fill('typed');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => onDisk(editor)).toBe('typed');
});

test('a change on disk reloads if there is none here, and is asked about if there is', async () => {
  const editor = await openEditor(saying('first'));
  const { page } = editor;
  editor.write(levelSaying('second'));
  await expect(fieldOn(page)).toHaveValue('second');
  await editor.button('Undo').click();
  await expect(fieldOn(page)).toHaveValue('first');

  editor.write(levelSaying('third'));
  await expect(page.getByRole('dialog')).toContainText('Main was changed outside this tab');
  await editor.button('Decide Later').click();
  await editor.button('Save').click();
  await editor.button('Decide Later').click();
  await expect(page.getByText('Nothing was saved')).toBeVisible();
  await editor.button('Choose…').click();
  await editor.button('Load from Disk').click();
  await expect(fieldOn(page)).toHaveValue('third');

  // The file changes after the page has last looked, with the save on its way.
  await type(page, 'mine');
  const overtake = (route) => editor.write(levelSaying('fourth')) && route.continue();
  await page.route('**/api/save', overtake, { times: 1 });
  await editor.button('Save').click();
  await editor.button('Keep Mine').click();
  expect(onDisk(editor)).toBe('fourth');
  await editor.save();
  expect(onDisk(editor)).toBe('mine');
});

test('a second tab leaves the work of the first alone, and cannot save over it unseen', async () => {
  const editor = await openEditor(saying('old'));
  const first = editor.page;
  await type(first, 'first');
  await expect.poll(() => readdirSync(editor.folder, { recursive: true }).join()).toMatch(/draft-.*note/);
  const second = await editor.openTab();
  await expect(second.getByText('Another tab has unsaved changes')).toBeVisible();
  await expect(fieldOn(second)).toHaveValue('old');
  await type(second, 'second');
  await editor.save();
  await expect(first.getByRole('dialog')).toContainText('Main was changed outside this tab');
});

test('unsaved work and the open tabs outlast a reload, a killed server and another browser', async () => {
  const editor = await openEditor({ blueprints: { BP_Door: blueprint(saying('old')) }, at: 'BP_Door' });
  await type(editor.page, 'before reload');
  await editor.reload();
  await expect(fieldOn(editor.page)).toHaveValue('before reload');

  const { page } = editor;
  await editor.server.stop('SIGKILL');
  await expect(page.getByText('server does not answer')).toBeVisible();
  await type(page, 'while it was down');
  editor.server = await startEditor(editor.folder, { port: new URL(page.url()).port });
  await expect(page.getByText('To save, open the whole address')).toBeVisible();
  const sent = page.waitForResponse(
    (reply) => reply.ok() && (reply.request().postData() ?? '').includes('while it was down'),
  );
  await (await editor.openTab()).close();
  await sent;
  await page.close();

  await editor.openTab({ freshBrowser: true });
  await expect(fieldOn(editor.page)).toHaveValue('while it was down');
  expect((await editor.saved('BP_Door.blueprint.json')).graphs.EventGraph.nodes.say.values.InString).toBe(
    'while it was down',
  );
  expect(editor.text('.cyanotype/.gitignore')).toBe('*\n');
});

test('damaged files are reported and left alone while the rest opens and saves', async () => {
  const damaged = { 'cyanotype.json': '{ "format": 1,\n"startLevel" }', 'BP_Torn.blueprint.json': '<<<<<<< ours' };
  const editor = await openEditor({ files: damaged }, saying('old'));
  const { page } = editor;
  await expect(page.getByRole('list', { name: 'Project Settings' })).toContainText('cyanotype.json, line 2');
  await page.getByRole('list', { name: 'BP_Torn' }).getByRole('listitem').first().click();
  await expect(page.getByText('cannot open BP_Torn.blueprint.json')).toBeVisible();
  await type(page, 'new');
  await editor.save();
  expect([onDisk(editor), ...Object.keys(damaged).map(editor.text)]).toEqual(['new', ...Object.values(damaged)]);
  editor.write({ 'cyanotype.json': {}, 'BP_Torn.blueprint.json': {} });
  await expect(page.getByText('No problems.')).toBeVisible();
});
