import './uses.css';
import { html, nothing } from 'lit';
import type { Whereabouts } from '../../../src/graph/edits/references/site.js';
import type { Editor } from '../editor.js';
import { goTo } from '../store/go-to.js';
import { ask } from '../ui/dialog.js';
import { pick } from '../ui/picker.js';
import { notify } from '../ui/toasts.js';
import { showMember } from './subjects.js';

const MOST_LISTED = 50;

const placeOf = ({ asset = 'Project Settings', graph }: Whereabouts): string =>
  graph === undefined ? asset : `${asset} › ${graph}`;

function showUse(editor: Editor, use: Whereabouts): void {
  if (use.member) showMember(editor, use.member);
  else goTo(editor, use);
}

export async function listUses(editor: Editor, name: string, uses: readonly Whereabouts[]): Promise<void> {
  if (uses.length === 0) return notify(`Nothing uses ${name}.`);
  const choices = uses.map((use) => ({ title: use.text, category: placeOf(use), use }));
  const chosen = await pick({ label: `Uses of ${name}`, choices });
  if (chosen) showUse(editor, chosen.use);
}

/** Asks whether to delete something, and lists where it is used. Choosing one of those goes there instead. */
export async function confirmDelete(
  editor: Editor,
  name: string,
  uses: readonly Whereabouts[],
  warning = '',
): Promise<boolean> {
  const row = (use: Whereabouts): unknown => {
    const show = ({ target }: Event): void => {
      (target as Element).closest('dialog')?.close();
      showUse(editor, use);
    };
    return html`<li><button type="button" class="row" @click=${show}><span class="grow">${use.text}</span><span class="faint">${placeOf(use)}</span></button></li>`;
  };
  const count = uses.length === 1 ? 'one place' : `${uses.length} places`;
  const list = html`<p>It is used in ${count}. Nodes that use it will stay, marked, for you to mend, and values that name it become None.</p>
    <ul class="uses" aria-label="Uses">${uses.slice(0, MOST_LISTED).map(row)}</ul>
    ${uses.length > MOST_LISTED ? html`<p class="faint">And ${uses.length - MOST_LISTED} more.</p>` : nothing}`;
  const body = html`${warning ? html`<p>${warning}</p>` : nothing}${uses.length > 0 ? list : nothing}`;
  return (await ask({ title: `Delete ${name}?`, body, choices: ['Cancel', 'Delete'], isDangerous: true })) === 'Delete';
}
