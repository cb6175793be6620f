import { createGame, type GameOptions, type Project } from '../../create-game.js';
import { DebugSession } from '../../debug-session.js';
import { ProjectError } from '../../framework/project-error.js';
import { InputMappings } from '../../graph/input/input-mappings.js';
import { hasErrors } from '../../graph/problems.js';
import { Profiler } from '../../runtime/recording/profiler.js';
import { Recorder } from '../../runtime/recording/recorder.js';
import { DEFAULT_FRAMES } from '../defaults.js';
import { fileSaves } from '../file-saves.js';
import { readInputScript, warnOfLateCues } from '../input-script.js';
import { complain, counted, type Output } from '../output.js';
import { stopSignal } from '../pacing.js';
import { endPlay, playFrames, playMatch, playReplay } from '../play-frames.js';
import { readProject } from '../read-project.js';
import { readReplayFile, writeReplayFile } from '../replay-files.js';

export interface RunOptions {
  readonly saves?: string;
  readonly level?: string;
  readonly frames?: number;
  readonly dt: number;
  readonly seed: number;
  readonly hooks?: boolean;
  readonly input?: string;
  readonly record?: string;
  readonly replay?: string;
  readonly join?: string;
  readonly profile?: boolean;
}

/** Undefined if nothing that was asked for needs one. */
async function sessionFor(
  project: Project,
  game: GameOptions,
  options: RunOptions,
  profiler?: Profiler,
): Promise<DebugSession | undefined> {
  if (!profiler && options.record === undefined && options.replay === undefined) return undefined;
  const replay = options.replay === undefined ? undefined : await readReplayFile(options.replay);
  return DebugSession.create(project, {
    ...game,
    replay,
    start: options.join === undefined ? 'game' : 'client',
    recorder: profiler && Object.assign(new Recorder(), { profiler }),
  });
}

async function conclude(session: DebugSession, { record }: RunOptions): Promise<void> {
  const { playback, game, taped } = session;
  if (playback && playback.divergedAt === undefined)
    complain(`The replay played as it was recorded, for ${counted(game.frame, 'frame')}.`);
  if (record === undefined || !taped) return;
  const { replay, warning } = await taped.finish();
  await writeReplayFile(record, replay);
  if (warning) complain(warning);
}

async function play(project: Project, options: RunOptions, output: Output): Promise<void> {
  const { seed, hooks, level, dt, input, join } = options;
  const { frames = join === undefined ? DEFAULT_FRAMES : Number.POSITIVE_INFINITY } = options;
  const mappings = new InputMappings(project.documents.settings);
  const script = input === undefined ? undefined : await readInputScript('.', input, mappings);
  const { cues = [], problems = [] } = script ?? {};
  output.list([...problems, ...warnOfLateCues(cues, frames, dt)]);

  const saves = options.saves === undefined ? undefined : fileSaves(options.saves);
  const gameOptions = { seed, hooks, level, saves, onLog: output.write };
  const profiler = options.profile ? new Profiler(() => performance.now()) : undefined;
  const session = await sessionFor(project, gameOptions, options, profiler);
  const game = session?.game ?? (await createGame(project, gameOptions));
  if (hasErrors(problems)) return;
  await (session?.begin(join) ?? (join === undefined ? game.openLevel() : game.join(join)));
  if (session?.playback) await playReplay(session, options.frames);
  else if (join === undefined) await playFrames(game, { frames, dt, cues });
  else await playMatch(game, { frames, dt, cues }, stopSignal());
  endPlay(game);
  if (session) await conclude(session, options);
  if (profiler) output.profile(profiler.rows);
}

export async function run(folder: string, options: RunOptions, output: Output): Promise<void> {
  try {
    await play(await readProject(folder), options, output);
  } catch (thrown) {
    // Its problems have been logged already.
    if (!(thrown instanceof ProjectError)) throw thrown;
  }
}
