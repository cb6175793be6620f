import type { CheckedLevel, PlacedActor } from '../../graph/checks/check-level.js';
import { parentsFirst } from '../../graph/checks/parents-first.js';
import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import type { ValueScope } from '../../graph/types/traits.js';
import { composeTransforms, IDENTITY } from '../../math/transform.js';
import type { ScriptClass } from '../../runtime/objects/script-class.js';
import type { Actor } from '../actors/actor.js';
import type { Level } from './level.js';
import type { World } from './world.js';

/** Gives an actor that has yet to be constructed what its level says of it. */
export function applyEdits(actor: Actor, placed: PlacedActor, scope: ValueScope): void {
  const { level } = actor;
  const { transform: own, values, components } = placed.edits(scope);
  const attachTo = placed.attachTo && level.placed.get(placed.attachTo.name);
  const transform = attachTo || level.transform === IDENTITY ? own : composeTransforms(own, level.transform);
  actor.scriptClass.assign(actor, values);
  actor.constructionPlan = { transform, components, attachTo, socket: placed.document.socket };
}

/** A level has its settings before it loads, since a world cannot keep time without them. */
export function createWorldSettings(level: Level): void {
  const { lifecycle, services } = level.world;
  const scriptClass = services.classes.get(services.catalog.classes.get(WELL_KNOWN.worldSettings));
  const worldSettings = lifecycle.create(scriptClass, WELL_KNOWN.worldSettings, level);
  Object.assign(level, { worldSettings });
  level.members.add(worldSettings);
}

export function createScriptActor(level: Level, scriptClass: ScriptClass): Actor {
  const scriptActor = level.world.lifecycle.create(scriptClass, `${level.name}_LevelScript`, level);
  Object.assign(level, { scriptActor });
  return scriptActor;
}

/** Makes a level's actors and gives them its values. It yields how much it has done after each, as `Work` does. */
export function* createActors(
  level: Level,
  checked: CheckedLevel,
  scriptClass: ScriptClass,
  origin: Origin,
): Generator<number, void> {
  const { lifecycle, services } = level.world;
  const { catalog, classes } = services;
  const { worldSettings } = level;
  worldSettings.scriptClass.assign(worldSettings, checked.worldSettings);
  const scriptActor = createScriptActor(level, scriptClass);
  for (const placed of checked.actors) {
    level.placed.add(lifecycle.create(classes.get(placed.class), placed.name, level));
    yield 0.5;
  }
  const scope = catalog.withActors(level.placed);
  for (const placed of checked.actors) {
    applyEdits(level.placed.get(placed.name) as Actor, placed, scope);
    yield 0.5;
  }
  lifecycle.bindEvents(scriptActor, true);
  const sorted = [...level.placed].sort((a, b) => Number(a.replicates) - Number(b.replicates));
  for (const actor of sorted) level.members.add(actor);
  for (const actor of [worldSettings, ...sorted, scriptActor])
    if (lifecycle.step(actor, origin)) lifecycle.run(actor, origin === 'PostLoad' ? 'postLoad' : 'postDuplicate');
}

/** Where a level's actors come from: its file, or an edited level that is copied to be played. */
export type Origin = 'PostLoad' | 'PostDuplicate';

/** Makes and constructs a level's actors, which is as far as an edited level goes. Returns them for `beginWorld`. */
export function loadLevel(level: Level, checked: CheckedLevel, scriptClass: ScriptClass, origin: Origin): Actor[] {
  const { construction } = level.world;
  const creating = createActors(level, checked, scriptClass, origin);
  while (!creating.next().done);
  // Actors that have travelled here, or that a PostLoad has spawned, are members too.
  const isOwn = (actor: Actor): boolean => actor === level.worldSettings || actor === level.placed.get(actor.name);
  const actors = [...[...level.members].filter(isOwn), level.scriptActor];
  // An attached actor comes after its parent, so that its Construction Script sees where it really is.
  for (const actor of parentsFirst(actors, (each) => each.constructionPlan?.attachTo)) construction.execute(actor);
  return actors;
}

/**
 * Starts a world's levels in passes, each over all their actors, so that every BeginPlay finds the others ready. The
 * always-loaded sublevels begin after the persistent level. `admit` runs once all are initialised, and before any begins.
 */
export function beginLevels(world: World, actors: readonly Actor[], admit: () => void = () => {}): void {
  const { cameras, lifecycle, persistentLevel, players } = world;
  for (const actor of actors) lifecycle.preInitialize(actor);
  for (const actor of actors) lifecycle.initialize(actor);
  admit();
  if (world.phase === 'loading') world.phase = 'playing';
  cameras.run(false);
  for (const actor of [persistentLevel.worldSettings, players.gameMode, players.gameState])
    if (actor) lifecycle.beginPlay(actor);
  // The lists are taken afresh, since the passes above have spawned actors: the player's last of all.
  for (const level of world.levels)
    for (const actor of [...level.members, level.scriptActor]) lifecycle.beginPlay(actor);
  cameras.run(false);
}
