import { Download, Upload } from 'lucide';
import { checkReplayLength, readReplay, writeReplay } from '../../../src/framework/debugging/replay.js';
import { findLevel } from '../../../src/graph/edits/levels/actor-list.js';
import { Refusal } from '../../../src/graph/problems.js';
import { parseLevelAddress } from '../../../src/graph/project/level-address.js';
import type { Editor } from '../editor.js';
import type { Command } from '../shell/commands.js';
import { frontOf } from '../store/addresses.js';
import { chooseFiles, download } from '../ui/files.js';
import { notify } from '../ui/toasts.js';
import { startPlay } from './start-play.js';

async function save({ player, files }: Editor): Promise<void> {
  if (!player.taped) return;
  const { play, machine } = player.taped;
  const { replay, warning } = await play.finish();
  download(`${[files.stored.listing.name, machine].filter(Boolean).join(' ')}.replay`, new Blob([writeReplay(replay)]));
  if (warning) notify(warning, 'warning');
}

async function load(editor: Editor): Promise<void> {
  const { store } = editor;
  const [file] = await chooseFiles({});
  if (!file) return;
  checkReplayLength(file.size);
  const replay = readReplay(await file.text());
  const { level } = parseLevelAddress(replay.level);
  if (!findLevel(store.project, level))
    throw new Refusal(`This replay starts in the level ${level}, which this project does not have.`);
  if (replay.start === 'simulate') store.open(frontOf(store.project, level));
  await startPlay(editor, { start: replay.start, replay });
}

export default [
  {
    id: 'replay.save',
    title: 'Save Replay',
    category: 'Play',
    icon: Download,
    isEnabled: ({ player }) => player.taped !== undefined,
    run: save,
  },
  {
    id: 'replay.load',
    title: 'Load Replay',
    category: 'Play',
    icon: Upload,
    isEnabled: ({ player }) => player.state !== 'starting',
    run: load,
  },
] satisfies Command[];
