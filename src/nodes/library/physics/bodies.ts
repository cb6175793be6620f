import { PrimitiveComponent } from '../../../framework/components/primitive-component.js';
import { RadialImpulseFalloff } from '../../../framework/physics/body.js';
import { RadialForceComponent } from '../../../framework/physics/radial-force-component.js';
import { toDegrees, toRadians } from '../../../math/elementary.js';
import { add, scale, ZERO_VECTOR } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';
import { describing } from '../space/spatial-formulas.js';

const { action, getter, setter } = membersOf(PrimitiveComponent, 'Physics');
const { bool, float, vector } = pin;
const [FORCE, IMPULSE, TORQUE, LOCATION] = [vector('Force'), vector('Impulse'), vector('Torque'), vector('Location')];
const [ACCEL_CHANGE, VEL_CHANGE, ADD_TO_CURRENT] = [bool('AccelChange'), bool('VelChange'), bool('AddToCurrent')];
const BLAST = [
  vector('Origin'),
  float('Radius'),
  float('Strength'),
  pin.enum('Falloff', RadialImpulseFalloff),
] as const;
const [TRUTH, VECTOR] = [bool('ReturnValue'), vector('ReturnValue')];

export const SetSimulatePhysics = defineNode({
  ...describing('Physics')(
    'Set Simulate Physics',
    'Hands a component over to gravity, forces and collisions, or takes it back.',
    ['fall', 'drop', 'rigid body'],
  ),
  usesPhysics: true,
  inputs: [pin.target(PrimitiveComponent), bool('Simulate')],
  run(target, simulates) {
    target.simulatesPhysics = simulates;
  },
});
export const IsSimulatingPhysics = getter(
  'Is Simulating Physics',
  'Whether gravity, forces and collisions are moving a component.',
  ['rigid body'],
  TRUTH,
  ({ body }) => body.isSimulating,
);
export const SetEnableGravity = setter(
  'Set Enable Gravity',
  'Chooses whether a simulated body falls.',
  ['float', 'weightless'],
  bool('GravityEnabled'),
  'hasGravity',
);
export const IsGravityEnabled = getter(
  'Is Gravity Enabled',
  'Whether a body falls while it simulates.',
  ['weightless'],
  TRUTH,
  (target) => target.hasGravity,
);
export const SetNotifyRigidBodyCollision = setter(
  'Set Notify Rigid Body Collision',
  'Chooses whether a component gets Hit for the blows of simulated bodies.',
  ['simulation generates hit events'],
  bool('NewNotifyRigidBodyCollision'),
  'generatesHitEvents',
);
export const SetLinearDamping = setter(
  'Set Linear Damping',
  'Chooses how quickly a simulated body slows down by itself.',
  ['drag', 'air'],
  float('InDamping'),
  'linearDamping',
);
export const SetAngularDamping = setter(
  'Set Angular Damping',
  'Chooses how quickly a simulated body stops spinning by itself.',
  ['drag', 'roll'],
  float('InDamping'),
  'angularDamping',
);
export const SetMassOverrideInKg = action(
  'Set Mass Override in Kg',
  'Chooses how heavy a body is, or has that worked out from its size again.',
  ['weight'],
  [float('MassInKg', 1), bool('OverrideMass', true)],
  (target, mass, overrides) => Object.assign(target, { massInKg: overrides ? mass : 0 }),
);
export const GetMass = getter(
  'Get Mass',
  'How heavy a body is, in kilograms.',
  ['weight'],
  float('ReturnValue'),
  ({ body }) => body.mass,
);
export const GetCenterOfMass = getter(
  'Get Center of Mass',
  'The place in the world around which a body balances.',
  ['centre', 'balance'],
  VECTOR,
  ({ body }) => body.centerOfMass,
);

export const AddForce = action(
  'Add Force',
  'Pushes a simulated body for one frame. Use it on each Tick for a steady push.',
  ['thrust', 'accelerate'],
  [FORCE, ACCEL_CHANGE],
  ({ body }, force, ignoresMass) => body.addForce(force, { ignoresMass }),
);
export const AddForceAtLocation = action(
  'Add Force at Location',
  'Pushes a simulated body for one frame at a place in the world, which may also turn it.',
  ['thrust'],
  [FORCE, LOCATION],
  ({ body }, force, at) => body.addForce(force, { at }),
);
export const AddImpulse = action(
  'Add Impulse',
  'Kicks a simulated body once. With VelChange, its weight makes no difference.',
  ['launch', 'throw', 'jump'],
  [IMPULSE, VEL_CHANGE],
  ({ body }, impulse, ignoresMass) => body.addImpulse(impulse, { ignoresMass }),
);
export const AddImpulseAtLocation = action(
  'Add Impulse at Location',
  'Kicks a simulated body once at a place in the world, which may also set it spinning.',
  ['shoot', 'knock'],
  [IMPULSE, LOCATION],
  ({ body }, impulse, at) => body.addImpulse(impulse, { at }),
);
export const AddRadialForce = action(
  'Add Radial Force',
  'Pushes a simulated body away from a place for one frame, if it is near enough.',
  ['repel', 'magnet'],
  [...BLAST, ACCEL_CHANGE],
  ({ body }, origin, radius, strength, falloff, ignoresMass) =>
    body.addRadialForce({ origin, radius, strength, falloff, ignoresMass }),
);
export const AddRadialImpulse = action(
  'Add Radial Impulse',
  'Kicks a simulated body away from a place once, if it is near enough.',
  ['explosion', 'blast'],
  [...BLAST, VEL_CHANGE],
  ({ body }, origin, radius, strength, falloff, ignoresMass) =>
    body.addRadialImpulse({ origin, radius, strength, falloff, ignoresMass }),
);
export const AddTorqueInRadians = action(
  ['Add Torque in Radians', 'PrimitiveComponent.AddTorque'],
  'Twists a simulated body for one frame, around the axis that the torque points along.',
  ['spin', 'roll'],
  [TORQUE, ACCEL_CHANGE],
  ({ body }, torque, ignoresMass) => body.addTorque(torque, { ignoresMass }),
);
export const AddTorqueInDegrees = action(
  'Add Torque in Degrees',
  'Twists a simulated body for one frame, with the turn measured in degrees.',
  ['spin', 'roll'],
  [TORQUE, ACCEL_CHANGE],
  ({ body }, torque, ignoresMass) => body.addTorque(scale(torque, toRadians(1)), { ignoresMass }),
);
export const AddAngularImpulseInDegrees = action(
  'Add Angular Impulse in Degrees',
  'Sets a simulated body spinning with one flick.',
  ['spin', 'twist'],
  [IMPULSE, VEL_CHANGE],
  ({ body }, impulse, ignoresMass) => body.addAngularImpulse(scale(impulse, toRadians(1)), { ignoresMass }),
);
export const AddAngularImpulseInRadians = action(
  ['Add Angular Impulse in Radians', 'PrimitiveComponent.AddAngularImpulse'],
  'Sets a simulated body spinning with one flick, with the turn measured in radians.',
  ['spin', 'twist'],
  [IMPULSE, VEL_CHANGE],
  ({ body }, impulse, ignoresMass) => body.addAngularImpulse(impulse, { ignoresMass }),
);

export const GetPhysicsLinearVelocity = getter(
  'Get Physics Linear Velocity',
  'How fast a simulated body is moving, and which way.',
  ['speed'],
  VECTOR,
  ({ body }) => body.linearVelocity,
);
export const SetPhysicsLinearVelocity = action(
  ['Set Physics Linear Velocity', 'PrimitiveComponent.SetAllPhysicsLinearVelocity'],
  'Gives a simulated body a speed and a direction.',
  ['speed', 'stop', 'launch'],
  [vector('NewVel'), ADD_TO_CURRENT],
  ({ body }, velocity, adds) => {
    body.linearVelocity = adds ? add(body.linearVelocity, velocity) : velocity;
  },
);
export const GetPhysicsAngularVelocityInDegrees = getter(
  ['Get Physics Angular Velocity in Degrees', 'PrimitiveComponent.GetPhysicsAngularVelocity'],
  'How many degrees a second a simulated body turns around each axis.',
  ['spin'],
  VECTOR,
  ({ body }) => body.angularVelocity,
);
export const SetPhysicsAngularVelocityInDegrees = action(
  [
    'Set Physics Angular Velocity in Degrees',
    'PrimitiveComponent.SetPhysicsAngularVelocity',
    'PrimitiveComponent.SetAllPhysicsAngularVelocity',
    'PrimitiveComponent.SetAllPhysicsAngularVelocityInDegrees',
  ],
  'Has a simulated body turn so many degrees a second around each axis.',
  ['spin', 'stop'],
  [vector('NewAngVel'), ADD_TO_CURRENT],
  ({ body }, velocity, adds) => {
    body.angularVelocity = adds ? add(body.angularVelocity, velocity) : velocity;
  },
);
export const GetPhysicsAngularVelocityInRadians = getter(
  'Get Physics Angular Velocity in Radians',
  'How many radians a second a simulated body turns around each axis.',
  ['spin'],
  VECTOR,
  ({ body }) => scale(body.angularVelocity, toRadians(1)),
);
export const SetPhysicsAngularVelocityInRadians = action(
  ['Set Physics Angular Velocity in Radians', 'PrimitiveComponent.SetAllPhysicsAngularVelocityInRadians'],
  'Has a simulated body turn so many radians a second around each axis.',
  ['spin', 'stop'],
  [vector('NewAngVel'), ADD_TO_CURRENT],
  ({ body }, velocity, adds) => {
    body.angularVelocity = add(adds ? body.angularVelocity : ZERO_VECTOR, scale(velocity, toDegrees(1)));
  },
);
export const GetPhysicsLinearVelocityAtPoint = defineNode({
  ...describing('Physics')(
    'Get Physics Linear Velocity at Point',
    'How fast the spot of a simulated body that is at a place in the world is moving, with its spin.',
    ['speed'],
  ),
  inputs: [pin.target(PrimitiveComponent), vector('Point')],
  outputs: [VECTOR],
  pure: true,
  run: (target, point) => target.world.physics.bodyOf(target)?.velocityAt(point) ?? ZERO_VECTOR,
});

export const IsAnyRigidBodyAwake = getter(
  'Is Any Rigid Body Awake',
  'Whether a simulated body has yet to come to rest.',
  ['sleep', 'moving', 'settled'],
  TRUTH,
  ({ body }) => body.isAwake,
);
export const PutRigidBodyToSleep = action(
  'Put Rigid Body to Sleep',
  'Stops a simulated body where it is until something disturbs it.',
  ['freeze', 'rest'],
  [],
  ({ body }) => Object.assign(body, { isAwake: false }),
);
export const WakeRigidBody = action(
  ['Wake Rigid Body', 'PrimitiveComponent.WakeAllRigidBodies'],
  'Has a simulated body that is asleep move again.',
  ['sleep'],
  [],
  ({ body }) => Object.assign(body, { isAwake: true }),
);

export const FireImpulse = membersOf(RadialForceComponent, 'Physics').action(
  'Fire Impulse',
  'Kicks all the simulated bodies around a radial force away from it.',
  ['explosion', 'blast'],
  [],
  (target) => target.fireImpulse(),
);
