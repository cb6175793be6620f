import type { Recorder } from '../../../src/runtime/recording/recorder.js';
import type { Editor } from '../editor.js';
import { Breakpoints } from './breakpoints.js';
import { Glow } from './glow.js';
import { Inspection } from './inspection.js';
import { LiveEdits } from './live-edits.js';
import { Profile } from './profile.js';

/** The editor's instruments on a play. Each follows the store and the player by itself. */
export class Debugging {
  readonly breakpoints: Breakpoints;
  readonly inspection: Inspection;
  readonly glow: Glow;
  readonly edits: LiveEdits;
  readonly profile: Profile;

  constructor(editor: Editor) {
    this.breakpoints = new Breakpoints(editor);
    this.inspection = new Inspection(editor);
    this.glow = new Glow(editor.player);
    this.edits = new LiveEdits(editor);
    this.profile = new Profile(editor);
  }

  /** A play is about to be built from the project as it is now, with a recorder for each machine. */
  prepare(recorders: readonly Recorder[]): void {
    this.breakpoints.arm(recorders);
    this.profile.begin(recorders);
    this.edits.begin();
  }
}
