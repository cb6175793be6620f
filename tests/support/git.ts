import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';

const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
const IDENTITY = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];

/** Makes a repository of a folder, with all that is there as its first commit on the branch main. */
export function repositoryIn(folder) {
  const git = (...args) => spawnSync('git', [...IDENTITY, ...args], { cwd: folder, env, encoding: 'utf8' });
  const must = (...args) => {
    const { status, stderr } = git(...args);
    if (status !== 0) throw new Error(`git ${args.join(' ')}: ${stderr}`);
  };
  const commit = () => [must('add', '-A'), must('commit', '-m', 'Work')];
  must('init', '-b', 'main');
  commit();
  return {
    git,
    commit,
    /** Does one piece of work on a branch and another on main, and merges the branch into main. */
    merge(ours, theirs) {
      must('switch', '-C', 'theirs');
      theirs();
      commit();
      must('switch', 'main');
      ours();
      commit();
      return git('merge', '--no-edit', 'theirs');
    },
  };
}
