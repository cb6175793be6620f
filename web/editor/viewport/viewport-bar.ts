// A viewport's buttons, and its menu.
import { html, nothing, type TemplateResult } from 'lit';
import { Check, ChevronDown } from 'lucide';
import { actorMenu } from '../level/actor-menu.js';
import { commandButton, leaveFocus } from '../shell/command-button.js';
import { icon } from '../ui/icon.js';
import { showMenu } from '../ui/menu.js';
import type { PagePoint } from './sight.js';
import { setTools, type ToolMode, toolsOf } from './tools.js';
import type { Viewport } from './viewport.js';

const STEPS: Readonly<Record<ToolMode, readonly [unit: string, sizes: readonly number[]]>> = {
  translate: [' cm', [1, 5, 10, 25, 50, 100, 500]],
  rotate: ['°', [1, 5, 10, 15, 30, 45, 90]],
  scale: ['×', [0.05, 0.1, 0.25, 0.5, 1]],
};

export function viewportBar({ editor, isLevel, isLive }: Viewport): TemplateResult {
  const { mode, steps, snaps } = toolsOf(editor);
  const [unit, sizes] = STEPS[mode];
  const buttons = (...ids: string[]): unknown => ids.map((id) => commandButton(editor, `viewport.${id}`));
  const chooseStep = ({ currentTarget }: Event): void => {
    const items = sizes.map((size) => ({
      title: size + unit,
      icon: size === steps[mode] ? Check : undefined,
      run: () => setTools(editor, { snaps: true, steps: { ...steps, [mode]: size } }),
    }));
    showMenu('Snap by', [items], currentTarget as Element);
  };
  const editing = html`${buttons('translate', 'rotate', 'scale')}<hr />${buttons('local', 'snap')}
    <button type="button" class="tool ${snaps ? '' : 'faint'}" aria-label="Snap by" title="Snap by" aria-haspopup="menu" @click=${chooseStep}>${steps[mode]}${unit}${icon(ChevronDown)}</button><hr />`;
  return html`<div class="viewport-bar" role="toolbar" aria-label="Viewport" @mousedown=${leaveFocus}>
    ${isLive ? nothing : editing}${buttons('top', 'grid', 'focus')}<span class="grow"></span>
    ${isLive ? html`<span class="live-mark">The game as it runs</span>` : nothing}
    ${commandButton(editor, isLevel ? 'level.open-blueprint' : 'viewport.open-graph', true)}
  </div>`;
}

/** For what is under the pointer, which is selected first. */
export function showViewportMenu(viewport: Viewport, at: PagePoint): void {
  const { editor, arrangement, world, sight } = viewport;
  const under = sight?.componentAt(at);
  if (world && under && !arrangement.selected(world).includes(under)) arrangement.select([under], 'only');
  const view = ['viewport.focus', 'viewport.drop'].map((id) => editor.commands.menuItem(id));
  showMenu('Viewport', viewport.isLevel && !viewport.isLive ? [view, ...actorMenu(editor)] : [view], at);
}
