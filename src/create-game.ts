import { Game } from './framework/game.js';
import { describeLogEntry, Log, type LogEntry } from './framework/log.js';
import { MediaLibrary } from './framework/media/media-library.js';
import type { Connect } from './framework/network/connection.js';
import { PhysicsLoader } from './framework/physics/physics-loader.js';
import { ProjectError } from './framework/project-error.js';
import type { SaveStore } from './framework/saves/save-store.js';
import type { GameSetup, Instruments, WallClock } from './framework/services.js';
import { hasErrors, Refusal } from './graph/problems.js';
import type { ProjectDocuments } from './graph/project/load-project.js';
import { STANDARD_LIBRARY } from './nodes/standard-library.js';
import { Build, type BuildOptions } from './runtime/build.js';
import type { NativeDefinition } from './runtime/definitions/register-natives.js';
import { fetchTranslator, HOT_AFTER } from './runtime/objects/tiers.js';

/** A project as `readProject` gives it. Any number of games can be made from one. */
export interface Project {
  /** @internal */
  readonly documents: ProjectDocuments;
  /** What the modules listed under `natives` export. */
  readonly natives: readonly NativeDefinition[];
}

export interface GameOptions {
  /** The same seed gives the same random numbers. 0 by default. */
  readonly seed?: number;
  /** Nodes, classes and enums to add to the project's own. */
  readonly natives?: readonly NativeDefinition[];
  /** Gets each printed line and each problem. By default they go to the console. */
  readonly onLog?: (entry: LogEntry) => void;
  /** Also logs each step of each actor's lifecycle. */
  readonly hooks?: boolean;
  /** The level to start in, in place of the project's `startLevel`. */
  readonly level?: string;
  /** Where save games are kept. By default they last as long as the game. */
  readonly saves?: SaveStore;
  /** How to reach a server by its address. By default, as `cyanotype serve` expects. */
  readonly connect?: Connect;
  /** `false` keeps the game on the interpreter. Otherwise the functions that run most are translated to JavaScript. */
  readonly translate?: boolean;
  /** @internal The calls and loop passes after which a function is. With 0, each is before it first runs. */
  readonly hotAfter?: number;
  /** @internal For a game whose frames come one at a time: the translator is not fetched until a function is hot. */
  readonly defersTranslator?: boolean;
}

function logToConsole(entry: LogEntry): void {
  console[entry.kind === 'error' ? 'error' : entry.kind === 'warning' ? 'warn' : 'log'](describeLogEntry(entry));
}

export const wallClock: WallClock = (zone) => {
  const now = new Date();
  return now.getTime() - (zone === 'local' ? now.getTimezoneOffset() * 60_000 : 0);
};

export function buildProject(
  project: Project,
  { natives = [], level }: GameOptions = {},
  more: BuildOptions = {},
): Build {
  if (!project?.documents) throw new Refusal('This is not a project. Pass what readProject gives, after awaiting it.');
  return new Build(project.documents, STANDARD_LIBRARY, [...project.natives, ...natives], { level, ...more });
}

/** The glTF reader is fetched only once a model is wanted. */
export const mediaOf = (build: Build): MediaLibrary =>
  new MediaLibrary(build, async (files, path) =>
    (await import('./adapters/gltf/read-model.js')).readModel(files, path),
  );

export const physicsLoader = (): PhysicsLoader =>
  new PhysicsLoader(async () => (await import('./adapters/rapier/rapier-engine.js')).startRapier());

const connectToServer: Connect = async (address, options) =>
  (await import('./adapters/colyseus/connect.js')).connect(address, options);

/**
 * Checks and compiles a project. Call `openLevel` on the result to begin play. Rejects with a `ProjectError` if the
 * settings, a Blueprint or the start level have errors.
 */
export async function createGame(project: Project, options: GameOptions = {}): Promise<Game> {
  const [game] = await assembleGame(buildProject(project, options), options);
  return game;
}

export async function assembleGame(
  build: Build,
  options: GameOptions,
  instruments?: Instruments,
): Promise<[Game, GameSetup]> {
  const { seed = 0, onLog = logToConsole, hooks = false, saves, connect = connectToServer } = options;
  if (!Number.isInteger(seed)) throw new Refusal(`The seed has to be a whole number, but it is ${seed}.`);
  const start = await build.buildStartLevel();
  const problems = [...build.problems, ...start.problems];
  const log = new Log(onLog, hooks, (text) => instruments?.recorder?.error(text));
  log.list(problems);
  if (hasErrors(problems)) throw new ProjectError(problems);
  const hotAfter = options.translate === false ? undefined : (options.hotAfter ?? HOT_AFTER);
  if (hotAfter !== undefined && !options.defersTranslator) await fetchTranslator();
  const setup = {
    hotAfter,
    build,
    log,
    media: mediaOf(build),
    physics: physicsLoader(),
    seed,
    wallClock,
    saves,
    connect,
    instruments,
  };
  return [new Game(setup, start.level), setup];
}
