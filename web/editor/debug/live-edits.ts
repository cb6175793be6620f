import type { Revision } from '../../../src/framework/debugging/live-editing.js';
import { documentsOf } from '../../../src/graph/edits/project-documents.js';
import type { Editor } from '../editor.js';
import type { Play } from '../play/play.js';
import type { Store } from '../store/store.js';

export type Hindrance = Extract<Revision, { outcome: 'errors' | 'restart' }>;
type Version = Pick<Store, 'project' | 'survey' | 'natives'>;

const IN_REPLAY: Hindrance = { outcome: 'restart', reason: 'a replay cannot be changed while it plays' };

/** Hands each edit to the game that is playing. */
export class LiveEdits {
  /** Why the game does not play the project as it is now, if it does not. */
  hindrance: Hindrance | undefined;
  #seen: Version | undefined;
  #isDue = false;

  constructor(private readonly editor: Editor) {
    editor.store.subscribe(() => this.#followStore());
  }

  begin(): void {
    this.#seen = this.#version;
  }

  get #version(): Version {
    const { project, survey, natives } = this.editor.store;
    return { project, survey, natives };
  }

  #followStore(): void {
    const { current: play, state } = this.editor.player;
    if (state === 'stopped') this.#seen = this.hindrance = undefined;
    if (!play || !this.#seen) return;
    const [before, now] = [this.#seen, this.#version];
    this.#seen = now;
    // Moving a node changes only the project, and a finished check only the survey.
    const isChange = (now.project !== before.project && now.survey !== before.survey) || now.natives !== before.natives;
    if (!isChange || this.#isDue) return;
    // A drag makes many edits for each picture, and only the last needs compiling.
    this.#isDue = true;
    requestAnimationFrame(() => this.#revise(play));
  }

  async #revise(play: Play): Promise<void> {
    const { store, player } = this.editor;
    this.#isDue = false;
    if (player.current !== play) return;
    const { project, surroundings, natives } = store;
    const revision = play.request.replay
      ? IN_REPLAY
      : await play.session.revise({ documents: documentsOf(project, surroundings), natives });
    if (player.current !== play || revision.outcome === 'overtaken') return;
    this.hindrance = revision.outcome === 'errors' || revision.outcome === 'restart' ? revision : undefined;
    store.announce();
  }
}
