import { html, nothing } from 'lit';
import type { Editor } from '../editor.js';
import { icon } from '../ui/icon.js';
import { isTyping, showChord } from '../ui/keys.js';

/** For a press on a toolbar, so that shortcuts go on working where they did. A field is left, which keeps what was typed in it. */
export function leaveFocus(event: MouseEvent): void {
  // A list does not open if its press is prevented.
  if ((event.target as Element).closest('select')) return;
  if (!isTyping(document.activeElement ?? document.body)) event.preventDefault();
}

export function commandButton(editor: Editor, id: string, hasText = false, look = ''): unknown {
  const { commands } = editor;
  const command = commands.find(id);
  if (!command) return nothing;
  const { title, keys } = command;
  return html`<button type="button" class="tool ${look}" data-command=${id} aria-label=${title} title=${keys ? `${title} (${showChord(keys[0])})` : title}
    aria-pressed=${command.isOn?.(editor) ?? nothing} ?disabled=${!commands.isEnabled(id)} @click=${() => commands.run(id)}>
    ${icon(command.icon)}${hasText ? title : nothing}
  </button>`;
}
