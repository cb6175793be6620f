// What a page may ask to have saved: media, and documents that can be read back, with the list of natives as it is.
import { readDocument } from '../../graph/documents/document-text.js';
import type { SettingsDocument } from '../../graph/documents/documents.js';
import { LIMITS } from '../../graph/limits.js';
import { quote } from '../../graph/names.js';
import { Refusal } from '../../graph/problems.js';
import { isMediaPath, SETTINGS_FILE } from '../../graph/project/project-files.js';
import { sameData, schemaAt } from '../../graph/storage/holdings.js';
import type { FileChange, Save } from '../../graph/storage/storage.js';

const isText = (value: unknown): value is string => typeof value === 'string';
const isListOf = (value: unknown, fits: (item: never) => boolean): boolean =>
  Array.isArray(value) && value.every(fits as never);

function isChange(change: Partial<FileChange> | null): boolean {
  const given = [change?.base, change?.text, change?.media].filter((part) => part !== undefined);
  return isText(change?.path) && given.length > 0 && given.every(isText);
}

/** `natives` is the list on disk, or undefined if the settings are damaged. Throws a `Refusal`. */
export function checkChange({ path, text, media }: FileChange, natives: readonly string[] | undefined): void {
  if (isMediaPath(path) && text === undefined) return;
  const schema = schemaAt(path);
  if (!schema || media !== undefined) throw new Refusal(`${quote(path)} is not a file that the editor may use.`);
  if (text === undefined && path === SETTINGS_FILE) throw new Refusal(`The editor cannot remove ${SETTINGS_FILE}.`);
  if (text === undefined) return;
  if (Buffer.byteLength(text) > LIMITS.documentBytes)
    throw new Refusal(`${path} would be larger than the limit of ${LIMITS.documentBytes / 2 ** 20} MB. Split it.`);
  const { document, problems } = readDocument(schema, path, text);
  const error = problems.find(({ kind }) => kind === 'error');
  if (error) throw new Refusal(`${path} could not be read again if it were saved like this: ${error.text}`);
  if (path !== SETTINGS_FILE) return;
  if (!natives) throw new Refusal(`${SETTINGS_FILE} cannot be read, so it is left alone. Mend it in a text editor.`);
  if (!sameData(natives, (document as SettingsDocument).natives))
    throw new Refusal(`The editor cannot change the list of natives. Change ${SETTINGS_FILE} in a text editor.`);
}

export function parseSave(body: unknown): Save {
  const { files, newFolders = [], oldFolders = [] } = (body ?? {}) as Save;
  if (!isListOf(files, isChange) || !isListOf(newFolders, isText) || !isListOf(oldFolders, isText))
    throw new Refusal('This is not a list of changes to save.');
  return { files, newFolders, oldFolders };
}
