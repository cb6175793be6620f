import { removeMedia } from '../content/media.js';
// What can be done to anything that has a name. With no argument, each acts on the row that has the focus.

import { ArrowDown, ArrowUp, Pencil, ScanSearch, Trash2 } from 'lucide';
import { deleteAsset, deleteFolder } from '../../../src/graph/edits/assets/assets.js';
import { isWithin, requireChangeable } from '../../../src/graph/edits/assets/folders.js';
import { overriddenIn } from '../../../src/graph/edits/members/function-families.js';
import { assetOfMember, findCustomEvent, listFor, nameOf } from '../../../src/graph/edits/members/item-lists.js';
import { deleteItem, moveItem } from '../../../src/graph/edits/members/move-and-delete.js';
import { deleteNodes } from '../../../src/graph/edits/nodes/node-edits.js';
import { findAsset } from '../../../src/graph/edits/project-state.js';
import { findUses, usesBrokenBy } from '../../../src/graph/edits/references/uses.js';
import type { Transaction } from '../../../src/graph/edits/transaction.js';
import { findNamed, sameName } from '../../../src/graph/names.js';
import { fileName } from '../../../src/graph/project/project-files.js';
import { assetItem, type Member, mediaItem, type Part } from '../../../src/graph/signatures/items.js';
import type { Editor } from '../editor.js';
import type { Command } from '../shell/commands.js';
import { focusedSubject, revealRow, type Subject } from './subjects.js';
import { confirmDelete, listUses } from './uses.js';

const isMember = (subject: Subject | undefined): subject is Member | Part =>
  subject !== undefined && ('asset' in subject || 'of' in subject);

/** Its index among its like, or -1 if the asset does not list it as its own. */
function indexOf({ store }: Editor, member: Member | Part): number {
  const asset = findAsset(store.project, assetOfMember(member));
  return (
    (asset && listFor(asset, member, store.survey.catalog)?.findIndex((each) => sameName(nameOf(each), member.name))) ??
    -1
  );
}

const isInherited = ({ store }: Editor, subject: Subject): boolean =>
  subject.kind === 'component' &&
  store.survey.classOf(subject.asset)?.components.get(subject.name)?.variable.owner !==
    store.survey.classOf(subject.asset)?.name;

function canRename(editor: Editor, subject: Subject): boolean {
  const { survey } = editor.store;
  const origin = subject.kind === 'function' ? overriddenIn(subject, survey) : undefined;
  return !isInherited(editor, subject) && (origin === undefined || survey.classOf(origin)?.kind !== 'native');
}

/** A custom event is its node. */
function deleteMember(transaction: Transaction, member: Member | Part): void {
  const asset = transaction.asset(assetOfMember(member));
  const event =
    member.kind === 'function' ? findCustomEvent(asset, member.name, transaction.survey.catalog) : undefined;
  if (event) deleteNodes(transaction, { asset: asset.name, graph: event.graph.name }, [event.node.name]);
  else deleteItem(transaction, member);
}

async function remove(editor: Editor, subject: Subject): Promise<void> {
  const { store } = editor;
  const label = `Delete ${fileName(subject.name)}`;
  if (isMember(subject)) {
    const uses = usesBrokenBy(store, [subject]);
    if (uses.length === 0 || (await confirmDelete(editor, subject.name, uses)))
      store.edit(label, (transaction) => deleteMember(transaction, subject));
    return;
  }
  if ('path' in subject) return removeMedia(editor, subject.path);
  const isFolder = subject.kind === 'folder';
  if (isFolder) store.edit(label, (transaction) => requireChangeable(transaction, subject.name));
  const doomed = store.project.assets.filter((asset) =>
    isFolder ? isWithin(asset.path, subject.name) : asset === findNamed(store.project.assets, subject.name),
  );
  const media = store.project.media.filter(({ path }) => isFolder && isWithin(path, subject.name));
  const items = [...doomed.map(({ name }) => assetItem(name)), ...media.map(({ path }) => mediaItem(fileName(path)))];
  const uses = usesBrokenBy(store, items);
  const files = !isFolder ? 'Its file' : items.length === 1 ? 'The asset in it' : `The ${items.length} assets in it`;
  if (
    items.length === 0 ||
    (await confirmDelete(editor, fileName(subject.name), uses, `${files} will be deleted when you save.`))
  )
    store.edit(label, (transaction) => (isFolder ? deleteFolder : deleteAsset)(transaction, subject.name));
}

function onSubject(
  command: Pick<Command, 'id' | 'title' | 'icon' | 'keys'>,
  applies: (editor: Editor, subject: Subject) => boolean,
  run: (editor: Editor, subject: Subject) => unknown,
): Command<Subject> {
  return {
    ...command,
    category: 'Content and members',
    within: 'cy-tree',
    needsArgument: true,
    isEnabled: (editor, subject = focusedSubject()) => subject !== undefined && applies(editor, subject),
    run: (editor, subject = focusedSubject()) => subject && run(editor, subject),
  };
}

const ORDERED: readonly Subject['kind'][] = ['variable', 'local', 'dispatcher', 'timeline'];

const shift = (id: string, title: string, icon: Command['icon'], key: string, step: number): Command<Subject> =>
  onSubject(
    { id, title, icon, keys: [key] },
    (_editor, { kind }) => ORDERED.includes(kind),
    (editor, subject) =>
      isMember(subject) &&
      editor.edit(`Move ${subject.name}`, (transaction) =>
        moveItem(transaction, subject, indexOf(editor, subject) + step),
      ),
  );

export default [
  onSubject({ id: 'item.rename', title: 'Rename', icon: Pencil, keys: ['F2'] }, canRename, (editor, subject) =>
    revealRow(editor, subject, { rename: true }),
  ),
  onSubject(
    { id: 'item.find-uses', title: 'Find Uses', icon: ScanSearch, keys: ['Alt+Shift+F'] },
    (_editor, { kind }) => kind !== 'folder' && kind !== 'graph',
    (editor, subject) => subject.kind !== 'folder' && listUses(editor, subject.name, findUses(editor.store, subject)),
  ),
  onSubject(
    { id: 'item.delete', title: 'Delete', icon: Trash2, keys: ['Delete', 'Backspace'] },
    (editor, subject) => subject.kind !== 'actor' && !isInherited(editor, subject),
    remove,
  ),
  shift('item.move-up', 'Move Up', ArrowUp, 'Alt+ArrowUp', -1),
  shift('item.move-down', 'Move Down', ArrowDown, 'Alt+ArrowDown', 1),
];
