// Draws the docs' pictures, by running the tests that follow them in a real editor.
import { spawnSync } from 'node:child_process';

const command = [
  'node_modules/vitest/vitest.mjs',
  'run',
  '--project',
  'browser',
  'tutorial',
  'debugger',
  'teams',
  'unreal',
  'play-together',
];
process.exitCode =
  spawnSync(process.execPath, command, { stdio: 'inherit', env: { ...process.env, PICTURES: 'docs/pictures' } })
    .status ?? 1;
