// Filling a world's persistent level, and changing it for another while the world goes on.
import type { Actor } from '../actors/actor.js';
import { loadLevel, type Origin } from '../world/level-loading.js';
import type { World } from '../world/world.js';
import type { Opening } from './opening.js';

/** Makes and constructs the actors of the level and of all that begin with it. Returns them for `beginWorld`. */
export function loadOpening(world: World, { level, sublevels, failed, tiles }: Opening, origin: Origin): Actor[] {
  const { streaming, proximity, services } = world;
  const { checked, script } = level;
  world.held = level;
  world.physics.start();
  for (const { name, transform, alwaysLoaded } of checked.sublevels)
    streaming.add(name, transform).isAlwaysLoaded = alwaysLoaded;
  const actors = [loadLevel(world.persistentLevel, checked, services.classes.link(script), origin)];
  for (const ready of sublevels) {
    const entry = streaming.get(ready.checked.name);
    const loaded = world.addLevel(entry.name, entry.transform);
    Object.assign(entry, {
      ready,
      level: loaded,
      shouldBeLoaded: true,
      shouldBeVisible: true,
      state: 'LoadedVisible',
      progress: 1,
    });
    actors.push(loadLevel(loaded, ready.checked, services.classes.link(ready.script), origin));
  }
  for (const name of failed) Object.assign(streaming.get(name), { shouldBeLoaded: true, state: 'FailedToLoad' });
  proximity.compose(tiles, checked.composition?.margin);
  return actors.flat();
}

const withChildren = (actor: Actor): Actor[] => [
  actor,
  ...actor.attachedActors.filter(({ parentComponent }) => parentComponent?.owner === actor).flatMap(withChildren),
];

/** Ends all actors but those that are carried, which go on in a new, empty persistent level. */
export function replacePersistentLevel(world: World, name: string, carried: readonly Actor[]): void {
  const left = world.levels;
  const level = world.addLevel(name);
  for (const actor of carried.filter(({ isValid }) => isValid).flatMap(withChildren)) {
    actor.level.members.delete(actor);
    level.members.add(Object.assign(actor, { level }));
  }
  // As at any level's end, nothing can be spawned meanwhile.
  world.phase = 'ended';
  world.endLevels(left, 'LevelTransition');
  Object.assign(world, { persistentLevel: level, levels: [level], phase: 'loading', isPaused: false });
  world.garbage.request();
}
