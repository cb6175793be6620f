import { Eraser, Orbit, Pause, Play, Square, StepForward } from 'lucide';
import type { Editor } from '../editor.js';
import type { Command } from '../shell/commands.js';
import { enterGame, startPlay } from './start-play.js';

function resume(editor: Editor): Promise<void> {
  editor.player.goOn((cursor) => cursor.resume());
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
    run: (editor) =>
      editor.player.state === 'paused'
        ? resume(editor)
        : startPlay(editor, { start: 'editor', players: editor.playOptions.players }),
  },
  {
    id: 'simulate',
    title: 'Simulate',
    category: 'Play',
    icon: Orbit,
    keys: ['Alt+S'],
    whileTyping: true,
    isEnabled: ({ player }) => player.state === 'stopped',
    run: (editor) => startPlay(editor, { start: 'simulate' }),
  },
  {
    id: 'next-frame',
    title: 'Next Frame',
    category: 'Play',
    icon: StepForward,
    keys: ['Alt+N'],
    isEnabled: ({ player }) => player.state === 'paused',
    run: ({ player }) => player.nextFrame(),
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
    isEnabled: ({ player }) => player.log.total + player.log.later > 0,
    run({ player, store }) {
      player.log.clear();
      store.announce();
    },
  },
] satisfies Command[];
