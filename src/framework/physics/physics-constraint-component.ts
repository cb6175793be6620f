import { findNamed, quote, suggest } from '../../graph/names.js';
import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { defineEnum, knownAs, pin } from '../../runtime/definitions/pin.js';
import type { Actor } from '../actors/actor.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import { SceneComponent } from '../components/scene-component.js';
import { primitivesOf } from './actor-collision.js';
import { carrierOf, poseWithin } from './bodies.js';
import { within } from './body-settings.js';
import type { JointEnd, JointPlan } from './physics-engine.js';
import { isSoundPose } from './shapes.js';

export const ConstraintMotion = knownAs(
  defineEnum('ConstraintMotion', ['Free', 'Limited', 'Locked']),
  'ELinearConstraintMotion',
  'EAngularConstraintMotion',
);

export type ConstraintMotion = (typeof ConstraintMotion.entries)[number];

type Part = PrimitiveComponent | null;

const PROPERTIES = [
  [pin.object('ConstraintActor1', WELL_KNOWN.actor), 'constraintActor1', 'The first actor. With None, its own.'],
  [pin.name('ComponentName1'), 'componentName1', "The first component. Left empty, that actor's first, or the world."],
  [pin.object('ConstraintActor2', WELL_KNOWN.actor), 'constraintActor2', 'The second actor. With None, its own.'],
  [pin.name('ComponentName2'), 'componentName2', "The second component. Left empty, that actor's first, or the world."],
  [pin.bool('DisableCollision'), 'disablesCollision', 'The two pass through each other.'],
  [pin.enum('XMotion', ConstraintMotion), 'xMotion', 'Sliding along its X axis.'],
  [pin.enum('YMotion', ConstraintMotion), 'yMotion', 'Sliding along its Y axis.'],
  [pin.enum('ZMotion', ConstraintMotion), 'zMotion', 'Sliding along its Z axis.'],
  [pin.float('LinearLimit'), 'linearLimit', 'How far a limited slide goes each way.'],
  [pin.enum('TwistMotion', ConstraintMotion), 'twistMotion', 'Turning around its X axis.'],
  [pin.enum('Swing2Motion', ConstraintMotion), 'swing2Motion', 'Turning around its Y axis.'],
  [pin.enum('Swing1Motion', ConstraintMotion), 'swing1Motion', 'Turning around its Z axis, as a door does.'],
  [pin.float('TwistLimit'), 'twistLimit', 'How many degrees a limited twist goes each way.'],
  [pin.float('Swing2Limit'), 'swing2Limit', 'How many degrees a limited swing around Y goes each way.'],
  [pin.float('Swing1Limit'), 'swing1Limit', 'How many degrees a limited swing around Z goes each way.'],
] as const;

const playOf = (motion: ConstraintMotion, limit: number, most: number): number =>
  motion === 'Free' ? Number.POSITIVE_INFINITY : motion === 'Locked' ? 0 : within(limit, 0, most);

/** Joins two bodies, or a body and the world, where it stands. It starts as a ball joint. */
export class PhysicsConstraintComponent extends SceneComponent {
  static override readonly definition: ClassDefinition = defineClass<PhysicsConstraintComponent>({
    name: 'PhysicsConstraintComponent',
    doc: 'Joins two bodies, or a body and the world, as a hinge, a slider or a ball joint does.',
    usesPhysics: true,
    properties: PROPERTIES.map(([pin, field, doc]) => ({ pin, field, doc, editable: true, readOnly: true })),
  });

  constraintActor1: Actor | null = null;
  componentName1 = '';
  constraintActor2: Actor | null = null;
  componentName2 = '';
  /** Call `updateConstraint` after changing this, a motion or a limit in play. */
  disablesCollision = false;
  xMotion: ConstraintMotion = 'Locked';
  yMotion: ConstraintMotion = 'Locked';
  zMotion: ConstraintMotion = 'Locked';
  linearLimit = 0;
  twistMotion: ConstraintMotion = 'Free';
  swing2Motion: ConstraintMotion = 'Free';
  swing1Motion: ConstraintMotion = 'Free';
  twistLimit = 45;
  swing2Limit = 45;
  swing1Limit = 45;
  #plan: JointPlan<PrimitiveComponent> | undefined;

  /** It holds nothing: it has been broken, has yet to join anything, or one of the two has been destroyed. */
  get isBroken(): boolean {
    return !this.#plan || this.#plan.ends.some(({ owner }) => owner?.pendingKill);
  }

  /** Joins them as they stand now. `null` stands for the world. */
  setConstrainedComponents(first: Part, second: Part): void {
    this.world.physics.sceneFor('A constraint');
    this.breakConstraint();
    const [a, b] = [first, second].map((part) => this.#endOn(part));
    if (a.owner === b.owner) this.#warn('it has to have two separate things, or one and the world');
    else if (!isSoundPose(a.frame) || !isSoundPose(b.frame)) this.#warn('a place is not a number');
    else if (this.isRegistered) this.#join([a, b]);
  }

  /** Applies the motions and limits as they are now, measured from where the two were first joined. */
  updateConstraint(): void {
    const ends = this.#plan?.ends;
    this.breakConstraint();
    if (ends) this.#join(ends);
  }

  breakConstraint(): void {
    if (this.#plan) this.world.physics.bodies.removeJoint(this.#plan);
    this.#plan = undefined;
  }

  override beginPlay(): void {
    const named = [this.constraintActor1, this.componentName1, this.constraintActor2, this.componentName2];
    if (this.#plan || !named.some(Boolean)) return;
    const first = this.#find(this.constraintActor1, this.componentName1);
    const second = this.#find(this.constraintActor2, this.componentName2);
    if (first !== undefined && second !== undefined) this.setConstrainedComponents(first, second);
  }

  override onDestroyPhysicsState(): void {
    this.breakConstraint();
  }

  /** @internal */
  override empty(): void {
    super.empty();
    this.constraintActor1 = this.constraintActor2 = null;
  }

  /** Undefined, with a warning, if there is no such component. */
  #find(actor: Actor | null, name: string): Part | undefined {
    if (!actor && !name) return null;
    const parts = primitivesOf(actor ?? this.owner);
    const found = name ? findNamed(parts, name) : parts[0];
    if (found) return found;
    const advice = suggest(
      name,
      parts.map((each) => each.name),
      'Name a mesh or a shape.',
    );
    this.#warn(`${(actor ?? this.owner).name} has no component ${name ? `${quote(name)} ` : ''}that collides`, advice);
    return undefined;
  }

  #endOn(part: Part): JointEnd<PrimitiveComponent> {
    const owner = part ? (carrierOf(part) ?? part) : undefined;
    const inWorld = this.worldTransform;
    return { owner, inWorld, frame: owner ? poseWithin(inWorld, owner.worldTransform) : inWorld };
  }

  #join(ends: JointPlan<PrimitiveComponent>['ends']): void {
    const slides = [this.xMotion, this.yMotion, this.zMotion].map((motion) => playOf(motion, this.linearLimit, 1e9));
    const turns = [
      playOf(this.twistMotion, this.twistLimit, 179),
      playOf(this.swing2Motion, this.swing2Limit, 179),
      playOf(this.swing1Motion, this.swing1Limit, 179),
    ];
    this.#plan = { ends, slides, turns, collides: !this.disablesCollision };
    this.world.physics.bodies.addJoint(this.#plan);
  }

  #warn(why: string, advice = ''): void {
    const text = `${this.name} of ${this.owner.name} joins nothing, as ${why}. ${advice}`.trim();
    this.world.services.log.report('warning', text, why, { actor: this.owner.name });
  }
}
