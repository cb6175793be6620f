import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { Info } from '../actors/info.js';
import { PlayerState } from './player-state.js';

/** What everyone may know about the game in this level. */
export class GameState extends Info {
  static override readonly definition: ClassDefinition = defineClass<GameState>({
    name: 'GameState',
    unreal: ['GameStateBase'],
    doc: 'What everyone may know about the game in this level, such as the time that is left.',
    chosenBy: "the GameMode's GameStateClass",
    properties: [
      {
        pin: pin.array(pin.object('PlayerArray', PlayerState)),
        field: 'playerArray',
        doc: 'The PlayerState of each player.',
        readOnly: true,
      },
    ],
  });

  override replicates = true;

  static {
    GameState.prototype.isAlwaysRelevant = true;
  }

  /** The PlayerState of each player. */
  get playerArray(): PlayerState[] {
    // The class is constructed once outside any world, to learn its defaults.
    return this.level?.world.players.states ?? [];
  }

  /** The server's game time. On a client it is behind by as long as a message takes. */
  get serverTimeSeconds(): number {
    return this.world.role.timeIn(this.world);
  }
}
