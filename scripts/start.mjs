// Opens the editor on the folder that is given, making a project there if need be, or else on a copy of the showcase.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const PROGRAM = resolve('dist/cli/main.js');

const options = process.argv.slice(2);
const at = options.findIndex((word, index) => !word.startsWith('-') && options[index - 1] !== '--port');
// npm runs a script in the package's folder, and says where it was itself run.
const folder = at < 0 ? 'playground' : resolve(process.env.INIT_CWD ?? '.', options.splice(at, 1)[0]);

if (!existsSync(join(folder, 'cyanotype.json'))) {
  if (at < 0) cpSync('examples/showcase', folder, { recursive: true, force: false });
  else if (spawnSync(process.execPath, [PROGRAM, 'new', folder], { stdio: ['ignore', 'ignore', 2] }).status !== 0)
    process.exit(1);
}

process.argv = [process.execPath, PROGRAM, 'edit', folder, ...options];
await import(pathToFileURL(PROGRAM).href);
