import { hasDirection, ZERO_VECTOR } from '../../../math/vector.js';
import type { Pawn } from '../../players/pawn.js';
import type { PawnMovementComponent } from '../../players/pawn-movement-component.js';
import { Writer } from '../bytes.js';
import { MOVE_STATE, type Move, mergeIntents } from '../forms.js';
import { News } from '../protocol.js';
import type { Driver } from '../role.js';
import type { Replicas } from './replicas.js';

/** In seconds: how much time a client may save up, and how long it may be silent before its pawn goes on without it. */
const GRACE = 0.5;
/** Moves that have waited for this long are dropped, oldest first. */
const LONGEST_QUEUE = 1;
/** No two clocks run quite alike, and a client with a fast one would fall ever further behind. */
const CLOCK_TOLERANCE = 1.02;
/** In frames. A client whose pawn has strayed without any input is put right this often. */
const RARE = 30;

/** Makes the moves that a client sends for its pawn, no faster than time passes. */
export class RemotePawn implements Driver {
  #moves: Move[] = [];
  /** The number of the last move that was made or dropped. */
  #last = 0;
  #credit = 0;
  #silence = 0;
  #wasAsked = false;
  #told: Uint8Array | undefined;
  #toldOf = 0;
  #framesUntold = 0;

  constructor(
    readonly pawn: Pawn,
    private readonly replicas: Replicas,
  ) {}

  add(first: number, moves: readonly Move[]): void {
    if (this.#moves.length === 0) this.#last = first - 1;
    this.#moves = this.#moves.concat(moves);
    let queued = this.#moves.reduce((sum, { seconds }) => sum + seconds, 0);
    let dropped = 0;
    for (; queued > LONGEST_QUEUE; dropped++) queued -= this.#moves[dropped].seconds;
    this.#moves.splice(0, dropped);
    this.#last += dropped;
    this.#wasAsked ||= moves.some(({ direction, buttons }) => hasDirection(direction) || buttons !== 0);
  }

  drive(mover: PawnMovementComponent, seconds: number): void {
    this.#silence = this.#moves.length > 0 ? 0 : this.#silence + seconds;
    if (this.#silence > GRACE) {
      this.#credit = 0;
      mover.advance?.(seconds, false);
      return;
    }
    this.#credit = Math.min(Math.max(GRACE, seconds), this.#credit + seconds * CLOCK_TOLERANCE);
    const { direction } = mover.intent;
    while (this.#credit > 0 && this.#moves.length > 0 && mover.isValid) {
      const move = this.#moves.shift() as Move;
      this.#credit -= move.seconds;
      this.#last++;
      const asked = this.pawn.controller?.isMoveInputIgnored ? { ...move, direction: ZERO_VECTOR } : move;
      mover.intent = mergeIntents(asked, { direction, buttons: mover.ownButtons });
      mover.advance?.(move.seconds, false);
    }
    if (hasDirection(this.pawn.pendingMovementInput)) this.pawn.consumeMovementInput();
  }

  /** Says where the moves have led, unless the pawn is at rest and the client knows it. */
  tell(to: Writer): void {
    const mover = this.pawn.movementComponent;
    if (!mover?.advance || !mover.updatedComponent) return;
    const state = new Writer(this.replicas.dialect);
    MOVE_STATE.pack(mover.moveState, state);
    const isDue = this.#last !== this.#toldOf && (this.#wasAsked || ++this.#framesUntold >= RARE);
    if (!isDue && state.holds(this.#told)) return;
    [this.#told, this.#toldOf, this.#framesUntold] = [state.take(), this.#last, 0];
    this.#wasAsked &&= this.#moves.length > 0;
    for (const number of [News.moved, this.replicas.idOf(this.pawn), this.#last]) to.whole(number);
    to.chunk(this.#told);
  }
}
