import { flatten, subtract, type Vector, ZERO_VECTOR } from '../../math/vector.js';
import type { Controller } from '../players/controller.js';
import { Headway, type MoveRequest, type PathFollowingResult } from './move-request.js';

/** Takes a controller's pawn straight to the goal of one request after another. */
export class Journey {
  #request: MoveRequest | undefined;
  /** It lasts from one request to the next, so that a pawn which is ordered afresh on each tick still gives up. */
  #headway: Headway | undefined;

  constructor(private readonly controller: Controller) {}

  get isUnderWay(): boolean {
    return this.#request !== undefined;
  }

  start(request: MoveRequest): void {
    const { name, pawn, world } = this.controller;
    this.#replace('Aborted', request);
    const fault = this.#faultOf(request);
    if (fault) world.services.log.report('warning', `${pawn?.name ?? name} did not set off. ${fault}`, fault);
    const { destination } = request;
    if (fault || !pawn || !destination) this.finish('Invalid');
    else if (request.isReached(pawn, destination)) this.finish('Success');
  }

  /** Gives the way that is left to go, if it is still going. */
  advance(seconds: number): Vector | undefined {
    const request = this.#request;
    if (!request || !(seconds > 0)) return undefined;
    const { pawn } = this.controller;
    const movement = pawn?.movementComponent;
    const { destination } = request;
    if (!pawn || !movement || !destination) {
      this.finish('Aborted');
      return undefined;
    }
    this.#headway ??= new Headway(pawn.location);
    if (request.isReached(pawn, destination)) this.finish('Success');
    else if (this.#headway.isStuck(pawn.location, destination, movement.maxSpeed, seconds)) this.finish('Blocked');
    if (!this.#request) return undefined;
    const way = subtract(destination, pawn.location);
    movement.headFor(movement.isFlying ? way : flatten(way), seconds);
    return way;
  }

  finish(result: PathFollowingResult): void {
    const movement = this.#request && this.controller.pawn?.movementComponent;
    if (movement && !movement.isFalling) movement.velocity = ZERO_VECTOR;
    this.#headway = undefined;
    this.#replace(result, undefined);
  }

  #faultOf({ destination }: MoveRequest): string | undefined {
    const { pawn } = this.controller;
    if (!pawn) return 'It controls no pawn. Possess one first.';
    if (!pawn.movementComponent) return 'It cannot move. Base it on Character, or add a FloatingPawnMovement.';
    return destination ? undefined : 'Its goal is None, has been destroyed or is not a number.';
  }

  #replace(result: PathFollowingResult, next: MoveRequest | undefined): void {
    if (this.#request) {
      this.#request.result = result;
      this.controller.moveEnded(result);
    }
    this.#request = next;
  }
}
