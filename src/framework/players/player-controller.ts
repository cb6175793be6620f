import { addAngles, rotator } from '../../math/rotator.js';
import { clamp, signedDegrees } from '../../math/scalar.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { ifValid } from '../actors/actor.js';
import { PlayerCameraManager } from '../cameras/player-camera-manager.js';
import { type RotatorInput, readRotator } from '../given.js';
import { PlayerInput } from '../input/player-input.js';
import { POINTER_PROPERTIES } from '../input/pointer-events.js';
import { CONNECTION_LOST } from '../network/net-settings.js';
import { Controller } from './controller.js';
import { HUDActor } from './hud-actor.js';
import type { Pawn } from './pawn.js';
import { PlayerState } from './player-state.js';

/** What a cinematic takes away from the player. Each is true if left out. */
export interface CinematicOptions {
  readonly hidePlayer?: boolean;
  readonly affectsMovement?: boolean;
  readonly affectsTurning?: boolean;
}

/** A player's will in the game. It outlives the pawns that it possesses. */
export class PlayerController extends Controller {
  static override readonly definition: ClassDefinition = defineClass<PlayerController>({
    name: 'PlayerController',
    doc: "A player's will in the game. It outlives the pawns that it possesses.",
    chosenBy: "the GameMode's PlayerControllerClass",
    properties: [
      ...POINTER_PROPERTIES,
      {
        pin: pin.object('PlayerState', PlayerState),
        field: 'playerState',
        doc: "The player's name, score and the like.",
        readOnly: true,
      },
      {
        pin: pin.object('PlayerCameraManager', PlayerCameraManager),
        field: 'cameraManager',
        doc: 'What decides what the player sees.',
        readOnly: true,
      },
      {
        pin: pin.class('PlayerCameraManagerClass', PlayerCameraManager),
        field: 'cameraManagerClass',
        doc: 'The class of its camera manager.',
        editable: true,
        readOnly: true,
      },
    ],
    events: [CONNECTION_LOST],
  });

  static {
    PlayerController.prototype.isOnlyRelevantToOwner = true;
  }

  override replicates = true;
  cameraManagerClass: string | null = 'PlayerCameraManager';
  /** Asks whatever hosts the game to show the cursor, instead of capturing the mouse. */
  showMouseCursor = false;
  enableClickEvents = false;
  enableMouseOverEvents = false;
  enableTouchEvents = true;
  enableTouchOverEvents = false;
  /** The buttons that click. */
  clickEventKeys: string[] = ['LeftMouseButton'];
  /** The player's keys, cursor and screen. */
  readonly playerInput: PlayerInput = new PlayerInput(this);
  /** @internal */
  hasHadPawn = false;
  /** @internal */
  ownState: PlayerState | null = null;
  /** @internal A server only notes it, and the player's client makes the HUD. */
  hudClass: string | null = null;
  /** @internal On a client: the input that the server has taken away. */
  readonly serverIgnores = { move: false, look: false };
  #cameraManager: PlayerCameraManager | null = null;
  #hud: HUDActor | null = null;
  #cinematic: Required<CinematicOptions> | undefined;
  #hiddenPawn: Pawn | null = null;

  get playerState(): PlayerState | null {
    return ifValid(this.ownState);
  }

  /** Whether its player is at this machine. */
  override get isLocal(): boolean {
    return this.world.netMode !== 'Server';
  }

  get cameraManager(): PlayerCameraManager | null {
    return ifValid(this.#cameraManager);
  }

  get hud(): HUDActor | null {
    return ifValid(this.#hud);
  }

  /** Spawns a HUD of this class in place of the one that it has, or with null, leaves it none. */
  setHUD(className: string | null): void {
    this.hud?.destroy();
    [this.#hud, this.hudClass] = [null, className];
    const prepare = (hud: HUDActor): void => {
      this.#hud = hud;
    };
    if (className !== null && this.isLocal) this.world.players.spawnOwn(HUDActor, className, { owner: this, prepare });
  }

  get isInCinematicMode(): boolean {
    return this.#cinematic !== undefined;
  }

  /** @internal A cinematic has taken the player's movement away, so the pawn is to get no input. */
  get isInputLocked(): boolean {
    return this.#cinematic?.affectsMovement ?? false;
  }

  override get isMoveInputIgnored(): boolean {
    return super.isMoveInputIgnored || this.serverIgnores.move || this.isInputLocked;
  }

  override get isLookInputIgnored(): boolean {
    return super.isLookInputIgnored || this.serverIgnores.look || (this.#cinematic?.affectsTurning ?? false);
  }

  /** Turning it off gives back all that it took, whatever the options. */
  setCinematicMode(isOn: boolean, options: CinematicOptions = {}): void {
    const { hidePlayer = true, affectsMovement = true, affectsTurning = true } = options;
    this.#cinematic = isOn ? { hidePlayer, affectsMovement, affectsTurning } : undefined;
    this.#hideForCinematic();
  }

  /** Adds degrees to the control rotation. The pitch stays within the camera manager's limits. */
  addLookInput(turn: RotatorInput): void {
    const { pitch, yaw, roll } = readRotator(turn, 'turn');
    if (this.isLookInputIgnored || !this.isLocal) return;
    const { viewPitchMin = -90, viewPitchMax = 90 } = this.cameraManager ?? {};
    const lifted = clamp(signedDegrees(this.controlRotation.pitch) + pitch, viewPitchMin, viewPitchMax);
    if (Number.isFinite(pitch))
      this.controlRotation = { ...addAngles(this.controlRotation, rotator(0, yaw, roll)), pitch: lifted };
  }

  /** On a server, sends its player away, and has that client told why. False on any other machine. */
  kick(reason = 'The server has sent the player away.'): boolean {
    return this.world.role.kick(this, reason);
  }

  /** @internal Each machine makes its own. */
  spawnCameraManager(): void {
    this.#cameraManager = this.world.players.spawnOwn(PlayerCameraManager, this.cameraManagerClass, { owner: this });
  }

  /** @internal */
  override pawnChanged(left: Pawn | null): void {
    super.pawnChanged(left);
    this.hasHadPawn = true;
    this.#hideForCinematic();
    if (left) this.cameraManager?.leavePawn(left);
    else this.cameraManager?.followPawn();
  }

  override destroyed(): void {
    super.destroyed();
    this.playerState?.destroy();
    this.cameraManager?.destroy();
    this.hud?.destroy();
  }

  /** @internal */
  override empty(): void {
    super.empty();
    this.ownState = this.#cameraManager = this.#hud = this.#hiddenPawn = null;
  }

  /** A pawn that was hidden already is not shown afterwards. */
  #hideForCinematic(): void {
    if (this.#hiddenPawn) this.#hiddenPawn.isHidden = false;
    this.#hiddenPawn = this.#cinematic?.hidePlayer && !this.pawn?.isHidden ? this.pawn : null;
    if (this.#hiddenPawn) this.#hiddenPawn.isHidden = true;
  }
}
