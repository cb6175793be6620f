// From what is open and selected to what Details shows.

import { graphKindOf } from '../../../src/graph/edits/members/item-lists.js';
import { classDocumentOf, type EditableAsset, findGraph } from '../../../src/graph/edits/project-state.js';
import { sameName } from '../../../src/graph/names.js';
import type { Problem } from '../../../src/graph/problems.js';
import type { Editor } from '../editor.js';
import { endOfFrameNote } from '../play/end-of-frame.js';
import type { MemberSection } from '../store/addresses.js';
import type { Store } from '../store/store.js';
import { actorView } from './actor-view.js';
import { assetView } from './class-view.js';
import { componentView } from './component-view.js';
import { levelView } from './level-view.js';
import { liveView } from './live-view.js';
import { selectionView } from './selection-view.js';
import { eventView, graphView } from './signature-view.js';
import { timelineView } from './timeline-view.js';
import { localView, variableView } from './variable-view.js';
import type { View } from './view.js';

function memberView(
  editor: Editor,
  { name: asset }: EditableAsset,
  section: MemberSection,
  name: string,
): View | undefined {
  const { project, activeGraph } = editor.store;
  switch (section) {
    case 'variables':
      return variableView(editor, { kind: 'variable', asset, name });
    case 'components':
      return componentView(editor, { kind: 'component', asset, name });
    case 'dispatchers':
      return eventView(editor, { kind: 'dispatcher', asset, name });
    case 'timelines':
      return timelineView(editor, { kind: 'timeline', asset, name });
    case 'graphs': {
      const graph = findGraph(project, { asset, graph: name });
      return graph && graphView(editor, asset, graph);
    }
    case 'locals': {
      const graph = activeGraph && findGraph(project, activeGraph);
      return (
        graph && localView(editor, { kind: 'local', name, of: { kind: graphKindOf(graph), asset, name: graph.name } })
      );
    }
    default:
      return undefined;
  }
}

/** Undefined while no asset is open. */
export function currentView(editor: Editor): View | undefined {
  const { selection, active, activeAsset: asset } = editor.store;
  const { inspected } = editor.player;
  if (inspected) return liveView(inspected, endOfFrameNote(editor.player));
  if (!asset) return undefined;
  const actors = selection.kind === 'actors' ? actorView(editor, selection) : undefined;
  if (actors) return actors;
  if (asset.kind === 'level' && active?.kind === 'viewport' && selection.kind === 'nothing')
    return levelView(editor, asset);
  const whole = (): View =>
    (active?.kind === 'timeline' && memberView(editor, asset, 'timelines', active.name)) || assetView(editor, asset);
  if (selection.kind === 'nodes') return selectionView(editor, selection) ?? whole();
  return (selection.kind === 'member' && memberView(editor, asset, selection.section, selection.name)) || whole();
}

/** Those of the member or the actor that is selected, or with nothing selected, of the class's own settings. Nodes show their own. */
export function problemsOfSelection({ selection, survey, activeAsset: asset }: Store): Problem[] {
  if (selection.kind === 'actors')
    return survey.problems.filter(
      ({ file, actor = '' }) => file === asset?.path && sameName(actor, selection.actors.at(-1)?.name ?? ''),
    );
  if (selection.kind === 'nodes' || !classDocumentOf(asset)) return [];
  return survey.problems.filter(({ file, keys = [] }) => {
    if (file !== asset?.path) return false;
    const path = keys.slice(keys[0] === 'blueprint' ? 1 : 0).map(String);
    if (selection.kind === 'nothing') return ['parent', 'interfaces', 'defaults'].includes(path[0]);
    const [section, name = ''] = path.slice(selection.section === 'locals' ? 2 : 0);
    return section === selection.section && sameName(name, selection.name);
  });
}
