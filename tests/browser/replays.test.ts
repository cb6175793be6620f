import { join } from 'node:path';
import { test } from 'vitest';
import { readReplay } from '../../src/framework/debugging/replay.js';
import { get, increment, node, onTick, print } from '../support/graphs.js';
import { debuggerOf, linesOf } from './support/debugger.js';
import { expect, openEditor } from './support/editor.js';
import { loadReplay, saveReplay } from './support/replays.js';

test('the showcase, played in the browser, has the same checksum in each frame in Node.js', async () => {
  const editor = await openEditor({
    copyOf: 'examples/showcase',
    capturesMouse: true,
    at: '',
    viewport: { width: 900, height: 560 },
  });
  const { page } = editor;
  const game = page.getByRole('application', { name: 'Game' });
  await editor.button('Play').click();
  await game.getByRole('button', { name: 'Play' }).click();
  await expect(game.getByText(/^0 \/ \d+$/)).toBeVisible();
  await page.keyboard.down('w');
  await page.keyboard.press('Space');
  await expect(game.getByText(/^[1-9] \/ \d+$/)).toBeVisible();
  await page.keyboard.up('w');
  await page.keyboard.press('Escape');
  const file = await saveReplay(editor);
  const sums = readReplay(editor.text('saved.replay')).frames.map(({ sum }) => sum);
  expect(new Set(sums).size).toBeGreaterThan(10);
  expect(editor.run('--replay', file)).toMatchObject({
    status: 0,
    stderr: `The replay played as it was recorded, for ${sums.length - 1} frames.\n`,
  });
});

test('a replay is loaded and debugged, and one of another version or no replay at all says so', async () => {
  const editor = await openEditor(
    { variables: { N: 'int' } },
    onTick(increment('N')),
    node('InputKey', {}, 'K').on('Pressed', print(get('N')).named('say')),
  );
  const [debug, { page }] = [debuggerOf(editor), editor];
  await editor.button('Play').click();
  await expect(page.getByRole('application', { name: 'Game' })).toBeFocused();
  await page.keyboard.press('k');
  const said = await linesOf(editor).textContent();
  await page.keyboard.press('Escape');
  const file = await saveReplay(editor);

  await debug.breakAt('say');
  await loadReplay(editor, file);
  await debug.isAt('say');
  await expect(debug.value('Variables', 'N')).toHaveText(said);
  await editor.button('Play').click();
  await expect(linesOf(editor)).toHaveText([said]);
  await expect(editor.button('Pause')).toHaveAttribute('aria-pressed', 'true');
  await editor.button('Stop').click();

  const level = editor.read();
  level.blueprint.variables.Added = 'bool';
  editor.write({ 'Main.level.json': level });
  await expect(page.getByRole('treeitem', { name: 'Added' })).toBeVisible();
  await loadReplay(editor, file);
  await expect(linesOf(editor).first()).toContainText('another version of the project');
  await loadReplay(editor, join(editor.folder, 'Main.level.json'));
  await expect(page.locator('.toast.error')).toContainText('This is not a replay.');
});
