// Leaves out of a built game the parts of the engine that it cannot use.

import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import type { Project } from '../create-game.js';
import { nameKey } from '../graph/names.js';
import { hasErrors } from '../graph/problems.js';
import { STANDARD_LIBRARY } from '../nodes/standard-library.js';
import { Build } from '../runtime/build.js';
import type { NativeDefinition } from '../runtime/definitions/register-natives.js';
import { graphsOf, holdersIn } from './project-graphs.js';

const NOTHING = '\0cyanotype-nothing';
const DESCRIPTION = /\bdoc: (['"])(?:\\.|(?!\1).)*\1/g;
const SEARCH_WORDS = /\b(keywords|unreal): \[\s*(?:'[^'\\]*',?\s*)+\]/g;

type Need = (definition: NativeDefinition) => boolean;

/** Which of the library's definitions a project needs. Undefined if it would not compile with only those. */
async function needOf({ documents, natives }: Project): Promise<Need | undefined> {
  const levels = await Promise.all([...documents.levels].map((level) => level.load()));
  const holders = holdersIn(documents, levels);
  const graphs = holders.flatMap(graphsOf);
  const { catalog } = new Build(documents, STANDARD_LIBRARY, natives);
  const used = new Set(graphs.flatMap(({ nodes }) => nodes.map(({ type }) => catalog.findNode(type)?.name ?? '')));
  const written = JSON.stringify(holders, (key, value) =>
    key === 'type' || key === 'of' || typeof value === 'object' ? value : undefined,
  );
  const words = new Set(nameKey(written).match(/\w+/g));
  // Code may name a class that no graph does. A type that a pin has comes in with that pin's node.
  const need: Need = (each) =>
    typeof each === 'function' || (each.kind === 'node' ? used.has(each.name) : words.has(nameKey(each.name)));
  const { core, nodes } = STANDARD_LIBRARY;
  const slim = new Build(
    documents,
    { ...STANDARD_LIBRARY, core: core.filter(need), nodes: nodes.filter(need) },
    natives,
  );
  return hasErrors([...slim.problems, ...levels.flatMap((level) => slim.buildLoadedLevel(level).problems)])
    ? undefined
    : need;
}

/** `engine` is the folder of the compiled package. */
export async function slimEngine(project: Project, engine: string): Promise<Plugin> {
  const need = await needOf(project);
  const hasModels = project.documents.media.some(({ kind }) => kind === 'model');
  const isInEngine = (id: string): boolean => join(id).startsWith(engine);
  const isUnused = async (topic: string): Promise<boolean> => {
    const exported: NativeDefinition[] = Object.values(await import(pathToFileURL(topic).href));
    return need !== undefined && !exported.some(need);
  };
  return {
    name: 'cyanotype-slim',
    enforce: 'pre',
    async resolveId(id, importer = '') {
      if (!isInEngine(importer)) return undefined;
      if (!hasModels && /\/read-(gltf|model)\.js$/.test(id) && importer.match(/(looks|create-game)\.js$/))
        return NOTHING;
      const isTopic = importer.endsWith('standard-library.js') && /^\.\/(core|library)\//.test(id);
      return isTopic && (await isUnused(join(dirname(importer), id))) ? NOTHING : undefined;
    },
    load: (id) => (id === NOTHING ? 'export {};' : undefined),
    // Only an editor shows what a node or a value is for, or looks for one by other words.
    transform: (code, id) =>
      isInEngine(id)
        ? { code: code.replace(DESCRIPTION, "doc: '.'").replace(SEARCH_WORDS, '$1: []'), map: null }
        : undefined,
  };
}
