import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { adviceToInstall } from '../../adapters/colyseus/packages.js';
import { Refusal } from '../../graph/problems.js';
import { isSkippedFolder } from '../../graph/project/project-files.js';
import { buildSite, SITE_LIST } from '../build-site.js';
import { reasonFor } from '../disk-files.js';
import { complain, say } from '../output.js';
import { isMultiplayer } from '../project-graphs.js';
import { readProject } from '../read-project.js';

export interface BuildOptions {
  readonly out?: string;
}

/** A site that lay among a project's files would be taken for a part of it. */
function refuseInside(folder: string, out: string): void {
  const path = relative(folder, out);
  const isOutside = isAbsolute(path) || path.split(sep).some((name) => name.startsWith('.') || isSkippedFolder(name));
  if (!isOutside)
    throw new Refusal(`${out} is among the project's files. Give a folder outside it, or ${join(folder, 'dist')}.`);
}

/** The files of the last build there, which are all that may be removed. */
async function lastBuild(out: string): Promise<string[]> {
  const present = (await readdir(out)).filter((name) => !name.startsWith('.'));
  if (present.length === 0) return [];
  if (!present.includes(SITE_LIST)) throw new Refusal(`${out} already holds other things. Give a new or empty folder.`);
  const listed = (await readFile(join(out, SITE_LIST), 'utf8')).match(/(?<=")assets\/[\w-][\w.-]*(?=")/g);
  return listed ?? [];
}

async function warnIfItCannotJoin(folder: string): Promise<void> {
  try {
    import.meta.resolve('colyseus.js');
  } catch {
    if (await isMultiplayer((await readProject(folder)).documents))
      complain(`warning: This build can only be played alone. ${adviceToInstall('Joining a server')}`);
  }
}

export async function build(folder: string, { out = join(folder, 'dist') }: BuildOptions): Promise<void> {
  refuseInside(folder, out);
  const site = await buildSite(folder);
  try {
    await mkdir(out, { recursive: true });
    const stale = (await lastBuild(out)).filter((path) => !site.has(path));
    for (const [path, contents] of [...site].reverse()) {
      await mkdir(dirname(join(out, path)), { recursive: true });
      await writeFile(join(out, path), contents);
    }
    for (const path of stale) await rm(join(out, path), { force: true });
  } catch (thrown) {
    throw thrown instanceof Refusal
      ? thrown
      : new Refusal(`The site cannot be written to ${out}: ${reasonFor(thrown)}.`);
  }
  await warnIfItCannotJoin(folder);
  say(`Built the game in ${out}. Put that folder on any web server.`);
}
