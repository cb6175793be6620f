// Follows docs/tutorial.md click by click. `npm run pictures` runs it to draw its pictures.

import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { test } from 'vitest';
import { folderWith } from '../support/disk.js';
import { canvasOf } from './support/canvas.js';
import { expect, openEditor } from './support/editor.js';
import { formOf } from './support/forms.js';
import { takePicture } from './support/pictures.js';
import { openSite } from './support/site.js';
import { panelOf } from './support/trees.js';
import { gameOf, viewportOf } from './support/viewport.js';

test('the tutorial leads from a new project to a built game', async () => {
  const editor = await openEditor({ template: 'third-person', at: '', viewport: { width: 1360, height: 800 } });
  const { page } = editor;
  const [viewport, canvas, details, game] = [viewportOf(editor), canvasOf(editor), formOf(editor), gameOf(editor)];
  const [place, content, components] = ['Place', 'Content', 'Components'].map((name) => panelOf(page, name));
  const titled = (title) => canvas.element.getByRole('group', { name: title }).and(page.locator('[data-node]')).last();
  const pinOf = (title, name) => titled(title).locator(`[data-pin="${name}"]`).first();
  const choose = async (words) => {
    await expect(page.locator('dialog[open] input')).toBeFocused();
    await page.keyboard.type(words);
    await page.keyboard.press('Enter');
  };
  const wireTo = async (from, where, words) => {
    await canvas.drag(from, await canvas.spot(...where));
    await choose(words);
  };
  const picture = async (name, isGraph = false) => {
    if (isGraph) {
      await canvas.click(await canvas.spot(0.02, 0.97));
      for (const key of ['Shift+F', 'Home']) await page.keyboard.press(key);
    }
    await takePicture(page, name);
  };

  await viewport.drop(place.row('Pickup'), [0, 0, 0]);
  await expect(content.row('BP_Pickup')).toBeVisible();
  await expect.poll(viewport.selected).toEqual(['Pickup']);
  await viewport.drop(place.row('BP_Pickup'), [350, 0, 0]);
  await expect.poll(viewport.selected).toEqual(['Pickup2']);
  await picture('placing');

  await editor.button('New').click();
  await page.getByRole('menuitem', { name: 'New Widget Blueprint' }).click();
  await content.name('WBP_Score');
  await editor.button('Add Widget').click();
  await choose('text block');
  await components.name('Label');
  await details.type('Font Size', '48');
  await details.choose('Anchor', 'Top');
  await picture('designer');

  await editor.button('Event Graph').click();
  await wireTo(pinOf('Event Tick', 'Then'), [0.36, 0.5], 'get all actors of class');
  await titled('Get All Actors').getByRole('button', { name: 'Actor Class' }).click();
  await choose('BP_Pickup');
  await canvas.click(await canvas.spot(0.36, 0.08), { button: 'right' });
  await choose('get label');
  await wireTo(pinOf('Label', 'Value'), [0.72, 0.1], 'set text');
  await canvas.drag(pinOf('Get All Actors', 'Then'), pinOf('Set Text', 'Exec'));
  await wireTo(pinOf('Get All Actors', 'OutActors'), [0.3, 0.85], 'length');
  await canvas.click(await canvas.spot(0.66, 0.7), { button: 'right' });
  await choose('format text');
  await titled('Format Text').getByRole('textbox', { name: 'Format' }).fill('Coins left: {Count}');
  await page.keyboard.press('Enter');
  await canvas.drag(pinOf('Length', 'ReturnValue'), pinOf('Format Text', 'Count'));
  await canvas.drag(pinOf('Format Text', 'ReturnValue'), pinOf('Set Text', 'Value'));
  await picture('counting', true);

  await page.keyboard.press('Alt+b');
  await wireTo(pinOf('Event BeginPlay', 'Then'), [0.35, 0.12], 'create score');
  await wireTo(pinOf('Create Widget', 'ReturnValue'), [0.8, 0.3], 'add to viewport');
  await picture('showing', true);

  await editor.button('Play').click();
  await expect(game.screen.getByText('Coins left: 2')).toBeVisible();
  await picture('playing');
  await page.keyboard.down('w');
  await expect(game.screen.getByText('Coins left: 0')).toBeVisible();
  await page.keyboard.up('w');
  await page.keyboard.press('Escape');

  const [download] = await Promise.all([page.waitForEvent('download'), editor.button('Build').click()]);
  const site = await openSite(folderWith(unzipSync(await buffer(await download.createReadStream()))));
  await expect(site.page.getByText('Coins left: 2')).toBeVisible();

  const [tutorial] = await Promise.all([page.context().waitForEvent('page'), editor.button('Tutorial').click()]);
  await expect(tutorial.getByRole('heading', { level: 1 })).toHaveText('Your first game');
});
