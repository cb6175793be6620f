import { findClassFor } from '../../graph/checks/check-settings.js';
import { Fault } from '../../graph/problems.js';
import { findOption } from '../../graph/project/level-address.js';
import type { ClassSignature } from '../../graph/signatures/class-signature.js';
import type { Pose } from '../../math/moves.js';
import { IDENTITY } from '../../math/transform.js';
import type { NativeClass } from '../../runtime/definitions/define-class.js';
import { type Actor, ifValid } from '../actors/actor.js';
import type { World } from '../world/world.js';
import type { GameInstance } from './game-instance.js';
import { GameMode } from './game-mode.js';
import { GameState } from './game-state.js';
import type { Pawn } from './pawn.js';
import { PlayerController } from './player-controller.js';
import { PlayerState } from './player-state.js';

/** What a level is opened with. */
export interface Rules {
  /** As in `?Rounds=3?Hard`. */
  readonly options: string;
  /** The project's GameMode, which the level's and the option `game` overrule. */
  readonly gameMode: string | undefined;
  /** The player gets no pawn. */
  readonly simulate?: boolean;
}

interface Login extends Pick<Rules, 'options' | 'simulate'> {
  /** Runs before any event of the controller's. */
  onSpawned?(player: PlayerController): void;
}

interface OwnSpawn<T> extends Partial<Pose> {
  readonly owner?: Actor;
  /** Runs once the actor is constructed, before it is initialised. */
  prepare?(actor: T): void;
}

/** Who plays in a world, and by which rules. It takes the steps of start-up that concern them. */
export class Players {
  /** Null in a world that is being edited. */
  gameInstance: GameInstance | null = null;
  /** The live pawns that have been initialised. */
  readonly pawns = new Set<Pawn>();
  #gameMode: GameMode | null = null;
  #gameState: GameState | null = null;
  #controllers: PlayerController[] = [];
  /** On a client, those that the server has sent. */
  #copiedStates: PlayerState[] = [];
  #logins = 0;
  /** The pawn that asked for the player before there was one. */
  #offered: Pawn | null = null;

  constructor(private readonly world: World) {}

  get gameMode(): GameMode | null {
    return ifValid(this.#gameMode);
  }

  get gameState(): GameState | null {
    return ifValid(this.#gameState);
  }

  /** By player index. */
  get controllers(): readonly PlayerController[] {
    if (this.#controllers.some(({ pendingKill }) => pendingKill))
      this.#controllers = this.#controllers.filter(({ isValid }) => isValid);
    return this.#controllers;
  }

  /** Of all the players, also on a client, in the order in which they logged in. */
  get states(): PlayerState[] {
    if (this.world.netMode !== 'Client') return this.controllers.flatMap(({ playerState }) => playerState ?? []);
    return this.#copiedStates.filter(ifValid).sort((a, b) => a.playerId - b.playerId);
  }

  /** Spawns the GameMode, runs its InitGame, and spawns the GameState that it asks for. */
  initGame({ options, gameMode }: Rules): void {
    const { lifecycle, persistentLevel } = this.world;
    const chosen = findOption(options, 'game') ?? persistentLevel.worldSettings.gameModeClass ?? gameMode;
    const prepare = (mode: GameMode): void => {
      this.#gameMode = Object.assign(mode, { options });
      lifecycle.guard(mode, 'initGame', () => mode.initGame(options));
      lifecycle.raise(mode, 'InitGame', options);
    };
    this.spawnOwn(GameMode, chosen ?? null, { prepare });
    this.#gameState = this.spawnOwn(GameState, this.#gameMode?.gameStateClass ?? null);
  }

  /** A game with one player lets that one in, unless the player has travelled here. */
  admit(rules: Rules): void {
    if (this.controllers.length === 0) this.logIn(rules);
    else for (const player of this.controllers) this.welcomeBack(player, rules.simulate);
  }

  /** What the GameMode's PreLogin has against a player, if anything. */
  refusalOf(options: string): string | undefined {
    const { lifecycle } = this.world;
    const mode = this.gameMode;
    const fromCode = mode && lifecycle.guard(mode, 'preLogin', () => mode.preLogin(options));
    return fromCode || (mode && (lifecycle.raise(mode, 'PreLogin', options)?.[0] as string | undefined)) || undefined;
  }

  /** Lets a player in: Login, PostLogin, and a pawn. */
  logIn({ options, simulate, onSpawned }: Login): void {
    const { lifecycle } = this.world;
    const mode = this.#gameMode;
    if (!mode) return;
    const prepare = (player: PlayerController): void => {
      this.#controllers = [...this.#controllers, player];
      onSpawned?.(player);
      const name = (state: PlayerState): void => {
        player.ownState = Object.assign(state, { playerId: this.#logins++ });
        state.playerName = findOption(options, 'Name') || state.playerName;
      };
      this.spawnOwn(PlayerState, mode.playerStateClass, { owner: player, prepare: name });
      player.spawnCameraManager();
    };
    const player = this.spawnOwn(PlayerController, mode.playerControllerClass, { prepare });
    if (!player) return;
    const steps = [
      () => player.setHUD(mode.hudClass),
      () => lifecycle.guard(mode, 'login', () => mode.login(player, options)),
      () => lifecycle.raise(mode, 'Login', player, options),
      () => lifecycle.guard(mode, 'postLogin', () => mode.postLogin(player)),
      () => lifecycle.raise(mode, 'OnPostLogin', player),
      () => simulate || (this.#offered?.isValid && player.possess(this.#offered)),
      () => simulate || lifecycle.guard(mode, 'restartPlayer', () => mode.restartPlayer(player)),
    ];
    for (const step of steps) if (mode.isValid && player.isValid) step();
    this.#offered = null;
  }

  /** An actor's level is being hidden. A player must not be left in a pawn that is not there. */
  leave(actor: Actor): void {
    if (this.pawns.delete(actor as Pawn) && (actor as Pawn).controller instanceof PlayerController)
      (actor as Pawn).controller?.unPossess();
  }

  /** A player who has travelled seamlessly does not log in again. One that brought no pawn gets one. */
  welcomeBack(player: PlayerController, simulate = false): void {
    const { lifecycle } = this.world;
    const mode = this.#gameMode;
    if (!mode) return;
    player.setHUD(mode.hudClass);
    lifecycle.raise(mode, 'HandleSeamlessTravelPlayer', player);
    if (!simulate && mode.isValid && player.isValid)
      lifecycle.guard(mode, 'restartPlayer', () => mode.restartPlayer(player));
  }

  /** The GameMode hears of it while the player still has everything. A pawn that it has not taken away goes too. */
  logOut(player: PlayerController): void {
    const { lifecycle } = this.world;
    const mode = this.gameMode;
    if (mode) lifecycle.guard(mode, 'logout', () => mode.logout(player));
    if (mode) lifecycle.raise(mode, 'OnLogout', player);
    player.pawn?.destroy();
    player.destroy();
  }

  /** On a client: the server has sent an actor, which may be one of those that are kept track of here. */
  adopt(actor: Actor): void {
    if (actor instanceof GameState) this.#gameState = actor;
    if (actor instanceof PlayerState) this.#copiedStates = [...this.#copiedStates.filter(ifValid), actor];
    if (!(actor instanceof PlayerController)) return;
    this.#controllers = [actor];
    actor.spawnCameraManager();
  }

  /** A pawn asks to be possessed by the first player. */
  offer(pawn: Pawn): void {
    const [player] = this.controllers;
    const first = ifValid(this.#offered);
    if (player) {
      player.possess(pawn);
    } else if (first) {
      const text = `${first.name} and ${pawn.name} both have AutoPossessPlayer, so the player gets ${first.name}. Disable it on one.`;
      this.world.services.log.report('warning', text, 'AutoPossessPlayer', { actor: pawn.name });
    } else {
      this.#offered = pawn;
    }
  }

  /** Spawns one of the engine's own actors. Where the chosen class is None or will not do, `standard` stands in. */
  spawnOwn<T extends Actor>(standard: NativeClass<T>, chosen: string | null, spawn: OwnSpawn<T> = {}): T | null {
    const { owner = null, location = IDENTITY.location, rotation = IDENTITY.rotation, prepare } = spawn;
    const signature = this.#classFor(standard.definition.name, chosen);
    const request = {
      signature,
      transform: { ...IDENTITY, location, rotation },
      values: new Map(),
      owner,
      instigator: null,
    };
    return ifValid(this.world.spawning.spawnOwn(request, prepare as OwnSpawn<Actor>['prepare'])) as T | null;
  }

  #classFor(role: string, chosen: string | null): ClassSignature {
    const { catalog, log } = this.world.services;
    const found = findClassFor(role, chosen ?? role, catalog);
    if (!(found instanceof Fault)) return found;
    log.report('error', `The plain ${role} is used instead of ${chosen}. ${found.text}`);
    return this.#classFor(role, null);
  }
}
