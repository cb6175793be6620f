import { expect } from 'vitest';
import { get, node, onBeginPlay, placed } from '../../support/graphs.js';
import { changes, gives, givesAll, roughly, scenario } from '../../support/node-cases.js';
import { at, sceneOf, xyz } from '../../support/solids.js';

const level = sceneOf({
  Zone: at('Zone', [0, 0, 0], { scale: [1, 2, 3] }),
  Ball: at('Ball', [0, 0, 0], { scale: [2, 3, 4] }),
  Pill: at('Pill', [0, 500, 0], { scale: [2, 3, 1.5] }),
  Wall: at('Block', [300, 0, 0]),
  Behind: at('Block', [500, 0, 0], { rotation: { yaw: 45 }, values: { ObjectType: 'Vehicle' } }),
});
const of = (name) => ({ Target: get(`${level.actors[name].class}.Shape`, placed(name)) });
const root = (name, field) => (played) => played.world.findActor(name).rootComponent[field];
const named = (name) => expect.objectContaining({ name });
const partOf = (name) => expect.objectContaining({ owner: named(name) });
const [Start, End] = [xyz(-200, 0, 0), xyz(800, 0, 0)];

/** `reach` is how far the shape sticks out in front. */
function traces(shape, pins, reach) {
  const hit = (name, face, BlockingHit = true) =>
    expect.objectContaining({ HitActor: named(name), BlockingHit, ...roughly({ Location: xyz(face - reach, 0, 0) }) });
  const line = { Start, End, ...pins };
  const ignoring = { ...line, ActorsToIgnore: node('MakeArray', { Item0: placed('Ball') }, 'Actor') };
  const [zone, wall] = [hit('Zone', -50, false), hit('Wall', 250)];
  const types = { ...line, ObjectTypes: ['Vehicle', 'WorldDynamic'] };
  const names = ['Zone', 'Ball', 'Wall', 'Behind'].map((name) => expect.objectContaining({ HitActor: named(name) }));
  return [
    givesAll(`${shape}TraceByChannel`, ignoring, { OutHit: wall, ReturnValue: true }, level),
    givesAll(`Multi${shape}TraceByChannel`, ignoring, { OutHits: [zone, wall], ReturnValue: true }, level),
    givesAll(`${shape}TraceByProfile`, { ...ignoring, ProfileName: 'pawn' }, { OutHit: wall }, level),
    givesAll(`Multi${shape}TraceByProfile`, ignoring, { OutHits: [zone, wall] }, level),
    givesAll(`${shape}TraceForObjects`, types, { OutHit: hit('Zone', -50), ReturnValue: true }, level),
    givesAll(`Multi${shape}TraceForObjects`, types, { OutHits: names, ReturnValue: true }, level),
  ];
}

const finds = (type, pins, names) =>
  givesAll(type, pins, { OutActors: names.map(named), ReturnValue: names.length > 0 }, level);

export default [
  ...traces('Line', {}, 0),
  ...traces('Sphere', { Radius: 15 }, 15),
  ...traces('Box', { HalfSize: [5, 30, 5], Orientation: { yaw: 90 } }, 30),
  ...traces('Capsule', { Radius: 12, HalfHeight: 40 }, 12),
  givesAll(
    'LineTraceByChannel',
    { Start, End: [-100, 0, 0] },
    { OutHit: expect.objectContaining({ BlockingHit: false, Time: 1, TraceEnd: xyz(-100, 0, 0) }), ReturnValue: false },
    level,
  ),
  gives('LineTraceByProfile', { Start, End, ProfileName: 'Spectator' }, false, level),
  gives('LineTraceByProfile', { Start, End, ProfileName: 'Ghost' }, false, { ...level, warns: true }),
  givesAll(
    'LineTraceComponent',
    { ...of('Wall'), TraceStart: Start, TraceEnd: End },
    { HitLocation: xyz(250, 0, 0), HitNormal: xyz(-1, 0, 0), ReturnValue: true },
    level,
  ),
  gives('LineTraceComponent', { ...of('Pill'), TraceStart: Start, TraceEnd: End }, false, level),
  gives(
    'MakeHitResult',
    { Distance: 7, HitActor: placed('Wall') },
    expect.objectContaining({ Distance: 7, Time: 1, HitActor: named('Wall') }),
    level,
  ),
  gives('LineTraceForObjects', { Start, End }, false, { ...level, warns: true }),
  givesAll(
    'BreakHitResult',
    { Hit: { BlockingHit: true, Distance: 7, ImpactNormal: [0, 0, 1] } },
    { BlockingHit: true, Distance: 7, Time: 1, ImpactNormal: xyz(0, 0, 1), HitActor: null },
  ),

  finds('SphereOverlapActors', { SpherePos: [150, 0, 0], SphereRadius: 101 }, ['Zone', 'Wall']),
  finds('SphereOverlapActors', { SpherePos: [150, 0, 0], SphereRadius: 99 }, []),
  finds('BoxOverlapActors', { BoxExtent: [900, 900, 9], ActorClassFilter: 'Block' }, ['Wall', 'Behind']),
  finds('BoxOverlapActors', { BoxExtent: [900, 900, 9], ObjectTypes: ['Pawn'] }, ['Pill']),
  finds('CapsuleOverlapActors', { CapsulePos: [300, 0, 149], Radius: 5, HalfHeight: 100 }, ['Wall']),
  ...[
    ['SphereOverlapComponents', { SpherePos: [150, 0, 0], SphereRadius: 101 }, ['Zone', 'Wall']],
    ['BoxOverlapComponents', { BoxExtent: [900, 900, 9], ComponentClassFilter: 'SphereComponent' }, ['Ball']],
    ['CapsuleOverlapComponents', { CapsulePos: [300, 0, 149], Radius: 5, HalfHeight: 100 }, ['Wall']],
  ].map(([type, pins, names]) => givesAll(type, pins, { OutComponents: names.map(partOf), ReturnValue: true }, level)),
  givesAll('GetOverlappingComponentsComponent', of('Ball'), { OverlappingComponents: [partOf('Zone')] }, level),
  gives('IsCollisionEnabled', of('Ball'), true, level),
  gives(
    'IsCollisionEnabled',
    of('Ball'),
    false,
    sceneOf({ Ball: at('Ball', [0, 0, 0], { values: { CollisionPreset: 'NoCollision' } }) }),
  ),

  gives('IsOverlappingActor', { Target: placed('Zone'), Other: placed('Ball') }, true, level),
  gives('IsOverlappingActor', { Target: placed('Zone'), Other: placed('Wall') }, false, level),
  gives('IsOverlappingActorComponent', { ...of('Ball'), Other: placed('Zone') }, true, level),
  gives('IsOverlappingComponent', { ...of('Ball'), OtherComp: of('Zone').Target }, true, level),
  givesAll('GetOverlappingActors', { Target: placed('Zone') }, { OverlappingActors: [named('Ball')] }, level),
  givesAll('GetOverlappingActors', { Target: placed('Zone'), ClassFilter: 'Block' }, { OverlappingActors: [] }, level),
  givesAll('GetOverlappingActorsComponent', of('Ball'), { OverlappingActors: [named('Zone')] }, level),
  givesAll('GetOverlappingComponents', { Target: placed('Ball') }, { OverlappingComponents: [partOf('Zone')] }, level),

  changes(
    'SetActorEnableCollision',
    { Target: placed('Wall') },
    ({ world }) => world.physics.counts.colliders,
    4,
    level,
  ),
  gives('GetActorEnableCollision', { Target: placed('Wall') }, true, level),
  changes(
    'SetCollisionEnabled',
    { ...of('Wall'), NewType: 'PhysicsOnly' },
    root('Wall', 'collisionEnabled'),
    'PhysicsOnly',
    level,
  ),
  gives('GetCollisionEnabled', of('Zone'), 'QueryOnly', level),
  changes(
    'SetCollisionProfileName',
    { ...of('Behind'), InCollisionProfileName: 'pawn' },
    root('Behind', 'objectType'),
    'Pawn',
    level,
  ),
  scenario(
    'SetCollisionProfileName',
    'warns of a name that is no preset',
    [level, onBeginPlay(node('SetCollisionProfileName', { ...of('Wall'), InCollisionProfileName: 'Triger' }))],
    ({ warnings }) => expect(warnings[0].text).toMatch(/no collision preset "Triger".*Trigger/),
  ),
  gives('GetCollisionProfileName', of('Pill'), 'Pawn', level),
  gives('GetCollisionProfileName', of('Behind'), 'Custom', level),
  changes('SetCollisionObjectType', { ...of('Wall'), Channel: 'Pawn' }, root('Wall', 'objectType'), 'Pawn', level),
  gives('GetCollisionObjectType', of('Behind'), 'Vehicle', level),
  changes(
    'SetCollisionResponseToChannel',
    { ...of('Ball'), Channel: 'Visibility', NewResponse: 'Ignore' },
    ({ world }) =>
      ['Visibility', 'Camera'].map((channel) => world.physics.trace(Start, End, { channel }).HitActor.name),
    ['Wall', 'Ball'],
    level,
  ),
  changes(
    'SetCollisionResponseToAllChannels',
    { ...of('Zone'), NewResponse: 'Block' },
    ({ world }) => world.physics.trace(Start, End).HitActor.name,
    'Zone',
    level,
  ),
  gives('GetCollisionResponseToChannel', { ...of('Pill'), Channel: 'Visibility' }, 'Ignore', level),
  changes('SetGenerateOverlapEvents', of('Ball'), root('Zone', 'overlappingActors'), [], level),
  changes(
    'IgnoreActorWhenMoving',
    { ...of('Ball'), Actor: placed('Wall'), ShouldIgnore: true },
    ({ world }) => world.findActor('Ball').setLocation(End, { sweep: true }).HitActor.name,
    'Behind',
    level,
  ),

  changes(
    'SetBoxExtent',
    { ...of('Zone'), InBoxExtent: [1, 2, 3] },
    root('Zone', 'scaledBoxExtent'),
    xyz(1, 4, 9),
    level,
  ),
  gives('GetScaledBoxExtent', of('Zone'), xyz(50, 100, 150), level),
  changes(
    'SetSphereRadius',
    { ...of('Ball'), InSphereRadius: 7 },
    ({ world }) => world.physics.trace(Start, End).Location.x,
    -14,
    level,
  ),
  gives('GetScaledSphereRadius', of('Ball'), 20, level),
  changes(
    'SetCapsuleSize',
    { ...of('Pill'), InRadius: 5, InHalfHeight: 20 },
    root('Pill', 'bounds'),
    { min: xyz(-10, 490, -30), max: xyz(10, 510, 30) },
    level,
  ),
  gives('GetScaledCapsuleRadius', of('Pill'), 68, level),
  gives('GetScaledCapsuleHalfHeight', of('Pill'), 132, level),
  givesAll(
    'GetActorBounds',
    { Target: placed('Behind') },
    { Origin: xyz(500, 0, 0), BoxExtent: xyz(50 * Math.SQRT2, 50 * Math.SQRT2, 50) },
    level,
  ),
  givesAll(
    'GetComponentBounds',
    { Component: of('Wall').Target },
    { Origin: xyz(300, 0, 0), BoxExtent: xyz(50, 50, 50), SphereRadius: 50 * Math.sqrt(3) },
    level,
  ),
];
