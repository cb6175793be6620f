import { FilePlus, Plus, Trash2 } from 'lucide';
import { createAsset } from '../../../src/graph/edits/assets/assets.js';
import { addSublevel, removeSublevel } from '../../../src/graph/edits/levels/sublevels.js';
import { findAsset } from '../../../src/graph/edits/project-state.js';
import { findNamed } from '../../../src/graph/names.js';
import { Refusal } from '../../../src/graph/problems.js';
import { folderOf } from '../../../src/graph/project/project-files.js';
import { assetItem } from '../../../src/graph/signatures/items.js';
import type { Editor } from '../editor.js';
import { revealRow } from '../items/subjects.js';
import type { Command } from '../shell/commands.js';
import { pick } from '../ui/picker.js';

const category = 'Level';
const canChange = ({ store, player }: Editor): boolean => store.level !== undefined && !player.game;

export default [
  {
    ...{ id: 'levels.add-new', title: 'New Sublevel', category, icon: FilePlus, isEnabled: canChange },
    async run(editor) {
      const { store, levels } = editor;
      const world = store.level ?? '';
      const folder = folderOf(findAsset(store.project, world)?.path ?? '');
      const name = store.edit('New Sublevel', (transaction) => {
        const made = createAsset(transaction, 'level', { folder });
        addSublevel(transaction, world, made);
        return made;
      });
      levels.makeCurrent(name);
      await revealRow(editor, assetItem(name), { rename: true });
    },
  } satisfies Command,
  {
    ...{ id: 'levels.add-existing', title: 'Add an Existing Level…', category, icon: Plus, isEnabled: canChange },
    async run({ store, levels }) {
      const taken = levels.all().filter(({ role }) => role !== 'tile');
      const choices = store.project.assets
        .filter(({ kind, name }) => kind === 'level' && !findNamed(taken, name))
        .map(({ name }) => ({ title: name }));
      if (choices.length === 0) throw new Refusal('The project has no other level. Choose New Sublevel.');
      const chosen = await pick({ label: 'Level to add', choices });
      if (chosen)
        store.edit(`Add ${chosen.title}`, (transaction) => addSublevel(transaction, store.level ?? '', chosen.title));
    },
  } satisfies Command,
  {
    ...{
      id: 'levels.remove',
      title: 'Remove from This World',
      category,
      icon: Trash2,
      needsArgument: true,
      isEnabled: canChange,
    },
    run: ({ store }, name = '') =>
      store.edit(`Remove ${name}`, (transaction) => removeSublevel(transaction, store.level ?? '', name)),
  } satisfies Command<string>,
];
