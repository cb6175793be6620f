import { parseLevelAddress } from '../../graph/project/level-address.js';
import { thrownMessage } from '../../runtime/definitions/source-line.js';
import type { Actor } from '../actors/actor.js';
import { ProjectError } from '../project-error.js';
import type { GameServices } from '../services.js';
import { Signal } from '../signal.js';
import type { UserWidget } from '../widgets/panels.js';
import type { OnProgress } from './level-source.js';
import { arrivalOf } from './loads.js';
import { abandon, checkOptions, gather, type Opening } from './opening.js';
import { arriveSeamlessly, carriedBy, passThrough } from './seamless.js';

/** A level that is being opened. */
export interface Loading {
  readonly level: string;
  /** From 0 to 1. */
  readonly progress: number;
  /** The world goes on meanwhile. */
  readonly isSeamless: boolean;
}

export interface TravelSettings {
  readonly transitionLevel?: string;
  readonly loadingScreen?: string | false;
  readonly gameMode?: string;
}

/** Yields while it waits for a load. */
type Journey<Result = void> = Generator<number, Result>;

/** What takes a client along on its server's travel. */
export interface Escort {
  carried(): Actor[];
  /** The level is loaded. This lasts until its state has come. */
  awaitServer(opening: Opening): Journey;
  failed(): void;
}

interface Request {
  readonly address: string;
  readonly isSeamless: boolean;
  readonly escort?: Escort;
}

/** In front of any widget of the game's own. */
const SCREEN_Z_ORDER = 1_000_000;

/** Graphs' requests for another persistent level, and what is shown while one loads. */
export class Travel {
  loading: Loading | undefined;
  readonly changed = new Signal<Loading | undefined>();
  /** Starts a new world. */
  enter!: (opening: Opening, options: string) => void;
  #request: Request | undefined;
  #journey: Journey | undefined;
  /** That of the journey. */
  #taken: Request | undefined;
  #isDismissed = false;
  /** While the world is the transition level: the request that led there. It is taken up again if a later one fails. */
  #leftFor: Request | undefined;
  /** The first level has no world to announce it in. */
  #hasAnnounced = false;
  #screen: UserWidget | undefined;

  constructor(
    private readonly services: () => GameServices,
    readonly settings: TravelSettings,
  ) {}

  /** The world stands still, so that nothing happens behind a loading screen. */
  get holdsWorld(): boolean {
    return this.#journey !== undefined && !this.loading?.isSeamless;
  }

  request(address: string, isSeamless: boolean): void {
    const { levels, network, current, log } = this.services();
    if (network.role.mode === 'Client') {
      const advice = 'Open it on the server, which takes the clients along, or use Leave Game.';
      log.report('warning', `A client cannot open a level by itself. ${advice}`);
      return;
    }
    levels.expect(parseLevelAddress(address).level);
    // A world that was a client's cannot become anything else.
    this.#request = { address, isSeamless: isSeamless && current.world.role === network.role };
  }

  follow(level: string, isSeamless: boolean, escort: Escort): void {
    this.#request = { address: level, isSeamless, escort };
  }

  /** The client has lost its server, so it follows it no further. */
  dismissEscort(): void {
    if (this.#request?.escort) this.#request = undefined;
    if (this.#leftFor?.escort) this.#leftFor = undefined;
    this.#isDismissed = this.#taken?.escort !== undefined;
  }

  /** Call it as a frame ends. The last request takes the place of one that is under way, unless it asks for the same. */
  start(): void {
    const request = this.#request;
    this.#request = undefined;
    const isSame = request?.address === this.#taken?.address && request?.escort === this.#taken?.escort;
    if (!request || (this.#journey && isSame)) return;
    this.#journey?.return();
    [this.#journey, this.#taken, this.#isDismissed] = [this.#travel(request), request, false];
    this.run();
  }

  /** Call it as a frame starts. */
  run(): void {
    const journey = this.#journey;
    if (journey && this.#isDismissed) {
      journey.return();
      this.finish(false);
    }
    if (journey?.next().done && journey === this.#journey) this.#journey = undefined;
  }

  cancel(): void {
    this.#journey?.return();
    this.#journey = this.#request = this.#leftFor = undefined;
  }

  /** Tells code, the GameInstance and the loading screen. */
  begin(level: string, isSeamless: boolean): OnProgress {
    const { current, catalog, widgets } = this.services();
    const screen = catalog.classes.get(this.settings.loadingScreen || '');
    let mine = this.#tell({ level, progress: 0, isSeamless });
    if (current.world?.phase === 'playing') {
      if (screen && !isSeamless) this.#screen ??= widgets.create(screen) as UserWidget;
      this.#screen?.addToViewport(SCREEN_Z_ORDER);
      this.#hasAnnounced = true;
      this.#raise('OnLoadingStarted', level);
    }
    return (progress) => {
      if (mine && this.loading === mine) mine = this.#tell({ ...mine, progress });
    };
  }

  finish(succeeded: boolean): void {
    const { loading } = this;
    this.#screen?.removeFromParent();
    this.#screen = undefined;
    this.#tell(undefined);
    if (loading && this.#hasAnnounced) this.#raise('OnLoadingFinished', loading.level, succeeded);
    this.#hasAnnounced = false;
  }

  #tell(loading: Loading | undefined): Loading | undefined {
    this.loading = loading;
    this.changed.tell(loading);
    return loading;
  }

  #raise(event: string, ...inputs: (string | boolean)[]): void {
    const { world } = this.services().current;
    if (world?.gameInstance && world.phase === 'playing') world.lifecycle.raise(world.gameInstance, event, ...inputs);
  }

  *#travel(request: Request): Journey {
    const { address, isSeamless, escort } = request;
    const services = this.services();
    const { levels, loads, log, current } = services;
    const { level: name, options } = parseLevelAddress(address);
    const onProgress = this.begin(levels.spelling(name), isSeamless);
    const unused = new Set<Promise<Opening>>();
    function* open(wanted: string, progress: OnProgress): Journey<Promise<Opening>> {
      const opening = gather(
        levels.check(wanted, yield* arrivalOf(loads.start(levels.read(wanted)))),
        services,
        progress,
      );
      unused.add(opening);
      return opening;
    }
    const carriedNow = (): Actor[] => escort?.carried() ?? carriedBy(current.world);
    function* take(opening: Promise<Opening>, guide?: Escort): Journey<Opening> {
      const arrived = yield* arrivalOf(loads.start(opening));
      if (guide) yield* guide.awaitServer(arrived);
      unused.delete(opening);
      return arrived;
    }
    try {
      checkOptions(options, services);
      // The destination is known to be sound before anything is left for it.
      const destination = yield* open(name, onProgress);
      if (!isSeamless) this.enter(yield* take(destination, escort), options);
      else {
        const { transitionLevel = '' } = this.settings;
        const passes = levels.has(transitionLevel) && !this.#leftFor;
        const between = passes ? yield* take(yield* open(transitionLevel, () => {})) : undefined;
        const carried = between && carriedNow();
        if (between && carried) {
          this.#leftFor = request;
          passThrough(current.world, between, carried);
        }
        const opening = yield* take(destination, escort);
        arriveSeamlessly(current.world, opening, carried ?? carriedNow(), {
          options,
          gameMode: this.settings.gameMode,
        });
      }
      this.#leftFor = undefined;
      this.finish(true);
    } catch (thrown) {
      if (!(thrown instanceof ProjectError))
        log.report('error', `${name} could not be opened. ${thrownMessage(thrown)}`);
      this.finish(false);
      if (escort) escort.failed();
      else if (request !== this.#leftFor) this.#request ??= this.#leftFor;
    } finally {
      for (const opening of unused)
        opening.then(
          (each) => abandon(each, services),
          () => {},
        );
    }
  }
}
