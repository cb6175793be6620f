import { buildProject, mediaOf } from '../create-game.js';
import { sameName } from '../graph/names.js';
import { type Problem, sortProblems } from '../graph/problems.js';
import type { CompiledClass } from '../runtime/compiler/compiler.js';
import { readScriptBeside } from './input-script.js';
import { readProject } from './read-project.js';

export interface WholeBuild {
  /** The Blueprints, and then the level blueprints. */
  readonly classes: readonly CompiledClass[];
  readonly problems: readonly Problem[];
}

/** Checks and compiles a project with all its levels. */
export async function buildEverything(folder: string): Promise<WholeBuild> {
  const build = buildProject(await readProject(folder), {}, { isThorough: true });
  const levels = [await build.buildStartLevel()];
  for (const { name } of build.project.levels)
    if (!sameName(name, build.startLevel)) levels.push(await build.buildLevel(name));
  const media = await mediaOf(build).load([...build.media, ...levels.flatMap(({ level }) => level?.media ?? [])]);
  const scripts = await Promise.all(
    Array.from(build.project.levels, ({ path }) => readScriptBeside(folder, path, build.catalog.input)),
  );
  return {
    classes: [...build.classes, ...levels.flatMap(({ level }) => level?.script ?? [])],
    problems: sortProblems([
      ...build.problems,
      ...[...levels, ...scripts].flatMap((each) => each?.problems ?? []),
      ...media,
    ]),
  };
}
