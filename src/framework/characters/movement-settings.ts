import type { PropertyOptions } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { setting } from '../setting.js';
import type { CharacterMovementComponent } from './character-movement-component.js';

export const MOVEMENT_SETTINGS: readonly PropertyOptions<CharacterMovementComponent>[] = [
  setting(pin.float('MaxWalkSpeed'), 'In centimetres a second, on the ground and sideways in the air.'),
  setting(pin.float('MaxWalkSpeedCrouched'), 'In centimetres a second, on the ground while it crouches.'),
  setting(pin.float('CrouchedHalfHeight'), "Its capsule's half height while it crouches."),
  setting(pin.float('MaxFlySpeed'), 'In centimetres a second.'),
  setting(pin.float('MaxAcceleration'), 'The speed that full input adds each second.'),
  setting(pin.float('GroundFriction'), 'How well it grips when it turns and brakes. 0 is ice.'),
  setting(pin.float('BrakingFrictionFactor'), 'Multiplies the friction while it brakes.'),
  setting(pin.float('BrakingDecelerationWalking'), 'The speed that it loses each second on the ground without input.'),
  setting(
    pin.float('BrakingDecelerationFalling'),
    'The sideways speed that it loses each second in the air without input.',
  ),
  setting(pin.float('BrakingDecelerationFlying'), 'The speed that it loses each second in flight without input.'),
  setting(pin.float('MaxStepHeight'), 'The highest step that it walks up or down, in centimetres.'),
  setting(pin.float('WalkableFloorAngle'), 'The steepest slope that it can stand on, in degrees.'),
  setting(pin.float('JumpZVelocity'), 'The upward speed that a jump starts with.'),
  setting(pin.float('GravityScale'), "Multiplies the level's gravity."),
  setting(pin.float('AirControl'), 'The share of its acceleration that it has in the air, from 0 to 1.'),
  setting(pin.float('FallingLateralFriction'), 'How well it grips sideways in the air.'),
  setting(
    pin.bool('OrientRotationToMovement'),
    "It turns to face its input. Turn the pawn's UseControllerRotationYaw off.",
  ),
  setting(pin.bool('UseControllerDesiredRotation'), 'It turns to face where its controller looks.'),
  setting(pin.rotator('RotationRate'), 'The yaw is how many degrees it turns each second. A negative one is at once.'),
  setting(pin.bool('IgnoreBaseRotation'), 'It keeps facing the same way when what it stands on turns.'),
  setting(
    pin.bool('EnablePhysicsInteraction'),
    'It pushes the simulated bodies that it runs into, and weighs on them.',
  ),
  setting(pin.float('PushForceFactor'), 'The most force that it pushes with. It takes about 700 to slide a kilogram.'),
  setting(pin.float('Mass'), 'The kilograms with which it resists an impulse, and weighs on a simulated body.'),
];
