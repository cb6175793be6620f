import { readDocument, writeDocument } from '../../src/graph/documents/document-text.js';
import { guessFormat } from '../../src/graph/documents/guess-format.js';
import { conflictProblems, settle } from '../../src/graph/merging/conflicts.js';
import { mergeDocuments } from '../../src/graph/merging/merge.js';

/** A copy of some JSON, with an edit made to it. */
export function edited(json, ...edits) {
  const copy = structuredClone(json);
  for (const edit of edits) edit(copy);
  return copy;
}

/** Merges two edits of a document. `both` is the canonical text of making one and then the other. */
export function merging(base, ourEdit, theirEdit) {
  const textOf = (json) => JSON.stringify({ format: 1, ...json });
  const texts = [base, edited(base, ourEdit), edited(base, theirEdit)].map(textOf);
  const schema = guessFormat(texts);
  const read = (text) => readDocument(schema, 'File', text);
  const merged = mergeDocuments(schema, ...texts.map((text) => read(text).document));
  const text = writeDocument(schema, merged.document);
  const { document, spot } = read(text);
  const canonical = (...edits) => writeDocument(schema, read(textOf(edited(base, ...edits))).document);
  return {
    text,
    json: JSON.parse(text),
    notes: merged.notes,
    canonical,
    conflicts: conflictProblems(schema, document, spot).map(({ text }) => text.replace(/^.*?: |\. Keep one.*/g, '')),
    keeping: (side) =>
      writeDocument(
        schema,
        document.conflicts.reduce((each, conflict) => settle(schema, each, conflict, side), document),
      ),
  };
}
