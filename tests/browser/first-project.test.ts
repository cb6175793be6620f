import { test } from 'vitest';
import { canvasOf } from './support/canvas.js';
import { expect, openEditor } from './support/editor.js';
import { panelOf } from './support/trees.js';

test('from an empty project to a spawned Blueprint, whose log is the same after a reload and from the command line', async () => {
  const editor = await openEditor({ template: 'empty' });
  const { page } = editor;
  const canvas = canvasOf(editor);
  const [content, members] = [panelOf(page, 'Content'), panelOf(page, 'My Blueprint')];
  const details = page.getByRole('region', { name: 'Details' });
  const nodeTitled = (name) => canvas.element.getByRole('group', { name }).and(page.locator('[data-node]'));
  const pinOf = (title, name) => nodeTitled(title).locator(`[data-pin="${name}"]`);
  const choose = async (words) => {
    await expect(page.locator('dialog[open] input')).toBeFocused();
    await page.keyboard.type(words);
    await page.keyboard.press('Enter');
  };
  const wireToNew = async (from, where, words) => {
    await canvas.drag(from, await canvas.spot(...where));
    await choose(words);
  };
  const played = async () => {
    await editor.button('Play').click();
    await expect(page.getByRole('log').locator('.log-line')).toHaveText([/7/, /BP_Coin_0/]);
    await editor.button('Stop').click();
  };

  await editor.button('New').click();
  await page.getByRole('menuitem', { name: 'New Blueprint' }).click();
  await choose('actor');
  await content.name('BP_Coin');

  await editor.button('Add Variable').click();
  await members.name('Worth');
  await details.getByRole('button', { name: /Type$/ }).first().click();
  await choose('integer');
  await details.getByRole('checkbox', { name: 'Expose on Spawn' }).check();

  await editor.button('Override a Function').click();
  await choose('construction');
  await wireToNew(pinOf('Construction Script', 'Then'), [0.55, 0.2], 'print');
  await wireToNew(pinOf('Print String', 'InString'), [0.2, 0.6], 'worth');

  await content.row('Main').dblclick();
  await editor.button('Level Blueprint').click();
  await wireToNew(pinOf('Event BeginPlay', 'Then'), [0.35, 0.12], 'spawn coin');
  await nodeTitled('Spawn Actor BP_Coin').getByRole('textbox', { name: /Worth/ }).click();
  await page.keyboard.type('7');
  await page.keyboard.press('Enter');
  await wireToNew(pinOf('Spawn Actor BP_Coin', 'Then'), [0.5, 0.65], 'print');
  await canvas.drag(pinOf('Spawn Actor BP_Coin', 'ReturnValue'), pinOf('Print String', 'InString'));

  await played();
  await editor.save();
  await editor.reload();
  await expect(nodeTitled('Spawn Actor BP_Coin')).toBeVisible();
  await played();
  expect(editor.run('--frames', '1')).toEqual({ status: 0, stdout: '7\nBP_Coin_0\n', stderr: '' });
});
