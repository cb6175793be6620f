// Unsaved work as plain data, so that it can outlast the page.
import { readDocument } from '../documents/document-text.js';
import type { EditableMedia, ProjectState } from '../edits/project-state.js';
import { findNamed, type Named } from '../names.js';
import { type Baseline, textOf } from './baseline.js';
import {
  type FolderChanges,
  folderChanges,
  type Holding,
  holdingsOf,
  mediaHolding,
  mediaIn,
  sameHolding,
  schemaAt,
  withFolderChanges,
  withHolding,
} from './holdings.js';

interface DraftedDocument extends Named {
  /** The stored version that the change was made to. Absent for a new document. */
  readonly base?: string;
  /** It has neither this nor `media` if it was deleted. */
  readonly file?: { readonly path: string; readonly text: string };
  /** Without its bytes, which storage keeps. */
  readonly media?: EditableMedia;
}

export interface Draft extends FolderChanges {
  readonly documents: readonly DraftedDocument[];
}

/** Matches no version, so that a clash which was never settled comes up again. */
const UNSETTLED = 'unsettled';

/** Undefined if nothing is unsaved. */
export function draftOf(baseline: Baseline, project: ProjectState, clashes: readonly Named[]): Draft | undefined {
  const mine = holdingsOf(project);
  const documents = baseline.unsaved(project).map((name) => {
    const holding = mine.get(name);
    const base = findNamed(clashes, name) ? UNSETTLED : baseline.versionOf(name);
    const media = mediaIn(holding);
    if (media) return { name, base, media: { ...media, bytes: undefined } };
    return { name, base, file: holding && { path: holding.path, text: textOf(holding) } };
  });
  const folders = folderChanges(baseline.project, project);
  return documents.length + folders.newFolders.length + folders.oldFolders.length > 0
    ? { documents, ...folders }
    : undefined;
}

export interface Restored {
  readonly project: ProjectState;
  /** The documents whose files have changed since the draft was made. */
  readonly clashes: readonly string[];
}

function holdingOf({ name, file, media }: DraftedDocument): Holding | undefined {
  if (!file) return media && mediaHolding(media);
  const schema = schemaAt(file.path);
  const document = schema && readDocument(schema, file.path, file.text).document;
  if (!document) throw new Error(`${file.path} cannot be read.`);
  return { name, path: file.path, document };
}

/** Throws if the draft is damaged. */
export function withDraft(baseline: Baseline, project: ProjectState, draft: Draft): Restored {
  const clashes: string[] = [];
  let restored = project;
  for (const drafted of draft.documents) {
    const [{ name, base }, holding] = [drafted, holdingOf(drafted)];
    if (sameHolding(holding, baseline.holdings.get(name))) continue;
    if (base !== baseline.versionOf(name)) clashes.push(name);
    restored = withHolding(restored, name, holding);
  }
  return { project: withFolderChanges(restored, draft), clashes };
}
