import { rotator, rotatorFacing } from '../../math/rotator.js';
import { flatten, hasDirection, subtract, type Vector } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { Actor, ifValid } from '../actors/actor.js';
import { readVector, type VectorInput } from '../given.js';
import { Controller } from '../players/controller.js';
import { PathFollowingResult } from './move-request.js';

/** The computer's will behind a pawn. It can take the pawn straight to a place or an actor, and finds no paths. */
export class AIController extends Controller {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'AIController',
    doc: "The computer's will behind a pawn. It can take the pawn straight to a place or an actor.",
    dispatchers: [{ name: 'MoveCompleted', inputs: [pin.enum('Result', PathFollowingResult)] }],
  });

  /** Results wait for the next tick, so that a listener which orders the next move can never call itself. */
  #untold: PathFollowingResult[] = [];
  #focus: Actor | Vector | null = null;

  /** The actor or the place that it keeps looking at. With null, it looks the way that it goes. */
  get focus(): Actor | Vector | null {
    return this.#focus instanceof Actor ? ifValid(this.#focus) : this.#focus;
  }

  set focus(given: Actor | VectorInput | null) {
    this.#focus = given === null || given instanceof Actor ? given : readVector(given, 'focus');
  }

  /** Runs before the listeners to MoveCompleted. */
  onMoveCompleted(_result: PathFollowingResult): void {}

  override tick(deltaSeconds: number): void {
    const { lifecycle } = this.world;
    super.tick(deltaSeconds);
    if (this.#untold.length === 0) return;
    for (const result of this.#untold.splice(0)) {
      if (this.isValid) lifecycle.guard(this, 'onMoveCompleted', () => this.onMoveCompleted(result));
      lifecycle.broadcast(this, 'MoveCompleted', result);
    }
  }

  /** @internal */
  override moveEnded(result: PathFollowingResult): void {
    this.#untold.push(result);
  }

  /** @internal */
  override empty(): void {
    super.empty();
    this.#focus = null;
  }

  /** @internal */
  protected override aim(heading: Vector | undefined): void {
    const { focus, pawn } = this;
    const way = focus && pawn ? subtract(focus instanceof Actor ? focus.location : focus, pawn.location) : heading;
    if (!way || !hasDirection(flatten(way))) return;
    const { pitch, yaw } = rotatorFacing(way);
    this.controlRotation = rotator(focus ? pitch : 0, yaw, 0);
  }
}
