import { basename, extname } from 'node:path';
import { Refusal } from '../../graph/problems.js';
import type { ImportedText } from '../../graph/unreal/import-project.js';
import { type Finding, grouped, summaryOf, type UnrealReport } from '../../graph/unreal/report.js';
import { readSelection } from '../../graph/unreal/text/read-selection.js';
import { readNamedText } from '../disk-files.js';
import { importedProject } from '../imported-project.js';
import { writeNewProject } from '../new-folder.js';
import { say } from '../output.js';

export interface ImportOptions {
  readonly out: string;
  readonly json?: boolean;
}

async function readText(file: string): Promise<ImportedText> {
  const text = await readNamedText(file);
  try {
    return { selection: readSelection(text), name: basename(file, extname(file)) };
  } catch (thrown) {
    throw thrown instanceof Refusal ? new Refusal(`${file}: ${thrown.message}`) : thrown;
  }
}

const textsOf = (findings: readonly Finding[]): string[] => findings.map(({ text }) => text);

function describe(report: UnrealReport): string[] {
  const section = (title: string, findings: readonly Finding[]): string[] => {
    const lines = Array.from(grouped(findings), ([text, { length }]) => `  ${text}${length > 1 ? ` (${length})` : ''}`);
    return lines.length > 0 ? ['', title, ...lines] : [];
  };
  return [
    summaryOf(report),
    ...section('Unsupported:', report.unsupported),
    ...section('Assumed:', report.assumed),
    ...section('Notes:', report.notes),
  ];
}

export async function importText(files: readonly string[], { out, json }: ImportOptions): Promise<void> {
  const { report, texts } = await importedProject(await Promise.all(files.map(readText)));
  await writeNewProject(out, texts);
  const { nodes, supported, unsupported, assumed, notes } = report;
  if (json)
    say(
      JSON.stringify({
        nodes,
        supported,
        unsupported: textsOf(unsupported),
        assumed: textsOf(assumed),
        notes: textsOf(notes),
      }),
    );
  else
    for (const line of [...describe(report), '', `Made a project in ${out}. Open it with "cyanotype edit".`]) say(line);
}
