import type { Transaction } from '../../src/graph/edits/transaction.js';
import { Refusal } from '../../src/graph/problems.js';
import { Changes } from './changes/changes.js';
import { Debugging } from './debug/debugging.js';
import { Eyedropper } from './level/eyedropper.js';
import { LevelViews } from './levels/level-views.js';
import { EditorSaves } from './play/editor-saves.js';
import { PlayOptions } from './play/play-options.js';
import { Player } from './play/player.js';
import { Commands } from './shell/commands.js';
import { Workspace } from './shell/workspace.js';
import type { Files } from './storage/files.js';
import type { Store } from './store/store.js';
import { notify } from './ui/toasts.js';
import { Studio } from './viewport/studio.js';

/** What comes back after a reload but is no part of the project: the layout, and where each graph was scrolled to. */
export interface Preferences {
  get<T>(key: string): T | undefined;
  set(key: string, value: unknown): void;
}

/** What every panel and command is handed. */
export class Editor {
  readonly commands: Commands = new Commands(this);
  readonly workspace: Workspace = new Workspace(this);
  readonly changes: Changes = new Changes(this);
  readonly levels: LevelViews;
  readonly studio: Studio;
  readonly saves: EditorSaves;
  readonly playOptions: PlayOptions;
  readonly player: Player;
  readonly debugging: Debugging;
  readonly eyedropper: Eyedropper;

  constructor(
    readonly store: Store,
    readonly preferences: Preferences,
    readonly files: Files,
    /** Gives the saved project as a zip of a site. */
    readonly buildSite: () => Promise<Blob>,
  ) {
    this.levels = new LevelViews(this);
    this.studio = new Studio(store);
    this.saves = new EditorSaves(preferences);
    this.playOptions = new PlayOptions(this);
    this.player = new Player(this);
    this.debugging = new Debugging(this);
    this.eyedropper = new Eyedropper(store);
  }

  /** As `store.edit`, but a refusal is shown to the user, and gives undefined. */
  edit<T>(label: string, work: (transaction: Transaction) => T, gesture?: unknown): T | undefined {
    try {
      return this.store.edit(label, work, gesture);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      notify(thrown.message, 'error');
      return undefined;
    }
  }
}
