import { stat } from 'node:fs/promises';
import { guessFormat } from '../../graph/documents/guess-format.js';
import { FileComparison, pairVersions, readVersion, type Version } from '../../graph/merging/comparison.js';
import { Refusal } from '../../graph/problems.js';
import { schemaAt } from '../../graph/storage/holdings.js';
import { readNamedText } from '../disk-files.js';
import { findCommit, readCommit } from '../git.js';
import { openFolder } from '../open-folder.js';
import { type Output, say } from '../output.js';

export interface DiffOptions {
  readonly since?: string;
}

async function versionsOnDisk(folder: string): Promise<Version[]> {
  const files = await openFolder(folder);
  const versions: Version[] = [];
  for (const path of files.paths.filter(schemaAt))
    versions.push(readVersion(path, await files.readText(path).catch(() => '')));
  return versions;
}

async function compareFiles(before: string, after: string): Promise<FileComparison> {
  const texts = await Promise.all([before, after].map(readNamedText));
  const [old, now] = texts.map((text) => readVersion(after, text, guessFormat(texts)));
  return new FileComparison(old, now);
}

async function compare(first: string, second: string | undefined, { since }: DiffOptions): Promise<FileComparison[]> {
  if (second !== undefined && since !== undefined)
    throw new Refusal('Give --since with one project, or two things to compare without it.');
  const isFile = (await stat(first).catch(() => undefined))?.isFile();
  if (isFile && second !== undefined) return [await compareFiles(first, second)];
  const now = await versionsOnDisk(second ?? first);
  const old =
    second === undefined
      ? (await readCommit(first, await findCommit(first, since))).files.map(({ path, text }) => readVersion(path, text))
      : await versionsOnDisk(first);
  return pairVersions(old, now).map((pair) => new FileComparison(...pair));
}

export async function diff(
  first: string,
  second: string | undefined,
  options: DiffOptions,
  output: Output,
): Promise<void> {
  const files = (await compare(first, second, options)).filter(({ differs }) => differs);
  if (files.length === 0) say('No changes.');
  for (const file of files) {
    if (file.isUnreadable) output.list([{ kind: 'error', file: file.path, text: file.fate as string }]);
    else
      say(
        [file.path, file.fate, ...file.listed.map((change) => file.wordsFor(change)), file.moves]
          .filter(Boolean)
          .join('\n  '),
      );
  }
}
