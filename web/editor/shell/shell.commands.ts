import { html } from 'lit';
import { File, GraduationCap, Keyboard, LayoutDashboard, Redo2, Search, Settings, Undo2, X } from 'lucide';
import { differences, type Step } from '../../../src/graph/edits/history.js';
import type { Editor } from '../editor.js';
import { frontOf } from '../store/addresses.js';
import { ask } from '../ui/dialog.js';
import { showChord } from '../ui/keys.js';
import { type Choice, pick } from '../ui/picker.js';
import { notify } from '../ui/toasts.js';
import type { Command } from './commands.js';
import { GESTURES } from './gestures.js';
import { TOOL_PANELS } from './panels.js';

async function showPalette({ commands, store, workspace }: Editor): Promise<void> {
  const choices: (Choice & { run(): unknown })[] = [
    ...store.project.assets.map(({ name }) => ({
      title: name,
      category: 'Open',
      icon: File,
      run: () => store.open(frontOf(store.project, name)),
    })),
    ...commands.all
      .filter(({ id, needsArgument }) => !needsArgument && id !== 'palette' && commands.isEnabled(id))
      .map(({ id, title, category, icon, keys }) => ({
        title,
        category,
        icon,
        keys: keys?.[0],
        run: () => commands.run(id),
      })),
    ...TOOL_PANELS.map(({ id, title, icon }) => ({
      title: `Show ${title}`,
      category: 'Window',
      icon,
      run: () => workspace.show(id),
    })),
  ];
  (await pick({ label: 'Find a command or an asset', choices }))?.run();
}

function showShortcuts({ commands }: Editor): Promise<unknown> {
  const rows = [
    ...commands.all.flatMap(({ category, title, keys }) =>
      keys ? { category, does: title, how: keys.map(showChord).join(', ') } : [],
    ),
    ...Object.entries(GESTURES).flatMap(([category, list]) =>
      list.map(([how, does]) => ({ category, does, how: showChord(how) })),
    ),
  ];
  const section = (category: string): unknown => html`<section><h3>${category}</h3>
    <dl>${rows.filter((row) => row.category === category).map(({ does, how }) => html`<dt>${does}</dt><dd><kbd>${how}</kbd></dd>`)}</dl>
  </section>`;
  const body = html`<div class="shortcuts">${[...new Set(rows.map(({ category }) => category))].map(section)}</div>`;
  return ask({ title: 'Shortcuts', body, choices: ['Close'] });
}

/** The game takes up changes to graphs, but not to the actors that it was started with. */
function tellIfPlaying({ player }: Editor, verb: string, step: Step | undefined): void {
  if (player.game && step && differences(step.before, step.after).some(({ inActors }) => inActors))
    notify(`${verb} ${step.label}. It counts from the next play.`);
}

export default [
  {
    id: 'undo',
    title: 'Undo',
    category: 'Edit',
    icon: Undo2,
    keys: ['Ctrl+Z'],
    isEnabled: ({ store }) => store.history.nextUndo !== undefined,
    run(editor) {
      tellIfPlaying(editor, 'Undid', editor.store.history.nextUndo);
      editor.store.undo();
    },
  },
  {
    id: 'redo',
    title: 'Redo',
    category: 'Edit',
    icon: Redo2,
    keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
    isEnabled: ({ store }) => store.history.nextRedo !== undefined,
    run(editor) {
      tellIfPlaying(editor, 'Redid', editor.store.history.nextRedo);
      editor.store.redo();
    },
  },
  {
    id: 'tutorial',
    title: 'Tutorial',
    category: 'Help',
    icon: GraduationCap,
    run: () => window.open('tutorial.html'),
  },
  {
    id: 'palette',
    title: 'Command Palette',
    category: 'Window',
    icon: Search,
    keys: ['Ctrl+K'],
    whileTyping: true,
    run: showPalette,
  },
  { id: 'shortcuts', title: 'Shortcuts', category: 'Window', icon: Keyboard, keys: ['?'], run: showShortcuts },
  {
    id: 'settings',
    title: 'Project Settings',
    category: 'Window',
    icon: Settings,
    run: ({ store }) => store.open({ kind: 'settings' }),
  },
  {
    id: 'close-tab',
    title: 'Close Tab',
    category: 'Window',
    icon: X,
    keys: ['Alt+W'],
    isEnabled: ({ store }) => store.active !== undefined,
    run: ({ store, workspace }) => store.active && workspace.close(store.active),
  },
  {
    id: 'reset-layout',
    title: 'Reset Layout',
    category: 'Window',
    icon: LayoutDashboard,
    run: ({ workspace }) => workspace.reset(),
  },
] satisfies Command[];
