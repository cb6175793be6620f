// npm run fuzz -- [cases] [seed]: the test of damaged documents, for much longer than the suite runs it.
import { spawnSync } from 'node:child_process';

const [CYANOTYPE_RUNS = '100000', CYANOTYPE_SEED = '1'] = process.argv.slice(2);
const command = [
  'node_modules/vitest/vitest.mjs',
  'run',
  '--reporter',
  'verbose',
  '--mode',
  'built',
  '--project',
  'node',
  'property/mutations',
];
const env = { ...process.env, CYANOTYPE_RUNS, CYANOTYPE_SEED };
process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit', env }).status ?? 1;
