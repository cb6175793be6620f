import { hasErrors, type Problem } from '../../graph/problems.js';
import type { ProjectDocuments } from '../../graph/project/load-project.js';
import type { Build } from '../../runtime/build.js';
import type { Game } from '../game.js';
import type { ReadyLevel } from '../levels/level-source.js';
import type { GameSetup } from '../services.js';
import type { Census } from './census.js';
import { networkRestartReason, replicationReason, restartReason } from './restart-reasons.js';
import { levelsInPlay, transplant } from './transplant.js';

/** What came of an edit. Unless it is `applied`, the old code goes on. */
export type Revision =
  | { readonly outcome: 'applied' | 'overtaken' }
  | { readonly outcome: 'errors'; readonly problems: readonly Problem[] }
  | { readonly outcome: 'restart'; readonly reason: string };

/** Brings a running game up to date with its project. */
export class LiveEditing {
  #latest = 0;
  #afterFrame: (() => void)[] = [];

  constructor(
    private readonly game: Game,
    private readonly setup: GameSetup,
    private readonly census: Census,
    private readonly rebuild: (project: ProjectDocuments) => Build,
  ) {}

  frameEnded(): void {
    for (const wake of this.#afterFrame.splice(0)) wake();
  }

  /** Builds what is running again, unless an edit that is waiting will. */
  async recompile(): Promise<void> {
    if (this.#afterFrame.length === 0) await this.revise(this.setup.build.project);
  }

  /** It waits while a level is on its way in or out. A later call overtakes one that is waiting. */
  async revise(project: ProjectDocuments): Promise<Revision> {
    const request = ++this.#latest;
    const reason = restartReason(this.setup.build.project, project);
    if (reason) return { outcome: 'restart', reason };
    const build = this.rebuild(project);
    if (hasErrors(build.problems)) return { outcome: 'errors', problems: build.problems };
    const isNetworked = this.game.world.services.network.isInUse;
    const mismatch = isNetworked && networkRestartReason(this.setup.build, build);
    if (mismatch) return { outcome: 'restart', reason: mismatch };
    const levels = new Map<ReadyLevel, ReadyLevel>();
    while (request === this.#latest && !this.game.hasQuit) {
      const { world } = this.game;
      const inPlay = levelsInPlay(world);
      const lacking = inPlay.find((level) => !levels.has(level));
      if (this.game.loading || !world.streaming.isIdle) {
        await new Promise<void>((wake) => this.#afterFrame.push(wake));
      } else if (lacking) {
        const built = await this.#prepare(build, lacking.checked.name);
        if ('outcome' in built) return built;
        const change = isNetworked && replicationReason(lacking.script.signature, built.script.signature);
        if (change) return { outcome: 'restart', reason: change };
        levels.set(lacking, built);
      } else {
        transplant(
          this.setup,
          world,
          build,
          new Map([...levels].filter(([old]) => inPlay.includes(old))),
          this.census.all,
        );
        world.physics.start();
        return { outcome: 'applied' };
      }
    }
    return { outcome: 'overtaken' };
  }

  async #prepare(build: Build, name: string): Promise<ReadyLevel | Revision> {
    if (!build.project.levels.has(name)) return { outcome: 'restart', reason: `${name} was renamed or deleted` };
    const { level, problems } = await build.buildLevel(name);
    if (!level || hasErrors(problems)) return { outcome: 'errors', problems };
    const { media, physics, log } = this.setup;
    await physics.loadIfNeeded(build, level.checked);
    log.list(await media.load([...build.media, ...level.media].filter((file) => !media.isReady(file))));
    return level;
  }
}
