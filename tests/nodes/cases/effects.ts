import { expect } from 'vitest';
import { get, node, onBeginPlay, placed, set } from '../../support/graphs.js';
import { changes, gives, scenario } from '../../support/node-cases.js';
import { at, xyz } from '../../support/players.js';

const Smoke = { parent: 'ParticleEmitter', components: { ParticleSystemComponent: { values: { SpawnRate: 7 } } } };
const Car = { components: { Body: { class: 'SceneComponent' } } };
const level = { blueprints: { Smoke, Car }, actors: { A: at('Car', [100, 0, 0]) } };
const emitters = ({ world }) =>
  world.getAllActorsOfClass('ParticleEmitter').map((each) => [each.location, each.particleSystemComponent.spawnRate]);
const leftAfter = (change) => (played) => {
  change(played.world);
  for (let frame = 0; frame < 8; frame++) played.game.tick(0.25);
  return emitters(played);
};
const attached = { EmitterTemplate: 'Smoke', AttachToComponent: get('Car.Body', placed('A')), Location: [1, 2, 3] };
const fog = set('WorldSettings.FogDistance', 900, node('GetWorldSettings'));

export default [
  changes('SpawnEmitterAtLocation', { Location: [1, 2, 3] }, emitters, [[xyz(1, 2, 3), 0]]),
  changes(
    'SpawnEmitterAtLocation',
    {},
    leftAfter(() => {}),
    [],
  ),
  changes(
    'SpawnEmitterAtLocation',
    { EmitterTemplate: 'Smoke' },
    leftAfter(() => {}),
    [[xyz(0, 0, 0), 7]],
    level,
  ),
  changes('SpawnEmitterAttached', attached, emitters, [[xyz(101, 2, 3), 7]], level),
  changes(
    'SpawnEmitterAttached',
    attached,
    leftAfter((world) => world.findActor('A').destroy()),
    [],
    level,
  ),
  gives('SpawnEmitterAttached', {}, null, { warns: true }),
  scenario('GetWorldSettings', 'changes the fog', [onBeginPlay(fog)], ({ world }) =>
    expect(world.persistentLevel.worldSettings.fogDistance).toBe(900),
  ),
];
