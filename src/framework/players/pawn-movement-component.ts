import type { Rotator } from '../../math/rotator.js';
import { IDENTITY, transformPoint } from '../../math/transform.js';
import { clampLength, dot, length, normalize, scale, type Vector, ZERO_VECTOR } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import type { Actor } from '../actors/actor.js';
import type { Obstacles } from '../characters/sliding.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import type { SceneComponent } from '../components/scene-component.js';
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

/** What a pawn is asked to do in one move. */
export interface Intent {
  /** No longer than 1. */
  readonly direction: Vector;
  /** Bits that the movement component gives a meaning to. */
  readonly buttons: number;
}

/** All that the next move depends on, besides the settings and the surroundings. */
export interface MoveState {
  readonly location: Vector;
  readonly rotation: Rotator;
  readonly velocity: Vector;
  /** What it stands on, and where it is as that sees it. Two machines may have that in different places. */
  readonly base: SceneComponent | null;
  readonly offset: Vector;
  /** Numbers that the movement component gives a meaning to. */
  readonly extras: readonly number[];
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

  /**
   * @internal Makes one move with the pawn's input. A client can predict a component that has this. A repeat is a move
   * that is made again after a correction, and fires no event.
   */
  advance?(seconds: number, isRepeat: boolean): void;

  /** @internal The input that its next move would take. */
  get intent(): Intent {
    const { pendingMovementInput = ZERO_VECTOR } = this.owner as Partial<Pawn>;
    return { direction: clampLength(pendingMovementInput, 0, 1), buttons: this.buttons };
  }

  set intent({ direction, buttons }: Intent) {
    Object.assign(this.owner, { pendingMovementInput: direction });
    this.buttons = buttons;
  }

  /** @internal On a server: those of the buttons that its own graphs have pressed, and that a client cannot let go of. */
  get ownButtons(): number {
    return 0;
  }

  /** @internal */
  get moveState(): MoveState {
    const { location, rotation } = this.updatedComponent?.worldTransform ?? IDENTITY;
    return { location, rotation, velocity: this.velocity, base: null, offset: ZERO_VECTOR, extras: [] };
  }

  /** @internal Puts it back in a state, from which `repeat` makes the later moves again. */
  repeatFrom({ location, rotation, velocity, base, offset }: MoveState, repeat: () => void): void {
    const moved = this.updatedComponent;
    const place = base ? transformPoint(base.worldTransform, offset) : location;
    if (moved) moved.worldTransform = { ...moved.worldTransform, location: place, rotation };
    this.velocity = velocity;
    repeat();
  }

  /** @internal */
  protected get buttons(): number {
    return 0;
  }

  protected set buttons(_buttons: number) {}

  /** @internal The tick of a component that has `advance`. */
  protected drive(seconds: number): void {
    if (!(seconds > 0)) return;
    const driver = this.world.role.driverOf(this);
    if (driver) driver.drive(this, seconds);
    else this.advance?.(seconds, false);
  }

  /** @internal Consumes its pawn's movement input, and gives it with a length of at most 1. */
  protected takeInput(): Vector {
    return clampLength((this.owner as Partial<Pawn>).consumeMovementInput?.() ?? ZERO_VECTOR, 0, 1);
  }
}
