import { test } from 'vitest';
import { canvasOf } from './support/canvas.js';
import { expect, openEditor } from './support/editor.js';
import { expectRefusal, formOf } from './support/forms.js';
import { panelOf } from './support/trees.js';
import { cube, FLOOR, gameOf, viewportOf } from './support/viewport.js';

test('a designer adds a sublevel, places an actor in it, and streams it in from the level blueprint', async () => {
  const editor = await openEditor({ files: { 'Main.level.json': { actors: { Floor: FLOOR } } }, at: 'Main' });
  const { page } = editor;
  const [viewport, canvas, levels] = [viewportOf(editor), canvasOf(editor), formOf(editor, 'Levels')];
  const [content, place, outliner] = ['Content', 'Place', 'Outliner'].map((name) => panelOf(page, name));
  const loader = canvas.element.getByRole('group', { name: 'Load Stream Level' });
  const choose = async (words) => {
    await expect(page.locator('dialog[open] input')).toBeFocused();
    await page.keyboard.type(words);
    await page.keyboard.press('Enter');
  };

  await page.getByRole('tab', { name: 'Levels' }).click();
  await editor.button('Add a Level').click();
  await page.getByRole('menuitem', { name: 'New Sublevel' }).click();
  await content.name('Cave');
  await levels.type('Offset Y', '300');
  await viewport.drop(place.row('Sphere'), [0, 0, 0]);
  await expect(outliner.row('Sphere')).toHaveAttribute('aria-selected', 'true');
  expect(await viewport.locationOf('Sphere')).toEqual([0, 0, 50]);
  await editor.save();
  const main = editor.text('Main.level.json');
  await outliner.row('Sphere').click();
  await formOf(editor).type('Location Z', '80');
  expect([
    (await editor.saved('Cave.level.json')).actors.Sphere.transform.location,
    editor.text('Main.level.json'),
  ]).toEqual([[0, -300, 80], main]);

  await editor.button('Lock Cave').click();
  await viewport.click([0, 0, 80]);
  expect(await viewport.selected()).toEqual([]);
  await place.row('Cube').dblclick();
  await expectRefusal(editor, 'Cave is locked');
  await editor.button('Hide Cave').click();
  await expect(outliner.row('Sphere')).toBeHidden();

  await editor.button('Open the blueprint of Main').click();
  await canvas.drag(
    canvas.element.getByRole('group', { name: 'Event BeginPlay' }).locator('[data-pin="Then"]'),
    await canvas.spot(0.4, 0.15),
  );
  await choose('load stream level');
  await loader.getByRole('button', { name: 'Level Name' }).click();
  await choose('Cave');
  await loader.getByRole('checkbox').check();
  await content.menu('Cave', 'Rename');
  await content.name('Grotto');
  await expect(loader.getByRole('button', { name: 'Level Name' })).toHaveText('Grotto');

  await editor.button('Play').click();
  await expect(gameOf(editor).screen).toBeFocused();
  await page.getByRole('tab', { name: 'Levels' }).click();
  await expect(levels.panel.getByRole('listitem', { name: 'Grotto' })).toContainText('Loaded Visible');
  expect(await gameOf(editor).ask(({ world }) => world.findActor('Sphere').location)).toEqual({ x: 0, y: 0, z: 80 });
});

test("an actor that is moved to an offset level stays where it is, and a composition's map shows its tiles", async () => {
  const files = {
    'Main.level.json': {
      sublevels: { Yard: { transform: { location: [500, 0, 0] } } },
      actors: { Crate: cube([100, 0, 50]) },
    },
    'Yard.level.json': {},
    'North.level.json': { actors: { Hill: cube([6000, 0, 0], [40, 40, 1]) } },
    'East.level.json': { actors: { Lake: cube([0, 6000, 0], [40, 40, 1]) } },
  };
  const editor = await openEditor({ files, at: 'Main' });
  const [{ page }, outliner] = [editor, panelOf(editor.page, 'Outliner')];
  await outliner.row('Crate').dragTo(outliner.row('Yard'));
  expect((await editor.saved('Yard.level.json')).actors.Crate.transform.location).toEqual([-400, 0, 50]);

  await page.getByRole('tab', { name: 'Levels' }).click();
  await page.getByRole('checkbox', { name: 'World Composition' }).check();
  await formOf(editor, 'Levels').type('New Layer', 'Far');
  await formOf(editor, 'Levels').type('Distance of Far', '9000');
  await page.locator('.tile .ground').first().click();
  await formOf(editor, 'Levels').choose('Layer', 'Far');
  await expect(page.locator('.tile title')).toHaveText(['East, loaded within 90 m', 'North, loaded within 50 m']);
  expect((await editor.saved('East.level.json')).tile).toEqual({ layer: 'Far' });
});
