import { buildProject, createGame } from '../../src/create-game.js';
import { DebugSession } from '../../src/debug-session.js';
import { loadProject } from '../../src/graph/project/load-project.js';
import { Recorder } from '../../src/runtime/recording/recorder.js';
import { blueprint, Node } from './graphs.js';

const DT = 0.25;

/** A project from its files, each given as bytes, as text or as the JSON that it holds. */
export async function projectOf(files, natives = []) {
  const textOf = (file) => (typeof file === 'string' ? file : JSON.stringify({ format: 1, ...file }, null, 1));
  const all = { 'cyanotype.json': {}, ...files };
  const documents = await loadProject({
    paths: Object.keys(all),
    readText: async (path) => textOf(all[path]),
    readBytes: async (path) =>
      all[path] instanceof Uint8Array ? all[path] : new TextEncoder().encode(textOf(all[path])),
  });
  return { documents, natives };
}

/**
 * Takes the level blueprint's events, and objects with any of `blueprints`, `actors`, `worldSettings`, `settings`,
 * `files`, `natives` and `options`. Their other keys go to the level blueprint.
 */
function partsOf(parts) {
  const keys = Object.assign({}, ...parts.filter((part) => !(part instanceof Node)));
  const { blueprints = {}, actors, worldSettings, settings = {}, files, natives, options, ...script } = keys;
  const level = {
    actors,
    worldSettings,
    blueprint: blueprint(script, ...parts.filter((part) => part instanceof Node)),
  };
  const assets = Object.fromEntries(Object.entries(blueprints).map(([name, each]) => [`${name}.blueprint.json`, each]));
  return { options, natives, files: { 'cyanotype.json': settings, 'Main.level.json': level, ...assets, ...files } };
}

export const filesOf = (parts) => partsOf(parts).files;

export function setUp(parts) {
  const { options, natives, files } = partsOf(parts);
  return { options, project: projectOf(files, natives) };
}

/** The tests of the language also run recorded, and with every function translated: vite.config.ts sets this. */
const IS_RECORDED = process.env.PLAYED === 'recorded';
const TIER = process.env.PLAYED === 'translated' ? { hotAfter: 0 } : {};

/** `options.session` holds the options of a debug session, if the game is to be played in one. */
async function open(project, { session: wanted = IS_RECORDED && { recorder: new Recorder() }, ...options }) {
  const session = wanted ? await DebugSession.create(project, { ...options, ...wanted }) : undefined;
  const game = session?.game ?? (await createGame(project, { ...TIER, ...options }));
  await (session ? session.begin() : game.openLevel());
  return { game, session };
}

/** Opens a level, and gives the game with its log. A frame is a quarter of a second unless `dt` is given. */
export async function play(...parts) {
  const { project, options } = setUp(parts);
  const log = [];
  const onLog = (entry) => [log.push(entry), options?.onLog?.(entry)];
  const { game, session } = await open(await project, { ...options, onLog });
  const of = (kind) => log.filter((entry) => entry.kind === kind);
  return {
    game,
    session,
    log,
    world: game.world,
    script: game.world.persistentLevel.scriptActor,
    get printed() {
      return of('print').map(({ text }) => text);
    },
    get errors() {
      return of('error');
    },
    get warnings() {
      return of('warning');
    },
    hooksOf: (actor) => of('hook').flatMap((entry) => (entry.actor === actor ? [entry.text] : [])),
    /** Plays frames as the command line does, which lets whatever is loading arrive before each. */
    async advance(frames) {
      for (let frame = 0; frame < frames; frame++) {
        await game.pendingWork();
        game.tick(DT);
      }
      return this;
    },
    tick({ seconds = 0, dt = DT, frames = Math.round(seconds / dt) }) {
      for (let frame = 0; frame < frames; frame++) game.tick(dt);
      return this;
    },
    printedAfter(time) {
      return this.tick(time).printed;
    },
    /** Each printed line as `frame: text`. */
    timelineAfter(time) {
      this.tick(time);
      return of('print').map(({ frame, text }) => `${frame}: ${text}`);
    },
  };
}

/** What a level prints as it starts. Fails if there is any error. */
export async function printedBy(...parts) {
  const level = await play(...parts);
  if (level.errors.length > 0) throw new Error(level.errors[0].text);
  return level.printed;
}

/** Checks and compiles a level and its project without playing. */
export async function compile(...parts) {
  const build = buildProject(await setUp(parts).project);
  const { level, problems } = await build.buildStartLevel();
  return { build, script: level?.script, problems: [...build.problems, ...problems] };
}

export const problemsOf = async (...parts) => (await compile(...parts)).problems;
