import { Refusal } from '../../graph/problems.js';
import { refuse } from '../../graph/types/traits.js';
import { isFiniteRotator, type Rotator, ZERO_ROTATOR } from '../../math/rotator.js';
import type { Vector } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { Actor, ifValid } from '../actors/actor.js';
import { Journey } from '../ai/journey.js';
import { MoveRequest, type MoveToOptions, type PathFollowingResult } from '../ai/move-request.js';
import { eyesOf, isInLineOfSight } from '../ai/sight.js';
import { type RotatorInput, readRotator, readVector, type VectorInput } from '../given.js';
import { drawnFields } from '../scene/drawn-fields.js';
import type { Pawn } from './pawn.js';
import { possess, unPossess } from './possession.js';

/** The will behind a pawn: a player's or the computer's. It ticks before its pawn. */
export class Controller extends Actor {
  static override readonly definition: ClassDefinition = defineClass<Controller>({
    name: 'Controller',
    doc: "The will behind a pawn: a player's or the computer's.",
    abstract: true,
    events: [
      { name: 'OnPossess', unreal: ['ReceivePossess'], inputs: [pin.object('PossessedPawn', 'Pawn')] },
      { name: 'OnUnPossess', unreal: ['ReceiveUnPossess'], inputs: [pin.object('UnpossessedPawn', 'Pawn')] },
    ],
    dispatchers: [
      { name: 'OnPossessedPawnChanged', inputs: [pin.object('OldPawn', 'Pawn'), pin.object('NewPawn', 'Pawn')] },
    ],
  });

  static {
    drawnFields(Controller, { isHidden: true });
  }
  /** @internal */
  possessedPawn: Pawn | null = null;
  #controlRotation: Rotator = ZERO_ROTATOR;
  #moveIgnores = 0;
  #lookIgnores = 0;
  readonly #journey: Journey = new Journey(this);

  get pawn(): Pawn | null {
    return ifValid(this.possessedPawn);
  }

  /** Whether this machine runs it. */
  get isLocal(): boolean {
    return this.hasAuthority;
  }

  /** Where it looks and aims. One that is not a number is passed over. */
  get controlRotation(): Rotator {
    return this.#controlRotation;
  }

  set controlRotation(given: RotatorInput) {
    const rotation = readRotator(given, 'controlRotation');
    if (isFiniteRotator(rotation)) this.#controlRotation = rotation;
  }

  /** Its pawn's `addMovementInput` does nothing. */
  get isMoveInputIgnored(): boolean {
    return this.#moveIgnores > 0;
  }

  /** Yaw, pitch and roll input does nothing. */
  get isLookInputIgnored(): boolean {
    return this.#lookIgnores > 0;
  }

  /** Calls add up: it takes as many with `false` as there were with `true`. */
  setIgnoreMoveInput(isIgnored: boolean): void {
    this.#moveIgnores = Math.max(0, this.#moveIgnores + (isIgnored ? 1 : -1));
  }

  /** Calls add up: it takes as many with `false` as there were with `true`. */
  setIgnoreLookInput(isIgnored: boolean): void {
    this.#lookIgnores = Math.max(0, this.#lookIgnores + (isIgnored ? 1 : -1));
  }

  resetIgnoreMoveInput(): void {
    this.#moveIgnores = 0;
  }

  resetIgnoreLookInput(): void {
    this.#lookIgnores = 0;
  }

  /** Takes control of a pawn. It lets go of the one that it had, and so does that pawn's controller. */
  possess(pawn: Pawn): void {
    if (!(pawn instanceof Actor)) refuse('a pawn to possess', pawn);
    if (!pawn.isA('Pawn'))
      throw new Refusal(`${pawn.name} cannot be possessed, since ${pawn.className} is not based on Pawn.`);
    possess(this, pawn);
  }

  unPossess(): void {
    unPossess(this);
  }

  /** Whether `moveTo` is taking its pawn somewhere. */
  get isMoving(): boolean {
    return this.#journey.isUnderWay;
  }

  /**
   * Sets off for a place, or after an actor, in place of the move that is under way. The answer's `result` is there once
   * the move is over, which may be at once.
   */
  moveTo(
    goal: Actor | VectorInput | null,
    options: MoveToOptions = {},
  ): { readonly result: PathFollowingResult | undefined } {
    const request = new MoveRequest(goal === null || goal instanceof Actor ? goal : readVector(goal, 'goal'), options);
    this.#journey.start(request);
    return request;
  }

  stopMovement(): void {
    this.#journey.finish('Aborted');
  }

  /** Whether nothing that blocks `Visibility` hides both the middle and the eyes of an actor from it. */
  hasLineOfSightTo(other: Actor, from: VectorInput = eyesOf(this).location): boolean {
    return other.isValid && isInLineOfSight(this.pawn ?? this, readVector(from, 'from'), other);
  }

  /** Runs before the Blueprint's On Possess. */
  onPossess(_pawn: Pawn): void {}

  /** Runs before the Blueprint's On UnPossess. */
  onUnPossess(_pawn: Pawn): void {}

  /** @internal It has taken a pawn or let go of one, and no event has run yet. */
  pawnChanged(_left: Pawn | null): void {
    this.stopMovement();
  }

  /** @internal */
  moveEnded(_result: PathFollowingResult): void {}

  /** @internal Chooses where to look in this frame. `heading` is the way to the goal of its move. */
  protected aim(_heading: Vector | undefined): void {}

  override tick(deltaSeconds: number): void {
    this.aim(this.#journey.advance(deltaSeconds));
    this.pawn?.faceRotation(this.controlRotation);
  }

  override fellOutOfWorld(): void {}

  override destroyed(): void {
    this.unPossess();
  }

  /** @internal */
  override empty(): void {
    super.empty();
    this.possessedPawn = null;
  }
}
