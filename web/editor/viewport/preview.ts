import { Stage, type StagedLevel } from '../../../src/framework/editing/stage.js';
import { Log } from '../../../src/framework/log.js';
import type { World } from '../../../src/framework/world/world.js';
import type { Setup, Studio } from './studio.js';

/** The world that one viewport edits. It is made afresh when a Blueprint has changed, and otherwise only revised. */
export class Preview {
  #shown: { readonly setup: Setup; readonly stage: Stage } | undefined;

  constructor(private readonly studio: Studio) {}

  /** While media are being loaded, it is the world as it last was, if there was one. */
  show(levels: readonly StagedLevel[]): World | undefined {
    const { studio } = this;
    const { setup } = studio;
    const kept = this.#shown?.setup === setup ? this.#shown.stage : undefined;
    const stage = kept ?? new Stage({ ...setup, log: new Log(() => {}, false) }, levels[0].asset.name);
    const awaited = stage.show(levels);
    if (awaited.length > 0) studio.load(awaited);
    else {
      if (!kept) this.end();
      this.#shown = { setup, stage };
      studio.loadPhysicsIfMissed();
    }
    return this.#shown?.stage.world;
  }

  end(): void {
    this.#shown?.stage.end();
    this.#shown = undefined;
  }
}
