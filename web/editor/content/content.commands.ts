import { Copy, Folder, FolderInput, FolderPlus, GitFork, Import, LayoutTemplate } from 'lucide';
import type { AssetKind } from '../../../src/graph/documents/formats.js';
import { createAsset, duplicateAsset, moveAsset } from '../../../src/graph/edits/assets/assets.js';
import { createFolder, foldersOf, moveFolder } from '../../../src/graph/edits/assets/folders.js';
import { moveMedia } from '../../../src/graph/edits/assets/media.js';
import { placeActor } from '../../../src/graph/edits/levels/actors.js';
import { parentFault } from '../../../src/graph/edits/members/classes.js';
import { findAsset } from '../../../src/graph/edits/project-state.js';
import { fileName, folderOf } from '../../../src/graph/project/project-files.js';
import { assetItem } from '../../../src/graph/signatures/items.js';
import type { Editor } from '../editor.js';
import { fileSubject, focusedSubject, PANELS, revealRow, type Subject, treeOf } from '../items/subjects.js';
import { FIRST_ACTORS } from '../level/placeables.js';
import type { Command } from '../shell/commands.js';
import { frontOf } from '../store/addresses.js';
import { ASSET_KINDS } from '../ui/asset-kinds.js';
import { pick } from '../ui/picker.js';
import { chooseIncoming, importFiles } from './importing.js';

const category = 'Content and members';

/** The classes that most Blueprints are based on, and what each is for. */
const COMMON_PARENTS: ReadonlyMap<string, string> = new Map([
  ['Actor', 'Anything that can be placed or spawned in a level. If in doubt, choose this.'],
  ['Pawn', 'An actor that a player or an AI can control.'],
  ['Character', 'A pawn that walks, falls and jumps.'],
  ['PlayerController', "Stands for the player, and turns their input into a pawn's actions."],
  ['GameMode', 'The rules of the game: who plays, where they start, and how it ends.'],
  ['UserWidget', 'A HUD or a menu: text, buttons and the like, over the game.'],
  ['SaveGame', 'Variables that are kept from one play to the next.'],
  ['ActorComponent', 'A behaviour that can be added to any actor.'],
  ['SceneComponent', 'A component with a place of its own, which can be attached to others.'],
]);

async function pickParent({ store }: Editor): Promise<string | undefined> {
  const { classes } = store.survey.catalog;
  const common = [...COMMON_PARENTS]
    .filter(([title]) => classes.has(title))
    .map(([title, doc]) => ({ title, doc, boost: 1 }));
  const others = [...classes]
    .filter((each) => !parentFault(each) && !COMMON_PARENTS.has(each.name))
    .map(({ name, kind, parent }) => ({
      title: name,
      category: kind === 'native' ? 'Other classes' : 'Blueprints',
      doc: `Based on ${parent?.name}.`,
    }))
    .sort((a, b) => a.category.localeCompare(b.category) || a.title.localeCompare(b.title));
  return (await pick({ label: 'Parent class of the new Blueprint', choices: [...common, ...others], isFolded: true }))
    ?.title;
}

/** The folder that a subject is, or is in. By default that is the one that is selected in Content. */
function folderFor({ store }: Editor, subject = treeOf(PANELS.content)?.currentRow?.subject): string {
  return subject?.kind === 'folder'
    ? subject.name
    : folderOf(findAsset(store.project, subject?.name ?? '')?.path ?? '');
}

async function create(editor: Editor, kind: AssetKind, folder: string, parent?: string): Promise<void> {
  const { store } = editor;
  const name = store.edit(`New ${ASSET_KINDS[kind].title}`, (transaction) => {
    const made = createAsset(transaction, kind, { folder, parent });
    if (kind === 'level') for (const placing of FIRST_ACTORS) placeActor(transaction, made, placing);
    return made;
  });
  store.open(frontOf(store.project, name));
  await revealRow(editor, assetItem(name), { rename: true });
}

const creators = (Object.keys(ASSET_KINDS) as AssetKind[]).map(
  (kind): Command<Subject> => ({
    id: `content.new-${kind}`,
    title: `New ${ASSET_KINDS[kind].title}`,
    category,
    icon: ASSET_KINDS[kind].icon,
    async run(editor, beside) {
      const folder = folderFor(editor, beside);
      const parent = kind === 'blueprint' ? await pickParent(editor) : undefined;
      if (parent || kind !== 'blueprint') await create(editor, kind, folder, parent);
    },
  }),
);

interface Move {
  readonly subject: Subject;
  /** It is asked for if absent. */
  readonly folder?: string;
}

async function move(editor: Editor, { subject, folder: given }: Move): Promise<void> {
  const choices = ['', ...foldersOf(editor.store)].map((path) => ({
    title: path || 'The project',
    icon: Folder,
    path,
  }));
  const folder = given ?? (await pick({ label: `Move ${fileName(subject.name)} to`, choices }))?.path;
  if (folder === undefined) return;
  if ('path' in subject) {
    const path = editor.store.edit(`Move ${subject.name}`, (transaction) =>
      moveMedia(transaction, subject.path, folder),
    );
    return revealRow(editor, fileSubject(path));
  }
  const name = editor.store.edit(`Move ${fileName(subject.name)}`, (transaction) => {
    if (subject.kind === 'folder') return moveFolder(transaction, subject.name, folder);
    moveAsset(transaction, subject.name, folder);
    return subject.name;
  });
  await revealRow(editor, { ...subject, name });
}

export default [
  ...creators,
  {
    id: 'content.new-widget',
    title: 'New Widget Blueprint',
    category,
    icon: LayoutTemplate,
    run: (editor, beside) => create(editor, 'blueprint', folderFor(editor, beside), 'UserWidget'),
  } satisfies Command<Subject>,
  {
    id: 'content.import',
    title: 'Import Models, Images or Sounds…',
    category,
    icon: Import,
    run: async (editor, beside) =>
      importFiles(editor, await chooseIncoming(), beside?.kind === 'folder' ? beside.name : ''),
  } satisfies Command<Subject>,
  {
    id: 'content.new-folder',
    title: 'New Folder',
    category,
    icon: FolderPlus,
    run(editor, beside) {
      const name = editor.store.edit('New Folder', (transaction) =>
        createFolder(transaction, folderFor(editor, beside)),
      );
      return revealRow(editor, { kind: 'folder', name }, { rename: true });
    },
  } satisfies Command<Subject>,
  {
    id: 'content.new-child',
    title: 'New Child Blueprint',
    category,
    icon: GitFork,
    needsArgument: true,
    run: (editor, parent) => parent && create(editor, 'blueprint', folderFor(editor, parent), parent.name),
  } satisfies Command<Subject>,
  {
    id: 'content.duplicate',
    title: 'Duplicate',
    category,
    icon: Copy,
    keys: ['Ctrl+D'],
    within: 'cy-content',
    needsArgument: true,
    isEnabled: (_editor, subject = focusedSubject()) => subject?.kind === 'asset',
    run(editor, { name }: Subject = focusedSubject() as Subject) {
      const copy = editor.store.edit(`Duplicate ${name}`, (transaction) => duplicateAsset(transaction, name));
      return revealRow(editor, assetItem(copy), { rename: true });
    },
  } satisfies Command<Subject>,
  {
    id: 'content.move',
    title: 'Move to Folder…',
    category,
    icon: FolderInput,
    needsArgument: true,
    run: (editor, what) => what && move(editor, what),
  } satisfies Command<Move>,
];
