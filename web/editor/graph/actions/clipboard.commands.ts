import { ClipboardPaste, Copy, CopyPlus, Scissors } from 'lucide';
import { copyNodes, duplicateNodes, type Pasted, pasteNodes } from '../../../../src/graph/edits/nodes/clipboard.js';
import { type Box, GRID } from '../../../../src/graph/edits/nodes/geometry.js';
import { sameName } from '../../../../src/graph/names.js';
import { pasteUnreal, type UnrealPaste } from '../../../../src/graph/unreal/paste.js';
import { isUnrealText } from '../../../../src/graph/unreal/text/objects.js';
import { readClipboard, writeClipboard } from '../../ui/clipboard.js';
import { notify } from '../../ui/toasts.js';
import { deleteSelection } from './deleting.js';
import { type FrontGraph, graphCommand, hasSelection } from './front-graph.js';
import { showUnrealReport } from './unreal-report.js';

const MOST_NOTES = 3;

const copy = ({ graph, survey, picked }: FrontGraph): Promise<void> => writeClipboard(copyNodes(graph, survey, picked));

function showPasted(front: FrontGraph, pasted: Pasted): void {
  const { ids, notes } = pasted;
  front.select(pasted);
  if (ids.length > 0) front.view.focusNode(ids[0]);
  const more = notes.length > MOST_NOTES ? [`And ${notes.length - MOST_NOTES} more.`] : [];
  if (notes.length > 0) notify([...notes.slice(0, MOST_NOTES), ...more].join(' '));
}

/** A function has gone to a graph of its own, which is then opened. */
function showUnrealPaste({ editor, address }: FrontGraph, { report, additions }: UnrealPaste): void {
  const { asset, graph, origins, comments } =
    additions.find((each) => sameName(each.graph, address.graph)) ?? additions[0];
  editor.store.open({ kind: 'graph', asset, name: graph }, { kind: 'nodes', ids: [...origins.keys()], comments });
  showUnrealReport(editor, report);
}

export default [
  graphCommand({
    id: 'graph.cut',
    title: 'Cut',
    category: 'Edit',
    icon: Scissors,
    keys: ['Ctrl+X'],
    when: hasSelection,
    run: (front) => copy(front).then(() => deleteSelection(front, 'Cut')),
  }),
  graphCommand({
    id: 'graph.copy',
    title: 'Copy',
    category: 'Edit',
    icon: Copy,
    keys: ['Ctrl+C'],
    when: hasSelection,
    run: copy,
  }),
  graphCommand<{ text: string }>({
    id: 'graph.paste',
    title: 'Paste',
    category: 'Edit',
    icon: ClipboardPaste,
    keys: ['Ctrl+V'],
    // A paste event brings its text along, where reading the clipboard would need the user's permission.
    leavesKeysToBrowser: true,
    async run(front, { text }) {
      const { at } = front.view.insertionPoint();
      const pasted = text ?? (await readClipboard());
      if (isUnrealText(pasted)) showUnrealPaste(front, front.edit('Paste from Unreal', pasteUnreal, pasted, at));
      else showPasted(front, front.edit('Paste', pasteNodes, pasted, at));
    },
  }),
  graphCommand({
    id: 'graph.duplicate',
    title: 'Duplicate',
    category: 'Edit',
    icon: CopyPlus,
    keys: ['Ctrl+D'],
    when: hasSelection,
    run(front) {
      const { x, y, height } = front.pickedBox as Box;
      showPasted(front, front.edit('Duplicate', duplicateNodes, front.picked, { x, y: y + height + 2 * GRID }));
    },
  }),
];
