// Puts a new build into a running game, between two frames.
import type { ClassSignature, Values } from '../../graph/signatures/class-signature.js';
import { typeName } from '../../graph/types/pin-type.js';
import type { Build } from '../../runtime/build.js';
import { classChange, reviseListeners } from '../../runtime/objects/change-class.js';
import type { ScriptClass } from '../../runtime/objects/script-class.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import { Actor } from '../actors/actor.js';
import { ActorComponent } from '../components/actor-component.js';
import type { ReadyLevel } from '../levels/level-source.js';
import { ProjectOutline } from '../mistakes/project-outline.js';
import { type GameSetup, linkClasses } from '../services.js';
import { Widget } from '../widgets/widget.js';
import { bindPartEvents } from '../widgets/widgets.js';
import type { World } from '../world/world.js';

/** The levels whose blueprints are running. */
export const levelsInPlay = ({ held, streaming }: World): ReadyLevel[] =>
  [held, ...streaming.levels.map(({ ready }) => ready)].filter((level) => level !== undefined);

function valuesFor(signature: ClassSignature | undefined, values: Values): Values {
  return new Map(
    [...values].flatMap(([{ name, type }, value]) => {
      const variable = signature?.variables.get(name);
      return variable && typeName(variable.type) === typeName(type) ? [[variable, value] as const] : [];
    }),
  );
}

/** An actor that is still to be constructed has its components' values by variable, and those are new. */
function revisePlan(actor: Actor): void {
  const { constructionPlan: plan, scriptClass } = actor;
  if (!plan?.components) return;
  const components = Array.from(
    plan.components,
    ([name, values]) => [name, valuesFor(scriptClass.signature.components.get(name)?.class, values)] as const,
  );
  actor.constructionPlan = { ...plan, components: new Map(components) };
}

function reconnect(object: ScriptObject, world: World): void {
  const { lifecycle, ticking, timelines, input } = world;
  timelines.revise(object);
  if (object instanceof Widget) bindPartEvents(object);
  if (!(object instanceof Actor || object instanceof ActorComponent) || object.world !== world) return;
  input.routing.bindings.revise(object);
  if (object.beginOrder > 0 && lifecycle.playing.has(object.actor)) ticking.revise(object);
  if (!(object instanceof Actor)) return;
  revisePlan(object);
  for (const toPlaced of [true, false]) lifecycle.bindEvents(object, toPlaced);
}

/** Swaps the build and the levels in all that holds them. Gives the new class of each level's blueprint, by the old. */
function swap(
  setup: GameSetup,
  world: World,
  build: Build,
  levels: ReadonlyMap<ReadyLevel, ReadyLevel>,
): Map<ClassSignature, ScriptClass> {
  const { services, streaming } = world;
  Object.assign(setup, { build });
  Object.assign(services, { catalog: build.catalog, classes: linkClasses(setup) });
  services.media.build = build;
  for (const [old, next] of levels) {
    services.levels.hold(next);
    services.levels.release(old);
  }
  world.held &&= levels.get(world.held);
  for (const entry of streaming.levels) entry.ready &&= levels.get(entry.ready);
  if (world.held) world.outline = new ProjectOutline(build, world.held.checked.script);
  return new Map(Array.from(levels, ([old, next]) => [old.script.signature, services.classes.link(next.script)]));
}

/** `levels` has the new form of each of `levelsInPlay`. */
export function transplant(
  setup: GameSetup,
  world: World,
  build: Build,
  levels: ReadonlyMap<ReadyLevel, ReadyLevel>,
  objects: readonly ScriptObject[],
): void {
  const scripts = swap(setup, world, build, levels);
  const changes = new Map<ScriptClass, ((object: ScriptObject) => void) | undefined>();
  const changeFrom = (from: ScriptClass): ((object: ScriptObject) => void) | undefined => {
    // The blueprint of a level that has been left has no new form, and nothing can run it.
    const signature = build.catalog.classes.get(from.signature.name);
    const to = scripts.get(from.signature) ?? (signature && world.services.classes.get(signature));
    return to && classChange(from, to);
  };
  const changed = objects.filter((object) => {
    const { scriptClass } = object;
    if (!changes.has(scriptClass)) changes.set(scriptClass, changeFrom(scriptClass));
    if (!object.isCollected) changes.get(scriptClass)?.(object);
    return object.scriptClass !== scriptClass && object.isValid;
  });
  for (const object of changed) reviseListeners(object);
  for (const object of changed) reconnect(object, world);
}
