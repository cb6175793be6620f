// Bringing files from the user's computer into the project.

import { addMedia, freeMediaPath, mediaFault, mediaNamed } from '../../../src/graph/edits/assets/media.js';
import type { MediaContents } from '../../../src/graph/edits/project-state.js';
import { fileName, folderOf, inFolder } from '../../../src/graph/project/project-files.js';
import type { Editor } from '../editor.js';
import { fileSubject, revealRow } from '../items/subjects.js';
import { contentsOf } from '../storage/media-contents.js';
import { ask } from '../ui/dialog.js';
import { chooseFiles } from '../ui/files.js';
import { notify } from '../ui/toasts.js';

export interface Incoming {
  /** Below the folder that it is dropped on. */
  readonly path: string;
  readonly file: File;
}

const MOST_FILES = 1000;
const MOST_TOLD = 3;

async function* filesIn(entry: FileSystemEntry): AsyncGenerator<Incoming> {
  if (entry.name.startsWith('.')) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    yield { path: entry.fullPath.slice(1), file };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next())
    for (const inner of batch) yield* filesIn(inner);
}

/** With all that is in the folders among them, since a model may keep its images in one. It stops just past the limit. */
export async function droppedFiles({ items }: DataTransfer): Promise<Incoming[]> {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: Incoming[] = [];
  for (const { entry, file } of dropped) {
    if (!entry?.isDirectory) found.push(...(file ? [{ path: file.name, file }] : []));
    else for await (const each of filesIn(entry)) if (found.push(each) > MOST_FILES) return found;
  }
  return found;
}

export const chooseIncoming = async (): Promise<Incoming[]> =>
  (await chooseFiles({ multiple: true })).map((file) => ({ path: file.name, file }));

/** Values name a file without its folder, so a name is taken wherever in the project it is. */
async function placeFor({ store }: Editor, path: string, { version }: MediaContents): Promise<string | undefined> {
  const [namesake] = mediaNamed(store.project, fileName(path));
  if (!namesake) return path;
  if (namesake.version === version) return folderOf(namesake.path) === folderOf(path) ? namesake.path : path;
  const answer = await ask({
    title: `Replace ${fileName(path)}?`,
    body: `The project already has ${namesake.path}. If you replace it, all that uses it gets the new file.`,
    choices: ['Skip', 'Keep Both', 'Replace'],
  });
  return answer === 'Replace' ? namesake.path : answer === 'Keep Both' ? freeMediaPath(store.project, path) : undefined;
}

/** As one step to undo. Those that cannot be added are told of, and do not hold up the rest. */
export async function importFiles(editor: Editor, incoming: readonly Incoming[], folder: string): Promise<void> {
  if (incoming.length > MOST_FILES)
    return notify(`That is more than ${MOST_FILES} files. Add fewer at a time.`, 'error');
  const [faults, gesture] = [[] as string[], {}];
  let last: string | undefined;
  for (const { path: within, file } of incoming) {
    const wanted = inFolder(folder, within);
    const fault = mediaFault(wanted, file.size);
    const bytes = fault ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (!bytes) {
      faults.push(`${file.name} cannot be added. ${fault ?? 'It could not be read.'}`);
      continue;
    }
    const contents = await contentsOf(new Uint8Array(bytes));
    const path = await placeFor(editor, wanted, contents);
    if (path !== undefined) editor.edit('Import', (transaction) => addMedia(transaction, path, contents), gesture);
    last = path ?? last;
  }
  for (const fault of faults.slice(0, MOST_TOLD)) notify(fault, 'error');
  if (faults.length > MOST_TOLD) notify(`Nor can ${faults.length - MOST_TOLD} more.`, 'error');
  if (last !== undefined) await revealRow(editor, fileSubject(last));
}
