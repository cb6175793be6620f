import { html, nothing, type TemplateResult } from 'lit';
import { Trash2 } from 'lucide';
import { addInputSet, deleteInputSet } from '../../../src/graph/edits/assets/input-bindings.js';
import type { Editor } from '../editor.js';
import { chooser } from '../fields/choice-fields.js';
import { note, row, section } from '../fields/form.js';
import { accepting } from '../fields/item-fields.js';
import { typing } from '../fields/typing.js';
import { iconButton } from '../ui/icon.js';

const USUAL = 'The usual keys';

/** Chooses whose keys the sections below it show. */
export function inputSetSection(
  editor: Editor,
  inSet: string | undefined,
  choose: (set: string | undefined) => void,
): TemplateResult {
  const { sets = [] } = editor.store.project.settings.input ?? {};
  const list = chooser<{ title: string; name?: string }>({
    label: 'Keys Shown Below',
    text: inSet ?? USUAL,
    choices: () => [{ title: USUAL }, ...sets.map(({ name }) => ({ title: name, name }))],
    choose: ({ name }) => choose(name),
  });
  const remove = (): void => editor.edit(`Delete ${inSet}`, (transaction) => deleteInputSet(transaction, inSet ?? ''));
  const accept = accepting(editor, 'Add Input Set', (transaction, text) => {
    addInputSet(transaction, text.trim());
    choose(text.trim());
  });
  return section('Input Sets', [
    note('A set gives some actions and axes other keys. A graph switches it on with Add Input Set.'),
    sets.length > 0
      ? row('Keys Shown Below', html`${list}${inSet ? iconButton(Trash2, `Delete ${inSet}`, remove) : nothing}`)
      : nothing,
    row('New Set', typing({ text: '', label: 'New Set', placeholder: 'Its name', accept })),
  ]);
}
