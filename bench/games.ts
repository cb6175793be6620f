// Games of the graphs in bench/project, made through the package's public API.
import { createGame, defineNode, type Game, type GameOptions, openProject, type Project, pin } from 'cyanotype';
import { filesIn } from './platform.js';
import { HOSTS, host } from './workloads.js';

const nodeOf = (name: string, run: typeof host): ReturnType<typeof defineNode> =>
  defineNode({ name, pure: true, inputs: [pin.float('A'), pin.float('B')], outputs: [pin.float('ReturnValue')], run });

export const OPTIONS: GameOptions = {
  natives: [nodeOf('Host', host), ...HOSTS.map((run, index) => nodeOf(`Host${index}`, run))],
  onLog({ text }) {
    throw new Error(text);
  },
};

export const benchProject = (): Promise<Project> => openProject({ files: filesIn('project') });

export async function openGame(project: Project, options: GameOptions): Promise<Game> {
  const game = await createGame(project, options);
  await game.openLevel();
  return game;
}
