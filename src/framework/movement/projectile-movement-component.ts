import { setWorldLocation, setWorldRotation } from '../../math/moves.js';
import { rotateVector, rotatorFacing } from '../../math/rotator.js';
import { clamp } from '../../math/scalar.js';
import {
  add,
  clampLength,
  dot,
  FORWARD,
  hasDirection,
  isFiniteVector,
  length,
  lerpVectors,
  normalize,
  projectOnPlane,
  scale,
  subtract,
  type Vector,
  vector,
  ZERO_VECTOR,
} from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { SceneComponent } from '../components/scene-component.js';
import { readVector, type VectorInput } from '../given.js';
import { HitResult, hitValue } from '../physics/hit-result.js';
import { HOW_TO_LOAD } from '../physics/physics-engine.js';
import { isPrimitive, moveComponent } from '../physics/swept-move.js';
import { MovementComponent } from './movement-component.js';

/** A longer frame is flown in parts, so that the straight sweeps keep close to the arc. */
const LONGEST_STEP = 0.05;
const MOST_STEPS = 8;
/** In one step. In a tight corner, the rest of its time is lost. */
const MOST_HITS = 8;
/** In centimetres: how far above a surface it slides, and how far it feels for that surface. */
const [HOVER, REACH] = [0.05, 0.5];
const TOLERANCE = 1e-3;

/** The part of a velocity that lies along a surface, less some speed. */
function slowedAlong(normal: Vector, velocity: Vector, loss: number): Vector {
  const along = projectOnPlane(velocity, normal);
  return clampLength(along, 0, Math.max(0, length(along) - loss));
}

/** Throws or fires its actor. Every move is swept, so nothing is too fast to be stopped by a thin wall. */
export class ProjectileMovementComponent extends MovementComponent {
  static override readonly definition: ClassDefinition = defineClass<ProjectileMovementComponent>({
    name: 'ProjectileMovementComponent',
    doc: "Flies its actor like a bullet or a ball. Only the actor's root can hit things.",
    usesPhysics: true,
    properties: [
      {
        pin: pin.float('InitialSpeed'),
        field: 'initialSpeed',
        doc: "How fast it sets out, in the Velocity's direction. With 0, the Velocity is used as it is.",
        editable: true,
      },
      {
        pin: pin.float('MaxSpeed'),
        field: 'maxSpeed',
        doc: 'Its top speed. 0 means that there is none.',
        editable: true,
      },
      {
        pin: pin.bool('InitialVelocityInLocalSpace'),
        field: 'startsInLocalSpace',
        doc: "The Velocity that it starts with is along the actor's own axes.",
        editable: true,
      },
      {
        pin: pin.float('ProjectileGravityScale'),
        field: 'gravityScale',
        doc: 'How strongly it falls. With 0, it flies straight.',
        editable: true,
      },
      {
        pin: pin.bool('RotationFollowsVelocity'),
        field: 'rotationFollowsVelocity',
        doc: 'It points the way that it flies, as an arrow does.',
        editable: true,
      },
      {
        pin: pin.bool('ShouldBounce'),
        field: 'shouldBounce',
        doc: 'It bounces off what it hits, and does not stop there.',
        editable: true,
      },
      {
        pin: pin.float('Bounciness'),
        field: 'bounciness',
        doc: 'How much of its speed into a surface it gets back: 1 is all.',
        editable: true,
      },
      {
        pin: pin.float('Friction'),
        field: 'friction',
        doc: 'How much of its speed along a surface a bounce takes, and how hard a slide is braked.',
        editable: true,
      },
      {
        pin: pin.float('BounceVelocityStopSimulatingThreshold'),
        field: 'stoppingSpeed',
        doc: 'It stops when a bounce or a slide leaves it slower than this.',
        editable: true,
      },
      {
        pin: pin.bool('IsHomingProjectile'),
        field: 'isHoming',
        doc: 'It is drawn to the Homing Target Component.',
        editable: true,
      },
      {
        pin: pin.float('HomingAccelerationMagnitude'),
        field: 'homingAcceleration',
        doc: 'How strongly it is drawn to its target. Gravity is 980.',
        editable: true,
      },
      { pin: pin.object('HomingTargetComponent', SceneComponent), field: 'homingTarget', doc: 'What it homes in on.' },
    ],
    dispatchers: [
      { name: 'OnProjectileBounce', inputs: [pin.struct('ImpactResult', HitResult), pin.vector('ImpactVelocity')] },
      { name: 'OnProjectileStop', inputs: [pin.struct('ImpactResult', HitResult)] },
    ],
  });

  initialSpeed = 0;
  /** 0 means that there is none. */
  maxSpeed = 0;
  startsInLocalSpace = true;
  gravityScale = 1;
  rotationFollowsVelocity = false;
  shouldBounce = false;
  bounciness = 0.6;
  friction = 0.2;
  stoppingSpeed = 5;
  isHoming = false;
  homingAcceleration = 0;
  homingTarget: SceneComponent | null = null;
  #hasStopped = false;
  /** The normal of what it slides on. */
  #surface: Vector | undefined;

  constructor() {
    super();
    this.velocity = FORWARD;
  }

  /** In world space. Giving one to a projectile that has stopped sends it off again. */
  override get velocity(): Vector {
    return super.velocity;
  }

  override set velocity(velocity: VectorInput) {
    super.velocity = velocity;
    if (this.#hasStopped && hasDirection(this.velocity)) this.#setStopped(false);
  }

  /** It has come to rest, or left its flight to a simulated body, and so costs nothing per frame. */
  get hasStopped(): boolean {
    return this.#hasStopped;
  }

  /** Sets the velocity along the axes of what it moves. */
  setVelocityInLocalSpace(given: VectorInput): void {
    const velocity = readVector(given, 'velocity');
    const updated = this.updatedComponent;
    if (updated) this.velocity = rotateVector(updated.worldTransform.rotation, velocity);
  }

  override initializeComponent(): void {
    if (this.initialSpeed > 0) this.velocity = scale(normalize(this.velocity), this.initialSpeed);
    if (this.startsInLocalSpace) this.setVelocityInLocalSpace(this.velocity);
    this.#faceForwards();
  }

  override tickComponent(deltaSeconds: number): void {
    if (!Number.isFinite(deltaSeconds)) return;
    const steps = Math.min(Math.ceil(deltaSeconds / LONGEST_STEP), MOST_STEPS);
    for (let step = 0; step < steps; step++) this.#fly(deltaSeconds / steps);
    if (this.#flier) this.#faceForwards();
  }

  /** @internal */
  override get isResting(): boolean {
    return this.#hasStopped && this.tickComponent === ProjectileMovementComponent.prototype.tickComponent;
  }

  /** @internal */
  override empty(): void {
    super.empty();
    this.homingTarget = null;
  }

  /** What it moves, unless the flight is over. Any event may end it. */
  get #flier(): SceneComponent | null {
    return this.isRegistered && this.isActive && !this.#hasStopped ? this.movable : null;
  }

  #fly(seconds: number): void {
    let remaining = seconds;
    for (let hits = 0; hits < MOST_HITS && remaining > 0; hits++) {
      const flier = this.#flier;
      if (!flier || this.#handsOver(flier)) return;
      const pull = this.#pullOn(flier);
      const ground = this.#feelForGround(flier, pull, remaining);
      if (ground && this.#isSpent(pull, ground.Normal)) {
        this.#stop(ground);
        return;
      }
      this.velocity = this.#limited(this.velocity);
      const start = this.velocity;
      const free = add(start, scale(pull, remaining));
      const end = this.#limited(
        ground ? slowedAlong(ground.Normal, free, this.#grip(pull, ground.Normal) * remaining) : free,
      );
      const settling = ground ? scale(ground.Normal, HOVER - ground.Distance) : ZERO_VECTOR;
      const hit = this.#move(flier, add(add(flier.worldLocation, settling), scale(add(start, end), remaining / 2)));
      if (!this.#flier) return;
      // A velocity that a Hit event has set stands, in place of a bounce.
      const isSteered = this.velocity !== start;
      if (!isSteered) this.velocity = lerpVectors(start, end, hit?.Time ?? 1);
      if (!hit) return;
      remaining *= 1 - hit.Time;
      if (isSteered && hasDirection(this.velocity)) continue;
      if (this.shouldBounce) this.#rebound(hit, pull);
      else this.#stop(hit);
    }
  }

  /** A simulated body is only launched. Physics flies it from there. */
  #handsOver(flier: SceneComponent): boolean {
    if (!(isPrimitive(flier) && flier.simulatesPhysics && this.world.physics.isLoaded)) return false;
    if (hasDirection(this.velocity)) flier.body.linearVelocity = this.#limited(this.velocity);
    this.velocity = ZERO_VECTOR;
    this.#setStopped(true);
    return true;
  }

  /** What it slides on, unless it has left that. */
  #feelForGround(flier: SceneComponent, pull: Vector, seconds: number): HitResult | undefined {
    const normal = this.#surface;
    if (!normal) return undefined;
    const from = flier.worldLocation;
    const below = isPrimitive(flier) ? flier.sweep(from, subtract(from, scale(normal, REACH))) : undefined;
    // Over an edge, the surface turns away faster than the pull can follow.
    const ground =
      below && dot(add(this.velocity, scale(pull, seconds)), below.Normal) <= TOLERANCE ? below : undefined;
    this.#surface = ground?.Normal;
    return ground;
  }

  #move(flier: SceneComponent, goal: Vector): HitResult | undefined {
    if (!isFiniteVector(goal)) return undefined;
    // One that should bounce but has no shape to do so with is swept all the same, which earns the warning.
    const sweep = isPrimitive(flier) ? this.#hasPhysics() : this.shouldBounce;
    return moveComponent(flier, setWorldLocation, goal, { sweep });
  }

  #hasPhysics(): boolean {
    const { physics, services } = this.world;
    if (!physics.isLoaded) services.log.report('error', `A projectile needs physics to hit anything. ${HOW_TO_LOAD}`);
    return physics.isLoaded;
  }

  /** Gravity and homing together, as an acceleration. */
  #pullOn(flier: SceneComponent): Vector {
    const target = this.isHoming && this.homingTarget?.isValid ? this.homingTarget : flier;
    const homing = scale(normalize(subtract(target.worldLocation, flier.worldLocation)), this.homingAcceleration || 0);
    const pull = add(homing, vector(0, 0, this.world.physics.gravityZ * (this.gravityScale || 0)));
    return isFiniteVector(pull) ? pull : ZERO_VECTOR;
  }

  #limited(velocity: Vector): Vector {
    return this.maxSpeed > 0 && length(velocity) > this.maxSpeed ? clampLength(velocity, 0, this.maxSpeed) : velocity;
  }

  /** How hard friction brakes it on a surface. */
  #grip(pull: Vector, normal: Vector): number {
    return Math.max(0, -dot(pull, normal) * this.friction || 0);
  }

  /** It is slow enough to stop, and friction would hold it there. */
  #isSpent(pull: Vector, normal: Vector): boolean {
    const isHeld = length(projectOnPlane(pull, normal)) <= this.#grip(pull, normal) + TOLERANCE;
    return isHeld && dot(pull, normal) <= TOLERANCE && length(this.velocity) < this.stoppingSpeed;
  }

  #rebound(hit: HitResult, pull: Vector): void {
    const { Normal: normal } = hit;
    const impact = this.velocity;
    const inwards = -dot(impact, normal);
    const outwards = inwards * Math.max(0, this.bounciness || 0);
    // A hop that would be over within a step is too small to fly, so it slides instead.
    const least = Math.max(0, -dot(pull, normal) * LONGEST_STEP);
    const [isBounce, leaves] = [inwards > least, outwards > least];
    const along = scale(projectOnPlane(impact, normal), isBounce ? clamp(1 - (this.friction || 0), 0, 1) : 1);
    this.velocity = leaves ? add(along, scale(normal, outwards)) : along;
    if (!leaves) this.#surface = normal;
    if (isBounce) this.world.lifecycle.broadcast(this, 'OnProjectileBounce', hitValue(hit), impact);
    if (this.#flier && this.#isSpent(pull, normal)) this.#stop(hit);
  }

  #stop(hit: HitResult): void {
    this.#faceForwards();
    this.velocity = ZERO_VECTOR;
    this.#setStopped(true);
    this.world.lifecycle.broadcast(this, 'OnProjectileStop', hitValue(hit));
  }

  #setStopped(hasStopped: boolean): void {
    this.#hasStopped = hasStopped;
    this.world.ticking.refresh(this);
  }

  #faceForwards(): void {
    if (this.rotationFollowsVelocity && hasDirection(this.velocity))
      this.updatedComponent?.move(setWorldRotation, rotatorFacing(this.velocity));
  }
}
