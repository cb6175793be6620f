import { actorAddress } from '../../../src/graph/edits/levels/actor-list.js';
import {
  classDocumentOf,
  type EditableAsset,
  findAsset,
  graphsOf,
  type ProjectState,
} from '../../../src/graph/edits/project-state.js';
import { findNamed } from '../../../src/graph/names.js';
import type { Place } from '../../../src/graph/problems.js';
import { assetAt, SETTINGS_FILE } from '../../../src/graph/project/project-files.js';
import type { Editor } from '../editor.js';
import { type DocumentAddress, frontOf, graphFrontOf, NOTHING, type Selection, selectionOf } from './addresses.js';

/** What to select, and the document to open if it is not just the asset's first. */
type Target = readonly [Selection, DocumentAddress?];

function targetIn(project: ProjectState, asset: EditableAsset, { graph, node, actor, keys = [] }: Place): Target {
  const [section, key, part, partKey] = keys.slice(keys[0] === 'blueprint' ? 1 : 0).map(String);
  const found = findNamed(graphsOf(asset), graph ?? (section === 'graphs' ? key : '') ?? '');
  if (found) {
    const address = { kind: 'graph', asset: asset.name, name: found.name } as const;
    const id = findNamed(found.nodes, node ?? '')?.name;
    const local = part === 'locals' ? findNamed(found.locals, partKey ?? '') : undefined;
    if (id !== undefined) return [{ kind: 'nodes', ids: [id] }, address];
    return [{ kind: 'member', section: local ? 'locals' : 'graphs', name: (local ?? found).name }, address];
  }
  if (section === 'variables' || section === 'components' || section === 'dispatchers' || section === 'timelines') {
    const name = findNamed<{ name: string }>(classDocumentOf(asset)?.[section] ?? [], key ?? '')?.name;
    if (name !== undefined)
      return [
        { kind: 'member', section, name },
        section === 'timelines' ? { kind: 'timeline', asset: asset.name, name } : undefined,
      ];
  }
  const name = asset.kind === 'level' ? findNamed(asset.document.actors, actor ?? '')?.name : undefined;
  if (name === undefined) return [NOTHING];
  return [selectionOf([actorAddress(asset.name, name)]), frontOf(project, asset.name)];
}

/** Opens and selects what a place or a problem names. False if the editor has nothing of it to show. */
export function goTo({ store }: Editor, place: Place): boolean {
  const asset = findAsset(store.project, assetAt(place.file ?? '')?.name ?? '');
  if (place.file === SETTINGS_FILE) store.open({ kind: 'settings' });
  else if (!asset) return false;
  else {
    const [selection, address = graphFrontOf(store.project, asset.name)] = targetIn(store.project, asset, place);
    store.open(address, selection);
  }
  return true;
}
