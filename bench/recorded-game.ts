// The debugger is no part of the package's public API, so it is taken from beside that.
import type { Game, GameOptions, Project } from 'cyanotype';

const inPackage = (path: string): string => new URL(path, import.meta.resolve('cyanotype')).href;
const { DebugSession }: typeof import('../dist/debug-session.js') = await import(inPackage('debug-session.js'));
const { Recorder }: typeof import('../dist/runtime/recording/recorder.js') = await import(
  inPackage('runtime/recording/recorder.js')
);

export async function openRecorded(project: Project, options: GameOptions): Promise<Game> {
  const session = await DebugSession.create(project, { ...options, recorder: new Recorder() });
  await session.begin();
  return session.game;
}
