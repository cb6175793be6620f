// Compiles web/player into dist/player, as modules that share the rest of dist, so that a page has one copy of the engine.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const COMPILED = 'dist/.player';

const { status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'web/player'], {
  stdio: 'inherit',
});
if (status !== 0) process.exit(status ?? 1);
mkdirSync('dist/player', { recursive: true });
for (const name of readdirSync(`${COMPILED}/web/player`).filter((each) => !each.endsWith('.map')))
  writeFileSync(
    `dist/player/${name}`,
    readFileSync(`${COMPILED}/web/player/${name}`, 'utf8').replaceAll('../../src/', '../'),
  );
// These need the DOM, which the rest of the source is compiled without.
for (const name of ['browser', 'three'])
  cpSync(`${COMPILED}/src/adapters/${name}`, `dist/adapters/${name}`, { recursive: true });
rmSync(COMPILED, { recursive: true });
