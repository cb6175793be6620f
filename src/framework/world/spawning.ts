import { LIMITS, withCommas } from '../../graph/limits.js';
import { Refusal, type Severity } from '../../graph/problems.js';
import type { ClassSignature, Values } from '../../graph/signatures/class-signature.js';
import { IDENTITY, type Transform } from '../../math/transform.js';
import { DEEPEST } from '../../runtime/machine/stacks.js';
import type { Actor } from '../actors/actor.js';
import type { ChildActorComponent } from '../components/child-actor-component.js';
import { makeRoomFor, type SpawnCollisionHandling } from '../physics/spawn-collision.js';
import { Signal } from '../signal.js';
import type { Level } from './level.js';
import type { World } from './world.js';

export interface SpawnRequest {
  readonly signature: ClassSignature;
  readonly transform: Transform;
  readonly values: Values;
  readonly owner: Actor | null;
  readonly instigator: Actor | null;
  readonly level?: Level;
  readonly name?: string;
  readonly collisionHandling?: SpawnCollisionHandling;
}

interface SpawnFault {
  readonly kind: Severity;
  readonly text: string;
}

const refused = ({ name }: ClassSignature, kind: Severity, why: string): SpawnFault => ({
  kind,
  text: `${name} was not spawned. ${why}`,
});

/** Brings actors into a world that is already there. */
export class Spawning {
  readonly spawned = new Signal<Actor>();
  /** The engine's own actors, which `maxActors` leaves out. */
  readonly uncounted = new Set<Actor>();
  /** Those that found their place taken. */
  readonly #turnedAway = new WeakSet<Actor>();
  readonly #counts = new Map<string, number>();
  /** Spawns that are under way, each inside the last. The interpreter cannot count those that only code makes. */
  #depth = 0;
  #hasRunAway = false;

  constructor(private readonly world: World) {}

  /** The Spawn Actor node's way: a refusal is logged, and gives None. */
  spawnFromGraph(request: SpawnRequest): Actor | null {
    const fault = this.#faultOf(request.signature);
    if (fault) {
      this.world.services.log.report(fault.kind, fault.text);
      return null;
    }
    const actor = this.#begin(request);
    this.finish(actor);
    return this.#turnedAway.has(actor) ? null : actor;
  }

  /** The engine's way, for a class that it has checked. `prepare` runs between construction and initialisation. */
  spawnOwn(request: SpawnRequest, prepare?: (actor: Actor) => void): Actor | null {
    if (this.world.phase === 'ended') return null;
    const fault = this.#timingFault(request.signature);
    if (fault) {
      this.world.services.log.report(fault.kind, fault.text);
      return null;
    }
    const actor = this.#begin(request);
    if (actor.isValid) this.uncounted.add(actor);
    this.#nested(() => this.#complete(actor, prepare));
    return this.#turnedAway.has(actor) ? null : actor;
  }

  /** A client's copy of an actor, up to just before its BeginPlay. The server has made all the checks. */
  spawnCopy(signature: ClassSignature, name: string, transform: Transform, onCreated: (actor: Actor) => void): Actor {
    const actor = this.#begin({ signature, name, transform, values: new Map(), owner: null, instigator: null });
    this.uncounted.add(actor);
    onCreated(actor);
    this.world.construction.execute(actor);
    this.#initialize(actor);
    return actor;
  }

  beginOrThrow(request: SpawnRequest): Actor {
    const fault = this.#faultOf(request.signature);
    if (fault) throw new Refusal(fault.text);
    return this.#begin(request);
  }

  finish(actor: Actor, transform?: Transform): void {
    const { log } = this.world.services;
    if (actor.world !== this.world)
      throw new Refusal(`${actor.name} belongs to another world, so it cannot be finished here.`);
    if (actor.lifeStage !== 'unfinished') {
      const why = actor.pendingKill ? 'has been destroyed' : 'has already finished spawning';
      log.report('warning', `${actor.name} ${why}, so FinishSpawningActor does nothing.`, undefined, {
        actor: actor.name,
      });
      return;
    }
    log.hook(actor.name, 'FinishSpawningActor');
    if (transform) actor.constructionPlan = { transform };
    this.complete(actor);
  }

  /** All that follows PostActorCreated. Any step may destroy the actor, and those after it then pass it over. */
  complete(actor: Actor): void {
    this.#nested(() => this.#complete(actor));
  }

  /** A child actor is a part of its parent, and so may be made during construction. A refusal is logged. */
  beginChild(signature: ClassSignature, parent: ChildActorComponent): Actor | null {
    const { level, instigator } = parent.owner;
    const fault = this.#faultOf(signature, true);
    if (fault) this.world.services.log.report(fault.kind, fault.text, fault.text, { actor: parent.owner.name });
    if (fault) return null;
    const child = this.#begin({ signature, transform: IDENTITY, values: new Map(), owner: null, instigator, level });
    return Object.assign(child, { parentComponent: parent });
  }

  constructChild(child: Actor): void {
    this.#nested(() => this.world.construction.execute(child));
  }

  /** Initialises a child actor if that has not been done, and then begins its play if it is to. */
  advanceChild(child: Actor, begins: boolean): void {
    this.#nested(() => {
      if (child.lifeStage === 'constructing') this.#initialize(child);
      if (begins) this.world.lifecycle.beginPlay(child);
    });
  }

  #nested(work: () => void): void {
    // Once one has gone too deep, all that led to it are refused more, or two spawns each would never end.
    if (++this.#depth > DEEPEST + 1) this.#hasRunAway = true;
    try {
      work();
    } finally {
      if (--this.#depth === 0) this.#hasRunAway = false;
    }
  }

  #complete(actor: Actor, prepare?: (actor: Actor) => void): void {
    const { construction, lifecycle } = this.world;
    construction.execute(actor);
    if (this.world.phase === 'editing') return;
    if (actor.isValid && !makeRoomFor(actor)) {
      this.#turnedAway.add(actor);
      this.world.destruction.discard(actor);
    }
    if (actor.isValid) prepare?.(actor);
    this.#initialize(actor);
    if (this.world.phase === 'playing') lifecycle.beginPlay(actor);
  }

  #initialize(actor: Actor): void {
    const { lifecycle } = this.world;
    lifecycle.step(actor, 'PostActorConstruction');
    lifecycle.preInitialize(actor);
    lifecycle.initialize(actor);
    if (lifecycle.step(actor, 'OnActorSpawned')) {
      for (const listener of this.spawned.listeners)
        lifecycle.guard(actor, 'A listener to OnActorSpawned', () => listener(actor));
    }
  }

  #faultOf(signature: ClassSignature, isChild = false): SpawnFault | undefined {
    const classFault = signature.spawnFault();
    if (classFault) return refused(signature, 'warning', classFault);
    return this.#timingFault(signature, isChild) ?? this.#limitFault(signature);
  }

  #timingFault(signature: ClassSignature, isChild = false): SpawnFault | undefined {
    const { construction, phase, persistentLevel } = this.world;
    if (construction.isRunning && !isChild)
      return refused(signature, 'error', 'A Construction Script cannot spawn actors. Spawn it from BeginPlay.');
    if (phase === 'ended')
      return refused(
        signature,
        'warning',
        'Its level is ending or has ended. In EndPlay, check that the reason is Destroyed.',
      );
    if (!persistentLevel.scriptActor)
      return refused(signature, 'warning', 'No level has loaded yet. Spawn it from BeginPlay, or after a Delay.');
    if (!this.#hasRunAway) return undefined;
    const limit = `Infinite recursion: spawns are nested deeper than the limit of ${LIMITS.nestedCalls}`;
    return refused(signature, 'error', `${limit}. Check what should stop one actor spawning the next.`);
  }

  #limitFault(signature: ClassSignature): SpawnFault | undefined {
    const { levels, services } = this.world;
    // A level's WorldSettings is among its members too, but is not counted.
    let count = -this.uncounted.size;
    for (const { members } of levels) count += members.size - 1;
    if (count < services.maxActors) return undefined;
    const limit = `The world has reached its limit of ${withCommas(services.maxActors)} actors`;
    return refused(signature, 'error', `${limit}. Destroy some, or raise the project setting "maxActors".`);
  }

  #begin({
    signature,
    transform,
    values,
    owner,
    instigator,
    level,
    name,
    collisionHandling = 'Default',
  }: SpawnRequest): Actor {
    const { lifecycle, persistentLevel, services } = this.world;
    const home =
      [level, owner?.level.stage === 'shown' ? owner.level : undefined].find((each) => each?.world === this.world) ??
      persistentLevel;
    const scriptClass = services.classes.get(signature);
    const actor = lifecycle.create(scriptClass, name ?? this.#nameFor(signature, home), home);
    home.members.add(actor);
    lifecycle.step(actor, 'PostSpawnInitialize');
    actor.owner = owner;
    actor.instigator = instigator;
    actor.constructionPlan = { transform };
    if (lifecycle.step(actor, 'PostActorCreated')) this.#nested(() => lifecycle.run(actor, 'postActorCreated'));
    scriptClass.assign(actor, values);
    if (collisionHandling !== 'Default') actor.spawnCollisionHandling = collisionHandling;
    return actor;
  }

  #nameFor(signature: ClassSignature, level: Level): string {
    let count = this.#counts.get(signature.name) ?? 0;
    while (level.placed.has(`${signature.name}_${count}`)) count++;
    this.#counts.set(signature.name, count + 1);
    return `${signature.name}_${count}`;
  }
}
