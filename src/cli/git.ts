// What is asked of git. It is always run by itself, with no shell.
import { spawn } from 'node:child_process';
import { LIMITS } from '../graph/limits.js';
import { Refusal } from '../graph/problems.js';
import { isSkippedFolder, SETTINGS_FILE } from '../graph/project/project-files.js';
import { schemaAt } from '../graph/storage/holdings.js';
import type { Commit } from '../graph/storage/storage.js';
import { decode } from './disk-files.js';

/** What it printed, or undefined if it failed. */
export function git(folder: string, options: readonly string[], input = ''): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const child = spawn('git', options, { cwd: folder, stdio: ['pipe', 'pipe', 'ignore'] });
    const chunks: Buffer[] = [];
    child.stdout.on('data', (chunk) => chunks.push(chunk));
    child.on('error', () => reject(new Refusal('This needs git, which could not be started. Install it.')));
    child.on('close', (status) => resolve(status === 0 ? Buffer.concat(chunks) : undefined));
    // It may end without reading.
    child.stdin.on('error', () => undefined).end(input);
  });
}

export async function requireRepository(folder: string): Promise<void> {
  if (!(await git(folder, ['rev-parse', '--git-dir'])))
    throw new Refusal('This project is not in a git repository. Run "git init" in its folder.');
}

export async function findCommit(folder: string, name = 'HEAD'): Promise<string> {
  const id = await git(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
  if (id) return String(id).trim();
  await requireRepository(folder);
  throw new Refusal(name === 'HEAD' ? 'Nothing has been committed yet.' : `Git knows no commit or branch ${name}.`);
}

/** As `listFiles` would have it: not hidden, not skipped, and not another project's. */
function isOwn(path: string, nested: readonly string[]): boolean {
  const steps = path.split('/');
  const isPassedOver = steps.some((step) => step.startsWith('.')) || steps.slice(0, -1).some(isSkippedFolder);
  return !isPassedOver && !nested.some((folder) => path.startsWith(folder));
}

function textOf(bytes: Uint8Array): string {
  try {
    return decode(bytes);
  } catch {
    return '';
  }
}

/** The documents of the project in a folder, as a commit has them. One that cannot be read has no text in it. */
export async function readCommit(folder: string, id: string): Promise<Commit> {
  const lines = String((await git(folder, ['ls-tree', '-r', '-l', '-z', id])) ?? '').split('\0');
  const blobs = lines.flatMap((line) => {
    const [, blob, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.*)$/s.exec(line) ?? [];
    return blob ? { blob, size: Number(size), path } : [];
  });
  const nested = blobs.flatMap(({ path }) =>
    path.endsWith(`/${SETTINGS_FILE}`) ? path.slice(0, -SETTINGS_FILE.length) : [],
  );
  const own = blobs.filter(({ path }) => schemaAt(path) && isOwn(path, nested));
  const small = own.filter(({ size }) => size <= LIMITS.documentBytes);
  const batch = await git(folder, ['cat-file', '--batch=%(objectname)'], small.map(({ blob }) => `${blob}\n`).join(''));
  if (!batch) throw new Refusal('Git cannot read that commit.');
  const texts = new Map<string, string>();
  let at = 0;
  for (const { blob, size, path } of small) {
    at += blob.length + 1;
    texts.set(path, textOf(batch.subarray(at, at + size)));
    at += size + 1;
  }
  return { id, files: own.map(({ path }) => ({ path, text: texts.get(path) ?? '' })) };
}
