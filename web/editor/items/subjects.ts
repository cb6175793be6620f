// What the rows of Content, My Blueprint, Components and the Outliner stand for, and how commands reach those rows.
import { actorAddress } from '../../../src/graph/edits/levels/actor-list.js';
import { findCustomEvent } from '../../../src/graph/edits/members/item-lists.js';
import { findAsset, findGraph } from '../../../src/graph/edits/project-state.js';
import { nameKey } from '../../../src/graph/names.js';
import { fileName } from '../../../src/graph/project/project-files.js';
import type { Item, Member, Part } from '../../../src/graph/signatures/items.js';
import type { Editor } from '../editor.js';
import { frontOf, graphFrontOf, type MemberSection, selectionOf } from '../store/addresses.js';
import type { Tree } from '../ui/tree.js';

/** A folder's name is its whole path. */
export type Subject = Item | { readonly kind: 'folder'; readonly name: string } | FileSubject;

/** Two models, images or sounds may share a name. */
export interface FileSubject {
  readonly kind: 'media';
  readonly name: string;
  readonly path: string;
}

export const fileSubject = (path: string): FileSubject => ({ kind: 'media', name: fileName(path), path });

export const PANELS = {
  content: 'content',
  myBlueprint: 'my-blueprint',
  components: 'components',
  outliner: 'outliner',
} as const;

const HOMES: Partial<Record<Subject['kind'], string>> = {
  asset: PANELS.content,
  folder: PANELS.content,
  media: PANELS.content,
  component: PANELS.components,
  actor: PANELS.outliner,
};

export function keyOf(subject: Subject): string {
  if (subject.kind === 'folder') return `folder.${subject.name}`;
  if ('path' in subject) return `file.${subject.path}`;
  const holder = 'of' in subject ? keyOf(subject.of) : 'asset' in subject ? subject.asset : '';
  return nameKey(`${holder}.${subject.kind}.${subject.name}`);
}

export const SECTIONS: Partial<Record<Subject['kind'], MemberSection>> = {
  variable: 'variables',
  component: 'components',
  dispatcher: 'dispatchers',
  timeline: 'timelines',
  graph: 'graphs',
  function: 'graphs',
  macro: 'graphs',
  local: 'locals',
};

export const treeOf = (panel: string): Tree<Subject> | null => document.querySelector(`cy-${panel} cy-tree`);

/** What the row with the focus stands for. */
export const focusedSubject = (): Subject | undefined =>
  document.activeElement?.closest<Tree<Subject>>('cy-tree')?.currentRow?.subject;

/** Brings a subject's panel to the front, and gives its row the focus. */
export async function revealRow(editor: Editor, subject: Subject, options: { rename?: boolean } = {}): Promise<void> {
  const panel = HOMES[subject.kind] ?? PANELS.myBlueprint;
  editor.workspace.show(panel);
  treeOf(panel)?.closest(`cy-${panel}`)?.dispatchEvent(new Event('reveal'));
  // The dock shows a panel in the next frame, and a document that was just opened takes the focus before then.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  await treeOf(panel)?.reveal(keyOf(subject), options);
}

/** Opens the document that declares a member, with the member selected. */
export function showMember({ store }: Editor, member: Member | Part): void {
  const { kind, name } = member;
  const asset = 'of' in member ? member.of.asset : member.asset;
  const found = findAsset(store.project, asset);
  const section = SECTIONS[kind];
  const graph = section === 'graphs' ? findGraph(store.project, { asset, graph: name }) : undefined;
  const event = found && kind === 'function' && !graph ? findCustomEvent(found, name, store.survey.catalog) : undefined;
  if (event) store.open({ kind: 'graph', asset, name: event.graph.name }, { kind: 'nodes', ids: [event.node.name] });
  else if (kind === 'actor') store.open(frontOf(store.project, asset), selectionOf([actorAddress(asset, name)]));
  else if (!section || (section === 'graphs' && !graph)) store.open(graphFrontOf(store.project, asset));
  else if (graph || kind === 'timeline')
    store.open({ kind: graph ? 'graph' : 'timeline', asset, name }, { kind: 'member', section, name });
  else
    store.open(store.activeAsset === found ? store.active : graphFrontOf(store.project, asset), {
      kind: 'member',
      section,
      name,
    });
}
