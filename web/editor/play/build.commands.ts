import { PackageCheck } from 'lucide';
import { hasErrors, Refusal } from '../../../src/graph/problems.js';
import type { Editor } from '../editor.js';
import type { Command } from '../shell/commands.js';
import { notify } from '../ui/toasts.js';

const BUILDING = new WeakSet<Editor>();
/** A browser has started the download well before this. */
const KEPT_MS = 60_000;

async function build(editor: Editor): Promise<void> {
  const { store, files, workspace } = editor;
  if (hasErrors(store.survey.problems)) {
    workspace.reveal('problems');
    throw new Refusal('The game cannot be built until its errors are mended. See Problems.');
  }
  await files.save();
  if (files.hasUnsaved) throw new Refusal('The game is built from what is saved, so save it first.');
  notify('Building the game…');
  const href = URL.createObjectURL(await editor.buildSite());
  const download = `${files.stored.listing.name}.zip`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  notify(`Built ${download}. Unpack it on any web server, or upload it to a site that hosts games.`);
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
