import { buildProject } from '../create-game.js';
import { writeDocument } from '../graph/documents/document-text.js';
import { assetFormats, settingsFormat } from '../graph/documents/formats.js';
import type { Schema } from '../graph/documents/schema.js';
import { openForEditing } from '../graph/edits/project-documents.js';
import { Transaction } from '../graph/edits/transaction.js';
import { SETTINGS_FILE } from '../graph/project/project-files.js';
import { type ImportedText, importSelections } from '../graph/unreal/import-project.js';
import type { UnrealReport } from '../graph/unreal/report.js';
import { Surveyor } from '../runtime/surveyor.js';
import { emptyProject } from './empty-project.js';

export interface ImportedProject {
  readonly report: UnrealReport;
  /** Of its files, by their paths. */
  readonly texts: ReadonlyMap<string, string>;
}

export async function importedProject(imported: readonly ImportedText[]): Promise<ImportedProject> {
  const { project, surroundings } = await openForEditing((await emptyProject()).documents);
  const surveyor = new Surveyor(surroundings, (documents) => buildProject({ documents, natives: [] }));
  const transaction = new Transaction(project, surveyor.survey);
  const report = importSelections(transaction, imported);
  const { assets, settings } = transaction.project;
  const texts = new Map(
    assets.map(({ path, kind, document }) => [
      path,
      writeDocument(assetFormats[kind] as Schema<typeof document>, document),
    ]),
  );
  return { report, texts: texts.set(SETTINGS_FILE, writeDocument(settingsFormat, settings)) };
}
