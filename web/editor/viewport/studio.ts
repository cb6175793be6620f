import type { Looks } from '../../../src/adapters/three/looks.js';
import { Renderer } from '../../../src/adapters/three/renderer.js';
import { buildProject, mediaOf, physicsLoader, wallClock } from '../../../src/create-game.js';
import type { MediaLibrary } from '../../../src/framework/media/media-library.js';
import type { GameSetup } from '../../../src/framework/services.js';
import { documentsOf } from '../../../src/graph/edits/project-documents.js';
import { type Problem, Refusal } from '../../../src/graph/problems.js';
import type { MediaFile } from '../../../src/graph/project/project-files.js';
import type { Store } from '../store/store.js';

export type Setup = Omit<GameSetup, 'log'>;

const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((each, index) => each === b[index]);

/** What all viewports and the game share: one renderer, the loaded media, and a build of the Blueprints. */
export class Studio {
  /** Differs after something that was waited for has arrived. */
  arrivals = 0;
  readonly #physics = physicsLoader();
  readonly #problems = new Map<object, readonly Problem[]>();
  readonly #heard = new WeakSet<Looks>();
  #renderer: Renderer | undefined;
  #built: { readonly from: readonly unknown[]; readonly setup: Setup } | undefined;
  #media: { readonly from: unknown; readonly library: MediaLibrary } | undefined;
  #allProblems: readonly Problem[] = [];

  constructor(private readonly store: Store) {}

  /** Throws if the browser cannot draw in 3D. */
  get renderer(): Renderer {
    this.#renderer ??= new Renderer();
    return this.#renderer;
  }

  /** A game can be played without a picture. */
  get rendererIfAny(): Renderer | undefined {
    try {
      return this.renderer;
    } catch (thrown) {
      if (thrown instanceof Refusal) return undefined;
      throw thrown;
    }
  }

  /** The same object for as long as only levels have changed. */
  get setup(): Setup {
    const { project, surroundings, natives } = this.store;
    const assets = project.assets.map((asset) => (asset.kind === 'level' ? asset.name : asset));
    const from = [project.settings, project.media, surroundings, natives, this.#physics.engine, ...assets];
    if (this.#built && isSameList(this.#built.from, from)) return this.#built.setup;
    const build = buildProject({ documents: documentsOf(project, surroundings), natives });
    if (this.#media?.from !== project.media) {
      this.#media = { from: project.media, library: mediaOf(build) };
      this.report(this, []);
    }
    this.#built = { from, setup: { build, media: this.#media.library, physics: this.#physics, seed: 0, wallClock } };
    return this.#built.setup;
  }

  /** Those that only show once a level is constructed and drawn, such as a model that is broken. */
  get problems(): readonly Problem[] {
    return this.#allProblems;
  }

  /** Takes the place of what `source` reported before. */
  report(source: object, problems: readonly Problem[]): void {
    if (isSameList(problems, this.#problems.get(source) ?? [])) return;
    if (problems.length > 0) this.#problems.set(source, problems);
    else this.#problems.delete(source);
    this.#allProblems = [...new Set([...this.#problems.values()].flat())];
    queueMicrotask(() => this.store.announce());
  }

  /** What arrives there is then news for every viewport. */
  hear(looks: Looks): void {
    if (this.#heard.has(looks)) return;
    this.#heard.add(looks);
    looks.arrived.add(() => this.#arrive());
  }

  async load(files: readonly MediaFile[]): Promise<void> {
    const { media } = this.setup;
    const problems = await media.load(files);
    if (media === this.#media?.library) this.report(this, [...(this.#problems.get(this) ?? []), ...problems]);
    this.#arrive();
  }

  /** The physics engine is large, so it is only fetched once a Construction Script has wanted it. */
  async loadPhysicsIfMissed(): Promise<void> {
    if (!this.#physics.wasMissed || this.#physics.engine) return;
    this.#physics.wasMissed = false;
    await this.#physics.load();
    this.#arrive();
  }

  #arrive(): void {
    this.arrivals++;
    this.store.announce();
  }
}
