import { FORMAT } from '../documents/documents.js';
import { addAsset } from '../edits/assets/assets.js';
import { EVENT_GRAPH, newClass } from '../edits/starters.js';
import type { Transaction } from '../edits/transaction.js';
import { Refusal } from '../problems.js';
import { WELL_KNOWN } from '../signatures/class-signature.js';
import { declareTypes, keepNeeded } from './assuming/declare-types.js';
import type { Owned } from './assuming/sightings.js';
import { stillStands } from './assuming/stand-ins.js';
import { pasteSelection } from './paste.js';
import type { Finding, UnrealReport } from './report.js';
import { putIntoPlay, START_LEVEL } from './staging.js';
import { assetPath, enginePath, pathKey } from './text/paths.js';
import type { Selection } from './text/selection.js';

export interface ImportedText {
  readonly selection: Selection;
  /** For its Blueprint, if the text does not name that. */
  readonly name: string;
}

/** Into an empty project. Selections from one Blueprint come together in one. */
export function importSelections(transaction: Transaction, texts: readonly ImportedText[]): UnrealReport {
  addAsset(transaction, 'level', START_LEVEL, '', {
    format: FORMAT,
    worldSettings: [],
    actors: [],
    blueprint: newClass([]),
  });
  transaction.change(({ settings }) => (settings.startLevel = START_LEVEL));
  const owned = texts.map(
    ({ selection, name }): Owned =>
      selection.isFromLevel
        ? { selection, self: enginePath(WELL_KNOWN.levelScript), asset: START_LEVEL }
        : { selection, self: selection.owner ?? assetPath(name) },
  );
  const declared = declareTypes(transaction, owned);
  const assets = owned.map(({ self, asset }) => asset ?? (declared.names.get(pathKey(self)) as string));
  const declaring = assets.find((asset) => transaction.asset(asset).kind === 'interface');
  if (declaring)
    throw new Refusal(
      `The text from ${declaring} is an interface's, which has nothing to run. Leave it out: its functions are declared from their calls.`,
    );
  const reports = owned.map(
    ({ selection }, index) =>
      pasteSelection(transaction, { asset: assets[index], graph: EVENT_GRAPH }, selection, declared).report,
  );
  const staged = putIntoPlay(
    transaction,
    [...new Set(assets)].filter((asset) => asset !== START_LEVEL),
  );
  const all = (list: 'unsupported' | 'assumed' | 'notes'): Finding[] => reports.flatMap((report) => report[list]);
  const total = (count: 'nodes' | 'supported'): number => reports.reduce((sum, report) => sum + report[count], 0);
  return {
    nodes: total('nodes'),
    supported: total('supported'),
    unsupported: all('unsupported'),
    assumed: [
      ...declared.changed,
      ...keepNeeded(transaction, declared.made, assets),
      ...all('assumed').filter((each) => stillStands(transaction, each)),
      ...staged,
    ],
    notes: all('notes'),
  };
}
