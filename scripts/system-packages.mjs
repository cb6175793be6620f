import { spawnSync } from 'node:child_process';

const LONGEST_STEP_MS = 300_000;

export const APT_INSTALL = [
  'env',
  'DEBIAN_FRONTEND=noninteractive',
  'apt-get',
  'install',
  '-y',
  '--no-install-recommends',
];

/** @param {string[]} command */
export const run = ([program, ...words]) =>
  spawnSync(program, words, { stdio: ['ignore', 2, 2], timeout: LONGEST_STEP_MS }).status === 0;

/** @param {string} program */
export const isInstalled = (program) => spawnSync(program, ['--version']).status === 0;

/** What to put before a command to run it as root, if that needs no password. */
export function asRoot() {
  if (process.getuid?.() === 0) return [];
  return spawnSync('sudo', ['-n', 'true']).status === 0 ? ['sudo', '-n'] : undefined;
}

/** @param {string[][][]} managers The commands for each package manager. Those of the first that is here are run. */
export function installWith(managers) {
  const root = asRoot();
  const steps = managers.find(([[program]]) => isInstalled(program)) ?? [];
  if (root) for (const step of steps) run([...root, ...step]);
}
