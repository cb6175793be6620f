import {
  ArrowDownToLine,
  Axis3d,
  Box,
  Focus,
  Grid3x3,
  Magnet,
  Move3d,
  Rotate3d,
  Scale3d,
  SquareArrowDown,
  Workflow,
} from 'lucide';
import { WELL_KNOWN } from '../../../src/graph/signatures/class-signature.js';
import { axesOf, rotator } from '../../../src/math/rotator.js';
import { add, scale } from '../../../src/math/vector.js';
import type { Editor } from '../editor.js';
import type { Command } from '../shell/commands.js';
import { graphFrontOf } from '../store/addresses.js';
import { frontViewport } from './front-viewport.js';
import { dropToFloor } from './placing.js';
import { setTools, type ToolMode, toolsOf } from './tools.js';

const IN_VIEWPORT = { category: 'Viewport', within: 'cy-viewport' };
const isViewing = ({ store }: Editor): boolean => store.active?.kind === 'viewport';
const canMove = (editor: Editor): boolean =>
  isViewing(editor) && !frontViewport(editor)?.isLive && editor.store.selection.kind !== 'nothing';

const tool = (mode: ToolMode, title: string, icon: Command['icon'], key: string): Command => ({
  ...{ ...IN_VIEWPORT, id: `viewport.${mode}`, title, icon, keys: [key] },
  isOn: (editor) => toolsOf(editor).mode === mode,
  run: (editor) => setTools(editor, { mode }),
});

const toggle = (
  id: string,
  title: string,
  icon: Command['icon'],
  key: string,
  name: 'isLocal' | 'snaps' | 'showsGrid',
): Command => ({
  ...{ ...IN_VIEWPORT, id: `viewport.${id}`, title, icon, keys: [key] },
  isOn: (editor) => toolsOf(editor)[name],
  run: (editor) => setTools(editor, { [name]: !toolsOf(editor)[name] }),
});

/** By one step of the snap, along whichever of the world's axes is nearest to that way on the screen. */
const nudge = (title: string, key: string, axis: 'forward' | 'right' | 'up', sign: number): Command => ({
  ...{ ...IN_VIEWPORT, id: `viewport.nudge-${title.toLowerCase()}`, title: `Nudge ${title}`, keys: [key] },
  isEnabled: canMove,
  run(editor) {
    const viewport = frontViewport(editor);
    const world = viewport?.catchUp();
    if (!viewport || !world) return;
    const { isTop, rotation } = viewport.eye;
    const direction = axesOf(rotator(0, isTop ? 0 : 90 * Math.round(rotation.yaw / 90), 0))[axis];
    const [step, grip] = [scale(direction, sign * toolsOf(editor).steps.translate), viewport.arrangement.grip(world)];
    editor.edit('Move', (transaction) => grip.put(transaction, ({ location }) => ({ location: add(location, step) })));
  },
});

export default [
  tool('translate', 'Move', Move3d, 'W'),
  tool('rotate', 'Rotate', Rotate3d, 'E'),
  tool('scale', 'Scale', Scale3d, 'R'),
  toggle('local', 'Local Axes', Box, 'L', 'isLocal'),
  toggle('snap', 'Snap', Magnet, 'X', 'snaps'),
  toggle('grid', 'Grid', Grid3x3, 'G', 'showsGrid'),
  {
    ...{ ...IN_VIEWPORT, id: 'viewport.top', title: 'Top View', icon: SquareArrowDown, keys: ['T', 'Alt+J'] },
    isEnabled: isViewing,
    isOn: (editor) => frontViewport(editor)?.eye.isTop ?? false,
    run(editor) {
      const viewport = frontViewport(editor);
      if (viewport) viewport.eye = { ...viewport.eye, isTop: !viewport.eye.isTop };
    },
  },
  {
    ...{ ...IN_VIEWPORT, id: 'viewport.focus', title: 'Focus', icon: Focus, keys: ['F'] },
    isEnabled: isViewing,
    run: (editor) => frontViewport(editor)?.focusSelection(),
  },
  {
    ...{ ...IN_VIEWPORT, id: 'viewport.drop', title: 'Drop to Floor', icon: ArrowDownToLine, keys: ['End'] },
    isEnabled: canMove,
    run(editor) {
      const viewport = frontViewport(editor);
      if (viewport) dropToFloor(viewport);
    },
  },
  nudge('Away', 'ArrowUp', 'forward', 1),
  nudge('Nearer', 'ArrowDown', 'forward', -1),
  nudge('Left', 'ArrowLeft', 'right', -1),
  nudge('Right', 'ArrowRight', 'right', 1),
  nudge('Up', 'PageUp', 'up', 1),
  nudge('Down', 'PageDown', 'up', -1),
  {
    id: 'viewport.open',
    title: 'Viewport',
    category: 'Viewport',
    icon: Axis3d,
    isEnabled: ({ store }) =>
      store.active?.kind !== 'viewport' &&
      (store.survey.classOf(store.active?.asset ?? '')?.isA(WELL_KNOWN.actor) ?? false),
    run({ store, workspace }) {
      const { selection, active } = store;
      store.open(
        { kind: 'viewport', asset: active?.asset ?? '' },
        selection.kind === 'member' && selection.section === 'components' ? selection : undefined,
      );
      workspace.focusDocument();
    },
  },
  {
    id: 'viewport.open-graph',
    title: 'Event Graph',
    category: 'Viewport',
    icon: Workflow,
    isEnabled: (editor) => isViewing(editor) || editor.store.active?.kind === 'designer',
    run({ store, workspace }) {
      store.open(graphFrontOf(store.project, store.active?.asset ?? ''));
      workspace.focusDocument();
    },
  },
] satisfies Command[];
