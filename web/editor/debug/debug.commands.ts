import {
  ArrowDownToDot,
  ArrowRightToLine,
  ArrowUpFromDot,
  Gauge,
  type IconNode,
  RedoDot,
  RotateCcw,
  UndoDot,
} from 'lucide';
import type { StepKind } from '../../../src/runtime/recording/debugger.js';
import type { Editor } from '../editor.js';
import { startPlay } from '../play/start-play.js';
import type { Command } from '../shell/commands.js';
import { notify } from '../ui/toasts.js';

const category = 'Debug';
const isPaused = ({ player }: Editor): boolean => player.state === 'paused';

const step = (kind: StepKind, title: string, icon: IconNode, key: string): Command => ({
  id: `debug.${kind}`,
  title,
  category,
  icon,
  keys: [key],
  whileTyping: true,
  isEnabled: isPaused,
  run: ({ player }) => player.goOn((cursor) => cursor.step(kind)),
});

export default [
  step('over', 'Step Over', RedoDot, 'F10'),
  step('into', 'Step Into', ArrowDownToDot, 'F11'),
  step('out', 'Step Out', ArrowUpFromDot, 'Shift+F11'),
  {
    id: 'debug.back',
    title: 'Step Back',
    category,
    icon: UndoDot,
    keys: ['Shift+F10'],
    whileTyping: true,
    isEnabled: isPaused,
    run: ({ player }) =>
      player.lookBack((cursor) => cursor.stepBack()) || notify('The recording goes no further back.'),
  },
  {
    id: 'debug.to-end',
    title: 'Go to the End of the Recording',
    category,
    icon: ArrowRightToLine,
    isEnabled: ({ player }) => player.current?.cursor.stopped !== undefined,
    run({ player }) {
      player.current?.cursor.leave();
      player.pause();
    },
  },
  {
    id: 'restart',
    title: 'Restart',
    category: 'Play',
    icon: RotateCcw,
    isEnabled: ({ player }) => player.current !== undefined,
    run: (editor) => editor.player.match && startPlay(editor, editor.player.match.request),
  },
  {
    id: 'debug.profile',
    title: 'Profile',
    category,
    icon: Gauge,
    isOn: ({ debugging }) => debugging.profile.isOn,
    run: ({ debugging: { profile } }) => profile.switchTo(!profile.isOn),
  },
] satisfies Command[];
