import type { Project } from '../../../src/create-game.js';
import type { Revision } from '../../../src/framework/debugging/live-editing.js';
import { documentsOf } from '../../../src/graph/edits/project-documents.js';
import type { Editor } from '../editor.js';
import type { Match } from '../play/match.js';
import type { Store } from '../store/store.js';

export type Hindrance = Extract<Revision, { outcome: 'errors' | 'restart' }>;
type Version = Pick<Store, 'project' | 'survey' | 'natives'>;

const isHindrance = (revision: Revision): revision is Hindrance =>
  revision.outcome === 'errors' || revision.outcome === 'restart';

const IN_REPLAY: Hindrance = { outcome: 'restart', reason: 'a replay cannot be changed while it plays' };

/** The server goes first, since it has every level that is in play. What it cannot take, no client gets. */
async function reviseAll({ plays, clients }: Match, project: Project): Promise<Revision> {
  const first = await plays[0].session.revise(project);
  if (first.outcome !== 'applied') return first;
  const others = await Promise.all(clients.map(({ session }) => session.revise(project)));
  return others.find(isHindrance) ?? first;
}

/** Hands each edit to the games that are playing. */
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
    const { match, state } = this.editor.player;
    if (state === 'stopped') this.#seen = this.hindrance = undefined;
    if (!match || !this.#seen) return;
    const [before, now] = [this.#seen, this.#version];
    this.#seen = now;
    // Moving a node changes only the project, and a finished check only the survey.
    const isChange = (now.project !== before.project && now.survey !== before.survey) || now.natives !== before.natives;
    if (!isChange || this.#isDue) return;
    // A drag makes many edits for each picture, and only the last needs compiling.
    this.#isDue = true;
    requestAnimationFrame(() => this.#revise(match));
  }

  async #revise(match: Match): Promise<void> {
    const { store, player } = this.editor;
    this.#isDue = false;
    if (player.match !== match) return;
    const { project, surroundings, natives } = store;
    const revision = match.request.replay
      ? IN_REPLAY
      : await reviseAll(match, { documents: documentsOf(project, surroundings), natives });
    if (player.match !== match || revision.outcome === 'overtaken') return;
    this.hindrance = isHindrance(revision) ? revision : undefined;
    store.announce();
  }
}
