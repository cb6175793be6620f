import { expect, test } from 'vitest';
import { buildProject, mediaOf, physicsLoader } from '../../src/create-game.js';
import { Stage } from '../../src/framework/editing/stage.js';
import { Log } from '../../src/framework/log.js';
import { duplicateActors } from '../../src/graph/edits/levels/actor-copies.js';
import { actorAddress } from '../../src/graph/edits/levels/actor-list.js';
import { attachActors, moveActors } from '../../src/graph/edits/levels/actor-places.js';
import { deleteActors, placeActor, setActorClass } from '../../src/graph/edits/levels/actors.js';
import { setActorValue } from '../../src/graph/edits/members/values.js';
import { findAsset } from '../../src/graph/edits/project-state.js';
import { Refusal } from '../../src/graph/problems.js';
import { editing } from '../support/editing.js';
import { blueprint, fn, forLoop, get, node } from '../support/graphs.js';
import { setUp } from '../support/play.js';

const BP_Fence = blueprint({
  variables: { Count: { type: 'int', default: 2, editable: true }, Next: { type: 'Actor', editable: true } },
  graphs: {
    ConstructionScript: fn({}, () => [
      forLoop(1, get('Count')).on('LoopBody', node('AddComponentByClass', {}, 'StaticMeshComponent')),
    ]),
  },
});
const PROJECT = { blueprints: { BP_Fence }, actors: { Fence: { class: 'BP_Fence' } } };
const CLASSES = ['BP_Fence', 'BP_Fence', 'StaticMeshActor'];

const pictureOf = ({ world }) =>
  Object.fromEntries(
    [...world.persistentLevel.placed].map((actor) => [
      actor.name,
      {
        class: actor.className,
        parent: actor.attachParentActor?.name,
        location: Object.values(actor.location).map((part) => Math.round(part * 10 + 0.123) + 0),
        components: actor.components.length,
        next: actor.className === 'BP_Fence' ? actor.get('Next')?.name : undefined,
      },
    ]),
  );

test.each([1, 2, 3, 4, 5, 6])(
  'a stage that has followed random edits and undos equals a fresh one: seed %i',
  async (seed) => {
    let state = seed;
    const below = (count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    const session = await editing(PROJECT);
    const build = buildProject(await setUp([PROJECT]).project);
    const newStage = () =>
      new Stage(
        { build, log: new Log(() => {}, false), media: mediaOf(build), physics: physicsLoader(), seed },
        'Main',
      );
    const level = () => findAsset(session.project, 'Main');
    const any = (list) => list[below(list.length)];
    const actor = () => actorAddress('Main', any(level().document.actors)?.name ?? 'Nobody');
    const transform = () => ({
      location: { x: below(500), y: below(500), z: 0 },
      rotation: { pitch: 0, yaw: 90 * below(4), roll: 0 },
    });
    const edits = [
      () => session.edit(placeActor, 'Main', { class: any(CLASSES), transform: transform() }),
      () => session.edit(moveActors, [{ ...actor(), transform: transform() }]),
      () => session.edit(attachActors, [actor()], below(4) ? actor() : undefined),
      () => session.edit(duplicateActors, [actor()]),
      () => session.edit(deleteActors, [actor()]),
      () => session.edit(setActorClass, [actor()], any(CLASSES)),
      () => session.edit(setActorValue, actor(), 'Count', below(5)),
      () => session.edit(setActorValue, actor(), 'Next', actor().name),
      () => session.history.undo(),
    ];

    const followed = newStage();
    for (let step = 0; step < 120; step++) {
      try {
        any(edits)();
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown;
      }
      const fresh = newStage();
      for (const stage of [followed, fresh]) stage.show([{ asset: level() }]);
      expect(pictureOf(followed), `step ${step}`).toEqual(pictureOf(fresh));
    }
    expect(Object.keys(pictureOf(followed)).length).toBeGreaterThan(1);
  },
);
