import { type ClassSignature, type Values, WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import type { Transform } from '../../math/transform.js';
import type { Actor } from '../actors/actor.js';
import type { EndPlayReason } from '../actors/end-play-reason.js';
import type { ActorComponent } from '../components/actor-component.js';
import { KEEP_WORLD } from '../components/attachment.js';
import { SceneComponent } from '../components/scene-component.js';
import type { World } from './world.js';

export interface ComponentRequest {
  readonly signature: ClassSignature;
  readonly values: Values;
  readonly name?: string;
  readonly transform?: Transform;
  /** The root if absent. */
  readonly attachTo?: SceneComponent | null;
}

const REGISTERING = ['onRegister', 'createRenderState', 'onCreatePhysicsState'] as const;
const UNREGISTERING = ['onDestroyPhysicsState', 'destroyRenderState', 'onUnregister'] as const;

/** A component's life: it is made, registered, initialised, begun, ended, unregistered and destroyed. */
export class Components {
  #added = 0;
  readonly #addedInPlay = new WeakSet<ActorComponent>();

  constructor(private readonly world: World) {}

  /** A component that is not yet among its owner's. */
  create(signature: ClassSignature | undefined, name: string, owner: Actor): ActorComponent {
    const component = this.world.services.classes.get(signature).instantiate(name) as ActorComponent;
    (component as { owner: Actor }).owner = owner;
    return component;
  }

  /** The root of an actor that names none, or whose root has been destroyed. */
  createRoot(owner: Actor): SceneComponent {
    const signature = this.world.services.catalog.classes.get(WELL_KNOWN.sceneComponent);
    return this.create(signature, 'DefaultSceneRoot', owner) as SceneComponent;
  }

  /** Why `add` cannot be called, if that is so. */
  faultOf(owner: Actor, signature: ClassSignature): string | undefined {
    if (owner.pendingKill) return `${owner.name} has been destroyed, so it cannot get a component.`;
    if (owner.lifeStage === 'unfinished')
      return `${owner.name} cannot get a component until it is constructed. Add it later.`;
    return signature.componentFault(owner.scriptClass.signature);
  }

  add(
    owner: Actor,
    { signature, values, name, transform, attachTo = owner.rootComponent }: ComponentRequest,
  ): ActorComponent {
    const component = this.create(signature, name ?? this.#nameFor(signature, owner), owner);
    if (owner.lifeStage !== 'constructing') this.#addedInPlay.add(component);
    component.scriptClass.assign(component, values);
    (owner.components as ActorComponent[]).push(component);
    if (!(component instanceof SceneComponent)) return component;
    if (transform) component.relativeTransform = transform;
    if (attachTo) component.attachTo(attachTo);
    return component;
  }

  /** The others are made by construction, and so by each machine for itself. */
  wasAddedInPlay(component: ActorComponent): boolean {
    return this.#addedInPlay.has(component);
  }

  register(component: ActorComponent): void {
    if (
      component.isRegistered ||
      component.lifeStage === 'ended' ||
      component.pendingKill ||
      component.owner.pendingKill
    )
      return;
    this.#setRegistered(component, true);
    const { lifeStage } = component.owner;
    if (lifeStage !== 'constructing' && lifeStage !== 'ended') this.initialize(component);
    this.beginPlay(component);
  }

  unregister(component: ActorComponent): void {
    if (component.isRegistered) this.#setRegistered(component, false);
    this.world.physics.overlaps.tell();
  }

  setActive(component: ActorComponent, isActive: boolean, reset: boolean): void {
    const { lifecycle, ticking } = this.world;
    (component as { isActive: boolean }).isActive = isActive;
    ticking.refresh(component);
    lifecycle.guard(component, 'onActiveChanged', () => component.onActiveChanged(reset));
    if (isActive) lifecycle.broadcast(component, 'OnComponentActivated', component, reset);
    else lifecycle.broadcast(component, 'OnComponentDeactivated', component);
  }

  initialize(component: ActorComponent): void {
    if (component.lifeStage !== 'new' || !component.isRegistered) return;
    component.lifeStage = 'initialized';
    this.world.lifecycle.run(component, 'initializeComponent');
  }

  /** Does nothing until its actor is in play. */
  beginPlay(component: ActorComponent): void {
    const { lifecycle, ticking } = this.world;
    if (component.lifeStage !== 'initialized' || !component.isRegistered || !lifecycle.playing.has(component.owner))
      return;
    component.lifeStage = 'playing';
    ticking.add(component);
    this.world.timelines.autoplay(component);
    lifecycle.run(component, 'beginPlay');
    if (component.lifeStage === 'playing') lifecycle.raise(component, 'BeginPlay');
  }

  endPlay(component: ActorComponent, reason: EndPlayReason): void {
    if (component.lifeStage !== 'playing') return;
    const { lifecycle } = this.world;
    component.lifeStage = 'ended';
    lifecycle.raise(component, 'EndPlay', reason);
    lifecycle.guard(component, 'endPlay', () => component.endPlay(reason));
  }

  destroy(component: ActorComponent): void {
    if (component.lifeStage === 'ended' || component.pendingKill) return;
    const { owner } = component;
    this.endPlay(component, 'Destroyed');
    component.lifeStage = 'ended';
    this.unregister(component);
    // What it has just run may have destroyed its whole actor.
    if (component.pendingKill) return;
    const components = owner.components.filter((other) => other !== component);
    Object.assign(owner, { components });
    if (component instanceof SceneComponent) this.#handOver(component);
    this.world.destruction.retire(component);
  }

  /** What construction adds is counted within its actor, so that it has the same name on every machine. */
  #nameFor({ name }: ClassSignature, { components, lifeStage }: Actor): string {
    const last = components.findLast((each) => each.className === name && !this.wasAddedInPlay(each));
    const next = Number(last?.name.match(/_(\d+)$/)?.[1] ?? -1) + 1;
    if (lifeStage === 'constructing') return `${name}_${next}`;
    this.#added = Math.max(this.#added, next);
    return `${name}_${this.#added++}`;
  }

  /** Its children go to its parent. A root is replaced by a plain one, so that the actor keeps its place. */
  #handOver(component: SceneComponent): void {
    const { owner } = component;
    let heir = component.attachParent;
    if (owner.rootComponent === component) {
      heir = this.createRoot(owner);
      heir.relativeTransform = component.relativeTransform;
      heir.link(component.attachParent, component.attachSocket);
      Object.assign(owner, { rootComponent: heir, components: [heir, ...owner.components] });
      heir.register();
    }
    for (const child of component.attachChildren) {
      if (heir) child.attachTo(heir, KEEP_WORLD);
      else child.detach(KEEP_WORLD);
    }
    component.detach(KEEP_WORLD);
  }

  #setRegistered(component: ActorComponent, isRegistered: boolean): void {
    const { lifecycle, ticking } = this.world;
    (component as { isRegistered: boolean }).isRegistered = isRegistered;
    ticking.refresh(component);
    for (const step of isRegistered ? REGISTERING : UNREGISTERING)
      if (component.isRegistered === isRegistered) lifecycle.run(component, step);
  }
}
