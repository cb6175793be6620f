import { addAngles, rotator } from '../../math/rotator.js';
import { clamp, signedDegrees } from '../../math/scalar.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { ifValid } from '../actors/actor.js';
import { PlayerCameraManager } from '../cameras/player-camera-manager.js';
import { type RotatorInput, readRotator } from '../given.js';
import { PlayerInput } from '../input/player-input.js';
import { POINTER_PROPERTIES } from '../input/pointer-events.js';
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
  });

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
  #playerState: PlayerState | null = null;
  #cameraManager: PlayerCameraManager | null = null;
  #hud: HUDActor | null = null;
  #cinematic: Required<CinematicOptions> | undefined;
  #hiddenPawn: Pawn | null = null;

  get playerState(): PlayerState | null {
    return ifValid(this.#playerState);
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
    this.#hud = null;
    const prepare = (hud: HUDActor): void => {
      this.#hud = hud;
    };
    if (className !== null) this.world.players.spawnOwn(HUDActor, className, { owner: this, prepare });
  }

  get isInCinematicMode(): boolean {
    return this.#cinematic !== undefined;
  }

  /** @internal A cinematic has taken the player's movement away, so the pawn is to get no input. */
  get isInputLocked(): boolean {
    return this.#cinematic?.affectsMovement ?? false;
  }

  override get isMoveInputIgnored(): boolean {
    return super.isMoveInputIgnored || this.isInputLocked;
  }

  override get isLookInputIgnored(): boolean {
    return super.isLookInputIgnored || (this.#cinematic?.affectsTurning ?? false);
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
    if (this.isLookInputIgnored) return;
    const { viewPitchMin = -90, viewPitchMax = 90 } = this.cameraManager ?? {};
    const lifted = clamp(signedDegrees(this.controlRotation.pitch) + pitch, viewPitchMin, viewPitchMax);
    if (Number.isFinite(pitch))
      this.controlRotation = { ...addAngles(this.controlRotation, rotator(0, yaw, roll)), pitch: lifted };
  }

  /** @internal Spawns the actors that a player has beside the controller. */
  equip(playerStateClass: string | null): void {
    const { players } = this.world;
    this.#playerState = players.spawnOwn(PlayerState, playerStateClass, { owner: this });
    this.#cameraManager = players.spawnOwn(PlayerCameraManager, this.cameraManagerClass, { owner: this });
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
    this.#playerState = this.#cameraManager = this.#hud = this.#hiddenPawn = null;
  }

  /** A pawn that was hidden already is not shown afterwards. */
  #hideForCinematic(): void {
    if (this.#hiddenPawn) this.#hiddenPawn.isHidden = false;
    this.#hiddenPawn = this.#cinematic?.hidePlayer && !this.pawn?.isHidden ? this.pawn : null;
    if (this.#hiddenPawn) this.#hiddenPawn.isHidden = true;
  }
}
