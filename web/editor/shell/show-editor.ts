import { notify } from '../ui/toasts.js';
import 'dockview/dist/styles/dockview.css';
import '../ui/tokens.css';
import '../ui/controls.css';
import '../ui/popups.css';
import './shell.css';
import type { Editor } from '../editor.js';
import { frontOf } from '../store/addresses.js';
import { followAddressBar } from './address-bar.js';
import { listenForShortcuts } from './keyboard.js';
import { Toolbar } from './toolbar.js';

/** The browser would leave the editor to show the file. */
function refuseStrayFiles(): void {
  const onDrag = (event: DragEvent): void => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') notify('To add a file to the project, drop it on Content.');
  };
  for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag);
}

/** Fills the page. It opens what the address names, else what was open last, else the start level. */
export function showEditor(editor: Editor): void {
  const { store, workspace, commands, files } = editor;
  const dock = document.createElement('main');
  document.body.prepend(Object.assign(new Toolbar(), { editor }), dock);
  workspace.mount(dock);
  followAddressBar(store);
  if (!store.active) store.open(frontOf(store.project, store.level ?? ''));
  listenForShortcuts(commands);
  refuseStrayFiles();
  const showTitle = (): void => {
    const title = `${files.hasUnsaved ? '• ' : ''}${files.stored.listing.name} – Cyanotype`;
    if (document.title !== title) document.title = title;
  };
  store.subscribe(showTitle);
  showTitle();
}
