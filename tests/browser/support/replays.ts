import { join } from 'node:path';
import { debuggerOf } from './debugger.js';

export async function saveReplay(editor, name = 'saved.replay') {
  await debuggerOf(editor).show('Debugger');
  const [download] = await Promise.all([editor.page.waitForEvent('download'), editor.button('Save Replay').click()]);
  await download.saveAs(join(editor.folder, name));
  return join(editor.folder, name);
}

export async function loadReplay(editor, file) {
  const [chooser] = await Promise.all([editor.page.waitForEvent('filechooser'), editor.button('Load Replay').click()]);
  await chooser.setFiles(file);
}
