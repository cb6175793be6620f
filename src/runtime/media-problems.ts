// What is wrong with a model, a sound or an image that a value names.
import { quote, sameName } from '../graph/names.js';
import type { Problem } from '../graph/problems.js';
import { type MediaFile, mediaAt } from '../graph/project/project-files.js';
import type { Build } from './build.js';

export const MEDIA_CONSEQUENCES = {
  model: 'a box stands in for it',
  sound: 'it is silent',
  image: 'it is not shown',
} as const;

/** A missing file is blamed on the first value that names it. */
export const loadingProblem = ({ name, kind, path, missedAt }: MediaFile, reason: string): Problem => ({
  kind: 'error',
  text: `The ${kind} ${quote(name)} cannot be loaded, so ${MEDIA_CONSEQUENCES[kind]}. ${reason}`,
  ...(missedAt?.place() ?? { file: path }),
});

/** Why a name does not lead to exactly one file, if it does not. */
export function findingFault({ catalog, project }: Build, { name, kind, path }: MediaFile): string | undefined {
  if (path === undefined) return `The project has no such file. ${catalog.mediaAdvice(name, kind)}`;
  const twin = project.media.find((each) => each.path !== path && sameName(each.name, name));
  return twin && `Two files have that name: this one and ${twin.path}. Rename one.`;
}

/** The problems that show without reading any file. */
export function findingProblems(build: Build, named: ReadonlySet<MediaFile>): Problem[] {
  return [...named].flatMap((file) => {
    const fault = mediaAt(file.name) && findingFault(build, file);
    return fault ? loadingProblem(file, fault) : [];
  });
}
