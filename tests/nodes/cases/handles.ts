import { expect } from 'vitest';
import { blueprint, get, node, onBeginPlay, placed } from '../../support/graphs.js';
import { scenario } from '../../support/node-cases.js';
import { at, sceneOf } from '../../support/solids.js';

const Hand = blueprint({ components: { Grip: { class: 'PhysicsHandleComponent' } } });
const level = sceneOf({ Crate: at('Crate', [0, 0, 0]), Hand: { class: 'Hand' } }, { blueprints: { Hand } });
const on = (type, pins = {}) => node(type, { Target: get('Hand.Grip', placed('Hand')), ...pins });
const Component = () => get('Crate.Shape', placed('Crate'));
const grab = (ConstrainRotation = true) => on('GrabComponent', { Component: Component(), ConstrainRotation });

/** The crate's X, Z and yaw after two seconds. */
const ends = (type, steps, expected) =>
  scenario(type, expected.join(), [level, onBeginPlay(...steps)], (played) => {
    const { location, rotation } = played.tick({ seconds: 2 }).world.findActor('Crate').transform;
    expect(played.log).toEqual([]);
    expect([location.x, location.z, rotation.yaw]).toEqual(expected.map((each) => expect.closeTo(each, 0)));
  });

export default [
  ends('GrabComponent', [grab()], [0, 0, 0]),
  ends(
    'GrabComponentAtLocation',
    [on('GrabComponentAtLocation', { Component: Component(), GrabLocation: [50, 0, 0] }), on('SetTargetLocation')],
    [-50, 0, 0],
  ),
  ends(
    'GrabComponentAtLocationWithRotation',
    [on('GrabComponentAtLocationWithRotation', { Component: Component(), Rotation: { yaw: 40 } })],
    [0, 0, 40],
  ),
  ends('SetTargetLocation', [grab(), on('SetTargetLocation', { NewLocation: [200, 0, 300] })], [200, 300, 0]),
  ends('SetTargetRotation', [grab(), on('SetTargetRotation', { NewRotation: { yaw: -120 } })], [0, 0, -120]),
  ends('SetTargetRotation', [grab(false), on('SetTargetRotation', { NewRotation: { yaw: -120 } })], [0, 0, 0]),
  ends(
    'SetTargetLocationAndRotation',
    [grab(), on('SetTargetLocationAndRotation', { NewLocation: [9, 0, 7], NewRotation: { yaw: 30 } })],
    [9, 7, 30],
  ),
  scenario('ReleaseComponent', 'lets it fall', [level, onBeginPlay(grab(), on('ReleaseComponent'))], (played) =>
    expect(played.tick({ seconds: 1 }).world.findActor('Crate').location.z).toBeLessThan(-400),
  ),
];
