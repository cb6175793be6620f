import { expect } from 'vitest';
import { get, node, placed } from '../../support/graphs.js';
import { changes, gives, givesAll } from '../../support/node-cases.js';
import { at, made, sceneOf } from '../../support/solids.js';
import { even, pose, rot, v } from '../../support/spatial-values.js';

const yaw = (degrees) => rot(0, degrees, 0);
const level = {
  actors: {
    Parent: { class: 'Actor', transform: pose(v(100, 0, 0), yaw(90), even(2)) },
    Child: { class: 'Actor', attachTo: 'Parent', transform: pose(v(10, 0, 0)) },
    Loose: { class: 'Actor', transform: pose(v(5, 0, 0)) },
    High: { class: 'Actor', transform: pose(v(8, 4, 12)) },
  },
};
const root = (name) => get('Actor.RootComponent', placed(name));
const placeOf = (name) => (played) => played.world.findActor(name).transform;
const step = pose(v(1, 0, 0), yaw(10), even(3));
const toHigh = { Target: placed('Loose'), OtherActor: placed('High') };

const room = sceneOf({
  Ball: at('Ball', [0, 0, 0]),
  Wall: at('Block', [300, 0, 0]),
  Left: at('Block', [0, 945, 0], { scale: [9, 1, 9] }),
  Right: at('Block', [0, 1055, 0], { scale: [9, 1, 9] }),
});
const ballTo = (DestLocation) => ({ Target: placed('Ball'), DestLocation, DestRotation: yaw(30) });

export default [
  gives('GetSquaredDistanceTo', toHigh, 169, level),
  gives('GetHorizontalDotProductTo', toHigh, 0.6, level),
  gives(
    'GetActorArrayAverageLocation',
    { Actors: node('MakeArray', { Item0: placed('Loose'), Item1: placed('High') }, 'Actor') },
    v(6.5, 2, 6),
    level,
  ),
  gives('GetActorArrayAverageLocation', {}, v(0, 0, 0)),

  changes('Teleport', ballTo([0, 50, 0]), placeOf('Ball'), pose(v(0, 50, 0), yaw(30)), room),
  changes('Teleport', ballTo([245, 0, 0]), placeOf('Ball'), pose(v(239.9, 0, 0), yaw(30)), room),
  changes('Teleport', ballTo([0, 1000, 0]), placeOf('Ball'), pose(v(0, 0, 0)), room),
  gives('Teleport', ballTo([0, 1000, 0]), false, room),

  ...[
    ['AddActorWorldTransform', { Target: placed('Parent'), DeltaTransform: step }],
    ['AddWorldTransform', { Target: root('Parent'), DeltaTransform: step }],
  ].map(([type, pins]) => changes(type, pins, placeOf('Parent'), pose(v(101, 0, 0), yaw(100), even(2)), level)),
  ...[
    ['AddActorLocalTransform', { Target: placed('Parent'), NewTransform: step }],
    ['AddLocalTransform', { Target: root('Parent'), DeltaTransform: step }],
  ].map(([type, pins]) => changes(type, pins, placeOf('Parent'), pose(v(100, 2, 0), yaw(100), even(6)), level)),
  changes('ResetRelativeTransform', { Target: root('Child') }, placeOf('Child'), level.actors.Parent.transform, level),

  ...Object.entries({
    KeepRelativeOffset: pose(v(100, 10, 0), yaw(90), even(2)),
    KeepWorldPosition: pose(v(5, 0, 0)),
    SnapToTarget: pose(v(100, 0, 0), yaw(90)),
    SnapToTargetIncludingScale: level.actors.Parent.transform,
  }).map(([AttachType, result]) =>
    changes(
      'AttachTo',
      { Target: root('Loose'), InParent: root('Parent'), AttachType },
      placeOf('Loose'),
      result,
      level,
    ),
  ),
  gives('AttachTo', { Target: root('Loose') }, false, { ...level, warns: true }),
  ...[
    ['AttachRootComponentTo', { InParent: root('Parent') }],
    ['AttachRootComponentToActor', { InParentActor: placed('Parent') }],
  ].map(([type, pins]) =>
    changes(
      type,
      { Target: placed('Loose'), ...pins },
      ({ world }) => world.findActor('Loose').attachParentActor.name,
      'Parent',
      level,
    ),
  ),
  changes('DetachFromParent', { Target: root('Child') }, placeOf('Child'), pose(v(10, 0, 0)), level),
  changes(
    'DetachRootComponentFromParent',
    { Target: placed('Child') },
    (played) => played.world.findActor('Child').rootComponent.relativeLocation,
    v(100, 20, 0),
    level,
  ),
  ...[
    [true, 2],
    [false, 1],
  ].map(([IncludeDescendants, count]) =>
    givesAll(
      'GetAllChildActors',
      { Target: placed('Doll'), IncludeDescendants },
      { ChildActors: Array(count).fill(expect.anything()) },
      {
        blueprints: {
          Outer: made('ChildActorComponent', { ChildActorClass: 'Inner' }),
          Inner: made('ChildActorComponent', { ChildActorClass: 'Actor' }),
        },
        actors: { Doll: { class: 'Outer' } },
      },
    ),
  ),
  gives('GetNumChildrenComponents', { Target: root('Parent') }, 1, level),
  gives(
    'GetChildComponent',
    { Target: root('Parent') },
    expect.objectContaining({ relativeLocation: v(10, 0, 0) }),
    level,
  ),
  gives('GetChildComponent', { Target: root('Parent'), ChildIndex: 1 }, null, level),
  gives('GetAttachParentSocketName', { Target: placed('Hat') }, 'SpringEndpoint', {
    blueprints: { Boom: made('SpringArmComponent') },
    actors: { Boom: { class: 'Boom' }, Hat: { class: 'Actor', attachTo: 'Boom', socket: 'SpringEndpoint' } },
  }),
];
