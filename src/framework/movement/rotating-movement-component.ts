import { addLocalRotation, addWorldOffset, addWorldRotation } from '../../math/moves.js';
import { type Rotator, rotateVector, rotator } from '../../math/rotator.js';
import { hasDirection, isFiniteVector, subtract, type Vector, ZERO_VECTOR } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { type RotatorInput, readRotator, readVector, type VectorInput } from '../given.js';
import { MovementComponent } from './movement-component.js';

/** Keeps its actor turning. Nothing blocks it. */
export class RotatingMovementComponent extends MovementComponent {
  static override readonly definition: ClassDefinition = defineClass<RotatingMovementComponent>({
    name: 'RotatingMovementComponent',
    doc: 'Keeps its actor turning, as a coin or a fan does.',
    properties: [
      { pin: pin.rotator('RotationRate'), field: 'rotationRate', doc: 'In degrees a second.', editable: true },
      {
        pin: pin.vector('PivotTranslation'),
        field: 'pivotTranslation',
        doc: 'The point that it circles, along its own axes. With zero, it turns on the spot.',
        editable: true,
      },
      {
        pin: pin.bool('RotationInLocalSpace'),
        field: 'rotatesInLocalSpace',
        doc: "It turns around its own axes, and not the world's.",
        editable: true,
      },
    ],
  });

  rotatesInLocalSpace = true;
  #rotationRate: Rotator = rotator(0, 180, 0);
  #pivotTranslation: Vector = ZERO_VECTOR;

  get pivotTranslation(): Vector {
    return this.#pivotTranslation;
  }

  set pivotTranslation(given: VectorInput) {
    this.#pivotTranslation = readVector(given, 'pivotTranslation');
  }

  get rotationRate(): Rotator {
    return this.#rotationRate;
  }

  set rotationRate(given: RotatorInput) {
    this.#rotationRate = readRotator(given, 'rotationRate');
  }

  override tickComponent(deltaSeconds: number): void {
    const { movable: updated, pivotTranslation: pivot, rotationRate: rate } = this;
    const turn = rotator(rate.pitch * deltaSeconds, rate.yaw * deltaSeconds, rate.roll * deltaSeconds);
    if (!updated || updated.isSimulated || !Number.isFinite(turn.pitch + turn.yaw + turn.roll)) return;
    const before = hasDirection(pivot) && rotateVector(updated.worldTransform.rotation, pivot);
    updated.move(this.rotatesInLocalSpace ? addLocalRotation : addWorldRotation, turn);
    const shift = before && subtract(before, rotateVector(updated.worldTransform.rotation, pivot));
    if (shift && isFiniteVector(shift)) updated.move(addWorldOffset, shift);
  }
}
