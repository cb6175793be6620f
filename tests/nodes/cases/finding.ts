import { expect } from 'vitest';
import { destroy, get, node, onBeginPlay, placed, print } from '../../support/graphs.js';
import { gives, givesAll, scenario } from '../../support/node-cases.js';
import { taggedScene } from '../../support/tagged-scene.js';

const named = (name) => expect.objectContaining({ name });
const finds = (type, inputs, names, options?) =>
  givesAll(type, inputs, { OutActors: names.map(named) }, { ...taggedScene, ...options });
const onDoor = (type, inputs, result) => gives(type, { Target: placed('Front'), ...inputs }, result, taggedScene);
const MESH = { ComponentClass: 'StaticMeshComponent' };
const knobHas = (Tag, result) =>
  gives('ComponentHasTag', { Target: get('Door.Knob', placed('Front')), Tag }, result, taggedScene);

const coins = node('GetAllActorsOfClass', { ActorClass: 'Coin' });
const nearest = node('FindNearestActor', { ActorsToCheck: coins.pin('OutActors') });
const report = () => [print(nearest), print(nearest.pin('Distance'))];

export default [
  finds('GetAllActorsOfClass', { ActorClass: 'Coin' }, ['Penny', 'Ruby']),
  finds('GetAllActorsOfClass', {}, [], { warns: true }),
  gives('GetActorOfClass', { ActorClass: 'Coin' }, named('Penny'), taggedScene),
  gives('GetActorOfClass', { ActorClass: 'Coin' }, null, { ...taggedScene, actors: {} }),
  finds('GetAllActorsWithTag', { Tag: 'RED' }, ['Ruby', 'Front']),
  finds('GetAllActorsWithTag', {}, []),
  finds('GetAllActorsOfClassWithTag', { ActorClass: 'Coin', Tag: 'red' }, ['Ruby']),
  finds('GetAllActorsWithInterface', { Interface: 'Usable' }, ['Front']),
  finds('GetAllActorsWithInterface', { Interface: 'Door' }, [], { warns: true }),
  givesAll('FindNearestActor', { ActorsToCheck: [null] }, { ReturnValue: null, Distance: 0 }),
  scenario(
    'FindNearestActor',
    'passes over the destroyed',
    [taggedScene, onBeginPlay(coins, ...report(), destroy(placed('Ruby')), ...report())],
    (level) => expect(level.printed).toEqual(['Ruby', '50.0', 'Penny', '100.0']),
  ),
  onDoor('GetComponentByClass', MESH, named('Knob')),
  gives('GetComponentByClass', MESH, null),
  onDoor('GetComponentsByClass', MESH, ['Knob', 'Leaf'].map(named)),
  gives('GetComponentsByInterface', { Target: placed('Box'), Interface: 'Usable' }, [named('Latch')], {
    files: taggedScene.files,
    blueprints: {
      Catch: { parent: 'ActorComponent', interfaces: ['Usable'] },
      Chest: { components: { Lid: { class: 'SceneComponent' }, Latch: { class: 'Catch' } } },
    },
    actors: { Box: { class: 'Chest' } },
  }),
  onDoor('GetComponentsByTag', { Tag: 'wood' }, ['Frame', 'Leaf'].map(named)),
  onDoor('GetComponentsByTag', { ...MESH, Tag: 'wood' }, [named('Leaf')]),
  onDoor('FindComponentByTag', { ...MESH, Tag: 'wood' }, named('Leaf')),
  onDoor('FindComponentByTag', { Tag: 'Glass' }, null),
  onDoor('ActorHasTag', { Tag: 'RED' }, true),
  onDoor('ActorHasTag', { Tag: 'Loot' }, false),
  knobHas('brass', true),
  knobHas('Wood', false),
];
