import { test } from 'vitest';
import { arm, glb, wav } from '../support/media.js';
import { expect, openEditor } from './support/editor.js';
import { expectRefusal, formOf } from './support/forms.js';
import { panelOf } from './support/trees.js';
import { cube, FLOOR, viewportOf } from './support/viewport.js';

async function dropFiles(target, files) {
  const dataTransfer = await target.page().evaluateHandle(
    (entries) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of entries) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]]),
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

test('files that are dropped on Content can be placed, and what uses them follows a rename', async () => {
  const editor = await openEditor({ actors: { Floor: FLOOR }, at: 'Main' });
  const [{ page }, viewport, details] = [editor, viewportOf(editor), formOf(editor)];
  const content = panelOf(page, 'Content');
  await dropFiles(content.tree, { 'Arm.glb': glb(arm()), 'Beep.wav': wav(0.1), 'notes.txt': [1] });
  await expectRefusal(editor, 'notes.txt cannot be added');
  await viewport.drop(content.row('Arm.glb'), [0, 0, 0]);
  await expect(details.field('Class')).toHaveText('SkeletalMeshActor');
  await details.choose('Anim To Play', 'wave');
  await content.menu('Arm.glb', 'Rename');
  await content.name('Crane.glb');
  await expect(details.field('Mesh')).toHaveText('Crane.glb');

  await dropFiles(content.tree, { 'Beep.wav': wav(0.2) });
  await editor.button('Keep Both').click();
  await content.menu('Beep.wav', 'Delete');
  await editor.button('Delete').click();
  const { actors } = await editor.saved();
  expect(actors.Arm.components.SkeletalMeshComponent.values).toEqual({ Mesh: 'Crane.glb', AnimToPlay: 'Wave' });
  expect(['Crane.glb', 'Arm.glb', 'Beep.wav', 'Beep2.wav'].map(editor.has)).toEqual([true, false, false, true]);
  expect(editor.run('--frames', '1')).toMatchObject({ status: 0, stderr: '' });
});

test('a broken model and a missing one each show a stand-in and one problem', async () => {
  const [Broken, Again, Lost] = ['Bad.glb', 'Bad.glb', 'Gone.glb'].map((Mesh, index) =>
    cube([0, 300 * index - 300, 100], [2, 2, 2], { Mesh }),
  );
  const editor = await openEditor({ actors: { Broken, Again, Lost }, files: { 'Bad.glb': 'not a model' }, at: 'Main' });
  const viewport = viewportOf(editor);
  await expect(editor.page.locator('.problem')).toHaveText([/Gone\.glb/, /Bad\.glb/]);
  for (const [name, y] of [
    ['Broken', -300],
    ['Lost', 300],
  ]) {
    await viewport.click([0, y, 100]);
    expect(await viewport.selected()).toEqual([name]);
  }
});
