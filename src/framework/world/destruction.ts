import type { ScriptObject } from '../../runtime/objects/script-object.js';
import type { Actor } from '../actors/actor.js';
import type { EndPlayReason } from '../actors/end-play-reason.js';
import { KEEP_WORLD } from '../components/attachment.js';
import { SceneComponent } from '../components/scene-component.js';
import type { WorldObject } from '../world-object.js';
import type { Level } from './level.js';
import type { World } from './world.js';

/** Takes actors out of a world, one by one or a level at a time. */
export class Destruction {
  constructor(private readonly world: World) {}

  destroy(actor: Actor): void {
    if (actor.isDoomed || actor.lifeStage === 'ended') return;
    if (actor === actor.level.worldSettings) {
      this.world.services.log.report('warning', "A level's WorldSettings cannot be destroyed. Leave it out.");
      return;
    }
    actor.isDoomed = true;
    // Inside the actor's own BeginPlay, this waits until that has returned.
    if (actor.lifeStage !== 'beginning') this.carryOut(actor);
  }

  /** As `destroy`, but an actor that never began play goes without an event, as one in an edited level must. */
  discard(actor: Actor): void {
    if (this.world.lifecycle.playing.has(actor)) this.destroy(actor);
    else if (actor.lifeStage !== 'ended') {
      actor.lifeStage = 'ended';
      this.#remove(actor);
    }
  }

  carryOut(actor: Actor): void {
    const { lifecycle } = this.world;
    this.world.physics.overlaps.tell();
    lifecycle.endPlay(actor, 'Destroyed');
    lifecycle.step(actor, 'Destroyed');
    lifecycle.raise(actor, 'Destroyed');
    lifecycle.run(actor, 'destroyed');
    lifecycle.step(actor, 'OnDestroyed');
    lifecycle.broadcast(actor, 'OnDestroyed', actor);
    this.#remove(actor);
  }

  /** Actors end in the order in which they began. All stay valid until the last has, so EndPlay can still use them. */
  endLevels(levels: readonly Level[], reason: EndPlayReason): void {
    const { lifecycle } = this.world;
    const ending = new Set(levels);
    for (const actor of lifecycle.playing) if (ending.has(actor.level)) lifecycle.endPlay(actor, reason);
    // A game that quits in its Init has no level blueprint yet.
    for (const actor of levels
      .flatMap((level) => [...level.members, ...level.placed, level.scriptActor])
      .filter((each) => each?.isValid)) {
      actor.lifeStage = 'ended';
      this.#remove(actor);
    }
  }

  /** Takes an actor's components out of the world. Attached actors live on where they are. */
  dismantle(actor: Actor): void {
    this.#detach(actor);
    for (const component of actor.components) component.unregister();
    for (const component of actor.components) this.retire(component);
  }

  /** Marks an object as pending kill, stops all that it had going, and leaves it to the garbage collector. */
  retire(object: WorldObject): void {
    if (object.pendingKill) return;
    object.pendingKill = true;
    object.boundListeners = undefined;
    this.world.ticking.remove(object);
    this.world.input.routing.forget(object);
    this.dropWaits(object);
    this.world.garbage.add(object);
  }

  /** Stops all that an actor and its components have going, but leaves them able to begin again. */
  suspend(actor: Actor): void {
    for (const object of [actor, ...actor.components]) {
      this.world.ticking.remove(object);
      this.world.input.routing.forget(object);
      this.dropWaits(object);
    }
    this.world.timers.clear(actor.lifeSpanTimer);
    actor.lifeSpanTimer = undefined;
  }

  dropWaits(object: ScriptObject): void {
    const { eventTimers, latentActions, timelines, tasks } = this.world;
    eventTimers.clearAll(object);
    latentActions.cancelAll(object);
    timelines.cancelAll(object);
    tasks.cancelAll(object);
  }

  #detach(actor: Actor): void {
    for (const component of actor.components) {
      if (!(component instanceof SceneComponent)) continue;
      for (const child of component.attachChildren) if (child.owner !== actor) child.detach(KEEP_WORLD);
      if (component.attachParent?.owner !== actor) component.detach(KEEP_WORLD);
    }
  }

  #remove(actor: Actor): void {
    actor.level.members.delete(actor);
    this.world.spawning.uncounted.delete(actor);
    this.#detach(actor);
    actor.leaveOwner();
    for (const component of actor.components) component.unregister();
    this.retire(actor);
    // Again, since unregistering runs code and ends overlaps, which may have attached or registered something.
    this.dismantle(actor);
    this.world.timers.clear(actor.lifeSpanTimer);
    actor.lifeSpanTimer = undefined;
  }
}
