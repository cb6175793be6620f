import { type Bounds, boundsAround } from '../../math/collision/bounds.js';
import { setWorldLocation } from '../../math/moves.js';
import { ZERO_VECTOR } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import type { Actor } from '../actors/actor.js';
import { checkEntry, readVector, type VectorInput } from '../given.js';
import { COMPONENT_POINTER_DISPATCHERS } from '../input/pointer-events.js';
import { canSimulate } from '../physics/bodies.js';
import { Body } from '../physics/body.js';
import { type BodySettings, USUAL_BODY } from '../physics/body-settings.js';
import {
  type CollisionChanges,
  CollisionChannel,
  CollisionEnabled,
  CollisionPreset,
  type CollisionProfile,
  CollisionResponse,
  PRESETS,
  profileOf,
  toAllChannels,
} from '../physics/channels.js';
import { COMPONENT_COLLISION_DISPATCHERS, fireHit } from '../physics/collision-events.js';
import { type HitResult, PRIMITIVE } from '../physics/hit-result.js';
import { HOW_TO_LOAD } from '../physics/physics-engine.js';
import { boundsOfShape, type CollisionShape } from '../physics/shapes.js';
import { type MoveOptions, moveComponent, type SweepOptions, sweepComponent } from '../physics/swept-move.js';
import { PRIMITIVE_PROPERTIES } from './primitive-properties.js';
import { SceneComponent } from './scene-component.js';

/** A scene component that has a shape to collide with. A subclass has to call `super` in its physics hooks. */
export class PrimitiveComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass<PrimitiveComponent>({
    name: PRIMITIVE,
    doc: 'A scene component that can collide.',
    abstract: true,
    properties: PRIMITIVE_PROPERTIES,
    dispatchers: [...COMPONENT_COLLISION_DISPATCHERS, ...COMPONENT_POINTER_DISPATCHERS],
  });

  static {
    for (const key of Object.keys(USUAL_BODY) as (keyof BodySettings)[]) {
      Object.defineProperty(PrimitiveComponent.prototype, key, {
        get(this: PrimitiveComponent) {
          return this.bodySettings[key];
        },
        set(this: PrimitiveComponent, value: unknown) {
          if (value === this.bodySettings[key]) return;
          this.bodySettings = { ...this.bodySettings, [key]: value };
          this.settingsChanged();
        },
      });
    }
  }

  /** Gravity, forces and collisions move it. It leaves whatever it was attached to. */
  declare simulatesPhysics: boolean;
  /** 0 has it worked out from the size. */
  declare massInKg: number;
  declare hasGravity: boolean;
  declare linearDamping: number;
  declare angularDamping: number;
  declare friction: number;
  /** How much it bounces, from 0 to 1. */
  declare restitution: number;
  /** It hears of the blows that simulated bodies strike. */
  declare generatesHitEvents: boolean;
  declare locksXTranslation: boolean;
  declare locksYTranslation: boolean;
  declare locksZTranslation: boolean;
  declare locksXRotation: boolean;
  declare locksYRotation: boolean;
  declare locksZRotation: boolean;
  /** @internal Where all of the above are kept. */
  bodySettings: BodySettings = USUAL_BODY;
  /** @internal */
  profile: CollisionProfile = PRESETS.BlockAllDynamic;
  /** @internal Those that its swept moves pass through. */
  ignoredActors: WeakSet<Actor> | undefined = undefined;
  #generatesOverlapEvents = true;

  /** @internal With its scale in the world applied. Call `shapeChanged` when it changes for any other reason. */
  get collisionShape(): CollisionShape | undefined {
    return undefined;
  }

  /** Its velocities and its mass, and the ways to push it. */
  get body(): Body {
    return new Body(this);
  }

  /** @internal */
  override get isSimulated(): boolean {
    return canSimulate(this) && this.world.physics.isLoaded;
  }

  /** The box around it in the world, whether or not it collides. */
  get bounds(): Bounds {
    const shape = this.collisionShape;
    return shape ? boundsOfShape(shape, this.worldTransform) : boundsAround(this.worldLocation, ZERO_VECTOR);
  }

  /** Setting it also undoes every change to `collisionEnabled`, `objectType` and the responses. */
  get collisionPreset(): CollisionPreset {
    return this.profile.preset;
  }

  set collisionPreset(preset: CollisionPreset) {
    this.#setProfile(PRESETS[checkEntry(preset, CollisionPreset)]);
  }

  /** @internal @internal What files set. It keeps the changes, so that the order of a file's keys makes no difference. */
  get basePreset(): CollisionPreset {
    return this.profile.preset;
  }

  set basePreset(preset: CollisionPreset) {
    const { changes } = this.profile;
    this.#setProfile(Object.keys(changes).length > 0 ? profileOf(preset, changes) : PRESETS[preset]);
  }

  get collisionEnabled(): CollisionEnabled {
    return this.profile.enabled;
  }

  set collisionEnabled(enabled: CollisionEnabled) {
    this.#change({ enabled: checkEntry(enabled, CollisionEnabled) });
  }

  /** @internal `collisionEnabled`, unless it is out of the world or its actor's collision is off. */
  get activeCollision(): CollisionEnabled {
    return this.isRegistered && this.owner.isCollisionEnabled ? this.profile.enabled : 'NoCollision';
  }

  /** The channel on which others respond to it. */
  get objectType(): CollisionChannel {
    return this.profile.objectType;
  }

  set objectType(objectType: CollisionChannel) {
    this.#change({ objectType: checkEntry(objectType, CollisionChannel) });
  }

  /** @internal @internal Those that have been changed from the preset's. Setting it adds to them. */
  get changedResponses(): Map<CollisionChannel, CollisionResponse> {
    return new Map(Object.entries(this.profile.changes.responses ?? {}) as [CollisionChannel, CollisionResponse][]);
  }

  set changedResponses(responses: Map<CollisionChannel, CollisionResponse>) {
    this.#change({ responses: Object.fromEntries([...this.changedResponses, ...responses]) });
  }

  getResponseTo(channel: CollisionChannel): CollisionResponse {
    return this.profile.responses[checkEntry(channel, CollisionChannel)];
  }

  setResponseTo(channel: CollisionChannel, response: CollisionResponse): void {
    this.changedResponses = new Map([[checkEntry(channel, CollisionChannel), checkEntry(response, CollisionResponse)]]);
  }

  setResponseToAll(response: CollisionResponse): void {
    this.#change({ responses: toAllChannels(checkEntry(response, CollisionResponse)) });
  }

  /** Overlap events need both sides to generate them. */
  get generatesOverlapEvents(): boolean {
    return this.#generatesOverlapEvents;
  }

  set generatesOverlapEvents(generates: boolean) {
    this.#generatesOverlapEvents = generates;
    this.settingsChanged();
  }

  /** As everything stands now, even if the events have yet to fire. */
  get overlappingComponents(): PrimitiveComponent[] {
    return this.world.physics.overlappingWith(this);
  }

  /** The other actors that `overlappingComponents` belong to. */
  get overlappingActors(): Actor[] {
    return [...new Set(this.overlappingComponents.map(({ owner }) => owner))].filter((each) => each !== this.owner);
  }

  /** Has its swept moves pass through an actor, as a bullet does through whoever fired it. */
  ignoreActorWhenMoving(actor: Actor, shouldIgnore = true): void {
    this.ignoredActors ??= new WeakSet();
    if (shouldIgnore) this.ignoredActors.add(actor);
    else this.ignoredActors.delete(actor);
  }

  /** The first thing that would block it between two places in the world. Nothing moves, and no event fires. */
  sweep(from: VectorInput, to: VectorInput, options: SweepOptions = {}): HitResult | undefined {
    return sweepComponent(this, readVector(from, 'from'), readVector(to, 'to'), options)[0];
  }

  /** Moves it to a place in the world. With `sweep`, gives the hit that stopped it. */
  setWorldLocation(location: VectorInput, options: MoveOptions = {}): HitResult | undefined {
    return moveComponent(this, setWorldLocation, readVector(location, 'location'), options);
  }

  /** Fires the hit events on this and on what it ran into, for a hit that `sweep` gave. */
  fireHit(hit: HitResult): void {
    fireHit(this, hit);
  }

  override onCreatePhysicsState(): void {
    this.settingsChanged();
  }

  override onDestroyPhysicsState(): void {
    this.world.physics.noteChange(this);
  }

  /** @internal */
  override onMoved(): void {
    this.shapeChanged();
  }

  /** @internal */
  shapeChanged(): void {
    if (this.isRegistered) this.world.physics.noteMove(this);
  }

  /** @internal */
  settingsChanged(): void {
    if (!this.isRegistered) return;
    const { owner, world } = this;
    world.physics.noteChange(this);
    if (world.physics.isLoaded || world.phase === 'editing') return;
    if (!(this.simulatesPhysics || this.scriptClass.signature.usesPhysics)) return;
    const text = `${this.name} of ${owner.name} does nothing, as this project has not loaded physics. ${HOW_TO_LOAD}`;
    world.services.log.report('warning', text, 'no physics', { actor: owner.name });
  }

  #change(changes: CollisionChanges): void {
    this.#setProfile(profileOf(this.profile.preset, { ...this.profile.changes, ...changes }));
  }

  #setProfile(profile: CollisionProfile): void {
    this.profile = profile;
    this.settingsChanged();
  }
}
