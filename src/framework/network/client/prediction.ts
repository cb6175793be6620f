import { areAnglesNear } from '../../../math/rotator.js';
import { distance } from '../../../math/vector.js';
import type { MoveState, PawnMovementComponent } from '../../players/pawn-movement-component.js';
import type { Writer } from '../bytes.js';
import { MOVE, type Move, roundMove } from '../forms.js';
import { Deed } from '../protocol.js';
import type { Driver } from '../role.js';

interface MadeMove {
  readonly number: number;
  readonly move: Move;
  result: MoveState;
}

/** In centimetres, degrees and the like. Machines whose results differ by less agree. */
const TOLERANCE = 0.02;
/** Moves that the server has not answered are forgotten beyond this many, which bounds the cost of a correction. */
const MOST_UNANSWERED = 600;

function agree(a: MoveState, b: MoveState): boolean {
  const shareBase = a.base !== null && a.base === b.base;
  return (
    (shareBase ? distance(a.offset, b.offset) : distance(a.location, b.location)) < TOLERANCE &&
    distance(a.velocity, b.velocity) < TOLERANCE &&
    areAnglesNear(a.rotation, b.rotation, TOLERANCE) &&
    a.extras.every((each, index) => Math.abs(each - b.extras[index]) < TOLERANCE)
  );
}

/** Moves the player's own pawn at once. Where the server disagrees, it starts from the server's state and moves again. */
export class Prediction implements Driver {
  #made: MadeMove[] = [];
  #unsent: Move[] = [];
  #count = 0;

  constructor(
    readonly mover: PawnMovementComponent,
    /** The pawn's. */
    readonly id: number,
  ) {}

  drive(mover: PawnMovementComponent, seconds: number): void {
    const move = roundMove({ ...mover.intent, seconds });
    mover.intent = move;
    mover.advance?.(move.seconds, false);
    if (!mover.updatedComponent) return;
    this.#unsent.push(move);
    if (this.#made.push({ number: ++this.#count, move, result: mover.moveState }) > MOST_UNANSWERED) this.#made.shift();
  }

  correct(last: number, state: MoveState): void {
    const { mover } = this;
    const predicted = this.#made.find(({ number }) => number === last)?.result;
    this.#made = this.#made.filter(({ number }) => number > last);
    if (predicted && agree(predicted, state)) return;
    const { intent } = mover;
    mover.repeatFrom(state, () => {
      for (const made of this.#made) {
        mover.intent = made.move;
        mover.advance?.(made.move.seconds, true);
        made.result = mover.moveState;
      }
    });
    mover.intent = intent;
  }

  /** `mayAdd` says whether so many moves are within the client's allowance. If not, the server never hears of them. */
  tell(to: Writer, mayAdd: (moves: number) => boolean): void {
    const moves = this.#unsent.splice(0);
    if (moves.length === 0 || !mayAdd(moves.length)) return;
    for (const number of [Deed.moves, this.id, this.#count - moves.length + 1, moves.length]) to.whole(number);
    for (const move of moves) MOVE.pack(move, to);
  }
}
