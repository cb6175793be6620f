import { clampLength, dot, length, normalize, scale, type Vector, ZERO_VECTOR } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import type { Actor } from '../actors/actor.js';
import type { Obstacles } from '../characters/sliding.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import { MovementComponent } from '../movement/movement-component.js';
import { DEFAULT_TICK, type TickSettings } from '../world-object.js';
import type { Pawn } from './pawn.js';

/** After the actors' ticks and the timelines, so that it has this frame's input, and finds platforms where they now are. */
const AFTER_ACTORS: TickSettings = { ...DEFAULT_TICK, group: 'DuringPhysics' };

const NOTHING: Obstacles = { sweep: () => undefined, overlapAt: () => undefined };

/** The world as a component meets it. Without physics it meets nothing. */
export function obstaclesOf(mover: PrimitiveComponent, ignore?: readonly Actor[]): Obstacles {
  if (!mover.world.physics.isLoaded) return NOTHING;
  return {
    sweep: (from, to) => mover.sweep(from, to, { ignore }),
    overlapAt: (location) => mover.sweep(location, location, { ignore, findsInitialOverlaps: true }),
  };
}

/** Turns a pawn's movement input into movement. */
export abstract class PawnMovementComponent extends MovementComponent {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'PawnMovementComponent',
    unreal: ['NavMovementComponent', 'NavMovementInterface'],
    doc: "Turns a pawn's movement input into movement.",
    abstract: true,
  });

  /** @internal */
  override tickSettings: TickSettings = AFTER_ACTORS;

  /** The speed that full input leads to, as it is moving now. */
  get maxSpeed(): number {
    return 0;
  }

  /** It can move up and down at will. */
  get isFlying(): boolean {
    return false;
  }

  get isCrouching(): boolean {
    return false;
  }

  get isFalling(): boolean {
    return false;
  }

  /** @internal Asks to go straight for a place that is `way` from here, and not past it in this frame. */
  headFor(way: Vector, seconds: number): void {
    const direction = normalize(way);
    const pace = length(way) / seconds;
    if (!this.isFalling) this.velocity = scale(direction, Math.min(pace, Math.max(0, dot(this.velocity, direction))));
    (this.owner as Pawn).addMovementInput(direction, Math.min(1, pace / this.maxSpeed));
  }

  /** @internal Consumes its pawn's movement input, and gives it with a length of at most 1. */
  protected takeInput(): Vector {
    return clampLength((this.owner as Partial<Pawn>).consumeMovementInput?.() ?? ZERO_VECTOR, 0, 1);
  }
}
