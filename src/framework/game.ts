import { findClassFor } from '../graph/checks/check-settings.js';
import { quote, sameName } from '../graph/names.js';
import { describeProblem, Fault, hasErrors, type Problem, Refusal } from '../graph/problems.js';
import { findOption, parseLevelAddress } from '../graph/project/level-address.js';
import { WELL_KNOWN } from '../graph/signatures/class-signature.js';
import type { BuiltLevel } from '../runtime/build.js';
import { runningNode } from '../runtime/machine/stacks.js';
import type { EndPlayReason } from './actors/end-play-reason.js';
import { EditedLevel, type PlayOptions } from './editing/edited-level.js';
import { type PlayerInputEvent, readInputEvent } from './input/input-events.js';
import type { Destination } from './levels/travel.js';
import type { CountedProblem } from './log.js';
import { ProjectOutline } from './mistakes/project-outline.js';
import { type GameInstance, InstanceLife } from './players/game-instance.js';
import { createServices, type GameServices, type GameSetup } from './services.js';
import type { Sounds } from './sound/sounds.js';
import { beginWorld, loadLevel, type Origin } from './world/level-loading.js';
import { World } from './world/world.js';

/** A project or a level has errors, and so cannot be played. */
export class ProjectError extends Refusal {
  override readonly name: string = 'ProjectError';

  constructor(
    /** All that was found, warnings included. */
    readonly problems: readonly Problem[],
  ) {
    super(
      problems
        .filter(({ kind }) => kind === 'error')
        .map(describeProblem)
        .join('\n'),
    );
  }
}

/** A level that has been read, checked and compiled. */
export type ReadyLevel = NonNullable<BuiltLevel['level']>;

/** What a world starts with. */
export interface Opening {
  readonly level: ReadyLevel;
  /** Sublevels that are at hand. Those that the level lists as always loaded begin with it. */
  readonly sublevels: readonly ReadyLevel[];
}

interface Arrival extends PlayOptions {
  readonly origin: Origin;
  readonly options?: string;
}

/** A project in play. Nothing happens between calls to `tick`, and several games never affect each other. */
export class Game {
  readonly #setup: GameSetup;
  readonly #services: GameServices;
  readonly #instance: InstanceLife;
  #world: World | undefined;
  /** Built to see whether the game could start, and kept until it is first opened. */
  #startLevel: ReadyLevel | undefined;
  #isTicking = false;
  #hasQuit = false;
  #opened = 0;
  #progress = 0;

  /** @internal */
  constructor(setup: GameSetup, startLevel?: ReadyLevel) {
    this.#setup = setup;
    this.#services = createServices(setup);
    this.#startLevel = startLevel;
    this.#services.travel.load = (address) => this.#load(address);
    this.#instance = new InstanceLife(this.#services, setup.build.project.settings.document.gameInstance);
  }

  /** The one object that lasts from level to level. */
  get instance(): GameInstance {
    return this.#instance.object;
  }

  /** The world of the level that was last opened. */
  get world(): World {
    if (!this.#world) throw new Refusal('No level is open yet. Await game.openLevel() first.');
    return this.#world;
  }

  /** The master volume, and the sounds that have been played. */
  get sounds(): Sounds {
    return this.#services.sounds;
  }

  /** Once it has, ticking it does nothing. */
  get hasQuit(): boolean {
    return this.#hasQuit;
  }

  /** How far the level that is being opened has come, from 0 to 1. */
  get loadingProgress(): number {
    return this.#progress;
  }

  /** How many times the game has ticked. */
  get frame(): number {
    return this.#services.log.frame;
  }

  /** The problems met during play, each with how often. */
  get problems(): CountedProblem[] {
    return this.#services.log.problems;
  }

  /**
   * Starts a new world with a level, by default the project's start level. The actors of the last one end with
   * `LevelTransition`. If the level has errors, this rejects with a `ProjectError` and the last world goes on. Options
   * for the GameMode may follow the name, as in `Arena?Rounds=3`, and `?game=` chooses the GameMode itself.
   */
  openLevel(address: string = this.#setup.build.startAddress): Promise<void> {
    return this.#open(address, { origin: 'PostLoad' });
  }

  /** @internal Plays the start level as a copy of what an editor has. */
  playInEditor({ simulate }: PlayOptions): Promise<void> {
    return this.#open(this.#setup.build.startAddress, { origin: 'PostDuplicate', simulate });
  }

  /** Opens a level as an editor has it, in a world of its own. This game goes on as it was. */
  async editLevel(name: string = this.#setup.build.startLevel): Promise<EditedLevel> {
    const { level, sublevels } = await this.#prepare(name);
    const { checked, script } = level;
    // Anything may be placed in it, and playing it cannot wait for a load.
    await this.#setup.physics.load();
    return new EditedLevel(checked, this.#services.classes.link(script), this.#services, (edited, { simulate }) => {
      const game = new Game({ ...this.#setup, log: this.#setup.log.fresh() });
      game.#enter({ level: { ...level, checked: edited }, sublevels }, { origin: 'PostDuplicate', simulate });
      return game;
    });
  }

  /**
   * Loads models and sounds that only code names, by their files' names. Those that a Blueprint or a level names are
   * loaded as the level opens. Rejects if the project has no such file; one that is broken is logged.
   */
  async loadMedia(...names: string[]): Promise<void> {
    const { catalog, log, media } = this.#services;
    const files = names.map((name) => {
      const file = catalog.media.get(String(name));
      if (!file) throw new Refusal(`There is no file ${quote(String(name))}. ${catalog.mediaAdvice(String(name))}`);
      return file;
    });
    log.list(await media.load(files));
  }

  /**
   * Tells the game what the player did. The next frame takes the events in the order in which they were sent. Throws,
   * and sends none of them, if one is not what a device could have sent.
   */
  sendInput(...events: PlayerInputEvent[]): void {
    const { catalog, inbox } = this.#services;
    const checked = events.map((event) => readInputEvent(event, catalog.input));
    if (!this.#hasQuit) for (const event of checked) inbox.post({ kind: 'input', event });
  }

  /** Plays one frame. Once the game has quit, it does nothing. */
  tick(seconds: number): void {
    if (!(Number.isFinite(seconds) && seconds >= 0))
      throw new Refusal(`tick needs a time in seconds, but got ${seconds}.`);
    if (this.#hasQuit) return;
    if (this.#isTicking || this.world.phase === 'loading' || this.#isRunningGraph()) {
      throw new Refusal('A game cannot be ticked from inside its own frame or graph.');
    }
    this.#isTicking = true;
    try {
      this.#services.log.frame++;
      const arrived = this.#services.travel.take();
      if (arrived) this.#enter(arrived, { origin: 'PostLoad', options: arrived.options });
      if (!this.#services.travel.isUnderWay && !this.#hasQuit) this.world.tick(seconds);
    } finally {
      this.#isTicking = false;
    }
    if (this.world.wantsToQuit) this.quit();
  }

  /**
   * Settles once the latent natives that were started since the last call have. Awaiting it between frames makes each
   * of them take exactly one frame, however long it really takes. Undefined if there is nothing to wait for.
   * If you give up on it after a while, a node that keeps failing to settle is left out of later ones.
   */
  pendingWork(): Promise<unknown> | undefined {
    const work = [this.#world?.tasks.awaitNew(), this.#services.travel.pending].filter(Boolean);
    return work.length > 0 ? Promise.all(work) : undefined;
  }

  /** Ends every actor's play with `Quit`. */
  quit(): void {
    this.end('Quit');
  }

  /** @internal */
  end(reason: EndPlayReason): void {
    this.#hasQuit = true;
    this.#opened++;
    this.#world?.end(reason);
    this.#instance.shutDown();
  }

  async #open(address: string, arrival: Arrival): Promise<void> {
    if (this.#hasQuit) throw new Refusal('The game has quit. Create a new one.');
    const request = ++this.#opened;
    const opening = await this.#load(address);
    if (request === this.#opened) this.#enter(opening, { ...arrival, options: opening.options });
  }

  async #load(address: string): Promise<Destination> {
    const { level: name, options } = parseLevelAddress(String(address));
    this.#checkOptions(options);
    return { ...(await this.#prepare(name)), options };
  }

  #enter({ level: { checked, script }, sublevels }: Opening, { origin, options = '', simulate }: Arrival): void {
    const previous = this.#world;
    previous?.end('LevelTransition');
    if (this.#hasQuit) return;
    const world = new World(checked.name, this.#services);
    world.outline = new ProjectOutline(this.#setup.build, checked.script);
    if (previous) {
      world.garbage.takeOver(previous.garbage);
      world.eventTimers.takeOver(previous.eventTimers);
    }
    this.#world = this.#services.current.world = world;
    this.#instance.enter(world);
    if (this.#hasQuit) return;
    const { classes } = this.#services;
    const actors = [loadLevel(world.persistentLevel, checked, classes.link(script), origin)];
    for (const { name, transform, alwaysLoaded } of checked.sublevels) {
      const ready = alwaysLoaded && sublevels.find((each) => sameName(each.checked.name, name));
      if (ready)
        actors.push(loadLevel(world.addLevel(name, transform), ready.checked, classes.link(ready.script), origin));
    }
    beginWorld(world, actors.flat(), {
      options,
      simulate,
      gameMode: this.#setup.build.project.settings.document.gameMode,
    });
  }

  #checkOptions(options: string): void {
    const { catalog, log } = this.#services;
    const found = findClassFor(WELL_KNOWN.gameMode, findOption(options, 'game') ?? WELL_KNOWN.gameMode, catalog);
    if (!(found instanceof Fault)) return;
    const problems: Problem[] = [{ kind: 'error', text: `The option "game" needs another class. ${found.text}` }];
    log.list(problems);
    throw new ProjectError(problems);
  }

  #isRunningGraph(): boolean {
    return runningNode()?.self.scriptClass.host.catalog === this.#services.catalog;
  }

  async #prepare(name: string): Promise<Opening> {
    const level = await this.#takeLevel(name);
    const sublevels: ReadyLevel[] = [];
    for (const sublevel of level.checked.sublevels) {
      if (!sublevel.alwaysLoaded) continue;
      try {
        sublevels.push(await this.#takeLevel(sublevel.name));
      } catch (thrown) {
        if (!(thrown instanceof ProjectError)) throw thrown;
      }
    }
    return { level, sublevels };
  }

  async #takeLevel(name: string): Promise<ReadyLevel> {
    const level = await this.#buildLevel(name);
    const { build, log, media, physics } = this.#setup;
    const loads = [
      physics.loadIfNeeded(build, level.checked).then((): Problem[] => []),
      ...[...build.media, ...level.media].map((file) => media.load([file])),
    ];
    this.#progress = 1 / (loads.length + 1);
    const count = (): number => (this.#progress = Math.min(1, this.#progress + 1 / (loads.length + 1)));
    log.list((await Promise.all(loads.map((load) => load.finally(count)))).flat());
    return level;
  }

  async #buildLevel(name: string): Promise<ReadyLevel> {
    const ready = this.#startLevel;
    if (ready && sameName(ready.checked.name, name)) {
      this.#startLevel = undefined;
      return ready;
    }
    const { level, problems } = await this.#setup.build.buildLevel(name);
    this.#services.log.list(problems);
    if (!level || hasErrors(problems)) throw new ProjectError(problems);
    return level;
  }
}
