// Compiles src and bundles the editor's page into an emptied dist, so that a renamed file leaves nothing behind.
import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
const { status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);
chmodSync('dist/cli/main.js', 0o755);
await import('./build-schemas.mjs');
await import('./build-player.mjs');
await import('./build-page.mjs');
