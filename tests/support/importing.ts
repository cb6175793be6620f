import { expect } from 'vitest';
import { importedProject } from '../../src/cli/imported-project.js';
import { readSelection } from '../../src/graph/unreal/text/read-selection.js';
import { titleOf } from '../../src/graph/unreal/text/references.js';
import { allNodes, allPins } from '../../src/graph/unreal/text/selection.js';
import { play } from './play.js';
import { DIALECTS, textOf } from './unreal-text.js';

const textsOf = (findings) => findings.map(({ text }) => text);

/** Makes a project of some Unreal texts, as the command line does. */
export async function importing(...sources) {
  const { report, texts } = await importedProject(
    sources.map((text) => ({ selection: readSelection(text), name: 'BP_Self' })),
  );
  const files = Object.fromEntries(texts);
  const json = (path) => JSON.parse(files[path]);
  return {
    ...report,
    unsupported: textsOf(report.unsupported),
    assumed: textsOf(report.assumed),
    notes: textsOf(report.notes),
    files,
    json,
    blueprint: (name = 'BP_Self') => json(`${name}.blueprint.json`),
    /** Fails if there is any error as it starts. */
    async play(more = {}) {
      const level = await play({ files: { ...files, ...more } });
      if (level.errors.length > 0) throw new Error(level.errors[0].text);
      return level;
    },
  };
}

/** What the translation reads of a selection's nodes. */
function gistOf(text) {
  const nodes = allNodes(readSelection(text));
  const named = (path) => path && `${path.origin} ${path.name}`;
  const typeOf = ({ category, object, ...rest }) => ({
    ...rest,
    category: category.replace('real', 'float'),
    object: named(object),
    value: rest.value && typeOf(rest.value),
  });
  const pinOf = ({ node, links, parts, type, ...rest }) => ({
    ...rest,
    type: typeOf(type),
    parts: parts.length,
    links: links.map((far) => `${far.node.name}.${far.name}`),
  });
  return nodes.map((node) => ({ title: titleOf(node), at: [node.x, node.y], pins: allPins(node).map(pinOf) }));
}

/** The text of some nodes, once it is known that every age of Unreal's reads the same. Which age it is from varies with them. */
export function textInAnyAge(roots, owner?) {
  const texts = DIALECTS.map((dialect) => textOf(roots, dialect, owner));
  for (const text of texts.slice(1)) expect(gistOf(text)).toEqual(gistOf(texts[0]));
  return texts[gistOf(texts[0]).length % texts.length];
}
