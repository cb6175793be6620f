import { buildProject } from '../../create-game.js';
import { labelOf, type NodeSignature } from '../../graph/signatures/node-signature.js';
import { type Pin, typeName } from '../../graph/types/pin-type.js';
import { emptyProject } from '../empty-project.js';
import { type Output, say } from '../output.js';
import { readProject } from '../read-project.js';

interface ListedPin {
  readonly name: string;
  readonly type: string;
}

interface ListedNode {
  readonly type: string;
  readonly label: string;
  readonly category: string;
  readonly doc: string;
  readonly keywords: readonly string[];
  readonly of?: string;
  readonly inputs: readonly ListedPin[];
  readonly outputs: readonly ListedPin[];
}

const listPins = (exec: readonly string[] = [], data: readonly Pin[] = []): ListedPin[] => [
  ...exec.map((name) => ({ name, type: 'exec' })),
  ...data.map(({ name, type }) => ({ name, type: typeName(type) })),
];

function listNode(node: NodeSignature): ListedNode {
  const { name, category, doc, keywords = [], of, outline } = node;
  const inputs = listPins(outline.execInputs, outline.inputs);
  const outputs = listPins(outline.execOutputs, outline.outputs);
  return { type: name, label: labelOf(node), category, doc, keywords, of: of?.names, inputs, outputs };
}

function describeNode({ type, of, inputs, outputs, doc }: ListedNode): string {
  const pins = (list: readonly ListedPin[]): string =>
    list.map((pin) => (pin.type === 'exec' ? pin.name : `${pin.name}: ${pin.type}`)).join(', ');
  return `  ${type}${of ? ` of <${of}>` : ''} (${pins(inputs)}) -> (${pins(outputs)})\n      ${doc}`;
}

export async function nodes(
  folder: string | undefined,
  { json }: { readonly json?: boolean },
  output: Output,
): Promise<void> {
  const project = await (folder === undefined ? emptyProject() : readProject(folder));
  const build = buildProject(project);
  // Only what could leave a node off the list matters here.
  const { file } = project.documents.settings.spot.source;
  output.list([...project.documents.problems.filter((problem) => problem.file === file), ...build.natives.problems]);
  const listed = Array.from(build.catalog.nodes, listNode);
  if (json) {
    say(JSON.stringify(listed));
    return;
  }
  for (const category of [...new Set(listed.map((node) => node.category))].sort()) {
    say(
      `${category}\n${listed
        .filter((node) => node.category === category)
        .map(describeNode)
        .join('\n')}\n`,
    );
  }
}
