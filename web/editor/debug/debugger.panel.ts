import './debug.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Bug, TriangleAlert } from 'lucide';
import { note, row } from '../fields/form.js';
import { machinePicker, PICKING } from '../play/machine-picker.js';
import type { Play } from '../play/play.js';
import { commandButton, leaveFocus } from '../shell/command-button.js';
import type { ToolPanel } from '../shell/panels.js';
import { EditorElement } from '../ui/element.js';
import { icon } from '../ui/icon.js';
import { breakpointList } from './breakpoint-list.js';
import { frameStrip } from './frame-strip.js';
import { instancePicker } from './instance-picker.js';
import { momentView } from './moment-view.js';

const STEPS = ['debug.back', 'debug.over', 'debug.into', 'debug.out', 'debug.to-end'];
const REPLAYS = ['replay.save', 'replay.load'];

@customElement('cy-debugger')
class DebuggerPanel extends EditorElement {
  protected watch(): readonly unknown[] {
    if (this.isBehind) return [];
    const { store, player, debugging } = this.editor;
    const { breakpoints, inspection } = debugging;
    return [
      player.state,
      player.beats,
      store.active,
      store.survey,
      breakpoints.all,
      breakpoints.breaksOnErrors,
      inspection.entry,
    ];
  }

  protected override render(): unknown {
    if (this.isBehind) return nothing;
    const { editor } = this;
    const play = editor.player.current;
    const buttons = (ids: readonly string[]): unknown => ids.map((id) => commandButton(editor, id));
    return html`<div class="bar" @mousedown=${leaveFocus}>${buttons(STEPS)}<span class="grow"></span>${buttons(REPLAYS)}</div>
      <div class="form scroll">
        ${play ? this.#playView(play) : note('Press Play. At a breakpoint, or when you pause, you can step forwards and back.')}
        ${breakpointList(editor)}
      </div>`;
  }

  #playView(play: Play): TemplateResult {
    const { editor } = this;
    const { stopped, moment, entry } = editor.debugging.inspection;
    const { match } = editor.player;
    const machines = match?.clients.length
      ? row('Machine', machinePicker(editor, match, 'Machine to debug'), { doc: PICKING })
      : nothing;
    return html`${frameStrip(editor.player, play)}${machines}${instancePicker(editor, play)}
      ${
        play.cursor.recording.isFull
          ? html`<p class="debug-remark warning" role="alert">${icon(TriangleAlert)}The recording is full, so the rest of this frame cannot be stepped through, and breakpoints in it are passed over. Recording starts again with the next frame.</p>`
          : nothing
      }
      ${stopped && moment && entry ? momentView(editor, stopped, moment, entry) : nothing}`;
  }
}

export default {
  id: 'debugger',
  title: 'Debugger',
  icon: Bug,
  home: 'right',
  order: 2,
  create: () => new DebuggerPanel(),
} satisfies ToolPanel;
