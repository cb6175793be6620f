import { ProjectError } from '../../../src/framework/project-error.js';
import { Refusal } from '../../../src/graph/problems.js';
import type { Editor } from '../editor.js';
import { commitTyping } from '../ui/keys.js';
import { levelViewport } from '../viewport/front-viewport.js';
import type { PlayRequest } from './machines.js';

/** Brings the game to the front, and gives it the keyboard, unless it has stopped at a node. */
export async function enterGame({ player, workspace }: Editor): Promise<void> {
  const isWanted = (): boolean => player.current !== undefined && !player.isSimulated && !player.current.cursor.stopped;
  // A breakpoint that is met in every frame would otherwise bring up the game and its graph by turns.
  await new Promise(requestAnimationFrame);
  if (!isWanted()) return;
  workspace.show('game');
  // The dock shows a panel in the next frame.
  await new Promise(requestAnimationFrame);
  if (isWanted()) player.screen?.element.focus({ preventScroll: true });
}

export async function startPlay(editor: Editor, request: PlayRequest): Promise<void> {
  const { player, workspace } = editor;
  commitTyping();
  try {
    if (request.start === 'simulate') await levelViewport(editor);
    await player.play(request);
    workspace.reveal('log');
    await enterGame(editor);
  } catch (thrown) {
    if (!(thrown instanceof ProjectError)) throw thrown;
    workspace.reveal('problems');
    const errors = thrown.problems.filter(({ kind }) => kind === 'error').length;
    throw new Refusal(
      `Play cannot start until ${errors === 1 ? 'an error is' : `${errors} errors are`} mended. See Problems.`,
    );
  }
}
