import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { ifValid } from '../actors/actor.js';
import { Info } from '../actors/info.js';
import type { Pawn } from './pawn.js';
import type { PlayerController } from './player-controller.js';

/** What everyone may know about a player. It outlives the player's pawns. */
export class PlayerState extends Info {
  static override readonly definition: ClassDefinition = defineClass<PlayerState>({
    name: 'PlayerState',
    doc: "What everyone may know about a player, such as a name and a score. It outlives the player's pawns.",
    chosenBy: "the GameMode's PlayerStateClass",
    properties: [
      {
        pin: pin.string('PlayerName'),
        field: 'playerName',
        unreal: ['PlayerNamePrivate'],
        doc: "The player's name.",
        editable: true,
        replicated: true,
      },
      { pin: pin.float('Score'), field: 'score', doc: "The player's score.", editable: true, replicated: true },
      {
        pin: pin.int('PlayerId'),
        field: 'playerId',
        doc: 'Counts up from 0 as players log in, and is the same on every machine.',
        readOnly: true,
        replicated: true,
      },
    ],
  });

  override replicates = true;

  static {
    PlayerState.prototype.isAlwaysRelevant = true;
  }

  /** The option `?Name=` sets it. */
  playerName = 'Player';
  score = 0;
  /** Counts up from 0 as players log in, and is the same on every machine. */
  readonly playerId: number = 0;
  /** @internal What the server has said, for a client, which lacks the other players' controllers. */
  mirroredPawn: Pawn | null = null;

  get pawn(): Pawn | null {
    return this.playerController?.pawn ?? ifValid(this.mirroredPawn);
  }

  get playerController(): PlayerController | null {
    return this.world.players.controllers.find(({ playerState }) => playerState === this) ?? null;
  }

  /** @internal */
  override empty(): void {
    super.empty();
    this.mirroredPawn = null;
  }
}
