import type { ProjectDocuments } from '../../graph/project/load-project.js';
import { typeName } from '../../graph/types/pin-type.js';
import type { Build } from '../../runtime/build.js';
import { Hash } from '../debugging/checksum.js';
import { type Fingerprints, fingerprintsOf } from '../debugging/fingerprints.js';

const known = new WeakMap<ProjectDocuments, Promise<Fingerprints>>();

/** A number that two machines share if they have the same documents, and the same native classes to replicate. */
export async function projectPrint({ project, natives }: Build): Promise<number> {
  const files = known.get(project) ?? fingerprintsOf(project);
  known.set(project, files);
  const hash = new Hash();
  for (const [path, print] of Object.entries(await files)) {
    hash.text(path);
    hash.number(print);
  }
  const classes = natives.projectClasses.map(({ name, variables }) =>
    [
      name,
      ...[...variables].filter(({ replicated }) => replicated).map((each) => each.name + typeName(each.type)),
    ].join(),
  );
  hash.text(classes.sort().join());
  return hash.value;
}
