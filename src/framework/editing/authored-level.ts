import type { CheckedLevel, PlacedActor } from '../../graph/checks/check-level.js';
import { parentsFirst } from '../../graph/checks/parents-first.js';
import { type Named, NameMap } from '../../graph/names.js';
import type { ScriptClass } from '../../runtime/objects/script-class.js';
import type { Actor } from '../actors/actor.js';
import type { Level } from '../world/level.js';
import { applyEdits, createScriptActor, loadLevel } from '../world/level-loading.js';

/** Whether a value may refer to one of some actors. A text that only looks like a name costs one construction too many. */
function mentions(value: unknown, actors: NameMap<Named>): boolean {
  if (typeof value === 'string') return actors.has(value);
  return typeof value === 'object' && value !== null
    ? [...(value instanceof Map ? value.values() : Object.values(value))].some((inner) => mentions(inner, actors))
    : false;
}

/** A level whose actors are constructed but never begin play, and follow what its designer writes. */
export class AuthoredLevel {
  #checked: CheckedLevel;

  constructor(
    readonly level: Level,
    checked: CheckedLevel,
    script: ScriptClass,
  ) {
    this.#checked = { ...checked, actors: new NameMap(checked.actors) };
    loadLevel(level, checked, script, 'PostLoad');
  }

  /** What was authored, with nothing that a Construction Script did. */
  get checked(): CheckedLevel {
    return this.#checked;
  }

  get actors(): NameMap<PlacedActor> {
    return this.#checked.actors;
  }

  /** Adds an actor, or gives one other values, and constructs it. It costs the same however many others there are. */
  put(placed: PlacedActor): Actor {
    const actor = this.level.placed.get(placed.name) ?? this.#create(placed);
    this.actors.add(placed);
    this.#construct(placed);
    this.level.world.garbage.collect();
    return actor;
  }

  /** Becomes another version of the level. Actors that are as they were, and refer to none that came or went, are left. */
  revise(checked: CheckedLevel, script: ScriptClass): void {
    const { level, actors: before } = this;
    const { construction, destruction, garbage, lifecycle } = level.world;
    const isSame = (a: PlacedActor, b: PlacedActor | undefined): boolean => a.name === b?.name && a.class === b.class;
    const gone = [...before].filter((placed) => !isSame(placed, checked.actors.get(placed.name)));
    const come = [...checked.actors].filter((placed) => !isSame(placed, before.get(placed.name)));
    this.#checked = { ...checked, actors: new NameMap(checked.actors) };

    for (const { name } of gone) {
      destruction.discard(level.placed.get(name) as Actor);
      level.placed.delete(name);
      level.world.services.log.forget(name);
    }
    for (const placed of come) this.#create(placed);
    level.worldSettings.scriptClass.resetProperties(level.worldSettings);
    level.worldSettings.scriptClass.assign(level.worldSettings, checked.worldSettings);

    const others = new NameMap([...gone, ...come]);
    const isStale = ({ name, document }: PlacedActor): boolean =>
      document !== before.get(name)?.document || (others.size > 0 && mentions(document, others));
    for (const placed of parentsFirst(checked.actors, ({ attachTo }) => attachTo))
      if (isStale(placed)) this.#construct(placed);

    destruction.discard(level.scriptActor);
    const scriptActor = createScriptActor(level, script);
    lifecycle.bindEvents(scriptActor, true);
    construction.execute(scriptActor);
    garbage.collect();
  }

  #create({ name, class: signature }: PlacedActor): Actor {
    const { level } = this;
    const { lifecycle, services } = level.world;
    const actor = lifecycle.create(services.classes.get(signature), name, level);
    level.placed.add(actor);
    level.members.add(actor);
    lifecycle.step(actor, 'PostActorCreated');
    lifecycle.run(actor, 'postActorCreated');
    return actor;
  }

  /** From fresh variables and components. The actor stays the same object, so references to it hold. */
  #construct(placed: PlacedActor): void {
    const { level } = this;
    const { construction, services } = level.world;
    const actor = level.findActor(placed.name);
    if (!actor) return;
    const attached = actor.attachedActors.flatMap(({ rootComponent: root }) =>
      root ? { root, socket: root.attachSocket, relative: root.relativeTransform } : [],
    );
    services.log.forget(placed.name);
    construction.undo(actor);
    applyEdits(actor, placed, services.catalog.withActors(level.placed));
    construction.execute(actor);
    for (const { root, socket, relative } of attached)
      if (root.isValid && root.owner.attachTo(actor, { socket })) root.relativeTransform = relative;
  }
}
