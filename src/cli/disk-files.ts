import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../graph/limits.js';
import { Refusal } from '../graph/problems.js';
import { isSkippedFolder, type ProjectFiles, SETTINGS_FILE } from '../graph/project/project-files.js';

const MEGABYTE = 1024 * 1024;

/** Links to folders are not followed, so a project can neither loop nor take in a tree that lies outside it. */
export async function listFiles(root: string, folder = '', emptyFolders: string[] = []): Promise<string[]> {
  const entries = await readdir(join(root, folder), { withFileTypes: true });
  const isAnotherProject = folder !== '' && entries.some(({ name }) => name === SETTINGS_FILE);
  if (folder !== '' && entries.every(({ name }) => name.startsWith('.'))) emptyFolders.push(folder.slice(0, -1));
  const lists: string[][] = [];
  for (const entry of isAnotherProject ? [] : entries) {
    const path = folder + entry.name;
    if (entry.name.startsWith('.')) continue;
    if (!entry.isDirectory()) lists.push([path]);
    else if (!isSkippedFolder(entry.name)) lists.push(await listFiles(root, `${path}/`, emptyFolders));
  }
  return lists.flat();
}

export function decode(bytes: Uint8Array): string {
  const isLittle = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
  const isBig = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] > 0);
  try {
    return new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('This file is neither UTF-8 nor UTF-16. Save it as UTF-8.');
  }
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'it does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file is in the way of its folder',
  ENAMETOOLONG: 'its name is too long',
  EROFS: 'the disk is read-only',
};

/** Why a file operation failed, in a few words. */
export function reasonFor(thrown: unknown): string {
  const { code = '', message } = thrown as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

async function readBytes(path: string, limit: number, advice: string): Promise<Uint8Array> {
  const refuse = (thrown: unknown): never => {
    throw new Refusal(`This file cannot be read: ${reasonFor(thrown)}.`);
  };
  const status = await stat(path).catch(refuse);
  if (!status.isFile()) throw new Refusal('This is not an ordinary file. Replace it with one.');
  if (status.size > limit) throw new Refusal(`This file is larger than the limit of ${limit / MEGABYTE} MB. ${advice}`);
  return readFile(path).catch(refuse);
}

export const readDocumentBytes = (path: string): Promise<Uint8Array> =>
  readBytes(path, LIMITS.documentBytes, 'Split it.');
export const readMediaBytes = (path: string): Promise<Uint8Array> =>
  readBytes(path, LIMITS.mediaBytes, 'Make it smaller.');
export const readText = async (path: string): Promise<string> => decode(await readDocumentBytes(path));

/** For a file that the user named, so that a refusal has to say which. */
export const readNamedText = (path: string): Promise<string> =>
  readText(path).catch((thrown) => {
    throw thrown instanceof Refusal ? new Refusal(`${path}: ${thrown.message}`) : thrown;
  });

/** The files of the project in a folder. Throws a `Refusal` if it is not one. */
export async function diskFiles(folder: string): Promise<ProjectFiles> {
  const status = await stat(folder).catch(() => undefined);
  if (!status?.isDirectory()) {
    throw new Refusal(
      `${status ? `${folder} is a file` : `There is no folder ${folder}`}. Give the folder that holds ${SETTINGS_FILE}.`,
    );
  }
  if (!(await stat(join(folder, SETTINGS_FILE)).catch(() => undefined))) {
    throw new Refusal(`${folder} is not a project, since it has no ${SETTINGS_FILE}. Give the folder that holds one.`);
  }
  const paths = await listFiles(folder).catch((thrown: NodeJS.ErrnoException) => {
    throw new Refusal(`The folder ${thrown.path} cannot be read: ${reasonFor(thrown)}.`);
  });
  return {
    paths,
    readText: (path) => readText(join(folder, path)),
    readBytes: (path) => readMediaBytes(join(folder, path)),
  };
}
