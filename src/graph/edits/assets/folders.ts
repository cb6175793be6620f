// A folder is a path such as `doors/locked`. The project's own folder is the empty path.
import { nameKey, quote, sameName } from '../../names.js';
import { Refusal } from '../../problems.js';
import { fileName, folderOf, inFolder, isSkippedFolder } from '../../project/project-files.js';
import { numbered } from '../members/item-names.js';
import type { Surveyed } from '../survey.js';
import type { Transaction } from '../transaction.js';
import { fileNameFault } from './asset-names.js';

export const isWithin = (path: string, folder: string): boolean => folder === '' || path.startsWith(`${folder}/`);

/** Every folder but the project's own, each after the one that holds it. */
export function foldersOf({ project, survey }: Surveyed): string[] {
  const all = new Set<string>();
  for (const path of [
    ...project.folders,
    ...[...project.assets, ...project.media, ...survey.damaged].map((file) => folderOf(file.path)),
  ])
    for (let folder = path; folder !== ''; folder = folderOf(folder)) all.add(folder);
  return [...all].sort();
}

export function requireFolder(transaction: Transaction, folder: string): void {
  if (folder !== '' && !foldersOf(transaction).includes(folder))
    throw new Refusal(`There is no folder ${quote(folder)}.`);
}

function folderFault(transaction: Transaction, parent: string, name: string, own?: string): string | undefined {
  if (isSkippedFolder(nameKey(name)))
    return `No assets are looked for in a folder named ${quote(name)}. Choose another name.`;
  const twin = foldersOf(transaction).find((folder) => folder !== own && sameName(folder, inFolder(parent, name)));
  return fileNameFault(name) ?? (twin && `There is already a folder ${quote(twin)}. Choose another name.`);
}

/** A folder stays when its last asset leaves it. */
export function keepFolder(transaction: Transaction, folder: string): void {
  if (folder !== '' && !foldersOf(transaction).includes(folder))
    transaction.change(({ folders }) => folders.push(folder));
}

/** Gives its path. */
export function createFolder(transaction: Transaction, parent: string, asked?: string): string {
  requireFolder(transaction, parent);
  const name = asked ?? numbered('NewFolder', (each) => !folderFault(transaction, parent, each));
  const fault = folderFault(transaction, parent, name);
  if (fault) throw new Refusal(fault);
  transaction.change(({ folders }) => folders.push(inFolder(parent, name)));
  return inFolder(parent, name);
}

export function requireChangeable(transaction: Transaction, folder: string): void {
  requireFolder(transaction, folder);
  if (folder === '') throw new Refusal("The project's own folder cannot be changed from here.");
  const fixed = transaction.survey.damaged.find(({ path }) => isWithin(path, folder))?.path;
  if (fixed)
    throw new Refusal(
      `${fileName(folder)} holds ${fileName(fixed)}, which the editor leaves alone. Move that file out first.`,
    );
}

/** Moves a folder into another, under the same name or a new one, and gives its new path. */
export function moveFolder(
  transaction: Transaction,
  folder: string,
  parent: string,
  name: string = fileName(folder),
): string {
  const target = inFolder(parent, name);
  if (target === folder) return folder;
  requireChangeable(transaction, folder);
  requireFolder(transaction, parent);
  if (isWithin(`${parent}/`, folder)) throw new Refusal('A folder cannot be moved into itself.');
  const fault = folderFault(transaction, parent, name, folder);
  if (fault) throw new Refusal(fault);
  const moved = (path: string): string => (isWithin(`${path}/`, folder) ? target + path.slice(folder.length) : path);
  transaction.change((project) => {
    for (const file of [...project.assets, ...project.media]) file.path = moved(file.path);
    project.folders = project.folders.map(moved);
  });
  keepFolder(transaction, folderOf(folder));
  return target;
}
