import { Actor } from '../../../framework/actors/actor.js';
import { Character } from '../../../framework/characters/character.js';
import { MovementMode } from '../../../framework/characters/character-motion.js';
import { CharacterMovementComponent } from '../../../framework/characters/character-movement-component.js';
import { PawnMovementComponent } from '../../../framework/players/pawn-movement-component.js';
import { pin } from '../../../runtime/definitions/pin.js';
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
