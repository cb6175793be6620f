import { isFiniteVector, type Vector, ZERO_VECTOR } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { ActorComponent } from '../components/actor-component.js';
import type { SceneComponent } from '../components/scene-component.js';
import { readVector, type VectorInput } from '../given.js';
import { DEFAULT_TICK, type TickSettings } from '../world-object.js';

/** Moves a scene component on each tick, before physics. */
export class MovementComponent extends ActorComponent {
  static override readonly definition: ClassDefinition = defineClass<MovementComponent>({
    name: 'MovementComponent',
    doc: 'Moves its actor by itself.',
    abstract: true,
    properties: [{ pin: pin.vector('Velocity'), field: 'velocity', doc: 'In centimetres a second.', editable: true }],
  });

  /** @internal */
  override tickSettings: TickSettings = DEFAULT_TICK;
  #velocity: Vector = ZERO_VECTOR;
  #updated: SceneComponent | null = null;

  /** In world space. One that is not finite is ignored. */
  get velocity(): Vector {
    return this.#velocity;
  }

  set velocity(given: VectorInput) {
    const velocity = readVector(given, 'velocity');
    if (isFiniteVector(velocity)) this.#velocity = velocity;
  }

  /** What it moves: its actor's root, unless it has been given another. Null if that has been destroyed. */
  get updatedComponent(): SceneComponent | null {
    const updated = this.#updated ?? this.owner.rootComponent;
    return updated?.isValid ? updated : null;
  }

  set updatedComponent(component: SceneComponent | null) {
    this.#updated = component;
  }

  /** @internal The same, unless the server says where that is. */
  protected get movable(): SceneComponent | null {
    const updated = this.updatedComponent;
    return updated && !this.world.role.steers(updated) ? updated : null;
  }

  /** @internal */
  override empty(): void {
    super.empty();
    this.#updated = null;
  }
}
