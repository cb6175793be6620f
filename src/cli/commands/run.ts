import { createGame } from '../../create-game.js';
import { ProjectError } from '../../framework/project-error.js';
import { InputMappings } from '../../graph/input/input-mappings.js';
import { hasErrors } from '../../graph/problems.js';
import { fileSaves } from '../file-saves.js';
import { readInputScript, warnOfLateCues } from '../input-script.js';
import type { Output } from '../output.js';
import { endPlay, playFrames } from '../play-frames.js';
import { readProject } from '../read-project.js';

export interface RunOptions {
  readonly saves?: string;
  readonly level?: string;
  readonly frames: number;
  readonly dt: number;
  readonly seed: number;
  readonly hooks?: boolean;
  readonly input?: string;
}

export async function run(folder: string, options: RunOptions, output: Output): Promise<void> {
  const { seed, hooks, level, frames, dt, input } = options;
  try {
    const project = await readProject(folder);
    const mappings = new InputMappings(project.documents.settings);
    const script = input === undefined ? undefined : await readInputScript('.', input, mappings);
    const { cues = [], problems = [] } = script ?? {};
    output.list([...problems, ...warnOfLateCues(cues, frames, dt)]);
    const game = await createGame(project, {
      seed,
      hooks,
      level,
      saves: options.saves === undefined ? undefined : fileSaves(options.saves),
      onLog: output.write,
    });
    if (hasErrors(problems)) return;
    await game.openLevel();
    await playFrames(game, { frames, dt, cues });
    endPlay(game);
  } catch (thrown) {
    // Its problems have been logged already.
    if (!(thrown instanceof ProjectError)) throw thrown;
  }
}
