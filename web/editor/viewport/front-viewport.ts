import { Refusal } from '../../../src/graph/problems.js';
import type { Editor } from '../editor.js';
import { Viewport } from './viewport.js';

/** The one whose tab is in front, if it is a viewport. */
export function frontViewport({ workspace }: Editor): Viewport | undefined {
  const element = workspace.activeElement;
  return element instanceof Viewport ? element : undefined;
}

/** Brings the viewport of the level that is being edited to the front, and waits until it is on the screen. */
export async function levelViewport(editor: Editor): Promise<Viewport> {
  const { store } = editor;
  if (store.level !== undefined) store.open({ kind: 'viewport', asset: store.level });
  await editor.workspace.focusDocument();
  const viewport = frontViewport(editor);
  if (!viewport?.isLevel) throw new Refusal('There is no level yet. Make one in Content.');
  return viewport;
}
