// The debugger is no part of the package's public API, so it is taken from beside that.
import type { Game, GameOptions, Project } from 'cyanotype';
import { DebugSession } from '#built/debug-session.js';
import { Recorder } from '#built/runtime/recording/recorder.js';

export async function openRecorded(project: Project, options: GameOptions): Promise<Game> {
  const session = await DebugSession.create(project, { ...options, recorder: new Recorder() });
  await session.begin();
  return session.game;
}
