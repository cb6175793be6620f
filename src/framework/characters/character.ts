import { add, vector } from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { CapsuleComponent } from '../components/shape-components.js';
import { readVector, type VectorInput } from '../given.js';
import { HitResult } from '../physics/hit-result.js';
import { Pawn } from '../players/pawn.js';
import { SkeletalMeshComponent } from '../scenery/skeletal-mesh-component.js';
import { type MotionInput, MovementMode } from './character-motion.js';
import { CharacterMovementComponent } from './character-movement-component.js';

/** Which parts of a character's velocity a launch replaces. It adds to the others. */
export interface LaunchOptions {
  readonly overrideXY?: boolean;
  readonly overrideZ?: boolean;
}

const HIT = pin.struct('Hit', HitResult);
const CROUCH = [pin.float('HalfHeightAdjust'), pin.float('ScaledHalfHeightAdjust')];
const PREVIOUS_MODE = pin.enum('PrevMovementMode', MovementMode);

/** A pawn that walks, jumps and falls, in the shape of an upright capsule. */
export class Character extends Pawn {
  static override readonly definition: ClassDefinition = defineClass<Character>({
    name: 'Character',
    doc: 'A pawn that walks, jumps and falls, in the shape of an upright capsule.',
    components: [
      {
        name: 'CapsuleComponent',
        class: CapsuleComponent,
        field: 'capsule',
        doc: 'Its root, and the shape that it collides as.',
        values: { CapsuleRadius: 34, CapsuleHalfHeight: 88, CollisionPreset: 'Pawn' },
      },
      {
        name: 'Mesh',
        class: SkeletalMeshComponent,
        field: 'mesh',
        doc: 'What it looks like.',
        values: { CollisionPreset: 'CharacterMesh', GenerateOverlapEvents: false },
      },
      { name: 'CharacterMovement', class: CharacterMovementComponent, field: 'movement', doc: 'What moves it.' },
    ],
    properties: [
      {
        pin: pin.int('JumpMaxCount'),
        field: 'jumpMaxCount',
        doc: 'How often it can jump before it has to land. 2 gives a double jump.',
        editable: true,
      },
      {
        pin: pin.float('JumpMaxHoldTime'),
        field: 'jumpMaxHoldTime',
        doc: 'For how many seconds a jump keeps its speed, unless Stop Jumping comes first.',
        editable: true,
      },
      {
        pin: pin.int('JumpCurrentCount'),
        field: 'jumpCurrentCount',
        doc: 'The jumps that it has used since it last stood.',
        readOnly: true,
      },
    ],
    events: [
      { name: 'OnJumped' },
      { name: 'OnLaunched', inputs: [pin.vector('LaunchVelocity'), pin.bool('XYOverride'), pin.bool('ZOverride')] },
      { name: 'OnStartCrouch', inputs: CROUCH },
      { name: 'OnEndCrouch', inputs: CROUCH },
      { name: 'OnLanded', inputs: [HIT] },
      { name: 'OnMovementModeChanged', inputs: [PREVIOUS_MODE, pin.enum('NewMovementMode', MovementMode)] },
    ],
    dispatchers: [
      { name: 'Landed', unreal: ['LandedDelegate'], inputs: [HIT] },
      {
        name: 'MovementModeChanged',
        unreal: ['MovementModeChangedDelegate'],
        inputs: [pin.object('Character', 'Character'), PREVIOUS_MODE],
      },
    ],
  });

  readonly capsule!: CapsuleComponent;
  readonly mesh!: SkeletalMeshComponent;
  readonly movement!: CharacterMovementComponent;
  override useControllerRotationYaw = true;
  jumpMaxCount = 1;
  jumpMaxHoldTime = 0;
  /** It crouches on its next move. When this is off again, it stands up as soon as there is room. */
  wantsToCrouch = false;
  /** @internal */
  startsJump = false;
  /** @internal */
  holdsJump = false;

  get jumpCurrentCount(): number {
    return this.movement?.jumpCount ?? 0;
  }

  get canJump(): boolean {
    return this.movement?.mayJump(this.jumpMaxCount) ?? false;
  }

  get isCrouched(): boolean {
    return this.movement?.isCrouching ?? false;
  }

  /** It jumps on its next move, if it can then. */
  jump(): void {
    this.startsJump = this.holdsJump = true;
  }

  /** Ends the lift that `jumpMaxHoldTime` allows. */
  stopJumping(): void {
    this.holdsJump = false;
  }

  /** Throws it into the air on its next move. */
  launch(given: VectorInput, { overrideXY = false, overrideZ = false }: LaunchOptions = {}): void {
    const velocity = readVector(given, 'velocity');
    if (!this.movement) return;
    const { x, y, z } = this.movement.nextVelocity;
    this.movement.launch(add(velocity, vector(overrideXY ? 0 : x, overrideXY ? 0 : y, overrideZ ? 0 : z)));
    this.world.lifecycle.raise(this, 'OnLaunched', velocity, overrideXY, overrideZ);
  }

  /** Runs before the Blueprint's On Landed. `velocity` is still that of the fall. */
  landed(_hit: HitResult): void {}

  /** @internal */
  takeJumpInput(): Pick<MotionInput, 'startsJump' | 'holdsJump'> {
    const input = { startsJump: this.startsJump && !this.isCrouched, holdsJump: this.holdsJump };
    this.startsJump = false;
    return input;
  }
}
