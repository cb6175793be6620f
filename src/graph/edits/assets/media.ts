// Adding, renaming, moving and deleting models, sounds and images. Edits know a file by its path. Values know it by its
// name alone, which two files share only where models ask for that, as each does for its own `Textures/colormap.png`.
import { LIMITS } from '../../limits.js';
import { nameKey, quote, sameName } from '../../names.js';
import { Refusal } from '../../problems.js';
import {
  fileName,
  folderOf,
  inFolder,
  isMediaPath,
  isSkippedFolder,
  mediaAt,
  SETTINGS_FILE,
} from '../../project/project-files.js';
import { mediaItem, sameItem } from '../../signatures/items.js';
import { numbered } from '../members/item-names.js';
import { type EditableMedia, findMedia, type MediaContents, type ProjectState } from '../project-state.js';
import { walkProject } from '../references/walk-project.js';
import type { Transaction } from '../transaction.js';
import { fileNameFault } from './asset-names.js';
import { keepFolder, requireFolder } from './folders.js';

/** Other programs choose these names, and they are never words in a type, so they may hold more than an asset's. */
function stepFault(name: string): string | undefined {
  if (/^\.|\.$/.test(name)) return 'A name cannot begin or end with a dot. Choose another name.';
  return fileNameFault(name.replace(/[.,#]/g, '_'));
}

/** Why a file of this size cannot lie at this path, if that is so. */
export function mediaFault(path: string, size: number): string | undefined {
  if (!isMediaPath(path))
    return 'It is not a model (.glb, .gltf), an image (.png, .jpg, .webp) or a sound (.wav, .mp3, .ogg, .m4a, .flac).';
  if (size > LIMITS.mediaBytes)
    return `It is larger than the limit of ${LIMITS.mediaBytes / (1024 * 1024)} MB. Make it smaller.`;
  const steps = path.split('/');
  const skipped = steps.find((name) => isSkippedFolder(nameKey(name)) || sameName(name, SETTINGS_FILE));
  return skipped ? `No files are looked for in a folder named ${quote(skipped)}.` : steps.map(stepFault).find(Boolean);
}

export const mediaNamed = ({ media }: ProjectState, name: string): EditableMedia[] =>
  media.filter(({ path }) => sameName(fileName(path), name));

const endingOf = (path: string): string => path.slice(path.lastIndexOf('.'));

/** A path in the same folder, under a name that no file has. */
export function freeMediaPath(project: ProjectState, path: string): string {
  const ending = endingOf(path);
  const stem = numbered(fileName(path).slice(0, -ending.length), (each) => !mediaNamed(project, each + ending)[0]);
  return inFolder(folderOf(path), stem + ending);
}

/** Adds a file with its folders, or replaces the one at that path. */
export function addMedia(transaction: Transaction, path: string, { version, size, bytes }: MediaContents): void {
  const fault = mediaFault(path, size);
  if (fault) throw new Refusal(`${fileName(path)} cannot be added. ${fault}`);
  const index = transaction.project.media.findIndex((each) => sameName(each.path, path));
  if (transaction.project.media[index]?.version === version) return;
  transaction.change(({ media }) =>
    index < 0 ? media.push({ path, version, size, bytes }) : Object.assign(media[index], { version, size, bytes }),
  );
}

function indexOf({ project }: Transaction, path: string): number {
  const file = findMedia(project, path);
  if (!file) throw new Refusal(`There is no file ${quote(path)}.`);
  return project.media.indexOf(file);
}

/** Puts a file at another path, with no regard to the values that name it. */
export function placeMedia(transaction: Transaction, path: string, target: string): string {
  const index = indexOf(transaction, path);
  const twin = transaction.project.media.find((each) => each.path !== path && sameName(each.path, target));
  if (twin) throw new Refusal(`There is already a file ${quote(twin.path)}.`);
  transaction.change(({ media }) => (media[index].path = target));
  keepFolder(transaction, folderOf(path));
  return target;
}

/** Gives its new path. */
export function moveMedia(transaction: Transaction, path: string, folder: string): string {
  requireFolder(transaction, folder);
  return folderOf(path) === folder ? path : placeMedia(transaction, path, inFolder(folder, fileName(path)));
}

/** Follows every value that names it, and gives its new path. The ending stays, whether or not it is typed. */
export function renameMedia(transaction: Transaction, path: string, typed: string): string {
  const { project, survey } = transaction;
  const [former, ending] = [fileName(path), endingOf(path)];
  const name = (isMediaPath(typed) ? typed : typed + ending).normalize('NFC');
  if (!sameName(endingOf(name), ending))
    throw new Refusal(`A new name does not change what a file holds, so it has to end in ${ending}.`);
  const twin = mediaNamed(project, name).find((each) => each.path !== path);
  const fault =
    stepFault(name.slice(0, -ending.length)) ??
    stepFault(name) ??
    (twin && `There is already a file named ${quote(name)}, at ${twin.path}. Choose another name.`);
  if (name === former) return path;
  if (fault) throw new Refusal(fault);
  // Where two files had the name, the values are left to the one that keeps it.
  if (mediaAt(path) && mediaNamed(project, former).length === 1)
    transaction.replace(
      walkProject(project, survey, ({ item }) => (sameItem(item, mediaItem(former)) ? name : undefined)),
    );
  return placeMedia(transaction, path, inFolder(folderOf(path), name));
}

/** The values that name it stay, as a problem, so that adding another file of that name mends them all. */
export function deleteMedia(transaction: Transaction, path: string): void {
  const index = indexOf(transaction, path);
  transaction.change(({ media }) => media.splice(index, 1));
  keepFolder(transaction, folderOf(path));
}
