import { exp, toDegrees } from '../../math/elementary.js';
import { axesOf, type Rotator, ZERO_ROTATOR } from '../../math/rotator.js';
import { inverseTransformPoint, transformPoint } from '../../math/transform.js';
import { add, cross, scale, subtract, type Vector, vector, ZERO_VECTOR } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { ActorComponent } from '../components/actor-component.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import { type RotatorInput, readRotator, readVector, type VectorInput } from '../given.js';
import { setting } from '../setting.js';
import { PRIMITIVE } from './hit-result.js';

/** The axis to turn around from one rotation towards another, as long as the sine of the angle between them. */
function turnBetween(from: Rotator, to: Rotator): Vector {
  const [a, b] = [axesOf(from), axesOf(to)];
  return scale([cross(a.forward, b.forward), cross(a.right, b.right), cross(a.up, b.up)].reduce(add), 0.5);
}

/** Carries a simulated body to a target. The body goes on colliding, and keeps its speed when it is let go. */
export class PhysicsHandleComponent extends ActorComponent {
  static override readonly definition: ClassDefinition = defineClass<PhysicsHandleComponent>({
    name: 'PhysicsHandleComponent',
    doc: 'Picks up a simulated body and carries it to a target, as a gravity gun does.',
    usesPhysics: true,
    properties: [
      setting(pin.float('InterpolationSpeed'), 'How quickly what it holds catches up with the target.'),
      {
        pin: pin.object('GrabbedComponent', PRIMITIVE),
        field: 'grabbedComponent',
        doc: 'What it holds, or None.',
        readOnly: true,
      },
    ],
  });

  interpolationSpeed = 50;
  #held: PrimitiveComponent | null = null;
  /** The spot that it is held by, as it sees that itself. */
  #grip = ZERO_VECTOR;
  #holdsRotation = false;
  #location = ZERO_VECTOR;
  #rotation = ZERO_ROTATOR;

  get grabbedComponent(): PrimitiveComponent | null {
    return this.#held?.isValid ? this.#held : null;
  }

  /** Where the spot that it holds is to go, in the world. */
  get targetLocation(): Vector {
    return this.#location;
  }

  set targetLocation(given: VectorInput) {
    this.#location = readVector(given, 'targetLocation');
  }

  /** It counts only for a body that was grabbed with a rotation. */
  get targetRotation(): Rotator {
    return this.#rotation;
  }

  set targetRotation(given: RotatorInput) {
    this.#rotation = readRotator(given, 'targetRotation');
  }

  /** Takes hold at a place in the world, which becomes the target. Without a rotation, the body turns freely. */
  grab(component: PrimitiveComponent, at: VectorInput, rotation?: RotatorInput): void {
    this.targetLocation = at;
    this.targetRotation = rotation ?? component.worldRotation;
    this.#holdsRotation = rotation !== undefined;
    this.#grip = inverseTransformPoint(component.worldTransform, this.#location);
    this.#held = component;
  }

  release(): void {
    this.#held = null;
  }

  override tickComponent(): void {
    const { clock, physics } = this.world;
    const held = this.grabbedComponent;
    if (!held || !(clock.delta > 0)) return;
    const { body, worldTransform } = held;
    const rate = (1 - exp(-Math.max(0, this.interpolationSpeed) * clock.delta)) / clock.delta;
    body.linearVelocity = scale(subtract(this.#location, transformPoint(worldTransform, this.#grip)), rate);
    if (!body.isSimulating) return;
    if (held.hasGravity) body.addForce(vector(0, 0, -physics.gravityZ), { ignoresMass: true });
    if (this.#holdsRotation)
      body.angularVelocity = scale(turnBetween(worldTransform.rotation, this.#rotation), toDegrees(rate));
  }

  /** @internal */
  override empty(): void {
    super.empty();
    this.#held = null;
  }
}
