import type { Value } from '../../graph/types/values.js';
import { describeSourceLine, sourceLine, thrownMessage } from '../../runtime/definitions/source-line.js';
import { callEvent } from '../../runtime/machine/events.js';
import { attempt } from '../../runtime/machine/native-results.js';
import { bind, broadcast } from '../../runtime/objects/dispatchers.js';
import type { ScriptClass } from '../../runtime/objects/script-class.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import type { Actor } from '../actors/actor.js';
import type { EndPlayReason } from '../actors/end-play-reason.js';
import type { Level } from './level.js';
import type { World } from './world.js';

/** The steps that loading and spawning share, from an actor's initialisation to the end of its play. */
export class Lifecycle {
  /** In the order in which they began. */
  readonly playing = new Set<Actor>();

  constructor(private readonly world: World) {}

  create(scriptClass: ScriptClass, name: string, level: Level): Actor {
    const actor = scriptClass.instantiate(name) as Actor;
    (actor as { level: Level }).level = level;
    actor.creationTime = this.world.timeSeconds;
    return actor;
  }

  /** Announces a step, unless the actor is gone. Says whether to take it. */
  step(actor: Actor, name: string): boolean {
    if (!actor.pendingKill) this.world.services.log.hook(actor.name, name);
    return !actor.pendingKill;
  }

  /** Runs a programmer's code. What it throws is logged, and the engine's work goes on. */
  guard<T>(object: ScriptObject, method: string, work: () => T): T | undefined {
    return attempt(work, (thrown) => {
      const what = `${method} of ${object.className} threw an error${describeSourceLine(sourceLine(thrown))}`;
      this.world.services.log.report('error', `${what}: ${thrownMessage(thrown)}`, what, { actor: object.actorName });
    });
  }

  /** Guards a method that takes nothing. */
  run<Method extends string>(object: ScriptObject & Record<Method, () => void>, method: Method): void {
    this.guard(object, method, () => object[method]());
  }

  /** Calls one of the engine's dispatchers, unless a Blueprint has taken its name. */
  broadcast(object: ScriptObject, name: string, ...inputs: Value[]): void {
    const dispatcher = object.boundListeners && object.scriptClass.signature.dispatchers.get(name);
    if (dispatcher?.givesWay) broadcast(object, dispatcher, inputs, callEvent);
  }

  /** Binds an actor's bound events: those of its level's actors as it loads, and those of its components once built. */
  bindEvents(actor: Actor, toPlaced: boolean): void {
    for (const { name, boundTo } of actor.scriptClass.boundEvents) {
      if (boundTo?.isPlaced !== toPlaced) continue;
      const owner = toPlaced
        ? actor.level.placed.get(boundTo.owner)
        : actor.components.find((each) => each.name === boundTo.owner);
      if (owner) bind(owner, boundTo.dispatcher, { target: actor, name });
    }
  }

  /** Runs a Blueprint's event, if it has one, and gives its outputs. */
  raise(object: ScriptObject, event: string, ...inputs: Value[]): Value[] | undefined {
    const code = object.scriptClass.answerTo(event);
    return code && !object.pendingKill ? callEvent(code, object, inputs) : undefined;
  }

  preInitialize(actor: Actor): void {
    if (!this.step(actor, 'PreInitializeComponents')) return;
    if (actor.autoReceiveInput !== 'Disabled') actor.input.enable();
    this.run(actor, 'preInitializeComponents');
  }

  initialize(actor: Actor): void {
    if (!this.step(actor, 'InitializeComponents')) return;
    for (const component of actor.components) this.world.components.initialize(component);
    if (!this.step(actor, 'PostInitializeComponents')) return;
    actor.lifeStage = 'initialized';
    this.run(actor, 'postInitializeComponents');
  }

  beginPlay(actor: Actor): void {
    if (actor.lifeStage !== 'initialized' || !this.step(actor, 'BeginPlay')) return;
    actor.lifeStage = 'beginning';
    this.playing.add(actor);
    this.world.ticking.add(actor);
    this.world.role.began(actor);
    this.setLifeSpan(actor, actor.initialLifeSpan);
    for (const component of actor.components) this.world.components.beginPlay(component);
    this.world.timelines.autoplay(actor);
    this.run(actor, 'beginPlay');
    this.raise(actor, 'BeginPlay');
    if (actor.lifeStage !== 'beginning') return;
    actor.lifeStage = 'playing';
    if (actor.isDoomed) this.world.destruction.carryOut(actor);
  }

  /** Only an actor that has begun gets an EndPlay, and only one. */
  endPlay(actor: Actor, reason: EndPlayReason): void {
    actor.lifeStage = 'ended';
    if (!this.playing.delete(actor)) return;
    this.step(actor, 'EndPlay');
    this.raise(actor, 'EndPlay', reason);
    this.guard(actor, 'endPlay', () => actor.endPlay(reason));
    this.broadcast(actor, 'OnEndPlay', actor, reason);
    for (const component of actor.components) this.world.components.endPlay(component, reason);
    this.world.role.ended(actor, reason);
  }

  /** Before BeginPlay it only sets the initial life span, which starts to count there. */
  setLifeSpan(actor: Actor, seconds: number): void {
    const { timers } = this.world;
    timers.clear(actor.lifeSpanTimer);
    actor.lifeSpanTimer = undefined;
    if (!this.playing.has(actor)) actor.initialLifeSpan = seconds;
    else if (seconds > 0) actor.lifeSpanTimer = timers.set(seconds, () => actor.destroy(), { owner: actor });
  }

  lifeSpanOf(actor: Actor): number {
    if (actor.lifeSpanTimer) return this.world.timers.remaining(actor.lifeSpanTimer);
    return this.playing.has(actor) || actor.lifeStage === 'ended' ? 0 : actor.initialLifeSpan;
  }
}
