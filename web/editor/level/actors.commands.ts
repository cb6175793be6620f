// What can be done to the actors that are selected.
import { ClipboardPaste, Copy, CopyPlus, Focus, Link, Map as MapIcon, Pencil, Scissors, Trash2, Unlink } from 'lucide';
import {
  copyActors,
  duplicateActors,
  moveActorsToLevel,
  pasteActors,
} from '../../../src/graph/edits/levels/actor-copies.js';
import { type ActorAddress, actorAddress, findActor, findLevel } from '../../../src/graph/edits/levels/actor-list.js';
import { attachActors, attachmentFault } from '../../../src/graph/edits/levels/actor-places.js';
import { deleteActors } from '../../../src/graph/edits/levels/actors.js';
import { usesBrokenBy } from '../../../src/graph/edits/references/uses.js';
import { findNamed } from '../../../src/graph/names.js';
import { IDENTITY, type Transform } from '../../../src/math/transform.js';
import type { Editor } from '../editor.js';
import { revealRow } from '../items/subjects.js';
import { confirmDelete } from '../items/uses.js';
import type { Command } from '../shell/commands.js';
import { readClipboard, writeClipboard } from '../ui/clipboard.js';
import { pick } from '../ui/picker.js';
import { notify } from '../ui/toasts.js';
import { levelViewport } from '../viewport/front-viewport.js';
import { selectActors } from './placed-actors.js';

type Actors = readonly ActorAddress[];

const isEditing = ({ store, player }: Editor): boolean =>
  !player.game && (store.isViewingLevel || store.selection.kind === 'actors');

const hasActors = (editor: Editor): boolean => isEditing(editor) && editor.store.selectedActors.length > 0;

const actorCommand = <Argument>(command: Omit<Command<Argument>, 'category'>): Command<Argument> => ({
  category: 'Level',
  within: 'cy-viewport, cy-outliner',
  isEnabled: hasActors,
  ...command,
});

const nameOf = (actors: Actors): string => (actors.length === 1 ? actors[0].name : `${actors.length} Actors`);

async function remove(editor: Editor, verb: string): Promise<void> {
  const { store } = editor;
  const actors = store.selectedActors;
  const uses = usesBrokenBy(store, actors);
  if (uses.length === 0 || (await confirmDelete(editor, nameOf(actors), uses)))
    store.edit(`${verb} ${nameOf(actors)}`, (transaction) => deleteActors(transaction, actors));
}

const copy = ({ store }: Editor): Promise<void> => writeClipboard(copyActors(store.project, store.selectedActors));

async function chooseParent({ store }: Editor, children: Actors): Promise<ActorAddress | undefined> {
  const [{ asset }] = children;
  const actors = findLevel(store.project, asset)?.actors ?? [];
  const choices = actors
    .map(({ name }) => ({ title: name, parent: actorAddress(asset, name) }))
    .filter(({ parent }) => !children.some((child) => attachmentFault(actors, child, parent)));
  return (await pick({ label: `Attach ${nameOf(children)} to`, choices }))?.parent;
}

const otherLevels = ({ store }: Editor): { title: string }[] =>
  store.project.assets
    .filter(({ kind, name }) => kind === 'level' && store.selectedActors.some(({ asset }) => asset !== name))
    .map(({ name }) => ({ title: name }));

export default [
  actorCommand({
    id: 'actors.select-all',
    title: 'Select All Actors',
    keys: ['Ctrl+A'],
    isEnabled: isEditing,
    run: ({ store, levels }) =>
      selectActors(
        store,
        levels
          .shown()
          .filter(({ isLocked }) => !isLocked)
          .flatMap(({ name, asset: { document } }) => document.actors.map((actor) => actorAddress(name, actor.name))),
      ),
  }),
  actorCommand({
    id: 'actors.select-none',
    title: 'Select No Actors',
    keys: ['Escape'],
    run: ({ store, eyedropper }) => eyedropper.offer(undefined) || selectActors(store, []),
  }),
  actorCommand({
    id: 'actors.stop-picking',
    title: 'Put the Eyedropper Away',
    keys: ['Escape'],
    within: 'cy-details',
    isEnabled: ({ eyedropper }) => eyedropper.isActive,
    run: ({ eyedropper }) => eyedropper.offer(undefined),
  }),
  actorCommand({
    id: 'actors.show',
    title: 'Show in the Viewport',
    icon: Focus,
    run: async (editor) => (await levelViewport(editor)).focusSelection(),
  }),
  actorCommand({
    ...{ id: 'actors.rename', title: 'Rename', icon: Pencil, keys: ['F2'], within: 'cy-viewport' },
    isEnabled: (editor) => hasActors(editor) && editor.store.selectedActors.length === 1,
    run: (editor) => revealRow(editor, editor.store.selectedActors[0], { rename: true }),
  }),
  actorCommand({
    ...{ id: 'actors.delete', title: 'Delete', icon: Trash2, keys: ['Delete', 'Backspace'] },
    run: (editor) => remove(editor, 'Delete'),
  }),
  actorCommand({
    ...{ id: 'actors.duplicate', title: 'Duplicate', icon: CopyPlus, keys: ['Ctrl+D'] },
    run({ store }) {
      const actors = store.selectedActors;
      selectActors(
        store,
        store.edit(`Duplicate ${nameOf(actors)}`, (transaction) => duplicateActors(transaction, actors)),
      );
    },
  }),
  actorCommand({ id: 'actors.copy', title: 'Copy', icon: Copy, keys: ['Ctrl+C'], run: copy }),
  actorCommand({
    ...{ id: 'actors.cut', title: 'Cut', icon: Scissors, keys: ['Ctrl+X'] },
    run: (editor) => copy(editor).then(() => remove(editor, 'Cut')),
  }),
  actorCommand<string>({
    ...{ id: 'actors.paste', title: 'Paste', icon: ClipboardPaste, keys: ['Ctrl+V'], leavesKeysToBrowser: true },
    isEnabled: isEditing,
    async run({ store, levels }, given) {
      const text = given ?? (await readClipboard());
      selectActors(
        store,
        store.edit('Paste', (transaction) => pasteActors(transaction, levels.target()?.name ?? '', text)),
      );
    },
  }),
  actorCommand<{ children: Actors; parent: ActorAddress }>({
    ...{ id: 'actors.attach', title: 'Attach To…', icon: Link },
    isEnabled: (editor, given) => given !== undefined || hasActors(editor),
    async run(editor, given) {
      const children = given?.children ?? editor.store.selectedActors;
      const parent = given?.parent ?? (await chooseParent(editor, children));
      if (parent)
        editor.store.edit(`Attach ${nameOf(children)}`, (transaction) => attachActors(transaction, children, parent));
    },
  }),
  actorCommand<Actors>({
    ...{ id: 'actors.detach', title: 'Detach', icon: Unlink },
    isEnabled: ({ store }, actors = store.selectedActors) =>
      actors.some((each) => findActor(store.project, each)?.attachTo !== undefined),
    run: ({ store }, actors = store.selectedActors) =>
      store.edit(`Detach ${nameOf(actors)}`, (transaction) => attachActors(transaction, actors)),
  }),
  actorCommand<{ actors: Actors; level: string }>({
    ...{ id: 'actors.move-to-level', title: 'Move to Level…', icon: MapIcon },
    isEnabled: (editor, given) => given !== undefined || (hasActors(editor) && otherLevels(editor).length > 0),
    async run(editor, given) {
      const { store } = editor;
      const actors = given?.actors ?? store.selectedActors;
      const level =
        given?.level ?? (await pick({ label: `Move ${nameOf(actors)} to`, choices: otherLevels(editor) }))?.title;
      if (level === undefined) return;
      const [all, target] = [editor.levels.all(), editor.levels.target(level)];
      const originOf = (name: string): Transform => (target && findNamed(all, name)?.transform) ?? IDENTITY;
      const moved = store.edit(`Move ${nameOf(actors)}`, (transaction) =>
        moveActorsToLevel(transaction, actors, level, originOf),
      );
      if (editor.levels.open.has(level)) selectActors(store, moved);
      else notify(`Moved to ${level}: ${nameOf(moved)}.`);
    },
  }),
];
