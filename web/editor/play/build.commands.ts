import { PackageCheck } from 'lucide';
import { hasErrors, Refusal } from '../../../src/graph/problems.js';
import type { Editor } from '../editor.js';
import type { Command } from '../shell/commands.js';
import { download } from '../ui/files.js';
import { notify } from '../ui/toasts.js';

const BUILDING = new WeakSet<Editor>();

async function build(editor: Editor): Promise<void> {
  const { store, files, workspace } = editor;
  if (hasErrors(store.survey.problems)) {
    workspace.reveal('problems');
    throw new Refusal('The game cannot be built until its errors are mended. See Problems.');
  }
  await files.save();
  if (files.hasUnsaved) throw new Refusal('The game is built from what is saved, so save it first.');
  notify('Building the game…');
  const name = `${files.stored.listing.name}.zip`;
  download(name, await editor.buildSite());
  notify(`Built ${name}. Unpack it on any web server, or upload it to a site that hosts games.`);
}

export default [
  {
    id: 'build',
    title: 'Build',
    category: 'File',
    icon: PackageCheck,
    isEnabled: (editor) => !BUILDING.has(editor),
    run(editor) {
      BUILDING.add(editor);
      editor.store.announce();
      return build(editor).finally(() => {
        BUILDING.delete(editor);
        editor.store.announce();
      });
    },
  },
] satisfies Command[];
