import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { Info } from '../actors/info.js';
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
      },
      { pin: pin.float('Score'), field: 'score', doc: "The player's score.", editable: true },
    ],
  });

  /** The option `?Name=` sets it. */
  playerName = 'Player';
  score = 0;

  get playerController(): PlayerController | null {
    return this.world.players.controllers.find(({ playerState }) => playerState === this) ?? null;
  }
}
