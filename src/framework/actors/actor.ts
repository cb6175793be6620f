import { type Values, WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { refuse } from '../../graph/types/traits.js';
import type { Bounds } from '../../math/collision/bounds.js';
import { type Move, setWorldLocation } from '../../math/moves.js';
import { IDENTITY, type Transform } from '../../math/transform.js';
import type { Vector } from '../../math/vector.js';
import { type ClassDefinition, defineClass, type NativeClass } from '../../runtime/definitions/define-class.js';
import type { ActorComponent } from '../components/actor-component.js';
import { type AttachOptions, attachActor, type DetachOptions } from '../components/attachment.js';
import type { ChildActorComponent } from '../components/child-actor-component.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import type { SceneComponent } from '../components/scene-component.js';
import type { PointDamageOptions, TakenDamage } from '../damage/damage.js';
import { holdsTag, isOfClass } from '../finding.js';
import { readVector, type VectorInput } from '../given.js';
import { ActorInput, type AutoReceiveInput } from '../input/actor-input.js';
import { listOnDemand } from '../list-on-demand.js';
import { velocityOf } from '../movement/velocity.js';
import { NET_DEFAULTS } from '../network/net-settings.js';
import { boundsOfActor, componentsOverlapping, primitivesOf } from '../physics/actor-collision.js';
import type { HitResult } from '../physics/hit-result.js';
import type { SpawnCollisionHandling } from '../physics/spawn-collision.js';
import { type MoveOptions, moveActor } from '../physics/swept-move.js';
import { drawnFields } from '../scene/drawn-fields.js';
import { type ComponentOptions, readComponentOptions } from '../world/component-options.js';
import type { Level } from '../world/level.js';
import type { Timer } from '../world/timers.js';
import type { World } from '../world/world.js';
import { WorldObject } from '../world-object.js';
import { ACTOR_MEMBERS } from './actor-members.js';

/** How far through its life an actor is. It never goes back. */
export type LifeStage = 'unfinished' | 'constructing' | 'initialized' | 'beginning' | 'playing' | 'ended';

/** What construction is to build an actor with. */
export interface ConstructionPlan {
  readonly transform: Transform;
  readonly components?: ReadonlyMap<string, Values>;
  readonly attachTo?: Actor;
  readonly socket?: string;
}

const NO_COMPONENTS: readonly ActorComponent[] = Object.freeze([]);

/**
 * Something that lives in a level. Subclass it and override the lifecycle methods, which are empty here: the engine
 * does its own work and raises a Blueprint's events whether or not you call `super`. The classes that are based on
 * it, such as Pawn, do need that call.
 */
export class Actor extends WorldObject {
  static override readonly definition: ClassDefinition = defineClass<Actor>({
    name: WELL_KNOWN.actor,
    doc: 'Something that can be placed in a level or spawned.',
    blueprintable: true,
    ...ACTOR_MEMBERS,
  });

  static {
    drawnFields(Actor, { isHidden: false });
    listOnDemand(Actor, 'tags');
    Object.assign(Actor.prototype, NET_DEFAULTS);
  }

  /** @internal */
  lifeStage: LifeStage = 'unfinished';
  /** @internal Destroy has been called, though it may be waiting for BeginPlay to return. */
  isDoomed = false;
  /** @internal Dropped once the components are built. */
  constructionPlan: ConstructionPlan | undefined = undefined;
  /** @internal */
  lifeSpanTimer: Timer | undefined = undefined;
  /** @internal In game time. */
  creationTime = 0;

  readonly level: Level = undefined as never;
  /** Whoever is to blame for what this actor does, as a shooter is for a bullet. */
  instigator: Actor | null = null;
  /** Null until construction, and for an actor with no place in the world. */
  readonly rootComponent: SceneComponent | null = null;
  /** Only a child actor has this: the component that made it. */
  readonly parentComponent?: ChildActorComponent;
  /** In the order in which they were built. */
  readonly components: readonly ActorComponent[] = NO_COMPONENTS;
  /** Seconds from BeginPlay until the actor is destroyed. 0 means never. */
  initialLifeSpan = 0;
  /** A server keeps a copy of it on each client. Once it is in play, change this with `setReplicates`. */
  replicates = false;
  /** Its copies follow it as it moves. */
  declare replicatesMovement: boolean;
  declare isAlwaysRelevant: boolean;
  declare isOnlyRelevantToOwner: boolean;
  /** The players within so many centimetres get it. */
  declare netCullDistance: number;
  /** How many times a second its changes are sent at the most. */
  declare netUpdateFrequency: number;
  /** Words to find the actor by. */
  declare tags: string[];
  /** None of its components is drawn. They still collide. */
  declare isHidden: boolean;
  /** With `Player0`, its input is enabled before it begins play. */
  autoReceiveInput: AutoReceiveInput = 'Disabled';
  /** What to do if something blocks the place where it is spawned. */
  spawnCollisionHandling: SpawnCollisionHandling = 'AlwaysSpawn';
  canBeDamaged = true;
  #owner: Actor | null = null;
  #owned: Set<Actor> | undefined;
  #timeDilation = 1;
  #collides = true;

  get world(): World {
    return this.level.world;
  }

  /** @internal */
  get actor(): Actor {
    return this;
  }

  /** Whether this machine decides what happens to it. A game with one player is its own server. */
  get hasAuthority(): boolean {
    return this.world.role.hasAuthority(this);
  }

  /** @internal This is a client, and the actor is the server's to move, damage and destroy. */
  get followsServer(): boolean {
    return this.replicates && !this.hasAuthority;
  }

  /** It does nothing on a client. */
  setReplicates(replicates: boolean): void {
    if (!this.hasAuthority) return;
    this.replicates = replicates;
    if (replicates && this.world.lifecycle.playing.has(this)) this.world.role.began(this);
  }

  /** Has its changes sent in this frame, whatever its `netUpdateFrequency`. */
  forceNetUpdate(): void {
    this.world.role.hurry(this);
  }

  /** Whoever this actor belongs to, as a weapon belongs to its holder. It has nothing to do with attachment. */
  get owner(): Actor | null {
    return this.#owner?.isCollected ? null : this.#owner;
  }

  set owner(owner: Actor | null) {
    for (let above = this.#owned || owner === this ? owner : null; above; above = above.#owner) {
      if (above !== this) continue;
      const text = `${this.name} would end up owning itself, so its owner stays as it was. Choose another owner.`;
      this.world.services.log.report('warning', text);
      return;
    }
    this.leaveOwner();
    this.#owner = owner;
    if (!owner || this.pendingKill) return;
    owner.#owned ??= new Set();
    owner.#owned.add(this);
  }

  /** The live actors that have this one as their owner. */
  get ownedActors(): Actor[] {
    return [...(this.#owned ?? [])];
  }

  /** @internal */
  renderStateChanged(): void {
    for (const component of this.components) (component as Partial<SceneComponent>).renderStateChanged?.();
  }

  /** @internal */
  leaveOwner(): void {
    if (this.#owner) this.#owner.#owned?.delete(this);
  }

  /** How fast its ticks and timelines run, and its components': 0.5 is slow motion. */
  get customTimeDilation(): number {
    return this.#timeDilation;
  }

  set customTimeDilation(dilation: number) {
    this.#timeDilation = Math.max(0, dilation || 0);
    for (const each of [this, ...this.components]) if (each.ticker) this.world.ticking.refresh(each);
  }

  /** In world space. */
  get transform(): Transform {
    return this.rootComponent?.worldTransform ?? this.constructionPlan?.transform ?? IDENTITY;
  }

  /** In world space. */
  get location(): Vector {
    return this.transform.location;
  }

  set location(given: VectorInput) {
    this.move(setWorldLocation, readVector(given, 'location'));
  }

  /** As setting `location`. With `sweep`, gives the hit that stopped it. */
  setLocation(location: VectorInput, options: MoveOptions = {}): HitResult | undefined {
    return moveActor(this, setWorldLocation, readVector(location, 'location'), options);
  }

  /** @internal Moves the root, or where it will be once the actor is finished. False if the actor has no place. */
  move<T>(move: Move<T>, value: T): boolean {
    const plan = this.constructionPlan;
    if (this.rootComponent) this.rootComponent.move(move, value);
    else if (plan) this.constructionPlan = { ...plan, transform: move(plan.transform, value, IDENTITY) };
    return !this.scriptClass.signature.onePerLevel;
  }

  /** What a movement component or physics gives it, or what it is attached to. Other ways of moving do not count. */
  get velocity(): Vector {
    return velocityOf(this);
  }

  /** Fires its damage events, and gives the amount that they were told of. What it does is up to them. */
  applyDamage(amount: number, options: PointDamageOptions = {}): number {
    return this.world.damage.apply(this, amount, options);
  }

  /** Runs before the Blueprint's damage events. */
  takeDamage?(damage: TakenDamage): void;

  /** It is still below the level's Kill Z after the Blueprint's FellOutOfWorld. Override it to spare the actor. */
  fellOutOfWorld(): void {
    this.destroy();
  }

  /** Where other actors attach. Override it to give another component than the root. */
  get defaultAttachComponent(): SceneComponent | null {
    return this.rootComponent;
  }

  /** The actor that its root is attached to. */
  get attachParentActor(): Actor | null {
    return this.rootComponent?.attachParent?.owner ?? null;
  }

  /** The actors whose roots are attached to any of its components. */
  get attachedActors(): Actor[] {
    const children = this.components.flatMap((each) => (each as Partial<SceneComponent>).attachChildren ?? []);
    return children.flatMap((child) => (child.owner.rootComponent === child ? child.owner : []));
  }

  /** Attaches its root to another actor or to a component. False, with a warning, if that cannot be done. */
  attachTo(parent: Actor | SceneComponent, options?: AttachOptions): boolean {
    if (!(parent instanceof Actor || (parent instanceof WorldObject && parent.isA(WELL_KNOWN.sceneComponent))))
      refuse('an actor or a scene component to attach to', parent);
    return attachActor(this, parent, options);
  }

  detach(options?: DetachOptions): void {
    this.rootComponent?.detach(options);
  }

  /** Turning it off takes all its components out of collision, and ends their overlaps at once. */
  get isCollisionEnabled(): boolean {
    return this.#collides;
  }

  set isCollisionEnabled(collides: boolean) {
    this.#collides = collides;
    if (this.rootComponent) this.world.physics.noteChange(...primitivesOf(this));
  }

  /** As everything stands now, even if the events have yet to fire. */
  get overlappingActors(): Actor[] {
    return [...new Set(componentsOverlapping(this).map(({ owner }) => owner))];
  }

  /** The box around its shapes and meshes, in the world. */
  get bounds(): Bounds {
    return boundsOfActor(this, false);
  }

  /** Seconds until the actor is destroyed. 0 means never. */
  get lifeSpan(): number {
    return this.world.lifecycle.lifeSpanOf(this);
  }

  set lifeSpan(seconds: number) {
    this.world.lifecycle.setLifeSpan(this, seconds);
  }

  /** Enables its input, and binds functions to keys, actions and axes. */
  get input(): ActorInput {
    return new ActorInput(this);
  }

  /** Letter case makes no difference. */
  hasTag(tag: string): boolean {
    return holdsTag(this.tags, tag);
  }

  /**
   * Gives it another component. One that is added during construction registers by itself. One that is added later does
   * nothing until you call its `register`. Throws if the class cannot be added.
   */
  addComponent<T extends ActorComponent = ActorComponent>(
    componentClass: NativeClass<T> | string,
    options: ComponentOptions = {},
  ): T {
    const component = this.world.components.add(this, readComponentOptions(this, componentClass, options));
    if (this.lifeStage === 'constructing') component.register();
    return component as T;
  }

  /** Its components that are of a class or have an interface. Throws if there is no such class. */
  getComponentsByClass<T extends ActorComponent = ActorComponent>(componentClass: NativeClass<T> | string): T[] {
    return this.components.filter(isOfClass(componentClass, this.world.services));
  }

  /** The first that `getComponentsByClass` would give. */
  getComponentByClass<T extends ActorComponent = ActorComponent>(
    componentClass: NativeClass<T> | string,
  ): T | undefined {
    return this.components.find(isOfClass(componentClass, this.world.services));
  }

  getComponentsByTag(tag: string): ActorComponent[] {
    return this.components.filter((component) => component.hasTag(tag));
  }

  /** Ends the actor's play and takes it out of its level. Calling it again does nothing, and nor does a client's call for an actor that replicates. */
  destroy(): void {
    if (!this.followsServer) this.world.destruction.destroy(this);
  }

  /** A placed actor has its level's values, references to other actors included. It has no components yet. */
  postLoad(): void {}

  /** In place of `postLoad`, for the copy of an edited level that is played. */
  postDuplicate(): void {}

  /** A spawned actor exists, with its class's defaults. It has no components yet. */
  postActorCreated(): void {}

  /** The components are built, and the Construction Script has run. */
  onConstruction(): void {}

  preInitializeComponents(): void {}

  postInitializeComponents(): void {}

  /** Runs each frame, before the Blueprint's Tick. An actor that has neither costs nothing per frame. */
  tick?(deltaSeconds: number): void;

  /** Runs before the Blueprint's ActorBeginOverlap. */
  notifyActorBeginOverlap?(other: Actor): void;

  /** Runs before the Blueprint's ActorEndOverlap. */
  notifyActorEndOverlap?(other: Actor): void;

  /** Runs before the Blueprint's Hit. */
  notifyHit?(hit: HitResult, myComponent: PrimitiveComponent): void;

  /** Runs after EndPlay, only when the reason is `Destroyed`. */
  destroyed(): void {}

  /** @internal */
  override empty(): void {
    super.empty();
    this.#owner = this.instigator = null;
    this.#owned = this.constructionPlan = undefined;
    Object.assign(this, { rootComponent: null, components: NO_COMPONENTS });
    if (this.parentComponent) Object.assign(this, { parentComponent: undefined });
  }
}

/** A reference as it reads to graphs and code once the actor is gone. */
export const ifValid = <T extends Actor>(actor: T | null): T | null => (actor?.isValid ? actor : null);
