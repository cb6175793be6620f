import { sameName } from '../../graph/names.js';
import { findOption } from '../../graph/project/level-address.js';
import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { rotator } from '../../math/rotator.js';
import { IDENTITY, type Transform } from '../../math/transform.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { Actor, ifValid } from '../actors/actor.js';
import { Info } from '../actors/info.js';
import { readTransform, type TransformInput } from '../given.js';
import { Controller } from './controller.js';
import { GameState } from './game-state.js';
import { HUDActor } from './hud-actor.js';
import { Pawn } from './pawn.js';
import { PlayerController } from './player-controller.js';
import { PlayerStart } from './player-start.js';
import { PlayerState } from './player-state.js';
import { roomAt, standingAt } from './room-at-start.js';

/** The rules of a level: which classes play in it, and how a player gets a pawn. The engine spawns one as a level starts. */
export class GameMode extends Info {
  static override readonly definition: ClassDefinition = defineClass<GameMode>({
    name: WELL_KNOWN.gameMode,
    unreal: ['GameModeBase'],
    doc: 'The rules of a level: which classes play in it, and how a player gets a pawn.',
    chosenBy: `"GameMode" in the level's "worldSettings"`,
    properties: [
      {
        pin: pin.class('DefaultPawnClass', Pawn),
        field: 'defaultPawnClass',
        doc: 'The pawn that is spawned for the player. With None, there is none.',
        editable: true,
      },
      {
        pin: pin.class('PlayerControllerClass', PlayerController),
        field: 'playerControllerClass',
        doc: "The class of the player's controller.",
        editable: true,
      },
      {
        pin: pin.class('GameStateClass', GameState),
        field: 'gameStateClass',
        doc: "The class of the level's GameState.",
        editable: true,
      },
      {
        pin: pin.class('PlayerStateClass', PlayerState),
        field: 'playerStateClass',
        doc: "The class of the player's PlayerState.",
        editable: true,
      },
      {
        pin: pin.class('HUDClass', HUDActor),
        field: 'hudClass',
        doc: "The class of the player's HUD. With None, there is none.",
        editable: true,
      },
      {
        pin: pin.int('MaxPlayers'),
        field: 'maxPlayers',
        doc: 'How many players a server lets into one match.',
        editable: true,
      },
      {
        pin: pin.string('OptionsString'),
        field: 'options',
        doc: "What came after the level's name when it was opened, such as ?Rounds=3?Hard.",
        readOnly: true,
      },
    ],
    events: [
      { name: 'InitGame', inputs: [pin.string('Options')] },
      { name: 'PreLogin', inputs: [pin.string('Options')], outputs: [pin.string('ErrorMessage')] },
      { name: 'Login', inputs: [pin.object('NewPlayer', PlayerController), pin.string('Options')] },
      { name: 'OnPostLogin', unreal: ['K2_PostLogin'], inputs: [pin.object('NewPlayer', PlayerController)] },
      { name: 'OnLogout', unreal: ['K2_OnLogout'], inputs: [pin.object('ExitingController', PlayerController)] },
      { name: 'HandleSeamlessTravelPlayer', inputs: [pin.object('Player', PlayerController)] },
      { name: 'GetSeamlessTravelActorList', outputs: [pin.array(pin.object('ActorList', Actor))] },
      { name: 'OnRestartPlayer', inputs: [pin.object('NewPlayer', Controller)] },
      {
        name: 'ChoosePlayerStart',
        inputs: [pin.object('Player', Controller)],
        outputs: [pin.object('ReturnValue', Actor)],
      },
      {
        name: 'GetDefaultPawnClassForController',
        inputs: [pin.object('InController', Controller)],
        outputs: [pin.class('ReturnValue', Pawn)],
      },
    ],
  });

  /** The name of a Blueprint or a native class, as are the four that follow. */
  defaultPawnClass: string | null = null;
  playerControllerClass: string | null = 'PlayerController';
  gameStateClass: string | null = 'GameState';
  playerStateClass: string | null = 'PlayerState';
  hudClass: string | null = null;
  /** How many players a server lets into one match. */
  maxPlayers = 32;
  /** What came after the level's name when it was opened, such as `?Rounds=3?Hard`. */
  readonly options: string = '';

  /** Empty if the option has no value, and undefined if it is not there. */
  getOption(key: string): string | undefined {
    return findOption(this.options, key);
  }

  /** Runs before the level's actors are initialised, and before the Blueprint's InitGame. */
  initGame(_options: string): void {}

  /** A client asks to join with these options. Give a sentence to turn it away with. */
  preLogin(_options: string): string | undefined {
    return undefined;
  }

  /** The player's controller has been spawned. */
  login(_player: PlayerController, _options: string): void {}

  /** The player is among the GameState's. The default pawn comes next. */
  postLogin(_player: PlayerController): void {}

  /** A client has gone. Its controller and its pawn are destroyed next. */
  logout(_player: PlayerController): void {}

  /** The Blueprint's choice, or else the first PlayerStart at which no pawn stands, or else the first. */
  choosePlayerStart(player: Controller | null): Actor | null {
    const [chosen] = this.world.lifecycle.raise(this, 'ChoosePlayerStart', player) ?? [];
    if (chosen instanceof Actor && chosen.isValid) return chosen;
    const starts = this.#starts;
    return starts.find(({ location }) => !standingAt(location, this.world.players.pawns)) ?? starts[0] ?? null;
  }

  /** The PlayerStart with this tag, or else what `choosePlayerStart` gives. */
  findPlayerStart(player: Controller | null, tag = ''): Actor | null {
    const tagged = tag === '' ? undefined : this.#starts.find((start) => sameName(start.playerStartTag, tag));
    return tagged ?? this.choosePlayerStart(player);
  }

  /** The Blueprint's choice, or else `defaultPawnClass`. */
  getDefaultPawnClassFor(player: Controller): string | null {
    const [chosen] = this.world.lifecycle.raise(this, 'GetDefaultPawnClassForController', player) ?? [];
    return (chosen as string | null | undefined) ?? this.defaultPawnClass;
  }

  /**
   * Spawns the default pawn for a player who has none, and possesses it. It stands upright at `place`, or else at the
   * chosen start, or else at the origin. A character whose start is taken stands beside it.
   */
  restartPlayer(player: Controller, place?: Actor | TransformInput | null): void {
    if (player.pawn?.isDoomed) player.unPossess();
    if (player.pawn) return;
    const { lifecycle, players, services, spawning } = this.world;
    const start = place ?? this.findPlayerStart(player) ?? IDENTITY;
    const { location, rotation }: Transform = start instanceof Actor ? start.transform : readTransform(start);
    const signature = services.catalog.classes.get(this.getDefaultPawnClassFor(player) ?? '');
    if (!player.isValid || player.pawn) return;
    if (!signature) {
      player.location = location;
      player.controlRotation = { ...rotation, roll: 0 };
      return;
    }
    const upright = { ...IDENTITY, location, rotation: rotator(0, rotation.yaw, 0) };
    const mayStepAside = !place && signature.isA('Character');
    const transform = mayStepAside ? { ...upright, location: roomAt(upright, players.pawns) } : upright;
    const request = { signature, transform, values: new Map(), owner: null, instigator: null };
    const pawn = ifValid(spawning.spawnFromGraph(request)) as Pawn | null;
    if (!pawn || !player.isValid) return;
    player.possess(pawn);
    player.controlRotation = { ...rotation, roll: 0 };
    lifecycle.raise(this, 'OnRestartPlayer', player);
  }

  /** The spawned actors that seamless travel takes along, besides the players and those that the Blueprint lists. */
  getSeamlessTravelActorList(): Actor[] {
    return [];
  }

  get #starts(): PlayerStart[] {
    return this.world.actors.filter((actor) => actor instanceof PlayerStart);
  }
}
