import { html, render } from 'lit';
import { Refusal } from '../../src/graph/problems.js';
import { Editor } from './editor.js';
import { fetchEngines } from './play/engines.js';
import { showEditor } from './shell/show-editor.js';
import { Files } from './storage/files.js';
import { Notes, preferencesIn } from './storage/notes.js';
import { ServerStorage } from './storage/server-storage.js';
import { readStored, surroundingsOf } from './storage/stored-project.js';
import { Store } from './store/store.js';

const IDLE_MS = 5000;

async function openProject(): Promise<void> {
  const storage = new ServerStorage();
  const listing = await storage.list();
  const notes = new Notes(storage, listing.id);
  const [stored] = await Promise.all([readStored(storage, listing), notes.load()]);
  const { project } = stored.snapshot;
  const store = new Store({ project, surroundings: surroundingsOf(stored, project) }, stored.natives.natives);
  const files = new Files(storage, store, stored, notes);
  await files.restore();
  showEditor(new Editor(store, preferencesIn(notes), files, () => storage.build()));
  files.watch();
  setTimeout(fetchEngines, IDLE_MS);
}

openProject().catch((thrown) => {
  if (!(thrown instanceof Refusal)) throw thrown;
  render(
    html`<p class="empty failure" role="alert">The project could not be opened. ${thrown.message}<br /><br />
      <button type="button" class="button primary" @click=${() => location.reload()}>Try Again</button></p>`,
    document.body,
  );
});
