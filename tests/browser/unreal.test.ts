import { test } from 'vitest';
import {
  beginPlay,
  branch,
  call,
  customEvent,
  get,
  macro,
  math,
  print,
  set,
  textOf,
  UnrealNode,
} from '../support/unreal-text.js';
import { canvasOf } from './support/canvas.js';
import { linesOf } from './support/debugger.js';
import { expect, openEditor } from './support/editor.js';
import { takePicture } from './support/pictures.js';

const at = (NodePosX, NodePosY, node) => node.set({ NodePosX, NodePosY });

function countdown() {
  const left = (x, y) => at(x, y, get('Left: int'));
  const less = at(
    208,
    288,
    macro('DecrementInt', '( : exec, Value: int&) -> (  : exec, Result: int)', { Value: left(48, 384) }),
  );
  const isOver = at(624, 288, branch(at(448, 416, math('LessEqual_IntInt', 'int', left(304, 432), 0, 'bool'))));
  const again = at(848, 432, call('Count'));
  const fanfare = at(848, 256, call('GameplayStatics.SpawnDecalAtLocation (Location: FVector)'));
  return [
    new UnrealNode(
      'EdGraphNode_Comment',
      { NodePosX: -32, NodePosY: 208, NodeWidth: 1392, NodeHeight: 352, NodeComment: '"Count down"' },
      '()',
    ),
    at(0, 0, beginPlay(at(224, 0, set('Left: int', 3)), at(464, 0, call('Count')))),
    at(0, 272, customEvent('Count').runs(less, isOver.on('else', again), fanfare, at(1136, 256, print('Lift off')))),
  ];
}

test('nodes that were copied in Unreal are pasted as one step, with a report, and play', async () => {
  const editor = await openEditor();
  const { page } = editor;
  await page.evaluate(() => (location.hash = 'Main/EventGraph'));
  const canvas = canvasOf(editor);
  const paste = async (text) => {
    await page.evaluate((each) => navigator.clipboard.writeText(each), text);
    await canvas.click(await canvas.spot(0.1, 0.3));
    await page.keyboard.press('ControlOrMeta+v');
  };
  const text = textOf(countdown());
  await paste(text.slice(0, -100));
  await expect(page.getByRole('alert').filter({ hasText: 'This Unreal text is cut short' })).toBeVisible();
  await page.getByRole('button', { name: 'Dismiss' }).click();

  await paste(text);
  const report = page.getByRole('region', { name: 'Pasted from Unreal' });
  await expect(report.getByRole('status')).toHaveText('11 of 12 nodes are supported.');
  await expect(report).toContainText('Variable Main.Left (int)');
  await takePicture(page, 'unreal');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(canvas.element.locator('[data-node]')).toHaveCount(0);
  await expect(page.getByRole('treeitem', { name: /^Left/ })).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+y');
  await expect(page.getByRole('treeitem', { name: /^Left/ })).toHaveCount(1);

  await report.getByRole('button', { name: 'GameplayStatics.SpawnDecalAtLocation' }).click();
  await expect.poll(canvas.selected).toEqual(['placeholderSpawnDecalAtLocation']);
  await report.getByRole('button', { name: 'Close the report' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(linesOf(editor).filter({ hasText: 'Lift off' })).toHaveCount(1);
});
