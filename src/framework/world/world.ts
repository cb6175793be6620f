import type { Transform } from '../../math/transform.js';
import type { NativeClass } from '../../runtime/definitions/define-class.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import type { ProjectClasses, UnknownName, ValuesFor } from '../../runtime/objects/typed.js';
import type { Actor } from '../actors/actor.js';
import type { EndPlayReason } from '../actors/end-play-reason.js';
import { Cameras } from '../cameras/cameras.js';
import { Damage, type RadialDamageOptions } from '../damage/damage.js';
import { findClass, isOfClass } from '../finding.js';
import { readTransform, type TransformInput } from '../given.js';
import type { Message } from '../inbox.js';
import { WorldInput } from '../input/world-input.js';
import type { ReadyLevel } from '../levels/level-source.js';
import { Proximity } from '../levels/proximity.js';
import { Streaming } from '../levels/streaming.js';
import type { ProjectOutline } from '../mistakes/project-outline.js';
import { type NetMode, type Role, STANDALONE } from '../network/role.js';
import { Physics } from '../physics/physics.js';
import type { GameInstance } from '../players/game-instance.js';
import type { GameMode } from '../players/game-mode.js';
import type { GameState } from '../players/game-state.js';
import type { PlayerController } from '../players/player-controller.js';
import { Players } from '../players/players.js';
import { DebugDrawings, type DebugLabel, type DebugLines } from '../scene/debug-drawings.js';
import { Scene } from '../scene/scene.js';
import type { AudioComponent } from '../scenery/audio-component.js';
import type { GameServices } from '../services.js';
import { playSound, type SoundOptions, type SpawnedSoundOptions, spawnSound } from '../sound/start-sounds.js';
import type { UserWidget } from '../widgets/panels.js';
import type { Widget } from '../widgets/widget.js';
import { findWidget } from '../widgets/widget-input.js';
import { Clock } from './clock.js';
import { Components } from './components.js';
import { Construction } from './construction.js';
import { Destruction } from './destruction.js';
import { EventTimers } from './event-timers.js';
import { Garbage } from './garbage.js';
import { KillZ } from './kill-z.js';
import { LatentActions } from './latent-actions.js';
import { Level } from './level.js';
import { createWorldSettings } from './level-loading.js';
import { Lifecycle } from './lifecycle.js';
import { readSpawnOptions, type SpawnOptions } from './spawn-options.js';
import { Spawning } from './spawning.js';
import { Tasks } from './tasks.js';
import { Ticking } from './ticking.js';
import { Timelines } from './timelines.js';
import { Timers } from './timers.js';

type TypedSpawnOptions<Name extends keyof ProjectClasses> = Omit<SpawnOptions, 'values'> & {
  readonly values?: ValuesFor<Name>;
};

/** Levels in play, with their clock. Each part of its work is a module that it owns. */
export class World {
  /** The level that was opened. It stays while the others come and go. */
  readonly persistentLevel: Level;
  /** The persistent level, and then the others that are loaded, hidden ones too, in the order in which they came. */
  readonly levels: readonly Level[] = [];
  /** Traces, overlap tests, and a count of what collides. */
  readonly physics: Physics;
  /** The levels that can come and go. */
  readonly streaming: Streaming = new Streaming(this);
  /** A Finish Test node has run. Code may set it too, to end a test that `cyanotype test` is playing. */
  isTestFinished = false;
  /** @internal A Quit Game node has run, so the game ends with this frame. */
  wantsToQuit = false;
  /** @internal */
  phase: 'loading' | 'editing' | 'playing' | 'ended' = 'loading';
  /** @internal Absent in a level that is being edited. */
  outline: ProjectOutline | undefined = undefined;
  /** @internal */
  role: Role = STANDALONE;
  /** @internal */
  readonly clock: Clock = new Clock();
  /** @internal */
  readonly scene: Scene = new Scene();
  /** @internal */
  readonly debugLines: DebugDrawings<DebugLines> = new DebugDrawings(this.clock);
  /** @internal */
  readonly debugLabels: DebugDrawings<DebugLabel> = new DebugDrawings(this.clock);
  /** @internal */
  readonly components: Components = new Components(this);
  /** @internal */
  readonly garbage: Garbage = new Garbage(this);
  /** @internal */
  readonly spawning: Spawning = new Spawning(this);
  /** @internal */
  readonly construction: Construction = new Construction(this);
  /** @internal */
  readonly lifecycle: Lifecycle = new Lifecycle(this);
  /** @internal */
  readonly destruction: Destruction = new Destruction(this);
  /** @internal */
  readonly ticking: Ticking = new Ticking(this);
  /** @internal */
  readonly latentActions: LatentActions = new LatentActions(this);
  /** @internal */
  readonly timers: Timers = new Timers(this);
  /** @internal */
  readonly timelines: Timelines = new Timelines(this);
  /** @internal */
  readonly tasks: Tasks = new Tasks(this);
  /** @internal */
  readonly input: WorldInput = new WorldInput(this);
  /** @internal */
  readonly eventTimers: EventTimers = new EventTimers(this);
  /** @internal */
  readonly players: Players = new Players(this);
  /** @internal */
  readonly cameras: Cameras = new Cameras(this);
  /** @internal */
  readonly damage: Damage = new Damage(this);
  /** @internal */
  readonly proximity: Proximity = new Proximity(this);
  /** @internal The persistent level, whose media it keeps loaded. */
  held: ReadyLevel | undefined = undefined;
  /** @internal */
  readonly killZ: KillZ = new KillZ(this);
  /** @internal */
  readonly services: GameServices;

  /** @internal */
  constructor(levelName: string, services: GameServices) {
    this.services = services;
    // A level that is only being edited must not take the place of a game's.
    services.current.world ??= this;
    this.physics = new Physics(this);
    this.persistentLevel = this.addLevel(levelName);
  }

  /** @internal An empty level, for `loadLevel` to fill. */
  addLevel(name: string, transform?: Transform): Level {
    const level = new Level(name, this, transform);
    createWorldSettings(level);
    // Replaced and never changed, so that a pass over the levels is not upset by what it runs.
    Object.assign(this, { levels: [...this.levels, level] });
    return level;
  }

  /** @internal Ends the play of its actors, if they have any, and takes them out of the world. */
  removeLevel(level: Level, reason: EndPlayReason = 'RemovedFromWorld'): void {
    this.destruction.endLevels([level], reason);
    Object.assign(this, { levels: this.levels.filter((other) => other !== level) });
  }

  /** @internal Ends all of its levels, or all but a new persistent one, and lets go of what they had loaded. */
  endLevels(levels: readonly Level[], reason: EndPlayReason): void {
    this.destruction.endLevels(levels, reason);
    this.streaming.end();
    if (this.held) this.services.levels.release(this.held);
    this.held = undefined;
  }

  /** What this machine is to the world. A client's stays a client's once the server is gone. */
  get netMode(): NetMode {
    return this.role.mode;
  }

  /** Game time since the world began, in seconds. */
  get timeSeconds(): number {
    return this.clock.time;
  }

  /** The frame times since the world began, added up with no regard to pauses or time dilation. */
  get realTimeSeconds(): number {
    return this.clock.realTime;
  }

  /** The game time that the current frame covers, in seconds. */
  get deltaSeconds(): number {
    return this.clock.delta;
  }

  /** Stops game time from the next frame on, and with it all that is not marked to run when paused. */
  get isPaused(): boolean {
    return this.clock.isPaused;
  }

  set isPaused(isPaused: boolean) {
    this.clock.isPaused = isPaused;
  }

  /** How fast game time runs: 0.5 is slow motion. */
  get timeDilation(): number {
    return this.persistentLevel.worldSettings.timeDilation;
  }

  set timeDilation(dilation: number) {
    this.persistentLevel.worldSettings.timeDilation = dilation;
  }

  /** Null in a level that is being edited, as are the three that follow. */
  get gameInstance(): GameInstance | null {
    return this.players.gameInstance;
  }

  get gameMode(): GameMode | null {
    return this.players.gameMode;
  }

  get gameState(): GameState | null {
    return this.players.gameState;
  }

  /** The first player's. A client has only its own. */
  get playerController(): PlayerController | null {
    return this.players.controllers[0] ?? null;
  }

  /** Every live actor of the visible levels, but for those that the level blueprints run in. */
  get actors(): Actor[] {
    return this.levels.length === 1 ? this.persistentLevel.actors : this.#visibleLevels.flatMap(({ actors }) => actors);
  }

  /** The actor that was placed under this name, while it lives, in the first visible level that has one. */
  findActor(name: string): Actor | undefined {
    return this.#visibleLevels.find((level) => level.findActor(name))?.findActor(name);
  }

  get #visibleLevels(): Level[] {
    return this.levels.filter(({ isVisible }) => isVisible);
  }

  /** The `actors` that are of a class or have an interface. Throws if there is no such class. */
  getAllActorsOfClass<Name extends keyof ProjectClasses>(actorClass: Name): ProjectClasses[Name][];
  getAllActorsOfClass<T extends Actor = Actor>(actorClass: NativeClass<T> | string): T[];
  getAllActorsOfClass<T extends Actor>(actorClass: NativeClass<T> | string): T[] {
    return this.actors.filter(isOfClass(actorClass, this.services));
  }

  /** The first that `getAllActorsOfClass` would give. */
  getActorOfClass<Name extends keyof ProjectClasses>(actorClass: Name): ProjectClasses[Name] | undefined;
  getActorOfClass<T extends Actor = Actor>(actorClass: NativeClass<T> | string): T | undefined;
  getActorOfClass<T extends Actor>(actorClass: NativeClass<T> | string): T | undefined {
    const fits = isOfClass(actorClass, this.services);
    for (const { members } of this.#visibleLevels) for (const actor of members) if (fits(actor)) return actor;
    return undefined;
  }

  getAllActorsWithTag(tag: string): Actor[] {
    return this.actors.filter((actor) => actor.hasTag(tag));
  }

  /** Makes an actor of a Blueprint or a native class, which has begun play when this returns. Throws if it cannot. */
  spawnActor<Name extends keyof ProjectClasses>(
    actorClass: Name,
    options?: TypedSpawnOptions<Name>,
  ): ProjectClasses[Name];
  spawnActor<T extends Actor = Actor, Name extends string = string>(
    actorClass: NativeClass<T> | UnknownName<Name>,
    options?: SpawnOptions,
  ): T;
  spawnActor<T extends Actor>(actorClass: NativeClass<T> | string, options: SpawnOptions = {}): T {
    const actor = this.spawnActorDeferred(actorClass, options);
    this.spawning.complete(actor);
    return actor;
  }

  /** Makes an actor, but does not construct it yet. Set its variables, and then call `finishSpawningActor`. */
  spawnActorDeferred<Name extends keyof ProjectClasses>(
    actorClass: Name,
    options?: TypedSpawnOptions<Name>,
  ): ProjectClasses[Name];
  spawnActorDeferred<T extends Actor = Actor, Name extends string = string>(
    actorClass: NativeClass<T> | UnknownName<Name>,
    options?: SpawnOptions,
  ): T;
  spawnActorDeferred<T extends Actor>(actorClass: NativeClass<T> | string, options: SpawnOptions = {}): T {
    return this.spawning.beginOrThrow(readSpawnOptions(actorClass, options, this.services)) as T;
  }

  /** Constructs a deferred actor and begins its play. A transform given here replaces the one it was spawned with. */
  finishSpawningActor<T extends Actor>(actor: T, transform?: TransformInput): T {
    this.spawning.finish(actor, transform && readTransform(transform));
    return actor;
  }

  /** Calls the listener for each spawned actor, just before its BeginPlay. Returns a function that removes it. */
  onActorSpawned(listener: (actor: Actor) => void): () => void {
    return this.spawning.spawned.add(listener);
  }

  /** Damages each colliding actor within a radius that is not behind cover, and gives those actors. It needs physics. */
  applyRadialDamage(amount: number, options: RadialDamageOptions): Actor[] {
    return this.damage.applyRadial(amount, options);
  }

  /** Plays a sound file once. Nothing can change or stop it afterwards. Throws if that is no sound's name. */
  playSound(sound: string, options: SoundOptions = {}): void {
    playSound(this, sound, options);
  }

  /** Plays a sound file, and gives a component with which to move, fade or stop it. Null during construction. */
  spawnSound(sound: string, options: SpawnedSoundOptions = {}): AudioComponent | null {
    return spawnSound(this, sound, options);
  }

  /** Makes a widget, with values for its variables. Throws if that is no class of widget, or a value does not fit. */
  createWidget<T extends Widget = UserWidget>(
    widgetClass: NativeClass<T> | string,
    values: Readonly<Record<string, unknown>> = {},
  ): T {
    const widget = this.services.widgets.create(findClass(widgetClass, this.services));
    for (const [name, value] of Object.entries(values)) widget.set(name, value);
    return widget as T;
  }

  /** One that is on the screen, by its name, as in `Score`, or with those of widgets around it, as in `WBP_Hud.Score`. */
  findWidget<T extends Widget = Widget>(path: string): T | undefined {
    return findWidget(this, path) as T | undefined;
  }

  /** Calls a custom event in each level blueprint that is in play and has it, but for the caller's. Says whether any had. */
  remoteEvent(name: string, caller?: ScriptObject): boolean {
    const hearers = this.levels
      .map(({ scriptActor }) => scriptActor)
      .filter(
        (actor) =>
          actor !== caller &&
          this.lifecycle.playing.has(actor) &&
          actor.scriptClass.signature.functions.get(name)?.inputs.length === 0 &&
          actor.scriptClass.signature.functions.get(name)?.owner === actor.className,
      );
    for (const actor of hearers) if (actor.isValid) actor.call(name);
    return hearers.length > 0;
  }

  /** Asks for a garbage collection at the end of the frame. */
  collectGarbage(): void {
    this.garbage.request();
  }

  /** @internal One frame, from top to bottom. */
  tick(frameSeconds: number): void {
    this.clock.advance(frameSeconds, this.timeDilation);
    this.debugLines.expire();
    this.debugLabels.expire();
    this.ticking.schedule();
    this.services.network.receive(frameSeconds);
    this.services.inbox.drain(this.#receive);
    this.input.run(frameSeconds);
    this.ticking.run('PrePhysics');
    this.timelines.run();
    this.ticking.run('DuringPhysics');
    this.physics.step();
    this.killZ.run();
    this.ticking.run('PostPhysics');
    this.proximity.run();
    this.streaming.run();
    this.latentActions.run();
    this.tasks.run();
    this.timers.run();
    this.cameras.run();
    this.ticking.run('PostUpdateWork');
    this.services.widgets.tick(this.clock.realDelta);
    this.playerController?.hud?.redraw();
    this.garbage.run();
    this.services.network.role.send();
  }

  readonly #receive = (message: Message): void =>
    message.kind === 'input' ? this.input.receive(message.event) : this.tasks.receive(message);

  /** @internal */
  end(reason: EndPlayReason): void {
    if (this.phase === 'ended') return;
    this.phase = 'ended';
    this.endLevels(this.levels, reason);
    if (this.services.current.world === this) this.services.widgets.clearViewport();
    if (this.gameInstance) this.destruction.dropWaits(this.gameInstance);
    this.damage.end();
    this.physics.end();
  }
}
