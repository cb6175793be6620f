import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildProject } from '../../create-game.js';
import { ProjectError } from '../../framework/project-error.js';
import { hasErrors, Refusal } from '../../graph/problems.js';
import { declarationsOf } from '../declarations.js';
import { reasonFor } from '../disk-files.js';
import { say } from '../output.js';
import { readProject } from '../read-project.js';

export interface TypesOptions {
  readonly out?: string;
}

export async function types(folder: string, { out = join(folder, 'blueprints.d.ts') }: TypesOptions): Promise<void> {
  const project = await readProject(folder);
  const { catalog, problems } = buildProject(project);
  if (hasErrors(problems)) throw new ProjectError(problems);
  const text = declarationsOf(
    catalog,
    buildProject({ documents: { ...project.documents, assets: [] }, natives: [] }).catalog.classes,
  );
  const before = await readFile(out, 'utf8').catch(() => '');
  if (before !== '' && !before.startsWith(text.slice(0, text.indexOf('.'))))
    throw new Refusal(`${out} holds something else. Give another file.`);
  await writeFile(out, text).catch((thrown) => {
    throw new Refusal(`${out} cannot be written: ${reasonFor(thrown)}.`);
  });
  say(`Wrote ${out}.`);
}
