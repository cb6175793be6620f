// The entry `cyanotype/vite`.
import { dirname, join, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { loadProject } from '../graph/project/load-project.js';
import { isMediaPath, SETTINGS_FILE } from '../graph/project/project-files.js';
import { outlineOf } from '../graph/project/tiles.js';
import { diskFiles } from './disk-files.js';

const QUERY = '?cyanotype';
const MODULE = '\0cyanotype-project:';
const SERVED = '/@cyanotype/';

/** Makes `import project from './my-game?cyanotype'` give a project, ready for `createGame`. */
export function cyanotype(): Plugin {
  /** While serving: how to read each file that a project has asked for. Nothing else is ever served. */
  const served = new Map<string, () => Promise<string | Uint8Array>>();
  const folders = new Set<string>();
  let isServing = false;

  /** Gives the code for its address. */
  async function publish(
    context: Rolldown.PluginContext,
    file: string,
    read: () => Promise<string | Uint8Array>,
  ): Promise<string> {
    if (!isServing) {
      const name = file.replace(/.*[\\/]/, '').replace(/[^\w.-]/g, '_');
      return `new URL(import.meta.ROLLUP_FILE_URL_${context.emitFile({ type: 'asset', name, source: await read() })})`;
    }
    served.set(file, read);
    return `new URL(${JSON.stringify(SERVED + [...served.keys()].indexOf(file))}, location.href)`;
  }

  return {
    name: 'cyanotype',
    enforce: 'pre',
    // The glTF library imports these only in the part of it that is for Node.js.
    config: () => ({ build: { rolldownOptions: { external: ['node:fs', 'node:path'] } } }),

    configureServer(server) {
      isServing = true;
      server.middlewares.use(SERVED, (request, response, next) => {
        const read = [...served.values()][Number(request.url?.slice(1))];
        if (read) read().then((body) => response.end(body), next);
        else next();
      });
      server.watcher.on('all', (_event, file) => {
        for (const folder of folders) {
          const module = resolve(file).startsWith(folder) && server.moduleGraph.getModuleById(MODULE + folder);
          if (module) server.reloadModule(module);
        }
      });
    },

    resolveId: (id, importer = '.') =>
      id.endsWith(QUERY) ? MODULE + resolve(dirname(importer), id.slice(0, -QUERY.length)) : undefined,

    async load(id) {
      if (!id.startsWith(MODULE)) return undefined;
      const folder = id.slice(MODULE.length);
      folders.add(folder);
      const files = await diskFiles(folder);
      const { settings, assets, levels } = await loadProject(files);
      const entry = (path: string, code: string): string => `[${JSON.stringify(path)}]: ${code}`;
      const entries: string[] = [];
      for (const path of [SETTINGS_FILE, ...assets.map((asset) => asset.path)])
        entries.push(entry(path, JSON.stringify(await files.readText(path))));
      for (const { path } of levels)
        entries.push(entry(path, await publish(this, join(folder, path), () => files.readText(path))));
      for (const path of files.paths.filter(isMediaPath))
        entries.push(entry(path, await publish(this, join(folder, path), () => files.readBytes(path))));
      const outlines: Record<string, unknown> = {};
      for (const level of levels) {
        const { document } = await level.load();
        outlines[level.path] = document && (outlineOf(document) ?? null);
      }
      const modules: string[] = [];
      for (const name of settings.document.natives) {
        const found = await this.resolve(name, join(folder, SETTINGS_FILE));
        modules.push(found?.id ?? this.error(`The native module ${JSON.stringify(name)} cannot be found.`));
      }
      return [
        "import { openProject } from 'cyanotype';",
        ...modules.map((path, index) => `import * as natives${index} from ${JSON.stringify(path)};`),
        `export default await openProject({ files: {${entries.join()}}, outlines: ${JSON.stringify(outlines)}, modules: [${modules.map((_, index) => `natives${index}`)}] });`,
      ].join('\n');
    },
  };
}
