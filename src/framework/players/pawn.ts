import { setWorldRotation } from '../../math/moves.js';
import { areAnglesNear, type Rotator, rotator, standardRotator } from '../../math/rotator.js';
import { add, hasDirection, isFiniteVector, scale, type Vector, vector, ZERO_VECTOR } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { defineEnum, pin } from '../../runtime/definitions/pin.js';
import { Actor, ifValid } from '../actors/actor.js';
import type { EndPlayReason } from '../actors/end-play-reason.js';
import { AIController } from '../ai/ai-controller.js';
import { type RotatorInput, readRotator, readVector, type VectorInput } from '../given.js';
import { warnOfUnusedMovement } from '../mistakes/missed-input.js';
import { Controller } from './controller.js';
import { PawnMovementComponent } from './pawn-movement-component.js';
import { PlayerController } from './player-controller.js';
import type { PlayerState } from './player-state.js';

const AutoPossessPlayer = defineEnum('AutoPossessPlayer', ['Disabled', 'Player0']);
const AutoPossessAI = defineEnum('AutoPossessAI', ['Disabled', 'PlacedInWorld', 'Spawned', 'PlacedInWorldOrSpawned']);

/** Input that is added late in one frame is rightly consumed late in the next. */
const FRAMES_TO_CONSUME = 3;

/** An actor that a controller can possess: the body of a player or of an enemy. */
export class Pawn extends Actor {
  static override readonly definition: ClassDefinition = defineClass<Pawn>({
    name: 'Pawn',
    doc: 'An actor that a controller can possess: the body of a player or of an enemy.',
    properties: [
      {
        pin: pin.enum('AutoPossessPlayer', AutoPossessPlayer),
        field: 'autoPossessPlayer',
        doc: 'Player0 gives this pawn to the player, in place of the default one.',
        editable: true,
        readOnly: true,
      },
      {
        pin: pin.enum('AutoPossessAI', AutoPossessAI),
        field: 'autoPossessAI',
        doc: 'When it gets an AI controller by itself.',
        editable: true,
        readOnly: true,
      },
      {
        pin: pin.class('AIControllerClass', Controller),
        field: 'aiControllerClass',
        doc: 'The class of the AI controller that it gets.',
        editable: true,
      },
      ...(['Pitch', 'Yaw', 'Roll'] as const).map((angle) => ({
        pin: pin.bool(`UseControllerRotation${angle}`),
        field: `useControllerRotation${angle}` as const,
        doc: `Its ${angle.toLowerCase()} follows the control rotation.`,
        editable: true,
      })),
      {
        pin: pin.float('BaseEyeHeight'),
        field: 'baseEyeHeight',
        doc: 'How far its eyes are above its location.',
        editable: true,
      },
    ],
    events: [
      { name: 'Possessed', inputs: [pin.object('NewController', Controller)] },
      { name: 'Unpossessed', inputs: [pin.object('OldController', Controller)] },
    ],
  });

  override replicates = true;
  autoPossessPlayer: (typeof AutoPossessPlayer.entries)[number] = 'Disabled';
  autoPossessAI: (typeof AutoPossessAI.entries)[number] = 'PlacedInWorld';
  aiControllerClass: string | null = 'AIController';
  useControllerRotationPitch = false;
  useControllerRotationYaw = false;
  useControllerRotationRoll = false;
  baseEyeHeight = 64;
  /** The movement input that has been added since it was last consumed. */
  readonly pendingMovementInput: Vector = ZERO_VECTOR;
  readonly lastMovementInput: Vector = ZERO_VECTOR;
  /** @internal */
  possessor: Controller | null = null;
  /** The frame of its first movement input. Infinite once any has been consumed, or the lack of that has been looked into. */
  #waitingSince: number | undefined;
  #defaultController: Controller | null = null;

  get controller(): Controller | null {
    return ifValid(this.possessor);
  }

  /** Null unless a player controls it. */
  get playerController(): PlayerController | null {
    const { controller } = this;
    return controller instanceof PlayerController ? controller : null;
  }

  /** Null unless a player controls it. Every machine knows it, also one that lacks the controller. */
  get playerState(): PlayerState | null {
    return this.world.players.states.find(({ pawn }) => pawn === this) ?? null;
  }

  /** A controller on this machine possesses it: its player's, or an AI that it runs. */
  get isLocallyControlled(): boolean {
    return this.controller?.isLocal ?? false;
  }

  get movementComponent(): PawnMovementComponent | null {
    return this.components.find((each) => each instanceof PawnMovementComponent) ?? null;
  }

  /** Where its controller looks, or without one where it faces. */
  get viewRotation(): Rotator {
    return this.controller?.controlRotation ?? standardRotator(this.transform.rotation);
  }

  /** Where its eyes are. */
  get viewLocation(): Vector {
    return add(this.location, vector(0, 0, this.baseEyeHeight || 0));
  }

  /** Asks to move in a direction, for one frame. A movement component carries it out. `force` overrules an ignore. */
  addMovementInput(direction: VectorInput, amount = 1, force = false): void {
    const sum = add(this.pendingMovementInput, scale(readVector(direction, 'direction'), amount));
    if (!isFiniteVector(sum) || (!force && this.controller?.isMoveInputIgnored)) return;
    Object.assign(this, { pendingMovementInput: sum });
    if (hasDirection(sum)) this.#noteWaiting();
  }

  /** Gives the pending input, and clears it. */
  consumeMovementInput(): Vector {
    if (this.#waitingSince !== undefined) this.#waitingSince = Number.POSITIVE_INFINITY;
    Object.assign(this, { lastMovementInput: this.pendingMovementInput, pendingMovementInput: ZERO_VECTOR });
    return this.lastMovementInput;
  }

  /** Takes on those angles of a control rotation that it uses, unless its root simulates physics. */
  faceRotation(rotation: RotatorInput): void {
    const { pitch, yaw, roll } = readRotator(rotation, 'rotation');
    if (this.rootComponent?.isSimulated) return;
    const now = this.transform.rotation;
    const next = rotator(
      this.useControllerRotationPitch ? pitch : now.pitch,
      this.useControllerRotationYaw ? yaw : now.yaw,
      this.useControllerRotationRoll ? roll : now.roll,
    );
    if (!areAnglesNear(now, next, 1e-9)) this.move(setWorldRotation, next);
  }

  /** Gives it a controller of its `aiControllerClass`, unless it has one. */
  spawnDefaultController(): void {
    if (this.controller || this.aiControllerClass === null || this.lifeStage === 'ended' || this.followsServer) return;
    const { location, rotation } = this.transform;
    const spare = ifValid(this.#defaultController);
    this.#defaultController =
      spare && !spare.pawn && spare.className === this.aiControllerClass
        ? spare
        : this.world.players.spawnOwn<Controller>(AIController, this.aiControllerClass, { location, rotation });
    if (this.isDoomed) this.#defaultController?.destroy();
    else if (!this.controller) ifValid(this.#defaultController)?.possess(this);
  }

  /** Runs before the Blueprint's Possessed. */
  possessed(_controller: Controller): void {}

  /** Runs before the Blueprint's Unpossessed. */
  unpossessed(_controller: Controller): void {}

  override preInitializeComponents(): void {
    this.instigator ??= this;
  }

  override postInitializeComponents(): void {
    const origin = this.level.placed.get(this.name) === this ? 'PlacedInWorld' : 'Spawned';
    this.world.players.pawns.add(this);
    if (this.followsServer) return;
    if (this.autoPossessPlayer !== 'Disabled') this.world.players.offer(this);
    else if (this.autoPossessAI === origin || this.autoPossessAI === 'PlacedInWorldOrSpawned')
      this.spawnDefaultController();
  }

  /** It lets go here, so that a Destroyed event can give the controller another pawn. */
  override endPlay(reason: EndPlayReason): void {
    if (reason === 'Destroyed') this.#dismissControllers();
  }

  /** One that never began play has had no `endPlay`. */
  override destroyed(): void {
    this.world.players.pawns.delete(this);
    this.#dismissControllers();
  }

  /** @internal */
  override empty(): void {
    super.empty();
    this.possessor = this.#defaultController = null;
  }

  #noteWaiting(): void {
    const { frame } = this.world.services.log;
    this.#waitingSince ??= frame;
    if (frame < this.#waitingSince + FRAMES_TO_CONSUME) return;
    this.#waitingSince = Number.POSITIVE_INFINITY;
    warnOfUnusedMovement(this);
  }

  /** The AI controller that was spawned for it goes with it, unless that has found another pawn. */
  #dismissControllers(): void {
    this.controller?.unPossess();
    if (!this.#defaultController?.pawn) this.#defaultController?.destroy();
  }
}
