import { html, type TemplateResult } from 'lit';
import { conflictBehind, keepSide } from '../../../src/graph/edits/settle-conflicts.js';
import type { Problem } from '../../../src/graph/problems.js';
import type { Editor } from '../editor.js';

const CHOICES = [
  ['ours', 'Keep Ours', 'The branch that you were on when you merged'],
  ['theirs', 'Keep Theirs', 'The branch that you merged in'],
] as const;

/** Undefined unless the problem is a conflict of a merge. */
export function conflictButtons(editor: Editor, problem: Problem): TemplateResult[] | undefined {
  const id = conflictBehind(editor.store.project, problem);
  if (id === undefined) return undefined;
  return CHOICES.map(([side, title, doc]) => {
    const keep = (): unknown =>
      editor.edit(title, (transaction) => keepSide(transaction, problem.file ?? '', side, id));
    return html`<button type="button" class="button" title=${doc} @click=${keep}>${title}</button>`;
  });
}
