import { html, nothing, type TemplateResult } from 'lit';
import { CircleHelp, X } from 'lucide';
import type { Editor } from '../editor.js';
import { checkbox, note, section } from '../fields/form.js';
import { goTo } from '../store/go-to.js';
import { addressOf, titleAt } from '../store/node-places.js';
import { iconButton } from '../ui/icon.js';
import { askForCondition } from './breakpoint.commands.js';
import type { SetBreakpoint } from './breakpoints.js';

function breakpointRow(editor: Editor, breakpoint: SetBreakpoint): TemplateResult {
  const { store, debugging } = editor;
  const { asset, graph, node, condition, isEnabled } = breakpoint;
  const title = titleAt(store, breakpoint) ?? node;
  return html`<li class="row">
    ${checkbox(`Stop at ${title}`, isEnabled, (isOn) => debugging.breakpoints.set(breakpoint, { isEnabled: isOn }))}
    <button type="button" class="grow" title="${asset} › ${graph}" @click=${() => goTo(editor, addressOf(store.project, breakpoint))}>
      ${title} <span class="faint">${condition ? `if ${condition}` : asset}</span>
    </button>
    ${iconButton(CircleHelp, `Condition of ${title}`, ({ currentTarget }) => askForCondition(editor, breakpoint, currentTarget as Element))}
    ${iconButton(X, `Remove the breakpoint at ${title}`, () => debugging.breakpoints.remove([breakpoint]))}
  </li>`;
}

export function breakpointList(editor: Editor): TemplateResult {
  const { all, breaksOnErrors } = editor.debugging.breakpoints;
  return section(
    'Breakpoints',
    html`<label class="row">${checkbox('Break on Errors', breaksOnErrors, () => editor.commands.run('debug.break-on-errors'))}Break on Errors</label>
      <ul>${all.map((each) => breakpointRow(editor, each))}</ul>
      ${all.length === 0 ? note('Select a node and press F9, and play stops before it runs.') : nothing}`,
  );
}
