import { withCommas } from '../../graph/limits.js';
import type { ProjectDocuments } from '../../graph/project/load-project.js';
import { fingerprintsOf } from './fingerprints.js';
import type { Reel } from './reel.js';
import type { Replay } from './replay.js';

/** What makes a replay of a play so far. It does not refer to the game, so it is cheap to keep once that has ended. */
export class TapedPlay {
  constructor(
    private readonly head: Pick<Replay, 'seed' | 'level' | 'start'>,
    private readonly documents: ProjectDocuments,
    private readonly reel: Reel,
  ) {}

  /** With a warning if the replay stops before the play did. */
  async finish(): Promise<{ replay: Replay; warning?: string }> {
    const { frames, ended } = this.reel;
    return {
      replay: { ...this.head, project: await fingerprintsOf(this.documents), frames },
      warning: ended && `The replay ends after frame ${withCommas(frames.length - 1)}, since ${ended}.`,
    };
  }
}
