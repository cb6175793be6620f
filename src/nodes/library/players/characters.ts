import { Actor } from '../../../framework/actors/actor.js';
import { Character } from '../../../framework/characters/character.js';
import { MovementMode } from '../../../framework/characters/character-motion.js';
import { CharacterMovementComponent } from '../../../framework/characters/character-movement-component.js';
import { Pawn } from '../../../framework/players/pawn.js';
import { PawnMovementComponent } from '../../../framework/players/pawn-movement-component.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { formulas } from '../formula.js';
import { membersOf } from '../members.js';
import { playerGetter } from './player-getter.js';

const category = 'Character';
const RESULT = 'ReturnValue';
const { action, getter } = membersOf(Character, category);
const ofMovement = membersOf(CharacterMovementComponent, category);
const ofAnyMovement = membersOf(PawnMovementComponent, category);

export const GetPlayerCharacter = playerGetter(
  Character,
  "A player's pawn if it is a Character, and else None.",
  ({ pawn }) => (pawn instanceof Character ? pawn : null),
);

export const Jump = action('Jump', 'Makes a character jump, if it can.', ['hop', 'leap'], [], (character) =>
  character.jump(),
);
export const StopJumping = action(
  'Stop Jumping',
  'Ends the extra lift that holding a jump gives. Wire it to the release of the jump key.',
  ['release'],
  [],
  (character) => character.stopJumping(),
);
export const CanJump = getter(
  'Can Jump',
  'Whether a character stands on something, or has a jump left.',
  ['double'],
  pin.bool(RESULT),
  (character) => character.canJump,
);
export const LaunchCharacter = action(
  'Launch Character',
  'Throws a character into the air. The velocity is added to its own, unless an override replaces that part.',
  ['bounce', 'knockback', 'dash', 'pad'],
  [pin.vector('LaunchVelocity'), pin.bool('XYOverride'), pin.bool('ZOverride')],
  (character, velocity, overrideXY, overrideZ) => character.launch(velocity, { overrideXY, overrideZ }),
);

const CROUCH_WORDS = ['duck', 'sneak', 'stand'];

export const Crouch = action(
  'Crouch',
  'Makes a character lower and slower, until Un Crouch. It cannot jump meanwhile.',
  CROUCH_WORDS,
  [],
  (character) => {
    character.wantsToCrouch = true;
  },
);
export const UnCrouch = action(
  'Un Crouch',
  'Makes a character stand up as soon as there is room.',
  CROUCH_WORDS,
  [],
  (character) => {
    character.wantsToCrouch = false;
  },
);
export const IsCrouched = getter(
  'Is Crouched',
  'Whether a character is crouching.',
  CROUCH_WORDS,
  pin.bool(RESULT),
  (character) => character.isCrouched,
);
export const CanCrouch = getter(
  'Can Crouch',
  'Whether a character is upright, and is walking or falling.',
  CROUCH_WORDS,
  pin.bool(RESULT),
  ({ isCrouched, movement }) => !isCrouched && ['Walking', 'Falling'].includes(movement?.movementMode),
);
export const IsCrouching = ofAnyMovement.getter(
  'Is Crouching',
  'Whether what a movement component moves is crouching.',
  CROUCH_WORDS,
  pin.bool(RESULT),
  (movement) => movement.isCrouching,
);

export const AddImpulseCharacter = ofMovement.action(
  ['Add Impulse (Character)', 'CharacterMovementComponent.AddImpulse'],
  'Kicks a character once. With Velocity Change, its mass makes no difference.',
  ['knockback', 'dash'],
  [pin.vector('Impulse'), pin.bool('VelocityChange')],
  (movement, impulse, ignoresMass) => movement.addImpulse(impulse, { ignoresMass }),
);
export const AddForceCharacter = ofMovement.action(
  ['Add Force (Character)', 'CharacterMovementComponent.AddForce'],
  'Pushes a character for one frame. Use it on each Tick for a steady push.',
  ['wind', 'jetpack'],
  [pin.vector('Force')],
  (movement, force) => movement.addForce(force),
);
export const GetCurrentAcceleration = ofMovement.getter(
  'Get Current Acceleration',
  "What a character's last movement input came to. It is zero without input.",
  ['moving'],
  pin.vector(RESULT),
  (movement) => movement.currentAcceleration,
);
export const GetMovementBaseActor = formulas(category, (name) => pin.object<Actor, 'ReturnValue'>(name, Actor))(
  'Get Movement Base Actor',
  'The actor that a character stands on, or None.',
  ['floor', 'platform', 'ground'],
  [pin.object('Pawn', Pawn)],
  (pawn) => (pawn instanceof Character ? (pawn.movement?.base?.owner ?? null) : null),
);

export const SetMovementMode = ofMovement.setter(
  'Set Movement Mode',
  'Makes a character walk, fall or fly, or with None stay where it is.',
  ['fly', 'walk'],
  pin.enum('NewMovementMode', MovementMode),
  'movementMode',
);
export const DisableMovement = ofMovement.action(
  'Disable Movement',
  'Holds a character where it is, even in the air, until Set Movement Mode.',
  ['freeze', 'stop'],
  [],
  (movement) => {
    movement.movementMode = 'None';
  },
);
export const IsMovingOnGround = ofMovement.getter(
  ['Is Moving On Ground', 'CharacterMovementComponent.IsWalking'],
  'Whether a character has a floor under it, moving or not.',
  ['grounded', 'walking', 'standing'],
  pin.bool(RESULT),
  (movement) => movement.movementMode === 'Walking',
);
export const IsFalling = ofAnyMovement.getter(
  'Is Falling',
  'Whether a character is in the air, on its way up or down.',
  ['airborne', 'jumping'],
  pin.bool(RESULT),
  (movement) => movement.isFalling,
);
export const IsFlying = ofAnyMovement.getter(
  'Is Flying',
  'Whether a pawn can move up and down at will.',
  ['floating'],
  pin.bool(RESULT),
  (movement) => movement.isFlying,
);
export const GetMaxSpeed = ofAnyMovement.getter(
  'Get Max Speed',
  'The speed that full input leads to, in the way that a pawn is moving now.',
  ['top', 'fastest'],
  pin.float(RESULT),
  (movement) => movement.maxSpeed,
);

export const GetVelocity = membersOf(Actor, 'Actor').getter(
  'Get Velocity',
  'How fast and which way a movement component or physics is taking an actor, in centimetres a second.',
  ['speed'],
  pin.vector(RESULT),
  (actor) => actor.velocity,
);
