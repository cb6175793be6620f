import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide';
import { editNotice } from '../debug/edit-notice.js';
import { playersPicker } from '../play/machine-picker.js';
import { problemsOf } from '../problems/all-problems.js';
import '../storage/file-status.js';
import { EditorElement } from '../ui/element.js';
import { icon } from '../ui/icon.js';
import { commandButton, leaveFocus } from './command-button.js';

const [FILE, HISTORY, PLAY, OTHERS] = [
  ['save'],
  ['undo', 'redo'],
  ['play', 'simulate', 'pause', 'next-frame', 'stop'],
  ['palette', 'settings', 'shortcuts'],
];

const counted = (count: number, word: string): string => `${count} ${word}${count === 1 ? '' : 's'}`;

@customElement('cy-toolbar')
export class Toolbar extends EditorElement {
  protected watch(): readonly unknown[] {
    const { commands, files, debugging, player, playOptions } = this.editor;
    const states = [...FILE, ...HISTORY, ...PLAY, 'viewport.open', 'designer.open', 'build'].flatMap((id) => [
      commands.isEnabled(id),
      commands.find(id)?.isOn?.(this.editor),
    ]);
    return [
      problemsOf(this.editor),
      files.hasUnsaved,
      debugging.edits.hindrance,
      player.current,
      playOptions.players,
      ...states,
    ];
  }

  protected override render(): TemplateResult {
    const buttons = (ids: readonly string[], hasText: boolean): unknown =>
      ids.map((id) => commandButton(this.editor, id, hasText));
    const views = ['viewport.open', 'designer.open'].filter((id) => this.editor.commands.isEnabled(id));
    return html`<div role="toolbar" aria-label="Editor" @mousedown=${leaveFocus}>
      <span class="brand">Cyanotype</span>
      ${commandButton(this.editor, 'save', true, this.editor.files.hasUnsaved ? 'unsaved' : '')}${buttons(HISTORY, false)}<hr />${this.#compileState()}<hr />${PLAY.map((id) => commandButton(this.editor, id, id !== 'next-frame'))}${playersPicker(this.editor)}
      ${views.length > 0 ? html`<hr />${buttons(views, true)}` : nothing}
      <span class="grow"></span><cy-file-status .editor=${this.editor}></cy-file-status>${buttons(['build', 'tutorial'], true)}${buttons(OTHERS, false)}
    </div>${editNotice(this.editor)}`;
  }

  #compileState(): TemplateResult {
    const problems = problemsOf(this.editor);
    const errors = problems.filter(({ kind }) => kind === 'error').length;
    const [kind, shape, text] =
      errors > 0
        ? ['error', CircleAlert, counted(errors, 'error')]
        : problems.length > 0
          ? ['warning', TriangleAlert, counted(problems.length, 'warning')]
          : ['good', CircleCheck, 'Compiled'];
    return html`<button type="button" class="tool ${kind}" title="Show the problems" @click=${() => this.editor.workspace.show('problems')}>
      ${icon(shape)}<span role="status">${text}</span>
    </button>`;
  }
}
