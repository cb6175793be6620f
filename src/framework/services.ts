import { LIMITS } from '../graph/limits.js';
import type { Catalog } from '../graph/signatures/catalog.js';
import { Random } from '../math/random.js';
import type { Build } from '../runtime/build.js';
import { contextOf } from '../runtime/machine/native-calls.js';
import { ClassTable } from '../runtime/objects/class-table.js';
import type { Host } from '../runtime/objects/host.js';
import type { LooseObject } from './data-objects.js';
import { Display } from './display.js';
import { Inbox } from './inbox.js';
import { Devices } from './input/devices.js';
import { LevelSource } from './levels/level-source.js';
import { Loads } from './levels/loads.js';
import { Travel } from './levels/travel.js';
import type { Log } from './log.js';
import type { MediaLibrary } from './media/media-library.js';
import type { Connect } from './network/connection.js';
import { Network } from './network/network.js';
import { GameNodeContext } from './node-context.js';
import type { PhysicsLoader } from './physics/physics-loader.js';
import { SaveSlots } from './saves/save-slots.js';
import { memoryStore, type SaveStore } from './saves/save-store.js';
import { Sounds } from './sound/sounds.js';
import { Widgets } from './widgets/widgets.js';
import type { World } from './world/world.js';

/** What a debugger or a replay puts into a game. Nothing else pays for them. */
export interface Instruments extends Pick<Host, 'recorder' | 'onCreated'> {
  readonly inbox: Inbox;
  frameBegins(frame: number, seconds: number): void;
  frameEnded(): void;
}

export type TimeZone = 'local' | 'utc';

/** What a clock in that zone shows, in milliseconds from the start of 1970. Ask through `Inbox.consult`. */
export type WallClock = (zone: TimeZone) => number;

/** All that a game is made from. */
export interface GameSetup {
  readonly build: Build;
  readonly log: Log;
  readonly media: MediaLibrary;
  readonly physics: PhysicsLoader;
  readonly seed: number;
  readonly wallClock: WallClock;
  /** Without one, saves last as long as the game. */
  readonly saves?: SaveStore;
  readonly instruments?: Instruments;
  readonly connect?: Connect;
  /** Without it, the game stays on the interpreter. */
  readonly hotAfter?: number;
}

/** What outlives a world. */
export interface GameServices {
  readonly catalog: Catalog;
  readonly classes: ClassTable;
  readonly inbox: Inbox;
  readonly devices: Devices;
  readonly log: Log;
  readonly media: MediaLibrary;
  readonly physics: PhysicsLoader;
  readonly random: Random;
  readonly wallClock: WallClock;
  readonly sounds: Sounds;
  readonly widgets: Widgets;
  readonly display: Display;
  readonly travel: Travel;
  readonly network: Network;
  readonly levels: LevelSource;
  readonly loads: Loads;
  readonly saves: SaveSlots;
  /** By their classes' names. */
  readonly sharedObjects: Map<string, LooseObject>;
  /** The world that is open, for what outlives one. */
  readonly current: { world: World };
  readonly maxActors: number;
}

/** The classes of the setup's build, ready to make objects. */
export function linkClasses({ build, log, instruments, hotAfter }: GameSetup): ClassTable {
  const { catalog, compiler, natives, project } = build;
  const host: Host = {
    catalog,
    maxLoopPasses: project.settings.document.maxLoopPasses ?? LIMITS.loopPasses,
    hotAfter,
    recorder: instruments?.recorder,
    onCreated: instruments?.onCreated,
    report: (kind, text, topic) => log.report(kind, text, topic),
    startTask: (self, resumption, work) => contextOf(self).world.tasks.start(self, resumption, work),
    createContext: (self) => new GameNodeContext(self),
  };
  const classes = new ClassTable(host, natives.constructors, compiler.slotOf);
  for (const compiled of build.classes) classes.link(compiled);
  return classes;
}

export function createServices(setup: GameSetup): GameServices {
  const { build, log, media, physics, seed, saves = memoryStore(), instruments } = setup;
  const { catalog, project } = build;
  const { maxActors = LIMITS.actors } = project.settings.document;
  const inbox = instruments?.inbox ?? new Inbox();
  const current = {} as GameServices['current'];
  const services: GameServices = {
    catalog,
    classes: linkClasses(setup),
    current,
    inbox,
    devices: new Devices(catalog.input),
    log,
    media,
    physics,
    random: new Random(seed),
    wallClock: setup.wallClock,
    sounds: new Sounds(),
    widgets: new Widgets(current),
    display: new Display(),
    travel: new Travel(() => services, project.settings.document),
    network: new Network(() => services, setup),
    levels: new LevelSource(setup),
    loads: new Loads(inbox),
    saves: new SaveSlots(() => services, saves),
    sharedObjects: new Map(),
    maxActors,
  };
  return services;
}
