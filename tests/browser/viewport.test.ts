import { test } from 'vitest';
import { blueprint } from '../support/graphs.js';
import { expect, openEditor } from './support/editor.js';
import { expectRefusal, formOf } from './support/forms.js';
import { panelOf } from './support/trees.js';
import { cube, FLOOR, isRed, RED, viewportOf } from './support/viewport.js';

async function open(actors, more = {}) {
  const editor = await openEditor({ actors: { Floor: FLOOR, ...actors }, at: 'Main', ...more });
  const viewport = viewportOf(editor);
  await viewport.ready();
  return { editor, viewport, page: editor.page, details: formOf(editor), outliner: panelOf(editor.page, 'Outliner') };
}

test('clicks, boxes and icons select, and the handles move, copy, turn and scale in snapped steps', async () => {
  const lamp = { class: 'PointLight', transform: { location: [0, -400, 200] } };
  const { editor, viewport, page } = await open({ A: cube([0, 0, 50]), B: cube([0, 400, 50]), Lamp: lamp });
  await viewport.click([0, -400, 200]);
  await viewport.click([0, 400, 50], { keys: ['Shift'] });
  expect(await viewport.selected()).toEqual(['Lamp', 'B']);
  await page.keyboard.press('Escape');
  const [a, lit] = [await viewport.pointOf([0, 0, 50]), await viewport.pointOf([0, -400, 200])];
  await viewport.drag({ x: lit.x - 20, y: lit.y - 20 }, { x: a.x + 10, y: a.y + 10 });
  expect(await viewport.selected()).toEqual(['A', 'Lamp']);

  await viewport.click([0, 400, 50]);
  await viewport.pull([0, 400, 50], 'Z', 202);
  expect(await viewport.locationOf('B')).toEqual([0, 400, 250]);
  await viewport.pull([0, 400, 250], 'Y', 100, { meanwhile: () => page.keyboard.press('Escape') });
  expect(await viewport.locationOf('B')).toEqual([0, 400, 250]);
  await viewport.pull([0, 400, 250], 'Y', -400, { keys: ['Alt'] });
  expect([await viewport.selected(), await viewport.locationOf('B2')]).toEqual([['B2'], [0, 0, 250]]);
  await page.keyboard.press('End');
  expect(await viewport.locationOf('B2')).toEqual([0, 0, 150]);
  for (const key of ['ControlOrMeta+z', 'ControlOrMeta+z']) await page.keyboard.press(key);
  expect(Object.keys((await editor.saved()).actors)).toEqual(['Floor', 'A', 'B', 'Lamp']);

  await viewport.click([0, 0, 50]);
  await page.keyboard.press('r');
  await viewport.pull([0, 0, 50], 'Y', 200);
  await page.keyboard.press('t');
  await page.keyboard.press('e');
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  const middle = await viewport.pointOf([0, 0, 50]);
  await viewport.drag({ x: middle.x + 65, y: middle.y - 65 }, { x: middle.x + 100, y: middle.y + 20 });
  const { scale, rotation } = (await editor.saved()).actors.A.transform;
  expect([scale[0], scale[1] > 1, scale[1] % 0.25, scale[2]]).toEqual([1, true, 0, 1]);
  expect([Object.keys(rotation), rotation.yaw > 0, rotation.yaw % 15]).toEqual([['yaw'], true, 0]);
});

test('the eye flies, orbits and focuses, and is where it was after a reload', async () => {
  const { editor, viewport, page, outliner } = await open({ Far: cube([4000, 4000, 50], [1, 1, 1], RED) });
  const [start, from] = [await viewport.eye(), await viewport.pointOf([0, 0, 0])];
  const fly = async () => {
    await page.keyboard.down('e');
    await expect.poll(async () => (await viewport.eye()).focus.z).toBeGreaterThan(start.focus.z + 50);
    await page.keyboard.up('e');
  };
  await viewport.drag(from, from, { button: 'right', meanwhile: fly });
  await expect(editor.button('Move')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('menu')).toBeHidden();

  await outliner.row('Far').dblclick();
  await expect.poll(async () => isRed(await viewport.pixel([3950, 3970, 30]))).toBe(true);
  await viewport.drag({ x: 400, y: 150 }, { x: 480, y: 150 }, { keys: ['Alt'] });
  const eye = await viewport.eye();
  expect([Math.round(eye.focus.x), eye.rotation.yaw]).toEqual([4000, start.rotation.yaw + 20]);
  await editor.reload();
  await viewport.ready();
  expect(await viewport.eye()).toEqual(eye);
});

test('the Outliner attaches, and Details edits several actors at once and picks a reference with the eyedropper', async () => {
  const BP_Switch = blueprint({ variables: { Opens: { type: 'StaticMeshActor', editable: true }, Secret: 'int' } });
  const actors = { A: cube([0, 0, 50]), B: cube([0, 400, 50], [1, 1, 1], RED), Switch: { class: 'BP_Switch' } };
  const { editor, viewport, page, details, outliner } = await open(actors, {
    blueprints: { BP_Switch },
    viewport: { width: 1280, height: 900 },
  });
  await outliner.row('A').click();
  await outliner.row('B').click({ modifiers: ['ControlOrMeta'] });
  await expect(details.field('Location Y')).toHaveAttribute('placeholder', 'Multiple');
  await expect(details.field('Location Z')).toHaveValue('50.0');
  await details.type('Location X', '200');
  await details.type('Roughness', '0.25');
  expect([await viewport.locationOf('A'), await viewport.locationOf('B')]).toEqual([
    [200, 0, 50],
    [200, 400, 50],
  ]);

  await outliner.row('B').click();
  await outliner.row('B').dragTo(outliner.row('A'));
  await expect(outliner.row('B')).toHaveAttribute('aria-level', '3');
  await outliner.row('Switch').click();
  await expect(details.field('Secret')).toBeHidden();
  await editor.button('Pick Opens').click();
  await outliner.row('Switch').click();
  await expectRefusal(editor, 'needs an actor of class StaticMeshActor');
  await editor.button('Pick Opens').click();
  await viewport.click([200, 400, 50]);
  await expect(details.field('Opens')).toHaveText('B');

  await outliner.row('B').click();
  await page.keyboard.press('F2');
  await outliner.name('Gate');
  const saved = (await editor.saved()).actors;
  expect(saved.Switch.values).toEqual({ Opens: 'Gate' });
  expect(saved.Gate).toMatchObject({ attachTo: 'A', transform: { location: [0, 400, 0] } });
  expect([saved.A, saved.Gate].map((each) => each.components.StaticMeshComponent.values.Roughness)).toEqual([
    0.25, 0.25,
  ]);
});

test('a long Outliner only draws the rows in sight, and follows the selection to any of them', async () => {
  const rows = Array.from({ length: 600 }, (_, index) => [`Crate${index}`, cube([index * 200 - 119_800, 0, 50])]);
  const { viewport, outliner } = await open(Object.fromEntries(rows));
  await viewport.click([0, 0, 50]);
  await expect(outliner.row('Crate599')).toBeInViewport();
  expect(await outliner.tree.getByRole('treeitem').count()).toBeLessThan(200);
});

test('components are arranged in a Blueprint, and its placed actors follow and keep their own values', async () => {
  const mesh = { class: 'StaticMeshComponent', attachTo: 'Root', values: { Mesh: 'Cube' } };
  const BP_Crate = blueprint({ components: { Root: { class: 'SceneComponent' }, Lid: mesh } });
  const Crate = { class: 'BP_Crate', transform: { location: [0, 0, 50] }, components: { Lid: { values: RED } } };
  const { editor, viewport, page, details } = await open({ Crate }, { blueprints: { BP_Crate } });
  await panelOf(page, 'Content').row('BP_Crate').dblclick();
  await editor.button('Viewport').click();
  await expect(page).toHaveURL(/#BP_Crate\/Viewport$/);
  await viewport.click([0, 0, 0]);
  await expect(details.panel.getByRole('heading')).toHaveText('Lid');
  await viewport.pull([0, 0, 0], 'Z', 40);
  await expect(details.field('Relative Location Z')).toHaveValue('40.0');
  await details.type('Relative Location Z', '300');

  await page.getByRole('tab', { name: /^Main/ }).click();
  await expect.poll(async () => isRed(await viewport.pixel([0, 0, 350]))).toBe(true);
  expect(isRed(await viewport.pixel([0, 0, 50]))).toBe(false);
});
