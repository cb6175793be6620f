import { Eraser, Orbit, Pause, Play, Square, StepForward } from 'lucide';
import { ProjectError } from '../../../src/framework/project-error.js';
import { Refusal } from '../../../src/graph/problems.js';
import type { Editor } from '../editor.js';
import type { Command } from '../shell/commands.js';
import { commitTyping } from '../ui/keys.js';
import { levelViewport } from '../viewport/front-viewport.js';

/** Brings the game to the front, and gives it the keyboard. */
async function enterGame({ player, workspace }: Editor): Promise<void> {
  if (!player.screen || player.isSimulated) return;
  workspace.show('game');
  // The dock shows a panel in the next frame.
  await new Promise(requestAnimationFrame);
  player.screen?.element.focus({ preventScroll: true });
}

async function play(editor: Editor, simulate: boolean): Promise<void> {
  const { player, workspace } = editor;
  commitTyping();
  try {
    if (simulate) await levelViewport(editor);
    await player.play({ simulate });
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

function resume(editor: Editor): Promise<void> {
  editor.player.resume();
  return enterGame(editor);
}

export default [
  {
    id: 'play',
    title: 'Play',
    category: 'Play',
    icon: Play,
    keys: ['Alt+P'],
    whileTyping: true,
    isEnabled: ({ player }) => player.state === 'stopped' || player.state === 'paused',
    run: (editor) => (editor.player.state === 'paused' ? resume(editor) : play(editor, false)),
  },
  {
    id: 'simulate',
    title: 'Simulate',
    category: 'Play',
    icon: Orbit,
    keys: ['Alt+S'],
    whileTyping: true,
    isEnabled: ({ player }) => player.state === 'stopped',
    run: (editor) => play(editor, true),
  },
  {
    id: 'next-frame',
    title: 'Next Frame',
    category: 'Play',
    icon: StepForward,
    keys: ['Alt+N'],
    isEnabled: ({ player }) => player.state === 'paused',
    run: ({ player }) => player.step(),
  },
  {
    id: 'pause',
    title: 'Pause',
    category: 'Play',
    icon: Pause,
    keys: ['Pause'],
    isEnabled: ({ player }) => player.state === 'playing' || player.state === 'paused',
    isOn: ({ player }) => player.state === 'paused',
    run: (editor) => (editor.player.state === 'paused' ? resume(editor) : editor.player.pause()),
  },
  {
    id: 'stop',
    title: 'Stop',
    category: 'Play',
    icon: Square,
    keys: ['Escape'],
    isEnabled: ({ player }) => player.state !== 'stopped',
    run: ({ player }) => player.stop(),
  },
  {
    id: 'clear-saves',
    title: 'Forget Saved Games',
    category: 'Play',
    icon: Eraser,
    isEnabled: ({ saves }) => !saves.isEmpty,
    run: ({ saves }) => saves.clear(),
  },
  {
    id: 'clear-log',
    title: 'Clear Log',
    category: 'Play',
    icon: Eraser,
    isEnabled: ({ player }) => player.log.total > 0,
    run({ player, store }) {
      player.log.clear();
      store.announce();
    },
  },
] satisfies Command[];
