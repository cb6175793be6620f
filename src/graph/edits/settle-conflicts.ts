import { castDraft } from 'immer';
import type { FileDocument } from '../documents/documents.js';
import { conflictProblems, formatOf, type Side, settle } from '../merging/conflicts.js';
import { findNamed } from '../names.js';
import { type Problem, Refusal, Spot } from '../problems.js';
import { assetAt, SETTINGS_FILE } from '../project/project-files.js';
import { findAsset, type ProjectState } from './project-state.js';
import type { Transaction } from './transaction.js';

/** A list of problems asks about each of them, and saying what the conflicts are goes through the whole document. */
const TOLD = new WeakMap<FileDocument, readonly Problem[]>();

/** The id of the conflict that a problem tells of, if it tells of one. */
export function conflictBehind(project: ProjectState, { file = '', text }: Problem): string | undefined {
  const asset = findAsset(project, assetAt(file)?.name ?? '');
  const document = file === SETTINGS_FILE ? project.settings : asset?.document;
  if (!document?.conflicts) return undefined;
  const spot = new Spot({ file, lineOf: () => undefined, isEdited: true });
  const told = TOLD.get(document) ?? conflictProblems(formatOf(asset?.kind), document, spot);
  TOLD.set(document, told);
  return document.conflicts[told.findIndex((each) => each.text === text)]?.name;
}

export function keepSide(transaction: Transaction, file: string, side: Side, id: string): void {
  const asset = file === SETTINGS_FILE ? undefined : transaction.asset(assetAt(file)?.name ?? '');
  const before: FileDocument = asset?.document ?? transaction.project.settings;
  const conflict = findNamed(before.conflicts ?? [], id);
  if (!conflict) throw new Refusal('That conflict has been settled already.');
  const after = castDraft(settle(formatOf(asset?.kind), before, conflict, side));
  if (asset) transaction.changeAsset(asset.name, (draft) => Object.assign(draft, { document: after }));
  else transaction.change((draft) => Object.assign(draft, { settings: after }));
}
