import { readFile as readBytes } from 'node:fs/promises';
import { join } from 'node:path';
import { writeDocument } from '../../graph/documents/document-text.js';
import { hasErrors, type Problem } from '../../graph/problems.js';
import { readFile } from '../../graph/project/load-project.js';
import type { ProjectFiles } from '../../graph/project/project-files.js';
import { schemaAt } from '../../graph/storage/holdings.js';
import { reasonFor } from '../disk-files.js';
import { openFolder } from '../open-folder.js';
import { type Output, say } from '../output.js';
import { replaceFile } from '../write-file.js';

export interface FormatOptions {
  readonly check?: boolean;
  readonly dropComments?: boolean;
}

/** Rewrites one file if it can without losing anything, and gives what stood in the way. */
async function formatFile(
  folder: string,
  files: ProjectFiles,
  file: string,
  options: FormatOptions,
): Promise<readonly Problem[]> {
  const schema = schemaAt(file);
  if (!schema) return [];
  const { document, problems, hasComments } = await readFile(files, file, schema);
  if (hasErrors(problems)) return problems.filter(({ kind }) => kind === 'error');
  if (hasComments && !options.dropComments) {
    return [
      {
        kind: 'warning',
        file,
        text: 'Left as it is, since formatting would drop its comments. To allow that, add --drop-comments.',
      },
    ];
  }
  const [path, text] = [join(folder, file), writeDocument(schema, document)];
  if ((await readBytes(path)).equals(Buffer.from(text))) return [];
  if (options.check)
    return [{ kind: 'error', file, text: 'This file is not in canonical form. Run cyanotype format.' }];
  try {
    await replaceFile(path, text);
  } catch (thrown) {
    return [{ kind: 'error', file, text: `This file cannot be written: ${reasonFor(thrown)}.` }];
  }
  say(`Formatted ${file}`);
  return [];
}

export async function format(folder: string, options: FormatOptions, output: Output): Promise<void> {
  const files = await openFolder(folder);
  for (const file of files.paths.toSorted()) output.list(await formatFile(folder, files, file, options));
}
