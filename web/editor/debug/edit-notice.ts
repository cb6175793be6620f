import './debug.css';
import { html, nothing } from 'lit';
import { TriangleAlert } from 'lucide';
import type { Editor } from '../editor.js';
import { icon } from '../ui/icon.js';

/** Stays for as long as the game does not play the project as it is. */
export function editNotice({ debugging, commands, workspace }: Editor): unknown {
  const { hindrance } = debugging.edits;
  if (!hindrance) return nothing;
  const [text, remedy, apply] =
    hindrance.outcome === 'errors'
      ? [
          'The project has errors, so the game goes on with the old graphs.',
          'Show Problems',
          () => workspace.show('problems'),
        ]
      : [`Your edit needs a restart, since ${hindrance.reason}.`, 'Restart', () => commands.run('restart')];
  return html`<p class="edit-notice warning" role="alert">
    ${icon(TriangleAlert)}${text}<button type="button" class="button" @click=${apply}>${remedy}</button>
  </p>`;
}
