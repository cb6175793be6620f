import type { CheckedLevel } from '../../graph/checks/check-level.js';
import type { Build } from '../../runtime/build.js';
import { levelNeedsPhysics, projectNeedsPhysics } from './needs-physics.js';
import type { PhysicsEngine } from './physics-engine.js';

/** Fetches a game's physics engine when it is first needed. From then on, each new world has physics. */
export class PhysicsLoader {
  engine: PhysicsEngine | undefined;
  /** Something has asked for physics in a world that has none. */
  wasMissed = false;

  constructor(private readonly fetchEngine: () => Promise<PhysicsEngine>) {}

  async load(): Promise<void> {
    this.engine ??= await this.fetchEngine();
  }

  async loadIfNeeded(build: Build, level: CheckedLevel): Promise<void> {
    if (!this.engine && (projectNeedsPhysics(build) || levelNeedsPhysics(level, build.catalog))) await this.load();
  }
}
