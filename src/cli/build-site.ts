import { isBuiltin } from 'node:module';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Plugin, Rolldown } from 'vite';
import { ProjectError } from '../framework/project-error.js';
import { hasErrors, Refusal } from '../graph/problems.js';
import { thrownMessage } from '../runtime/definitions/source-line.js';
import { buildEverything } from './build-everything.js';
import { readProject } from './read-project.js';
import { slimEngine } from './slim-engine.js';
import { cyanotype } from './vite-plugin.js';

/** The contents of each file, by its path in the site. */
export type Site = ReadonlyMap<string, string | Uint8Array>;

/** The file by which a folder is known to hold nothing but a site that may be replaced. */
export const SITE_LIST = 'cyanotype-site.json';

const ENTRY = '\0cyanotype-game';
const inPackage = (path: string): string => fileURLToPath(new URL(`../../dist/${path}`, import.meta.url));

const STYLE = `html, body, cyanotype-game { width: 100%; height: 100%; margin: 0; overflow: hidden; background: #10141c; }
cyanotype-game:not(:defined) { display: grid; place-content: center; color: #dfe3ea; }
progress { width: 240px; accent-color: #4da3ff; }
`;

/** A page's address may name a server, as in `?join=ws://host:2567&Name=Ada`. The rest of it becomes the player's options. */
const START = `const query = new URLSearchParams(location.search);
const options = [...query].filter(([key]) => key !== 'join').map((pair) => '?' + pair.join('='));
for (const element of document.querySelectorAll('cyanotype-game')) {
  const server = query.get('join') ?? element.getAttribute('join');
  if (server) element.setAttribute('join', server + options.join(''));
  element.project ??= project;
}`;

const page = (title: string): string => `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>${title.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</title>
  <link rel="icon" href="data:," />
  <link rel="stylesheet" href="game.css" />
  <script type="module" src="game.js"></script>
  <cyanotype-game autofocus><progress aria-label="Loading"></progress></cyanotype-game>
</html>
`;

function entryFor(folder: string): Plugin {
  return {
    name: 'cyanotype-game',
    enforce: 'pre',
    resolveId(id, importer = '') {
      if ((isBuiltin(id) || id === 'cyanotype/node') && !importer.includes('node_modules'))
        this.error(`${basename(importer)} imports "${id}", which only Node.js has.`);
      return id === ENTRY ? id : id === 'cyanotype' ? inPackage('index.js') : undefined;
    },
    load: (id) =>
      id === ENTRY
        ? `import ${JSON.stringify(inPackage('player/element.js'))};
           import project from ${JSON.stringify(`${folder}?cyanotype`)};
           ${START}`
        : undefined,
  };
}

async function bundle(folder: string): Promise<Rolldown.RolldownOutput['output']> {
  const { build } = await import('vite');
  const built = await build({
    root: folder,
    base: './',
    mode: 'production',
    // Nothing of the project's own set-up is run here, and nothing is written into it.
    configFile: false,
    envDir: false,
    publicDir: false,
    css: { postcss: {} },
    logLevel: 'silent',
    plugins: [entryFor(folder), cyanotype(), await slimEngine(await readProject(folder), inPackage(''))],
    build: {
      write: false,
      target: 'es2023',
      modulePreload: false,
      rolldownOptions: { input: ENTRY, output: { entryFileNames: 'game.js', comments: { legal: true } } },
    },
  }).catch((thrown) => {
    const reason = stripVTControlCharacters(thrownMessage(thrown.errors?.[0] ?? thrown));
    throw new Refusal(`The game cannot be built. ${reason}`);
  });
  return (built as Rolldown.RolldownOutput).output;
}

/** A static site that plays the project in a folder. Throws a `ProjectError` if the project has any error. */
export async function buildSite(given: string): Promise<Site> {
  const folder = resolve(given);
  const { problems } = await buildEverything(given);
  if (hasErrors(problems)) throw new ProjectError(problems);
  const parts = (await bundle(folder)).map(
    (part) => [part.fileName, part.type === 'chunk' ? part.code : part.source] as const,
  );
  const site = new Map([['index.html', page(basename(folder))], ['game.css', STYLE], ...parts]);
  return site.set(SITE_LIST, JSON.stringify([...site.keys()], null, 1));
}
