import { quote, sameName } from '../graph/names.js';
import { Refusal } from '../graph/problems.js';
import { parseLevelAddress } from '../graph/project/level-address.js';
import { runningNode } from '../runtime/machine/stacks.js';
import type { EndPlayReason } from './actors/end-play-reason.js';
import { EditedLevel, type PlayOptions } from './editing/edited-level.js';
import { type PlayerInputEvent, readInputEvent } from './input/input-events.js';
import type { OnProgress, ReadyLevel } from './levels/level-source.js';
import { abandon, checkOptions, gather, type Opening } from './levels/opening.js';
import { loadOpening } from './levels/persistent-level.js';
import type { Loading } from './levels/travel.js';
import type { CountedProblem } from './log.js';
import { ProjectOutline } from './mistakes/project-outline.js';
import type { Connection, Disconnection } from './network/connection.js';
import { type GameInstance, InstanceLife } from './players/game-instance.js';
import { createServices, type GameServices, type GameSetup } from './services.js';
import type { Sounds } from './sound/sounds.js';
import type { Origin } from './world/level-loading.js';
import { World } from './world/world.js';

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

  /** @internal */
  constructor(setup: GameSetup, startLevel?: ReadyLevel) {
    this.#setup = setup;
    this.#services = createServices(setup);
    this.#startLevel = startLevel;
    this.#services.travel.enter = (opening, options) => this.#enter(opening, { origin: 'PostLoad', options });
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

  /** It is a server or a client, or is joining a server. Then it has to be ticked in real time. */
  get isOnline(): boolean {
    return this.#services.network.isInUse;
  }

  /** The level that is being opened, with how far it has come. Undefined at any other time. */
  get loading(): Loading | undefined {
    return this.#services.travel.loading;
  }

  /** Hears of each change to `loading`. Returns a function that stops listening. */
  onLoading(listener: (loading: Loading | undefined) => void): () => void {
    return this.#services.travel.changed.add(listener);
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

  /**
   * Makes this game a server, and opens a level as `openLevel` does. It has no player of its own: hand each client's
   * connection to `accept`. A level that is opened later takes the clients along.
   */
  async serve(address?: string): Promise<void> {
    this.#checkIsOn();
    await this.#services.network.serve();
    await this.openLevel(address);
  }

  /** Takes in a client of this server. It logs in over the next frames. */
  accept(connection: Connection): void {
    this.#services.network.accept(connection);
  }

  /**
   * Makes this game a client of the server at an address, or at the other end of a connection. `options` go to the
   * GameMode's Login, as in `?Name=Ada`, and so do any that follow the address. Go on ticking: the server's level opens over the next frames, and until then
   * `world` is the one that was open, or an empty one. A failure is told as a lost connection.
   */
  async join(server: string | Connection, options = ''): Promise<void> {
    this.#checkIsOn();
    const joined = this.#services.network.join(server, String(options));
    if (!this.#world) this.#createWorld('Entry', 'ended');
    await joined;
  }

  /** Hears when this client loses its server, or is refused by it. Returns a function that stops listening. */
  onConnectionLost(listener: (disconnection: Disconnection) => void): () => void {
    return this.#services.network.lost.add(listener);
  }

  /** @internal Plays the start level as a copy of what an editor has. */
  playInEditor({ simulate }: PlayOptions): Promise<void> {
    return this.#open(this.#setup.build.startAddress, { origin: 'PostDuplicate', simulate });
  }

  /** Opens a level as an editor has it, in a world of its own. This game goes on as it was. */
  async editLevel(name: string = this.#setup.build.startLevel): Promise<EditedLevel> {
    const opening = await this.#prepare(name, () => {});
    const { level } = opening;
    const { checked, script } = level;
    // Anything may be placed in it, and playing it cannot wait for a load.
    await this.#setup.physics.load();
    return new EditedLevel(checked, this.#services.classes.link(script), this.#services, (edited, { simulate }) => {
      const played = { ...level, checked: edited };
      const game = new Game({ ...this.#setup, log: this.#setup.log.fresh() });
      for (const each of [played, ...opening.sublevels]) game.#services.levels.hold(each);
      game.#enter({ ...opening, level: played }, { origin: 'PostDuplicate', simulate });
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
    media.hold(files);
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
      const frame = ++this.#services.log.frame;
      this.#setup.instruments?.frameBegins(frame, seconds);
      this.#playFrame(seconds);
    } finally {
      this.#isTicking = false;
    }
    this.#setup.instruments?.frameEnded();
    if (this.world.wantsToQuit) this.quit();
  }

  /**
   * Settles once the levels that are loading, and the latent natives that were started since the last call, have. Awaiting it between frames makes each
   * of them take exactly one frame, however long it really takes. Undefined if there is nothing to wait for.
   * If you give up on it after a while, a node that keeps failing to settle is left out of later ones.
   */
  pendingWork(): Promise<unknown> | undefined {
    const work = [this.#world?.tasks.awaitNew(), this.#services.loads.pending].filter(Boolean);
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
    if (!this.#isTicking) this.#services.travel.cancel();
    this.#world?.end(reason);
    this.#instance.shutDown();
    this.#services.network.leave();
  }

  /** @internal For a game that has failed: nothing more of it runs, and its clients are let go. */
  abandon(): void {
    this.#hasQuit = true;
    this.#services.network.leave('The match has failed on the server.');
  }

  #checkIsOn(): void {
    if (this.#hasQuit) throw new Refusal('The game has quit. Create a new one.');
  }

  async #open(address: string, arrival: Arrival): Promise<void> {
    this.#checkIsOn();
    const services = this.#services;
    if (services.network.role.mode !== 'Server') services.network.leave();
    const { level: name, options } = parseLevelAddress(String(address));
    checkOptions(options, services);
    const request = ++this.#opened;
    const isWanted = (): boolean => request === this.#opened;
    services.travel.cancel();
    try {
      const opening = await this.#prepare(name, services.travel.begin(services.levels.spelling(name), false));
      if (!isWanted()) return abandon(opening, services);
      this.#enter(opening, { ...arrival, options });
      services.travel.finish(true);
      services.travel.start();
    } catch (thrown) {
      if (isWanted()) services.travel.finish(false);
      throw thrown;
    }
  }

  #playFrame(seconds: number): void {
    const { loads, network, travel, widgets } = this.#services;
    loads.receive();
    travel.run();
    if (this.#hasQuit) return;
    if (travel.holdsWorld || this.world.phase === 'ended') {
      network.receive(seconds);
      widgets.tick(seconds);
      network.role.send();
    } else this.world.tick(seconds);
    if (!this.#hasQuit) travel.start();
  }

  #enter(opening: Opening, { origin, options = '', simulate }: Arrival): void {
    const { checked } = opening.level;
    this.#world?.end('LevelTransition');
    if (this.#hasQuit) return;
    const world = this.#createWorld(checked.name, 'loading', new ProjectOutline(this.#setup.build, checked.script));
    if (this.#hasQuit) return;
    const { gameMode } = this.#services.travel.settings;
    world.role.beginWorld(world, loadOpening(world, opening, origin), { options, simulate, gameMode });
  }

  /** One that has ended from the start is what a client waits in. */
  #createWorld(name: string, phase: 'loading' | 'ended', outline?: ProjectOutline): World {
    const previous = this.#world;
    const world = Object.assign(new World(name, this.#services), { phase, outline, role: this.#services.network.role });
    if (previous) {
      world.garbage.takeOver(previous.garbage);
      world.eventTimers.takeOver(previous.eventTimers);
    }
    this.#world = this.#services.current.world = world;
    this.#instance.enter(world);
    return world;
  }

  #isRunningGraph(): boolean {
    return runningNode()?.self.scriptClass.host.catalog === this.#services.catalog;
  }

  async #prepare(name: string, onProgress: OnProgress): Promise<Opening> {
    const { levels } = this.#services;
    const built = this.#startLevel && sameName(this.#startLevel.checked.name, name) ? this.#startLevel : undefined;
    if (built) this.#startLevel = undefined;
    return gather(built ?? levels.check(name, await levels.read(name)), this.#services, onProgress);
  }
}
