import { expect, test } from 'vitest';
import {
  copyActors,
  duplicateActors,
  moveActorsToLevel,
  pasteActors,
} from '../../../src/graph/edits/levels/actor-copies.js';
import { actorAddress } from '../../../src/graph/edits/levels/actor-list.js';
import { attachActors, moveActors } from '../../../src/graph/edits/levels/actor-places.js';
import { deleteActors, placeActor, setActorClass } from '../../../src/graph/edits/levels/actors.js';
import { addActorEvent, addActorReference } from '../../../src/graph/edits/levels/level-blueprint.js';
import { editing } from '../../support/editing.js';
import { blueprint } from '../../support/graphs.js';

const at = (name) => actorAddress('Main', name);
const actorsOf = (session, level = 'Main') =>
  JSON.parse(session.files[`${level}.level.json`].replace(/,(\s*[}\]])/g, '$1')).actors;

const open = () =>
  editing({
    blueprints: { BP_Switch: blueprint({ variables: { Opens: { type: 'Actor', editable: true } } }) },
    actors: {
      Door: { class: 'StaticMeshActor', transform: { location: [100, 0, 0], rotation: { yaw: 90 } } },
      Switch: { class: 'BP_Switch', transform: { location: [100, 50, 0] }, values: { Opens: 'Door' } },
    },
    files: { 'Cellar.level.json': {} },
  });

test('a placed actor is named after its class, and what cannot stand in a level is refused', async () => {
  const session = await open();
  expect(session.edit(placeActor, 'Main', { class: 'BP_Switch' })).toEqual(at('Switch2'));
  expect(() => session.edit(placeActor, 'Main', { class: 'BoxComponent' })).toThrow('is not an Actor');
  const nowhere = { ...at('Door'), transform: { location: { x: Number.NaN, y: 0, z: 0 } } };
  expect(() => session.edit(moveActors, [nowhere])).toThrow('ordinary numbers');
});

test('an actor stays where it is as it is attached, and as its parent is deleted', async () => {
  const session = await open();
  session.edit(attachActors, [at('Switch')], at('Door'));
  expect(actorsOf(session).Switch.transform).toEqual({ location: [50, 0, 0], rotation: { yaw: -90 } });
  expect(() => session.edit(attachActors, [at('Door')], at('Switch'))).toThrow('cannot be attached to itself');
  session.edit(deleteActors, [at('Door')]);
  expect(actorsOf(session)).toEqual({ Switch: { class: 'BP_Switch', transform: { location: [100, 50, 0] } } });
});

test('attaching and detaching leaves no noise in a scale', async () => {
  const session = await open();
  session.edit(moveActors, [{ ...at('Door'), transform: { scale: { x: 1.5, y: 1.5, z: 1.8 } } }]);
  session.edit(attachActors, [at('Switch')], at('Door'));
  session.edit(attachActors, [at('Switch')]);
  expect(actorsOf(session).Switch.transform).toEqual({ location: [100, 50, 0] });
});

test('copies refer to each other, and a reference that cannot follow its actor becomes empty', async () => {
  const session = await open();
  session.edit(duplicateActors, [at('Door'), at('Switch')]);
  expect(actorsOf(session).Switch2.values).toEqual({ Opens: 'Door2' });
  session.edit(pasteActors, 'Cellar', copyActors(session.project, [at('Switch')]));
  session.edit(moveActorsToLevel, [at('Door2'), at('Switch2')], 'Cellar');
  const { Switch, Switch2 } = actorsOf(session, 'Cellar');
  expect([Switch.values, Switch2.values]).toEqual([undefined, { Opens: 'Door2' }]);
  expect([Object.keys(actorsOf(session)), session.problems]).toEqual([['Door', 'Switch'], []]);
  expect(() => session.edit(pasteActors, 'Main', 'Dear diary')).toThrow('holds no actors');
});

test('an actor of another class keeps its place and drops the values that no longer fit', async () => {
  const session = await open();
  session.edit(setActorClass, [at('Switch')], 'TargetPoint');
  expect(actorsOf(session).Switch).toEqual({ class: 'TargetPoint', transform: { location: [100, 50, 0] } });
});

test('the level blueprint gets one node for an actor or its event, which is marked once the actor is deleted', async () => {
  const session = await open();
  const add = () => [
    session.edit(addActorReference, at('Door')),
    session.edit(addActorEvent, at('Door'), 'OnActorHit'),
  ];
  const nodes = add();
  expect([add(), session.problems]).toEqual([nodes, []]);
  session.edit(deleteActors, [at('Door')]);
  expect(session.problems.map(({ node }) => node).sort()).toEqual(nodes.map(({ node }) => node).sort());
});
