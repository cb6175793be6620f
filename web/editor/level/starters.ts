// Ready-made pieces, which become the project's own the first time that they are used.
import { readDocument } from '../../../src/graph/documents/document-text.js';
import { assetFormats } from '../../../src/graph/documents/formats.js';
import { addAsset } from '../../../src/graph/edits/assets/assets.js';
import { addMedia, mediaNamed } from '../../../src/graph/edits/assets/media.js';
import { type EditableAsset, findAsset, type ProjectState } from '../../../src/graph/edits/project-state.js';
import type { Transaction } from '../../../src/graph/edits/transaction.js';
import { Refusal } from '../../../src/graph/problems.js';
import { assetAt, fileName, inFolder } from '../../../src/graph/project/project-files.js';
import { contentsOf } from '../storage/media-contents.js';
import type { DraggedAsset } from '../ui/dragged-asset.js';

const FOLDER = 'Starters';

const TEXTS = import.meta.glob<string>('../../../templates/starters/*.{blueprint,interface}.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const SOUNDS = import.meta.glob<string>('../../../templates/starters/*.wav', {
  eager: true,
  query: '?url',
  import: 'default',
});

interface Starter {
  readonly name: string;
  readonly asset?: Pick<EditableAsset, 'kind' | 'document'>;
  /** An asset's text, or where a sound is fetched from. */
  readonly source: string;
}

const STARTERS: readonly Starter[] = [
  ...Object.entries(TEXTS).map(([path, source]) => {
    const { name, kind } = assetAt(fileName(path)) as EditableAsset;
    const { document } = readDocument(assetFormats[kind as 'blueprint'], '', source);
    return { name, source, asset: { kind, document } as EditableAsset };
  }),
  ...Object.entries(SOUNDS).map(([path, source]) => ({ name: fileName(path), source })),
];

const has = (project: ProjectState, { name, asset }: Starter): boolean =>
  asset ? findAsset(project, name) !== undefined : mediaNamed(project, name).length > 0;

export interface Offered extends DraggedAsset {
  readonly title: string;
  readonly category: string;
  readonly hint?: string;
}

/** Those that can be placed, and that the project does not have yet. */
export function startersFor(project: ProjectState): Offered[] {
  return STARTERS.filter((each) => !has(project, each)).flatMap(({ name, asset }): Offered[] => {
    if (!asset) return [{ kind: 'sound', name, title: name, category: 'Starter Sounds' }];
    const [, prefix, title] = /^(BP|P)_(.*)/.exec(name) ?? [];
    const hint = (asset.document as { doc?: string }).doc;
    return prefix
      ? [{ kind: 'blueprint', name, title, hint, category: prefix === 'P' ? 'Starter Particles' : 'Starter Pieces' }]
      : [];
  });
}

async function download({ source }: Starter): Promise<Uint8Array> {
  const reply = await fetch(source).catch(() => undefined);
  if (!reply?.ok) throw new Refusal("A starter sound could not be fetched. Check that the editor's server is running.");
  return new Uint8Array(await reply.arrayBuffer());
}

/** An edit that adds a starter with all that it names, but for what the project has. For any other name, it does nothing. */
export async function copyingStarter(project: ProjectState, name: string): Promise<(transaction: Transaction) => void> {
  const lacking = STARTERS.filter((each) => !has(project, each));
  const needed = new Set(lacking.filter((each) => each.name === name));
  for (const { source, asset } of needed)
    for (const other of asset ? lacking : []) if (source.includes(`"${other.name}`)) needed.add(other);
  const contents = await Promise.all(
    [...needed].map(async (each) => (each.asset ? undefined : contentsOf(await download(each)))),
  );
  return (transaction) => {
    for (const [index, starter] of [...needed].entries()) {
      const [{ asset }, sound] = [starter, contents[index]];
      if (has(transaction.project, starter)) continue;
      if (asset) addAsset(transaction, asset.kind, starter.name, FOLDER, asset.document);
      if (sound) addMedia(transaction, inFolder(FOLDER, starter.name), sound);
    }
  };
}
