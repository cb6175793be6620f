import { cosDegrees } from '../../math/elementary.js';
import { addAngles, type Rotator, rotator, rotatorFacing } from '../../math/rotator.js';
import { clamp, signedDegrees } from '../../math/scalar.js';
import { inverseTransformPoint } from '../../math/transform.js';
import {
  add,
  clampLength,
  flatten,
  hasDirection,
  isFiniteVector,
  scale,
  subtract,
  type Vector,
  ZERO_VECTOR,
} from '../../math/vector.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import type { PrimitiveComponent } from '../components/primitive-component.js';
import { checkEntry, type RotatorInput, readRotator, readVector, type VectorInput } from '../given.js';
import type { PushOptions } from '../physics/body.js';
import { hitValue } from '../physics/hit-result.js';
import { isInReach } from '../physics/shapes.js';
import { type MoveState, obstaclesOf, PawnMovementComponent } from '../players/pawn-movement-component.js';
import type { Character } from './character.js';
import {
  type Motion,
  type MotionEvent,
  type MotionSettings,
  type MotionState,
  MovementMode,
  mayJump,
  moveCharacter,
} from './character-motion.js';
import { Stance } from './crouching.js';
import { type Body, type Floor, findFooting, upBy } from './floors.js';
import { buttonsOf, extrasOf, pressButtons, readExtras, STARTS_JUMP } from './motion-codes.js';
import { MOVEMENT_SETTINGS } from './movement-settings.js';
import { isLoose, keepUp, pushBodies, type Shove, weighOn } from './pushing.js';
import { Ride } from './ride.js';
import { pushOut, slide } from './sliding.js';
import { sound } from './steering.js';

/** What slows a flyer, as `GroundFriction` does a walker. */
const AIR_FRICTION = 0.15;

/** Walks, jumps, drops and flies a Character. It carries out what `moveCharacter` works out, and tells of it. */
export class CharacterMovementComponent extends PawnMovementComponent {
  static override readonly definition: ClassDefinition = defineClass<CharacterMovementComponent>({
    name: 'CharacterMovementComponent',
    doc: 'Walks, jumps, drops and flies a Character.',
    properties: [
      ...MOVEMENT_SETTINGS,
      { pin: pin.enum('MovementMode', MovementMode), field: 'movementMode', doc: 'How it is moving.', editable: true },
    ],
  });

  static {
    // Or a speed that only the server had set would have the player corrected on every move.
    CharacterMovementComponent.prototype.replicates = true;
  }

  maxWalkSpeed = 600;
  maxWalkSpeedCrouched = 300;
  crouchedHalfHeight = 40;
  maxFlySpeed = 600;
  maxAcceleration = 2048;
  groundFriction = 8;
  brakingFrictionFactor = 2;
  brakingDecelerationWalking = 2048;
  brakingDecelerationFalling = 0;
  brakingDecelerationFlying = 0;
  maxStepHeight = 45;
  walkableFloorAngle = 44.765;
  jumpZVelocity = 420;
  gravityScale = 1;
  airControl = 0.05;
  fallingLateralFriction = 0;
  orientRotationToMovement = false;
  useControllerDesiredRotation = false;
  ignoreBaseRotation = false;
  enablePhysicsInteraction = true;
  pushForceFactor = 750_000;
  mass = 100;
  /** As the last move left it. The capsule's location and `velocity` may have been set since, and those count. */
  #state: MotionState = { location: ZERO_VECTOR, velocity: ZERO_VECTOR, mode: 'Walking', jumps: 0, liftLeft: 0 };
  #ride: Ride | undefined;
  #launch: Vector | undefined;
  /** What impulses have added to its velocity, and forces to its acceleration, since its last move. */
  #kick = ZERO_VECTOR;
  #thrust = ZERO_VECTOR;
  readonly #stance = new Stance();
  /** The pushes of its last move, until the physics step has shown what came of them. */
  #shoves: readonly Shove[] | undefined;
  #rotationRate: Rotator = rotator(0, 360, 0);

  get rotationRate(): Rotator {
    return this.#rotationRate;
  }

  set rotationRate(given: RotatorInput) {
    this.#rotationRate = readRotator(given, 'rotationRate');
  }

  /** One that is set to walk with no floor under it starts to fall on its next move. */
  get movementMode(): MovementMode {
    return this.#state.mode;
  }

  set movementMode(to: MovementMode) {
    const from = this.#state.mode;
    if (checkEntry(to, MovementMode) === from) return;
    this.#state = { ...this.#state, mode: to, floor: undefined, borrowed: undefined, liftLeft: 0 };
    this.#ride = undefined;
    if (to === 'None') [this.velocity, this.#launch] = [ZERO_VECTOR, undefined];
    if (this.lifeStage === 'playing') this.#tell({ kind: 'mode', from, to });
  }

  /** What it stands on, and is carried by. */
  get base(): PrimitiveComponent | null {
    return this.#ride?.base.isValid ? this.#ride.base : null;
  }

  override get maxSpeed(): number {
    if (this.isFlying) return sound(this.maxFlySpeed);
    return sound(this.isCrouching && !this.isFalling ? this.maxWalkSpeedCrouched : this.maxWalkSpeed);
  }

  /** What the input of its last move came to. */
  get currentAcceleration(): Vector {
    return scale(clampLength(this.#character?.lastMovementInput ?? ZERO_VECTOR, 0, 1), sound(this.maxAcceleration));
  }

  override get isCrouching(): boolean {
    return this.#stance.isCrouched;
  }

  override get isFlying(): boolean {
    return this.movementMode === 'Flying';
  }

  override get isFalling(): boolean {
    return this.movementMode === 'Falling';
  }

  /** @internal */
  get jumpCount(): number {
    return this.#state.jumps;
  }

  /** @internal */
  mayJump(mostJumps: number): boolean {
    return !this.isCrouching && mayJump(this.#state, mostJumps);
  }

  /** Kicks it on its next move. It leaves the ground if that outdoes gravity. */
  addImpulse(impulse: VectorInput, options: PushOptions = {}): void {
    this.#kick = add(this.#kick, this.#perMass(readVector(impulse, 'impulse'), options));
  }

  /** Pushes it during its next move, so call it each frame. */
  addForce(force: VectorInput, options: PushOptions = {}): void {
    this.#thrust = add(this.#thrust, this.#perMass(readVector(force, 'force'), options));
  }

  /** @internal Takes effect on its next move. */
  launch(velocity: Vector): void {
    if (isInReach(velocity) && this.movementMode !== 'None') this.#launch = velocity;
  }

  /** @internal The velocity that its next move starts with. */
  get nextVelocity(): Vector {
    return this.#launch ?? this.velocity;
  }

  override beginPlay(): void {
    const { owner, world } = this;
    if (owner.isA('Character') && (owner as Character).movement === this) {
      world.cameras.riders.add(this);
      return;
    }
    const text = `${this.name} of ${owner.name} moves nothing, as only a Character's own CharacterMovement does. Base the Blueprint on Character, and remove this one.`;
    world.services.log.report('warning', text, 'not a character', { actor: owner.name });
  }

  override endPlay(): void {
    this.world.cameras.riders.delete(this);
    this.#letGo();
  }

  override tickComponent(deltaSeconds: number): void {
    this.drive(deltaSeconds);
  }

  /** @internal */
  override advance(deltaSeconds: number, isRepeat: boolean): void {
    const character = this.#character;
    if (!character) return;
    if (character.capsule.isSimulated) {
      this.#standDown(character);
      return;
    }
    this.#carry(character);
    this.#stance.update(character, isRepeat);
    // An event of crouching may have destroyed it.
    if (!this.#character) return;
    this.#takePushes(deltaSeconds);
    const { capsule } = character;
    const direction = this.takeInput();
    const groundVelocity = this.#ride?.velocity ?? ZERO_VECTOR;
    const input = { direction, ...character.takeJumpInput(), launch: this.#launch, groundVelocity };
    const location = capsule.worldLocation;
    const floor = hasDirection(subtract(location, this.#state.location)) ? undefined : this.#state.floor;
    const before = {
      ...this.#state,
      location,
      velocity: isInReach(this.velocity) ? this.velocity : ZERO_VECTOR,
      floor,
    };
    const motion = moveCharacter(before, input, deltaSeconds, this.#settings(character), this.#body(character));
    const { state, events } = motion;
    this.#launch = undefined;
    this.velocity = state.velocity;
    this.#state = { ...state, velocity: this.velocity };
    this.#place(character, state.location);
    if (state.mode !== 'None') this.#turn(character, direction, deltaSeconds);
    if (isRepeat) return;
    if (state.mode !== 'None') this.#press(motion, input.launch ?? before.velocity, direction);
    this.#tellAll(events);
  }

  /** @internal */
  override get ownButtons(): number {
    return this.buttons & STARTS_JUMP;
  }

  /** @internal */
  override get moveState(): MoveState {
    const [state, { base }] = [super.moveState, this];
    const offset = base ? inverseTransformPoint(base.worldTransform, state.location) : state.offset;
    return { ...state, base, offset, extras: extrasOf(this.#state, this.isCrouching) };
  }

  /** @internal A change of mode or stance that comes of it is told once, at the end. */
  override repeatFrom(state: MoveState, repeat: () => void): void {
    const character = this.#character;
    if (!character) return;
    const [from, wasCrouched] = [this.movementMode, this.isCrouching];
    const pushes = [this.#launch, this.#kick, this.#thrust] as const;
    const [isCrouched, motion] = readExtras(state.extras);
    this.#stance.adopt(character, isCrouched, true);
    this.#state = { ...this.#state, ...motion, floor: undefined };
    [this.#launch, this.#kick, this.#thrust] = [undefined, ZERO_VECTOR, ZERO_VECTOR];
    this.#ride?.takeShift();
    super.repeatFrom(state, repeat);
    [this.#launch, this.#kick, this.#thrust] = pushes;
    const crouches = this.isCrouching;
    if (crouches !== wasCrouched) this.#stance.adopt(character, wasCrouched, true);
    this.adoptStance(crouches);
    if (from !== this.movementMode) this.#tell({ kind: 'mode', from, to: this.movementMode });
  }

  /** @internal */
  adoptStance(isCrouched: boolean): void {
    this.#stance.adopt(this.owner as Character, isCrouched, this.lifeStage !== 'playing');
  }

  /** @internal */
  protected override get buttons(): number {
    return buttonsOf(this.owner as Character);
  }

  protected override set buttons(buttons: number) {
    pressButtons(this.owner as Character, buttons);
  }

  /** @internal Keeps up with whatever has moved since its tick, so that no frame ends with it left behind or inside. */
  follow(deltaSeconds: number): void {
    const character = this.#character;
    if (!character || this.movementMode === 'None' || !this.ticker?.isOn || character.capsule.isSimulated) return;
    if (!this.movable) return;
    // A velocity that has been set since the move stands.
    if (this.#shoves && this.velocity === this.#state.velocity) this.velocity = keepUp(this.velocity, this.#shoves);
    this.#shoves = undefined;
    if (this.movementMode === 'Walking' && !this.#ride) this.#board(character);
    if (!(deltaSeconds > 0)) return;
    this.#carry(character);
    this.#ride?.endFrame(deltaSeconds);
    const { location, hits } = pushOut(obstaclesOf(character.capsule), character.capsule.worldLocation);
    if (hits.length === 0) return;
    this.#place(character, location);
    this.#tellAll(hits.map((hit) => ({ kind: 'hit', hit })));
  }

  /** Null unless there is one that can be moved. */
  get #character(): Character | null {
    const character = this.owner as Character;
    const isOwn = this.world.cameras.riders.has(this) && character.capsule.isValid;
    return isOwn && isFiniteVector(character.location) ? character : null;
  }

  /** What it is asked to do meanwhile is dropped, and not saved up for when the simulation lets go. */
  #standDown(character: Character): void {
    this.takeInput();
    character.takeJumpInput();
    this.#kick = this.#thrust = ZERO_VECTOR;
    [this.velocity, this.#launch] = [ZERO_VECTOR, undefined];
    this.#letGo();
  }

  #perMass(push: Vector, { ignoresMass }: PushOptions): Vector {
    const change = ignoresMass ? push : scale(push, 1 / this.mass);
    return isInReach(change) ? change : ZERO_VECTOR;
  }

  #takePushes(seconds: number): void {
    if (this.#kick === ZERO_VECTOR && this.#thrust === ZERO_VECTOR) return;
    const change = add(this.#kick, scale(this.#thrust, seconds));
    this.#kick = this.#thrust = ZERO_VECTOR;
    const lifts = change.z > Math.max(0, -this.world.physics.gravityZ * this.gravityScale * seconds);
    if (this.#launch || (lifts && this.movementMode === 'Walking')) this.launch(add(this.nextVelocity, change));
    else if (this.movementMode !== 'None') this.velocity = add(this.velocity, change);
  }

  #letGo(): void {
    this.#ride = this.#shoves = undefined;
    this.#state = { ...this.#state, floor: undefined };
  }

  #press(motion: Motion, velocity: Vector, direction: Vector): void {
    const { physics, clock } = this.world;
    if (!this.enablePhysicsInteraction || physics.bodies.simulating.size === 0 || !(clock.delta > 0)) return;
    const effort = { velocity, wish: scale(direction, this.maxSpeed), strength: sound(this.pushForceFactor) };
    const { floor } = motion.state;
    this.#shoves = pushBodies(motion, effort, clock.delta);
    if (floor) weighOn(floor.hit, sound(this.mass) * sound(-physics.gravityZ * this.gravityScale));
  }

  #settings({ jumpMaxCount, jumpMaxHoldTime }: Character): MotionSettings {
    const acceleration = sound(this.maxAcceleration);
    const handling = (maxSpeed: number, braking: number, friction: number): MotionSettings['walking'] => ({
      maxSpeed: sound(maxSpeed),
      acceleration,
      braking: sound(braking),
      drag: sound(friction) * sound(this.brakingFrictionFactor),
      grip: sound(friction),
    });
    const falling = handling(this.maxWalkSpeed, this.brakingDecelerationFalling, this.fallingLateralFriction);
    const gravityZ = this.world.physics.gravityZ * this.gravityScale;
    return {
      walking: handling(
        this.isCrouching ? this.maxWalkSpeedCrouched : this.maxWalkSpeed,
        this.brakingDecelerationWalking,
        this.groundFriction,
      ),
      falling: { ...falling, acceleration: acceleration * Math.min(1, sound(this.airControl)) },
      flying: handling(this.maxFlySpeed, this.brakingDecelerationFlying, AIR_FRICTION),
      gravityZ: sound(gravityZ) - sound(-gravityZ),
      stepHeight: sound(this.maxStepHeight),
      jumpSpeed: sound(this.jumpZVelocity),
      mostJumps: jumpMaxCount,
      jumpHoldSeconds: sound(jumpMaxHoldTime),
    };
  }

  #body({ capsule }: Character): Body {
    return {
      ...obstaclesOf(capsule),
      radius: sound(capsule.scaledCapsuleRadius),
      halfHeight: sound(capsule.scaledCapsuleHalfHeight),
      // A slope of exactly the limit is within it.
      walkableZ: cosDegrees(Math.min(sound(this.walkableFloorAngle), 89)) - 1e-6,
      kicks: (hit) => this.enablePhysicsInteraction && isLoose(hit, 2 * capsule.scaledCapsuleRadius),
    };
  }

  #place({ capsule }: Character, location: Vector): void {
    // The simulation would take a moving capsule for one of endless strength, and have it fling whatever it nears.
    this.world.physics.bodies.noteGentleMove(capsule);
    if (location !== capsule.worldLocation) capsule.worldLocation = location;
    this.#standOn(this.#state.floor, capsule);
  }

  /** One that has yet to move finds what it stands on, in case that moves first. */
  #board(character: Character): void {
    const { capsule } = character;
    this.#standOn(findFooting(this.#body(character), capsule.worldLocation, sound(this.maxStepHeight))?.floor, capsule);
  }

  #standOn(floor: Floor | undefined, capsule: Character['capsule']): void {
    const base = floor?.hit.HitComponent;
    const feet = add(capsule.worldLocation, upBy(-sound(capsule.scaledCapsuleHalfHeight)));
    if (base && base === this.#ride?.base) this.#ride.standAt(feet);
    else this.#ride = base ? new Ride(base, feet) : undefined;
  }

  #carry(character: Character): void {
    const { base } = this;
    const shift = base && this.#ride?.takeShift();
    if (!base || !shift) return;
    const { capsule, controller } = character;
    // The rest of a platform, such as the walls of a lift, has moved too, and so is not in the way.
    const obstacles = obstaclesOf(capsule, [base.owner, ...base.owner.attachedActors]);
    capsule.worldLocation = slide(obstacles, capsule.worldLocation, shift.offset).location;
    if (this.ignoreBaseRotation || shift.yaw === 0) return;
    const turn = rotator(0, shift.yaw, 0);
    capsule.worldRotation = addAngles(capsule.worldRotation, turn);
    if (controller?.isLocal) controller.controlRotation = addAngles(controller.controlRotation, turn);
  }

  #turn(character: Character, input: Vector, seconds: number): void {
    const { capsule, controller, name } = character;
    const heading = hasDirection(flatten(input)) ? rotatorFacing(input) : undefined;
    const looking = this.useControllerDesiredRotation ? controller?.controlRotation : undefined;
    const wanted = this.orientRotationToMovement ? heading : looking;
    if (!wanted) return;
    if (character.useControllerRotationYaw && controller) {
      const text = `${name} does not turn by itself, because UseControllerRotationYaw ties it to its controller. Turn that off in its defaults.`;
      this.world.services.log.report('warning', text, `tied ${character.className}`, { actor: name });
      return;
    }
    const most = this.rotationRate.yaw < 0 ? 180 : sound(this.rotationRate.yaw) * seconds;
    const turn = clamp(signedDegrees(wanted.yaw - capsule.worldRotation.yaw), -most, most);
    if (turn !== 0) capsule.worldRotation = addAngles(capsule.worldRotation, rotator(0, turn, 0));
  }

  /** Each thing is hit once in a frame, however many steps the frame was cut into. */
  #tellAll(events: readonly MotionEvent[]): void {
    const isRepeat = (event: MotionEvent, index: number): boolean =>
      event.kind === 'hit' &&
      events.findIndex((each) => each.kind === 'hit' && each.hit.HitComponent === event.hit.HitComponent) < index;
    for (const [index, event] of events.entries()) if (!isRepeat(event, index)) this.#tell(event);
  }

  #tell(event: MotionEvent): void {
    const { lifecycle } = this.world;
    const character = this.#character;
    if (!character) return;
    if (event.kind === 'hit') {
      character.capsule.fireHit(event.hit);
    } else if (event.kind === 'jumped') {
      lifecycle.raise(character, 'OnJumped');
    } else if (event.kind === 'mode') {
      lifecycle.raise(character, 'OnMovementModeChanged', event.from, event.to);
      lifecycle.broadcast(character, 'MovementModeChanged', character, event.from);
    } else {
      // Fall damage is worked out from the velocity, so it is the one of the impact for as long as this is told.
      const after = this.velocity;
      this.velocity = event.velocity;
      const impact = this.velocity;
      lifecycle.guard(character, 'landed', () => character.landed(event.hit));
      lifecycle.raise(character, 'OnLanded', hitValue(event.hit));
      lifecycle.broadcast(character, 'Landed', hitValue(event.hit));
      if (this.velocity === impact) this.velocity = after;
    }
  }
}
