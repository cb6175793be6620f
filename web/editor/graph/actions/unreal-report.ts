// What became of pasted Unreal text. It stays beside the graph, so that the user can work through it.
import { html, nothing, render, type TemplateResult } from 'lit';
import { X } from 'lucide';
import { findAsset } from '../../../../src/graph/edits/project-state.js';
import { SETTINGS_FILE } from '../../../../src/graph/project/project-files.js';
import { type Finding, grouped, summaryOf, type UnrealReport } from '../../../../src/graph/unreal/report.js';
import type { Editor } from '../../editor.js';
import { goTo } from '../../store/go-to.js';
import { iconButton } from '../../ui/icon.js';

const MOST_ROWS = 200;

/** Each click goes to the next of the places that one line is about. */
function row(editor: Editor, text: string, findings: readonly Finding[]): TemplateResult {
  let clicks = 0;
  const show = (): void => {
    const { at, asset = at?.asset } = findings[clicks++ % findings.length];
    const file = asset === undefined ? SETTINGS_FILE : findAsset(editor.store.project, asset)?.path;
    goTo(editor, { file, graph: at?.graph, node: at?.node });
  };
  const count = findings.length > 1 ? html` <span class="faint">× ${findings.length}</span>` : nothing;
  return html`<li><button @click=${show}>${text}${count}</button></li>`;
}

function section(editor: Editor, title: string, advice: string, findings: readonly Finding[]): unknown {
  const groups = [...grouped(findings)];
  if (groups.length === 0) return nothing;
  return html`<details open>
    <summary>${title} <span class="faint">${findings.length}</span></summary>
    <p class="faint">${advice}</p>
    <ul>
      ${groups.slice(0, MOST_ROWS).map(([text, own]) => row(editor, text, own))}
      ${groups.length > MOST_ROWS ? html`<li class="faint">And ${groups.length - MOST_ROWS} more.</li>` : nothing}
    </ul>
  </details>`;
}

export function showUnrealReport(editor: Editor, report: UnrealReport): void {
  document.querySelector('.unreal-report')?.remove();
  const card = Object.assign(document.createElement('section'), {
    className: 'unreal-report',
    ariaLabel: 'Pasted from Unreal',
  });
  card.addEventListener('keydown', ({ key }) => key === 'Escape' && card.remove());
  render(
    html`<header>
        <h2 class="grow">Pasted from Unreal</h2>
        ${iconButton(X, 'Close the report', () => card.remove())}
      </header>
      <div>
        <p role="status">${summaryOf(report)}</p>
        ${section(editor, 'Unsupported', 'Each is a placeholder, or has one beside it.', report.unsupported)}
        ${section(editor, 'Assumed', 'The text does not hold these, so check their values.', report.assumed)}
        ${section(editor, 'Notes', 'What is not quite as it was in Unreal.', report.notes)}
      </div>`,
    card,
  );
  document.body.append(card);
}
