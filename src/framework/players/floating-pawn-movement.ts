import { add, lerpVectors, scale, ZERO_VECTOR } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { clip, pushOut, slide } from '../characters/sliding.js';
import { sound, steer } from '../characters/steering.js';
import { isInReach } from '../physics/shapes.js';
import { isPrimitive } from '../physics/swept-move.js';
import { obstaclesOf, PawnMovementComponent } from './pawn-movement-component.js';

/** Moves any pawn in any direction, with no gravity. A root that collides slides along what blocks it. */
export class FloatingPawnMovement extends PawnMovementComponent {
  static override readonly definition: ClassDefinition = defineClass<FloatingPawnMovement>({
    name: 'FloatingPawnMovement',
    doc: 'Moves any pawn in any direction, with no gravity. A root that collides slides along what blocks it.',
    usesPhysics: true,
    properties: [
      { pin: pin.float('MaxSpeed'), field: 'topSpeed', doc: 'In centimetres a second.', editable: true },
      {
        pin: pin.float('Acceleration'),
        field: 'acceleration',
        doc: 'The speed that full input adds each second.',
        editable: true,
      },
      {
        pin: pin.float('Deceleration'),
        field: 'deceleration',
        doc: 'The speed that it loses each second without input.',
        editable: true,
      },
      {
        pin: pin.float('TurningBoost'),
        field: 'turningBoost',
        doc: 'How quickly it swings round to a new direction. With 0 it drifts.',
        editable: true,
      },
    ],
  });

  topSpeed = 1200;
  acceleration = 4000;
  deceleration = 8000;
  turningBoost = 8;

  override get maxSpeed(): number {
    return sound(this.topSpeed);
  }

  override get isFlying(): boolean {
    return true;
  }

  override tickComponent(seconds: number): void {
    this.drive(seconds);
  }

  /** @internal */
  override advance(seconds: number, isRepeat: boolean): void {
    const moved = this.updatedComponent;
    if (!moved) return;
    if (moved.isSimulated) {
      this.takeInput();
      this.velocity = ZERO_VECTOR;
      return;
    }
    const [acceleration, braking, grip] = [this.acceleration, this.deceleration, this.turningBoost].map(sound);
    const before = isInReach(this.velocity) ? this.velocity : ZERO_VECTOR;
    this.velocity = steer(
      before,
      this.takeInput(),
      { maxSpeed: this.maxSpeed, acceleration, braking, grip, drag: 0 },
      seconds,
    );
    const move = scale(lerpVectors(before, this.velocity, 0.5), seconds);
    if (!isPrimitive(moved)) {
      moved.worldLocation = add(moved.worldLocation, move);
      return;
    }
    const obstacles = obstaclesOf(moved);
    const { location, hits, normals } = slide(obstacles, pushOut(obstacles, moved.worldLocation).location, move);
    this.velocity = clip(this.velocity, normals);
    if (location !== moved.worldLocation) moved.worldLocation = location;
    if (!isRepeat) for (const hit of hits) moved.fireHit(hit);
  }
}
