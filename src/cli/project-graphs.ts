import type { ClassDocument, GraphDocument } from '../graph/documents/documents.js';
import { sameName } from '../graph/names.js';
import type { Asset, ProjectDocuments, SmallAsset } from '../graph/project/load-project.js';

/** A project's assets and level blueprints. Any may be missing, since its file may be broken. */
export type Holder = SmallAsset['document'] | ClassDocument;

export const holdersIn = ({ assets }: ProjectDocuments, levels: readonly Asset<'level'>[]): Holder[] => [
  ...assets.map(({ document }) => document),
  ...levels.map(({ document }) => document?.blueprint),
];

export const graphsOf = (holder: Holder): readonly GraphDocument[] =>
  holder && 'graphs' in holder ? holder.graphs : [];

/** It has something that only makes sense with a server. */
export async function isMultiplayer(documents: ProjectDocuments): Promise<boolean> {
  const holders = holdersIn(documents, await Promise.all([...documents.levels].map((level) => level.load())));
  const nodes = holders.flatMap(graphsOf).flatMap((graph) => graph.nodes);
  return (
    holders.some(
      (holder) => holder && 'variables' in holder && holder.variables.some(({ replicated }) => replicated),
    ) || nodes.some(({ runOn, type }) => runOn || sameName(type, 'JoinGame'))
  );
}
