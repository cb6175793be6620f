import { test } from 'vitest';
import { blueprint, event, get, set } from '../support/graphs.js';
import { expect, openEditor } from './support/editor.js';
import { expectRefusal, formOf } from './support/forms.js';
import { panelOf } from './support/trees.js';

test("a widget's tree is arranged, and its preview follows, selects and moves", async () => {
  const components = {
    Heading: { class: 'TextBlock' },
    Go: { class: 'ButtonWidget' },
    Column: { class: 'VerticalBox', values: { Anchor: 'Center' } },
  };
  const WBP_Menu = blueprint(
    { parent: 'UserWidget', components },
    event('PreConstruct').next(set('TextBlock.Text', 'Designed', get('Heading'))),
  );
  const editor = await openEditor({ blueprints: { WBP_Menu }, at: 'WBP_Menu' });
  const { page } = editor;
  const [tree, preview] = [panelOf(page, 'Components'), page.locator('.designer-screen')];
  await page.getByRole('tab', { name: 'Components' }).click();
  await tree.row('Go').dragTo(tree.row('Heading'));
  await expectRefusal(editor, 'cannot hold other widgets');
  for (const name of ['Go', 'Heading']) await tree.row(name).dragTo(tree.row('Column'));
  await tree.row('Heading').click();
  await page.keyboard.press('Alt+ArrowUp');
  await expect(preview.locator('.column > *')).toHaveText(['Designed', 'Button']);

  const { x, y } = await preview.locator('button').boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 105, y + 5, { steps: 3 });
  await page.mouse.up();
  await expect(formOf(editor).panel.getByRole('heading')).toHaveText('Go');
  expect(Math.abs((await preview.locator('button').boundingBox()).x - x - 100)).toBeLessThan(3);
  const saved = (await editor.saved('WBP_Menu.blueprint.json')).components;
  expect([Object.keys(saved), saved.Go, saved.Column.values.Position[1]]).toEqual([
    ['Column', 'Heading', 'Go'],
    { class: 'ButtonWidget', attachTo: 'Column' },
    0,
  ]);
});

test('an input set is made in the settings, and follows the renaming of its action', async () => {
  const editor = await openEditor({ settings: { input: { actions: { Jump: ['SpaceBar', 'J'] } } } });
  await editor.button('Project Settings').click();
  const form = formOf(editor, 'Project Settings');
  await form.type('New Set', 'Lefty');
  await editor.button('Remove Jump key 1').click();
  await form.type('Name of Jump', 'Hop');
  expect((await editor.saved('cyanotype.json')).input).toEqual({
    actions: { Hop: ['SpaceBar', 'J'] },
    sets: { Lefty: { actions: { Hop: ['J'] } } },
  });
});
