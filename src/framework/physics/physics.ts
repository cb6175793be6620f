import { Refusal } from '../../graph/problems.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import type { VectorInput } from '../given.js';
import type { World } from '../world/world.js';
import { activeShapeOf, Bodies } from './bodies.js';
import { allowsQueries } from './channels.js';
import type { HitResult } from './hit-result.js';
import { canOverlap, generatesOverlaps, Overlaps } from './overlaps.js';
import { type CollisionScene, HOW_TO_LOAD, type SimulatedBody } from './physics-engine.js';
import { overlap, type QueryOptions, trace } from './queries.js';

/** What a world's physics holds. */
export interface PhysicsCounts {
  /** The components that queries can find. */
  readonly colliders: number;
  /** The pairs of components that have begun to overlap and not yet ended. */
  readonly pairs: number;
  /** Simulated bodies, and the things that they can bump into. 0 until something first simulates. */
  readonly bodies: number;
  readonly joints: number;
}

/** A world's collision and simulation. It hears of each component that changes, and leaves the others alone. */
export class Physics {
  /** @internal */
  readonly overlaps: Overlaps;
  /** @internal */
  readonly bodies: Bodies;
  readonly #world: World;
  #scene: CollisionScene<PrimitiveComponent> | undefined;
  /** The components that the scene has yet to catch up with. */
  readonly #stale = new Set<PrimitiveComponent>();

  /** @internal */
  constructor(world: World) {
    this.#world = world;
    this.#scene = world.services.physics.engine?.createScene();
    this.overlaps = new Overlaps(world);
    this.bodies = new Bodies(world);
  }

  /** Physics is loaded for a project that needs it. Without it, every query throws. */
  get isLoaded(): boolean {
    return this.#scene !== undefined;
  }

  /** The level's `GlobalGravityZ`, or 0 if that is not a number. It is there whether or not physics is loaded. */
  get gravityZ(): number {
    const { gravityZ } = this.#world.persistentLevel.worldSettings;
    return Number.isFinite(gravityZ) ? gravityZ : 0;
  }

  get counts(): PhysicsCounts {
    this.#catchUp();
    return { colliders: this.#scene?.size ?? 0, pairs: this.overlaps.size, ...this.bodies.counts };
  }

  /** The first thing that blocks a line, or a shape, on its way from one place to another. */
  trace(start: VectorInput, end: VectorInput, options: QueryOptions = {}): HitResult | undefined {
    return trace(this.#world, start, end, options, false)[0];
  }

  /** All that it passes through, in order, and last the first blocker. With `objectTypes`, nothing stops it. */
  traceMulti(start: VectorInput, end: VectorInput, options: QueryOptions = {}): HitResult[] {
    return trace(this.#world, start, end, options, true);
  }

  /** The components that overlap a shape at a place. Without a channel or object types, all of them. */
  overlap(location: VectorInput, options: QueryOptions = {}): PrimitiveComponent[] {
    return overlap(this.#world, location, options);
  }

  /** @internal The scene as everything stands now. `what` starts the sentence that says there is none. */
  sceneFor(what: string): CollisionScene<PrimitiveComponent> {
    this.#world.services.physics.wasMissed ||= !this.#scene;
    if (!this.#scene) throw new Refusal(`${what} needs physics, which this project has not loaded. ${HOW_TO_LOAD}`);
    this.#catchUp();
    return this.#scene;
  }

  /** @internal Those that it overlaps as everything stands now, and that would raise events with it. */
  overlappingWith(component: PrimitiveComponent): PrimitiveComponent[] {
    const scene = this.sceneFor('An overlap test');
    return generatesOverlaps(component)
      ? scene.overlappingWith(component, (other) => canOverlap(component, other))
      : [];
  }

  /** @internal A level that comes later may be the first to need physics. What is there already then collides too. */
  start(): void {
    const { engine } = this.#world.services.physics;
    if (this.#scene || !engine) return;
    this.#scene = engine.createScene();
    for (const { members } of this.#world.levels)
      for (const { components } of members)
        for (const component of components)
          if (component.isRegistered) (component as Partial<PrimitiveComponent>).settingsChanged?.();
  }

  /** @internal It has moved, or has another shape. */
  noteMove(component: PrimitiveComponent): void {
    if (this.#scene && component.isRegistered) this.#stale.add(component);
  }

  /** @internal They have come or gone, or have other settings. */
  noteChange(...components: PrimitiveComponent[]): void {
    if (!this.#scene) return;
    for (const component of components) {
      this.#stale.add(component);
      if (component.isRegistered) continue;
      this.#stale.delete(component);
      this.#place(component);
    }
    // When a world ends, its actors have all ended play by now, and nobody is left to tell.
    if (this.#world.phase !== 'ended') this.overlaps.endForbidden(components);
  }

  /** @internal The components that are simulated bodies of their own. */
  get simulating(): PrimitiveComponent[] {
    this.#catchUp();
    return [...this.bodies.simulating];
  }

  /** @internal Its own, or that of what it is attached to. */
  bodyOf(component: PrimitiveComponent): SimulatedBody | undefined {
    this.#catchUp();
    return this.bodies.bodyOf(component);
  }

  /** @internal The physics step and its events. */
  step(): void {
    if (!this.#scene) return;
    const { delta, isHeld } = this.#world.clock;
    this.#catchUp();
    const blows = this.bodies.step(isHeld ? 0 : delta, this.gravityZ);
    if (isHeld) return;
    this.bodies.tell(blows);
    this.#catchUp();
    this.overlaps.update();
  }

  /** @internal */
  end(): void {
    this.overlaps.clear();
    this.bodies.end();
  }

  #catchUp(): void {
    if (this.#stale.size === 0) return;
    for (const component of this.#stale) {
      this.#stale.delete(component);
      this.#place(component);
    }
  }

  #place(component: PrimitiveComponent): void {
    this.bodies.sync(component);
    // Reading the transform is also what has the component tell of its next move.
    const pose = component.worldTransform;
    const shape = allowsQueries(component.activeCollision) ? activeShapeOf(component) : undefined;
    if (shape) this.#scene?.place(component, shape, pose);
    else this.#scene?.remove(component);
    this.overlaps.noteChange(component);
  }
}
