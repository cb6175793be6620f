import { readDocument, writeDocument } from '../../graph/documents/document-text.js';
import type { FileDocument } from '../../graph/documents/documents.js';
import { guessFormat } from '../../graph/documents/guess-format.js';
import type { Schema } from '../../graph/documents/schema.js';
import { conflictProblems } from '../../graph/merging/conflicts.js';
import { mergeDocuments } from '../../graph/merging/merge.js';
import { hasErrors, Refusal } from '../../graph/problems.js';
import { readNamedText, reasonFor } from '../disk-files.js';
import { git } from '../git.js';
import { complain, type Output } from '../output.js';
import { replaceFile } from '../write-file.js';

export interface MergePaths {
  readonly base: string;
  readonly ours: string;
  readonly theirs: string;
  /** What to call the file. Git's three have made-up names. */
  readonly name?: string;
}

const SIDES = ['the common base', 'our side', 'their side'];
const NOT_MERGED = 'Nothing was merged, and our side is left as it is.';

/** Git's own merge by lines keeps JSON comments. It is good if it means just what the real merge does. */
async function mergedByLines(
  { base, ours, theirs }: MergePaths,
  schema: Schema<FileDocument>,
  meant: string,
): Promise<string | undefined> {
  const text = String((await git('.', ['merge-file', '-p', '--', ours, base, theirs]).catch(() => undefined)) ?? '');
  const { document, problems } = readDocument(schema, ours, text);
  return document && !hasErrors(problems) && writeDocument(schema, document) === meant ? text : undefined;
}

export async function merge(paths: MergePaths, output: Output): Promise<void> {
  const file = paths.name ?? paths.ours;
  const texts = await Promise.all([paths.base, paths.ours, paths.theirs].map(readNamedText));
  const schema = guessFormat(texts);
  // Git gives an empty base if both sides made the file.
  const sides = texts.map((text, index) =>
    index === 0 && text.trim() === '' ? undefined : readDocument(schema, `${file}, ${SIDES[index]}`, text),
  );
  const errors = sides.flatMap((side) => side?.problems.filter(({ kind }) => kind === 'error') ?? []);
  output.list(errors);
  if (errors.length > 0)
    throw new Refusal(
      `${NOT_MERGED} Their work is not in it, so do not commit it: abort the merge, mend the side that cannot be read, and merge again.`,
    );

  const [base, ours, theirs] = sides.map((side) => side?.document);
  const merged = mergeDocuments(schema, base, ours as FileDocument, theirs as FileDocument);
  if (!merged) throw new Refusal(`The two sides of ${file} do not fit together. ${NOT_MERGED}`);
  const canonical = writeDocument(schema, merged.document);
  const hasComments = sides.slice(1).some((side) => side?.hasComments);
  const commented = hasComments ? await mergedByLines(paths, schema, canonical) : undefined;
  await replaceFile(paths.ours, commented ?? canonical).catch((thrown) => {
    throw new Refusal(`${paths.ours} cannot be written: ${reasonFor(thrown)}. ${NOT_MERGED}`);
  });

  for (const note of merged.notes) complain(`${file}: ${note}`);
  if (hasComments && commented === undefined)
    output.list([
      { kind: 'warning', file, text: 'Its JSON comments could not be kept. Both commits still have them.' },
    ]);
  output.list(conflictProblems(schema, merged.document, readDocument(schema, file, canonical).spot));
}
