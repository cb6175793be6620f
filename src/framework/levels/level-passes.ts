// Showing, hiding and emptying a level. Each pauses after every actor, so that the work can be spread over frames.

import { parentsFirst } from '../../graph/checks/parents-first.js';
import type { Actor } from '../actors/actor.js';
import type { ActorComponent } from '../components/actor-component.js';
import type { Level } from '../world/level.js';
import { WAITING } from './loads.js';

/** Yields how much it has just done. A whole spawn is about 4. */
export type Work<Result = void> = Generator<number, Result>;

/** What a hidden actor had registered. */
const REGISTERED = new WeakMap<Actor, readonly ActorComponent[]>();

const everyone = (level: Level): Actor[] => [...level.members, level.scriptActor];

export function* showLevel(level: Level): Work {
  const { construction, lifecycle, role } = level.world;
  const actors = everyone(level);
  for (const actor of parentsFirst(actors, (each) => each.constructionPlan?.attachTo)) {
    if (
      actor.lifeStage === 'unfinished' &&
      (actor === level.placed.get(actor.name) || actor === level.scriptActor || actor === level.worldSettings)
    )
      construction.execute(actor);
    for (const component of REGISTERED.get(actor) ?? []) component.register();
    REGISTERED.delete(actor);
    yield 2;
  }
  level.stage = 'shown';
  // A child actor is initialised by its component.
  const own = actors.filter(({ parentComponent, lifeStage }) => !parentComponent && lifeStage === 'constructing');
  for (const step of ['preInitialize', 'initialize'] as const) {
    for (const actor of own) {
      lifecycle[step](actor);
      yield 0.25;
    }
  }
  while (!role.mayBegin(level)) yield WAITING;
  for (const actor of everyone(level)) {
    lifecycle.beginPlay(actor);
    yield 1;
  }
}

/** Its actors keep their variables, and are left as they were before they were initialised. */
export function* hideLevel(level: Level): Work {
  const { destruction, lifecycle, players } = level.world;
  level.world.role.hiding(level);
  level.stage = 'hiding';
  const actors = everyone(level).sort((a, b) => a.beginOrder - b.beginOrder);
  for (const actor of actors) {
    if (!lifecycle.playing.has(actor)) continue;
    lifecycle.endPlay(actor, 'RemovedFromWorld');
    destruction.suspend(actor);
    players.leave(actor);
    yield 1;
  }
  for (const actor of actors) {
    if (actor.pendingKill || actor.lifeStage === 'unfinished') continue;
    const registered = actor.components.filter(({ isRegistered }) => isRegistered);
    for (const component of registered) component.unregister();
    // Another actor's EndPlay may have set something going since.
    destruction.suspend(actor);
    for (const component of actor.components) component.lifeStage = 'new';
    if (!actor.pendingKill) actor.lifeStage = 'constructing';
    REGISTERED.set(actor, registered);
    yield 1;
  }
  level.stage = 'hidden';
}

export function* emptyLevel(level: Level): Work {
  const { destruction, garbage } = level.world;
  for (const actor of everyone(level)) {
    destruction.discard(actor);
    garbage.request();
    yield 1;
  }
}
