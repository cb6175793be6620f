import type { GraphDocument } from '../../../src/graph/documents/documents.js';
import {
  type ActorAddress,
  actorAddress,
  actorIn,
  findLevel,
  positionIn,
} from '../../../src/graph/edits/levels/actor-list.js';
import {
  classDocumentOf,
  type EditableAsset,
  graphsOf,
  type ProjectState,
} from '../../../src/graph/edits/project-state.js';
import { mapEach } from '../../../src/graph/edits/sharing.js';
import { findNamed, type Named } from '../../../src/graph/names.js';
import { followName, type MemberSection, NOTHING, type Selection } from './addresses.js';

/** The asset and the graph that are in front, at one moment. */
interface Front {
  readonly asset: EditableAsset | undefined;
  readonly graph: string | undefined;
}

const graphOf = ({ asset, graph = '' }: Front): GraphDocument | undefined => findNamed(graphsOf(asset), graph);

function membersOf(front: Front, section: MemberSection): readonly Named[] {
  const { asset } = front;
  if (section === 'graphs') return graphsOf(asset);
  if (section === 'locals') return graphOf(front)?.locals ?? [];
  return classDocumentOf(asset)?.[section] ?? [];
}

/** The selection after a change: what was renamed is followed, and what is gone is dropped. */
export function followSelection(selection: Selection, before: Front, after: Front): Selection {
  if (selection.kind === 'member') {
    // An inherited component has an entry only while one of its values is changed.
    const entry = findNamed(classDocumentOf(before.asset)?.components ?? [], selection.name);
    if (selection.section === 'components' && entry?.class === undefined && after.asset) return selection;
    const name = followName(selection.name, membersOf(before, selection.section), membersOf(after, selection.section));
    return name === undefined ? NOTHING : name === selection.name ? selection : { ...selection, name };
  }
  const nodes = graphOf(after)?.nodes;
  if (selection.kind !== 'nodes' || nodes === graphOf(before)?.nodes) return selection;
  const left = new Set(nodes?.map(({ name }) => name));
  const ids = selection.ids.filter((id) => left.has(id));
  if (ids.length === selection.ids.length) return selection;
  return ids.length > 0 || selection.comments?.length ? { ...selection, ids } : NOTHING;
}

/** Some actors after a change, by the same rule. The list is the very same if none was renamed or deleted. */
export function followActors(
  actors: readonly ActorAddress[],
  before: ProjectState,
  after: ProjectState,
): readonly ActorAddress[] {
  return mapEach(actors, (address) => {
    const level = followName(address.asset, before.assets, after.assets) ?? '';
    const [was, is] = [findLevel(before, address.asset)?.actors ?? [], findLevel(after, level)?.actors ?? []];
    const heir = was.length === is.length ? is[positionIn(was, address.name)] : undefined;
    const { name } = actorIn(is, address.name) ?? (heir && !actorIn(was, heir.name) ? heir : {});
    if (name === undefined) return undefined;
    return name === address.name && level === address.asset ? address : actorAddress(level, name);
  });
}
