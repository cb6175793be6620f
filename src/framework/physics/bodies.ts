import type { Pose } from '../../math/moves.js';
import { relativeTransformOf } from '../../math/transform.js';
import { negate, ONE_VECTOR } from '../../math/vector.js';
import { KEEP_WORLD } from '../components/attachment.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import type { SceneComponent } from '../components/scene-component.js';
import type { World } from '../world/world.js';
import { primitivesOf } from './actor-collision.js';
import { massOf } from './body-settings.js';
import { allowsPhysics } from './channels.js';
import { tellHit, tellOtherSide } from './collision-events.js';
import { type HitResult, NO_HIT } from './hit-result.js';
import type { Blow, JointPlan, SimulatedBody, Simulation } from './physics-engine.js';
import { type CollisionShape, isSolid, isSoundPose } from './shapes.js';
import { isPrimitive } from './swept-move.js';

type Primitive = PrimitiveComponent;

/** What it collides as, if it is in the world with collision of any kind and with sound numbers. */
export function activeShapeOf(component: Primitive): CollisionShape | undefined {
  const shape = component.activeCollision === 'NoCollision' ? undefined : component.collisionShape;
  return shape && isSolid(shape) && isSoundPose(component.worldTransform) ? shape : undefined;
}

/** Scale plays no part, since it is in the shapes. */
export const poseWithin = (pose: Pose, frame: Pose): Pose =>
  relativeTransformOf({ ...pose, scale: ONE_VECTOR }, { ...frame, scale: ONE_VECTOR });

const physicalShapeOf = (component: Primitive): CollisionShape | undefined =>
  allowsPhysics(component.activeCollision) ? activeShapeOf(component) : undefined;

export const canSimulate = (component: Primitive): boolean =>
  component.simulatesPhysics && physicalShapeOf(component) !== undefined && !component.world.role.steers(component);

/** Itself or the nearest thing above it that simulates. All that is attached to a body moves as one with it. */
export function carrierOf(component: Primitive): Primitive | undefined {
  for (let each: SceneComponent | null = component; each; each = each.attachParent)
    if (isPrimitive(each) && canSimulate(each)) return each;
  return undefined;
}

/** Keeps the simulation and the components in step. There is no simulation until something first simulates. */
export class Bodies {
  /** In the order in which they began to. */
  readonly simulating = new Set<Primitive>();
  readonly #teleported = new Set<SceneComponent>();
  readonly #joints = new Set<JointPlan<Primitive>>();
  #simulation: Simulation<Primitive> | undefined;

  constructor(private readonly world: World) {}

  get counts(): { readonly bodies: number; readonly joints: number } {
    return this.#simulation?.counts ?? { bodies: 0, joints: 0 };
  }

  bodyOf(component: Primitive): SimulatedBody | undefined {
    const carrier = this.#simulation && carrierOf(component);
    return carrier && this.#simulation?.bodyOf(carrier);
  }

  noteTeleport(component: SceneComponent): void {
    if (this.#simulation) for (const each of [component, ...component.descendants]) this.#teleported.add(each);
  }

  /** As a teleport, but what is attached to it still pushes bodies. */
  noteGentleMove(component: Primitive): void {
    if (this.#simulation) this.#teleported.add(component);
  }

  addJoint(plan: JointPlan<Primitive>): void {
    this.#joints.add(plan);
  }

  removeJoint(plan: JointPlan<Primitive>): void {
    this.#joints.delete(plan);
    this.#simulation?.unjoin(plan);
  }

  /** Brings the simulation up to date with a component. */
  sync(component: Primitive): void {
    if (!this.#simulation && !component.simulatesPhysics) return;
    if (this.world.phase === 'editing') return;
    const simulates = canSimulate(component);
    if (component.simulatesPhysics && component.activeCollision === 'QueryOnly') this.#warnOfQueryOnly(component);
    if (simulates && !this.#simulation) this.#start();
    const hasSwitched = simulates !== this.simulating.has(component);
    if (simulates) this.simulating.add(component);
    else this.simulating.delete(component);
    if (simulates) component.detach(KEEP_WORLD);
    this.#place(component);
    if (hasSwitched) for (const each of component.descendants.filter(isPrimitive)) this.sync(each);
  }

  /** Moves the bodies on, and gives the blows that they struck. */
  step(seconds: number, gravityZ: number): Blow<Primitive>[] {
    const simulation = this.#simulation;
    this.#teleported.clear();
    if (!simulation) return [];
    for (const plan of this.#joints) {
      if (plan.ends.some(({ owner }) => owner?.pendingKill)) this.removeJoint(plan);
      else simulation.join(plan);
    }
    const { moved, blows } = simulation.step(seconds, gravityZ);
    for (const [component, pose] of moved) {
      if (isSoundPose(pose)) component.relativeTransform = { ...pose, scale: component.relativeScale };
      else this.#giveUp(component);
    }
    return blows;
  }

  /** In the order in which the actors began play. */
  tell(blows: readonly Blow<Primitive>[]): void {
    const order = ({ owner }: Primitive): number => owner.beginOrder;
    const sorted = blows
      .map((blow) =>
        order(blow.first) <= order(blow.second)
          ? blow
          : {
              ...blow,
              first: blow.second,
              second: blow.first,
              normal: negate(blow.normal),
              impulse: negate(blow.impulse),
            },
      )
      .sort((a, b) => order(a.first) - order(b.first) || order(a.second) - order(b.second));
    for (const { first, second, point, normal, impulse } of sorted) {
      if (first.pendingKill || second.pendingKill) continue;
      const where = { Location: point, ImpactPoint: point, Normal: normal, ImpactNormal: normal };
      const hit: HitResult = { ...NO_HIT, ...where, BlockingHit: true, HitActor: second.owner, HitComponent: second };
      const [firstMoved, secondMoved] = [first, second].map((each) => carrierOf(each) !== undefined);
      if (first.generatesHitEvents) tellHit(first, hit, firstMoved, impulse);
      if (second.generatesHitEvents) tellOtherSide(first, hit, secondMoved, impulse);
    }
  }

  end(): void {
    this.#simulation?.free();
    this.#simulation = undefined;
    for (const each of [this.simulating, this.#teleported, this.#joints]) each.clear();
  }

  #start(): void {
    this.#simulation = this.world.services.physics.engine?.createSimulation(this.world.physics.gravityZ);
    for (const component of this.world.actors.flatMap(primitivesOf)) if (!carrierOf(component)) this.#place(component);
  }

  #place(component: Primitive): void {
    const shape = physicalShapeOf(component);
    if (!shape) {
      this.#simulation?.remove(component);
      return;
    }
    const carrier = carrierOf(component);
    const weldedTo = carrier === component ? undefined : carrier;
    if (weldedTo && !this.simulating.has(weldedTo)) this.sync(weldedTo);
    const { profile, bodySettings: settings, worldTransform } = component;
    const pose = weldedTo ? poseWithin(worldTransform, weldedTo.worldTransform) : worldTransform;
    const mass = massOf(shape, settings);
    this.#simulation?.place(
      component,
      { shape, pose, profile, settings, mass, weldedTo },
      this.#teleported.has(component),
    );
  }

  #giveUp(component: Primitive): void {
    component.simulatesPhysics = false;
    this.#warn(component, 'was flung beyond measure, and no longer simulates. Check its forces and constraints.');
  }

  #warnOfQueryOnly(component: Primitive): void {
    this.#warn(component, 'cannot simulate while its collision is QueryOnly. Give it the preset PhysicsActor.');
  }

  #warn({ name, owner }: Primitive, text: string): void {
    const topic = `${owner.className}.${name} ${text}`;
    this.world.services.log.report('warning', `${name} of ${owner.name} ${text}`, topic, { actor: owner.name });
  }
}
