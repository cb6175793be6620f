import { expect } from 'vitest';
import { blueprint, get, node, onBeginPlay, placed } from '../../support/graphs.js';
import { changes, gives, scenario } from '../../support/node-cases.js';
import { at, sceneOf, xyz } from '../../support/solids.js';

const Gadget = blueprint({
  components: {
    Root: { class: 'SceneComponent' },
    Blast: { class: 'RadialForceComponent', values: { ForceStrength: 0, RelativeLocation: [0, -100, 0] } },
    Joint: { class: 'PhysicsConstraintComponent' },
  },
});
/** The crate weighs 10 kg, and a cube of 100 cm resists turning with m (100² + 100²) / 12. */
const INERTIA = (10 * 20_000) / 12;
const level = sceneOf(
  {
    Crate: at('Crate', [0, 0, 0], { values: { EnableGravity: false, LinearDamping: 0 } }),
    Block: at('Block', [0, 900, 0]),
    Gadget: at('Gadget', [0, 0, 0]),
  },
  { blueprints: { Gadget } },
);
const [crate, block] = [() => get('Crate.Shape', placed('Crate')), () => get('Block.Shape', placed('Block'))];
const joint = () => get('Gadget.Joint', placed('Gadget'));
const bodyOf = ({ world }, name = 'Crate') => world.findActor(name).rootComponent.body;
const close = ({ x, y, z }) => xyz(...[x, y, z].map((part) => expect.closeTo(part, 1)));

/** Runs the node at BeginPlay, and looks after one frame of a quarter of a second. */
const after = (type, pins, read, expected, ...steps) =>
  scenario(
    type,
    Object.keys(pins).join(),
    [level, onBeginPlay(...steps, node(type, { Target: crate(), ...pins }))],
    (played) => {
      played.tick({ frames: 1 });
      expect(played.log).toEqual([]);
      expect(read(played)).toEqual(expected);
    },
  );
const speed = (type, pins, expected, ...steps) =>
  after(type, pins, (played) => bodyOf(played).linearVelocity, close(expected), ...steps);
const spin = (type, pins, expected, ...steps) =>
  after(type, pins, (played) => bodyOf(played).angularVelocity, close(expected), ...steps);
const moving = (NewVel) => node('SetPhysicsLinearVelocity', { Target: crate(), NewVel });
const turning = (NewAngVel) => node('SetPhysicsAngularVelocityInDegrees', { Target: crate(), NewAngVel });
const joining = () => node('SetConstrainedComponents', { Target: joint(), Component1: crate() });
const DEGREES = 180 / Math.PI;

/** What a getter gives after some steps. */
const reads = (type, Target, printed, ...steps) =>
  scenario(
    type,
    printed,
    [level, onBeginPlay(...steps, node('PrintString', { InString: node(type, { Target }) }))],
    (played) => expect(played.log.map(({ text }) => text)).toEqual([printed]),
  );

const slides = (axis) =>
  after(
    `SetLinear${axis.toUpperCase()}Limit`,
    { Target: joint(), ConstraintType: 'Limited', LimitSize: 20 },
    ({ world }) => world.findActor('Crate').location,
    close({ x: 0, y: 0, z: 0, [axis]: 20 }),
    joining(),
    moving([200, 200, 200]),
  );
const turns = (name, around, angle, degrees) =>
  after(
    `SetAngular${name}Limit`,
    { Target: joint(), MotionType: 'Limited', [`${name}LimitAngle`]: 10 },
    ({ world }) => world.findActor('Crate').transform.rotation[angle],
    expect.closeTo(degrees, 0),
    joining(),
    turning(around),
  );

export default [
  after(
    'SetSimulatePhysics',
    { Target: block(), Simulate: true },
    (played) => bodyOf(played, 'Block').linearVelocity.z,
    expect.closeTo(-245, 0),
  ),
  gives('IsSimulatingPhysics', { Target: crate() }, true, level),
  gives('IsSimulatingPhysics', { Target: block() }, false, level),
  speed('SetEnableGravity', { GravityEnabled: true }, xyz(0, 0, -245)),
  // Each of a frame's 15 steps divides the speed by 1 + damping / 60.
  speed('SetLinearDamping', { InDamping: 6 }, xyz(100 / 1.1 ** 15, 0, 0), moving([100, 0, 0])),
  spin('SetAngularDamping', { InDamping: 6 }, xyz(0, 0, 100 / 1.1 ** 15), turning([0, 0, 100])),
  changes('SetMassOverrideInKg', { Target: crate(), MassInKg: 4 }, (played) => bodyOf(played).mass, 4, level),
  gives('GetMass', { Target: block() }, 1000 ** 0.75, level),
  gives('GetCenterOfMass', { Target: block() }, xyz(0, 900, 0), level),

  gives('IsGravityEnabled', { Target: crate() }, false, level),
  gives('IsGravityEnabled', { Target: block() }, true, level),
  changes(
    'SetNotifyRigidBodyCollision',
    { Target: crate() },
    ({ world }) => world.findActor('Crate').rootComponent.generatesHitEvents,
    false,
    level,
  ),
  spin('AddAngularImpulseInRadians', { Impulse: [0, 0, 1], VelChange: true }, xyz(0, 0, DEGREES)),
  spin(
    'SetPhysicsAngularVelocityInRadians',
    { NewAngVel: [0, 0, 1], AddToCurrent: true },
    xyz(0, 0, DEGREES + 10),
    turning([0, 0, 10]),
  ),
  reads('GetPhysicsAngularVelocityInRadians', crate(), 'X=0.000 Y=0.000 Z=3.142', turning([0, 0, 180])),
  reads('GetComponentVelocity', crate(), 'X=5.000 Y=0.000 Z=0.000', moving([5, 0, 0])),
  scenario(
    'GetPhysicsLinearVelocityAtPoint',
    'counts the spin',
    [
      level,
      onBeginPlay(
        turning([0, 0, DEGREES]),
        node('PrintString', {
          InString: node('GetPhysicsLinearVelocityAtPoint', { Target: crate(), Point: [50, 0, 0] }),
        }),
      ),
    ],
    (played) => expect(played.printed).toEqual(['X=0.000 Y=50.000 Z=0.000']),
  ),

  speed('AddForce', { Force: [400, 0, 0] }, xyz(10, 0, 0)),
  speed('AddForce', { Force: [400, 0, 0], AccelChange: true }, xyz(100, 0, 0)),
  spin(
    'AddForceAtLocation',
    { Force: [0, 400, 0], Location: [50, 0, 0] },
    xyz(0, 0, ((400 * 50 * 0.25) / INERTIA) * DEGREES),
  ),
  speed('AddImpulse', { Impulse: [0, 300, 0] }, xyz(0, 30, 0)),
  speed('AddImpulse', { Impulse: [0, 300, 0], VelChange: true }, xyz(0, 300, 0)),
  spin(
    'AddImpulseAtLocation',
    { Impulse: [0, 300, 0], Location: [50, 0, 0] },
    xyz(0, 0, ((300 * 50) / INERTIA) * DEGREES),
  ),
  speed('AddRadialForce', { Origin: [0, 0, -50], Radius: 200, Strength: 400 }, xyz(0, 0, 10)),
  speed('AddRadialImpulse', { Origin: [50, 0, 0], Radius: 200, Strength: 400, Falloff: 'Linear' }, xyz(-30, 0, 0)),
  speed('AddRadialImpulse', { Origin: [250, 0, 0], Radius: 200, Strength: 400 }, xyz(0, 0, 0)),
  spin('AddTorqueInRadians', { Torque: [INERTIA, 0, 0] }, xyz(0.25 * DEGREES, 0, 0)),
  spin('AddTorqueInDegrees', { Torque: [0, 80, 0], AccelChange: true }, xyz(0, 20, 0)),
  spin('AddAngularImpulseInDegrees', { Impulse: [0, 0, 45], VelChange: true }, xyz(0, 0, 45)),

  speed('SetPhysicsLinearVelocity', { NewVel: [1, 2, 3], AddToCurrent: true }, xyz(11, 2, 3), moving([10, 0, 0])),
  reads('GetPhysicsLinearVelocity', crate(), 'X=10.000 Y=0.000 Z=0.000', moving([10, 0, 0])),
  after(
    'SetPhysicsAngularVelocityInDegrees',
    { NewAngVel: [0, 0, 80] },
    ({ world }) => world.findActor('Crate').transform.rotation.yaw,
    expect.closeTo(20, 1),
  ),
  reads('GetPhysicsAngularVelocityInDegrees', crate(), 'X=0.000 Y=30.000 Z=0.000', turning([0, 30, 0])),
  reads('IsAnyRigidBodyAwake', crate(), 'true'),
  after(
    'PutRigidBodyToSleep',
    {},
    (played) => [bodyOf(played).isAwake, played.world.findActor('Crate').location],
    [false, xyz(0, 0, 0)],
    moving([10, 0, 0]),
  ),
  after(
    'WakeRigidBody',
    {},
    (played) => bodyOf(played).isAwake,
    true,
    node('PutRigidBodyToSleep', { Target: crate() }),
  ),
  speed('FireImpulse', { Target: get('Gadget.Blast', placed('Gadget')) }, xyz(0, 100, 0)),

  speed('SetConstrainedComponents', { Target: joint(), Component1: crate() }, xyz(0, 0, 0), moving([100, 0, 0])),
  speed('BreakConstraint', { Target: joint() }, xyz(100, 0, 0), joining(), moving([100, 0, 0])),
  reads('IsBroken', joint(), 'true'),
  reads('IsBroken', joint(), 'false', joining()),
  ...['x', 'y', 'z'].map(slides),
  turns('Twist', [90, 0, 0], 'roll', -10),
  turns('Swing2', [0, 90, 0], 'pitch', -10),
  turns('Swing1', [0, 0, 90], 'yaw', 10),
];
