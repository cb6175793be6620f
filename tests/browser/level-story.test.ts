import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { canvasOf } from './support/canvas.js';
import { expect, openEditor } from './support/editor.js';
import { formOf } from './support/forms.js';
import { panelOf } from './support/trees.js';
import { gameOf, isRed, pixelOf, viewportOf } from './support/viewport.js';

test('a designer places a trigger and a door, wires one to the other, and walks through', async () => {
  const editor = await openEditor({ template: 'third-person', at: '' });
  const { page } = editor;
  const [viewport, canvas, details, game] = [viewportOf(editor), canvasOf(editor), formOf(editor), gameOf(editor)];
  const [place, outliner] = [panelOf(page, 'Place'), panelOf(page, 'Outliner')];
  const pinOf = (title, name) => canvas.element.getByRole('group', { name: title }).locator(`[data-pin="${name}"]`);
  const choose = async (words) => {
    await expect(page.locator('dialog[open] input')).toBeFocused();
    await page.keyboard.type(words);
    await page.keyboard.press('Enter');
  };

  await viewport.drop(place.row('Cube'), [300, 0, 0]);
  await expect(outliner.row('Cube')).toHaveAttribute('aria-selected', 'true');
  expect(await viewport.locationOf('Cube')).toEqual([300, 0, 50]);
  await page.keyboard.press('F2');
  await outliner.name('Door');
  const door = { 'Scale X': 0.3, 'Scale Y': 4, 'Scale Z': 4, 'Location Z': 200, 'Base Color G': 0, 'Base Color B': 0 };
  for (const [label, value] of Object.entries(door)) await details.type(label, String(value));
  await expect.poll(async () => isRed(await viewport.pixel([285, 120, 330]))).toBe(true);

  await viewport.drop(place.row('Trigger Box'), [0, 0, 0]);
  await expect(outliner.row('TriggerBox')).toHaveAttribute('aria-selected', 'true');
  await editor.button('Level Blueprint').click();
  await canvas.click(await canvas.spot(0.45, 0.25), { button: 'right' });
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('TriggerBox');
  await choose('triggerbox begin overlap');
  await canvas.drag(pinOf(/Begin Overlap/, 'Then'), await canvas.spot(0.75, 0.5));
  await choose('destroy actor');
  await outliner.row('Door').click();
  await canvas.click(await canvas.spot(0.45, 0.75), { button: 'right' });
  await page.getByRole('option', { name: /Door/ }).first().click();
  await canvas.drag(pinOf('Door', 'Value'), pinOf('Destroy Actor', 'Target'));
  const level = await editor.saved();

  await page.keyboard.press('Alt+p');
  await expect(game.screen).toBeFocused();
  const { x, y, width, height } = await game.screen.boundingBox();
  const ahead = () => pixelOf(game.screen.locator('canvas'), { x: x + width * 0.55, y: y + height * 0.3 });
  await expect.poll(async () => isRed(await ahead())).toBe(true);
  await page.keyboard.down('w');
  await expect.poll(() => game.ask(({ world }) => world.playerController.pawn.location.x)).toBeGreaterThan(400);
  await page.keyboard.up('w');
  await expect(outliner.row('Door')).toBeHidden();
  expect(await game.ask(({ world }) => world.findActor('Door'))).toBeUndefined();
  expect(isRed(await ahead())).toBe(false);

  await page.keyboard.press('Escape');
  await outliner.row('Door').dblclick();
  await expect.poll(async () => isRed(await viewport.pixel([285, 120, 330]))).toBe(true);
  await expect(page).not.toHaveTitle(/^•/);
  expect(editor.read()).toEqual(level);
});

test('the example fence follows its Count as that is dragged, and none of its posts is saved', async () => {
  const names = ['cyanotype.json', 'Main.level.json', 'BP_Fence.blueprint.json'];
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(`examples/fence/${name}`, 'utf8')]));
  const editor = await openEditor({ files, at: 'Main' });
  const [{ page }, viewport, details] = [editor, viewportOf(editor), formOf(editor)];
  const posts = () => viewport.actor('Fence', ({ components }) => components.length - 2);
  const isWood = async (location) => viewport.pixel(location).then(([red, green]) => red > green);
  await panelOf(page, 'Outliner').row('Fence').click();
  expect([await posts(), await isWood([-6, 195, 60])]).toEqual([8, false]);

  await details.field('Count').scrollIntoViewIfNeeded();
  const { x, y } = await details.field('Count').boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 50, y + 10, { steps: 4 });
  await expect.poll(() => isWood([-6, 195, 60])).toBe(true);
  const count = Number(await details.field('Count').inputValue());
  expect([count > 10, await posts()]).toEqual([true, count]);
  await page.mouse.up();

  const { Fence } = (await editor.saved()).actors;
  expect(Fence).toEqual({ class: 'BP_Fence', transform: { location: [0, -300, 0] }, values: { Count: count } });
  await editor.button('Undo').click();
  expect(await posts()).toBe(8);
});
