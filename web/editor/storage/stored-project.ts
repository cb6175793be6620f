import type { Surroundings } from '../../../src/graph/edits/project-documents.js';
import { findAsset, type ProjectState } from '../../../src/graph/edits/project-state.js';
import { hasErrors } from '../../../src/graph/problems.js';
import { SETTINGS_FILE } from '../../../src/graph/project/project-files.js';
import type { Baseline } from '../../../src/graph/storage/baseline.js';
import { sameData } from '../../../src/graph/storage/holdings.js';
import { readSnapshot, type Snapshot } from '../../../src/graph/storage/snapshot.js';
import type { ListedFile, Listing, ProjectStorage } from '../../../src/graph/storage/storage.js';
import { loadNatives, type PageNatives } from './natives.js';

/** All that was last read from storage. */
export interface StoredProject {
  readonly listing: Listing;
  readonly snapshot: Snapshot;
  readonly natives: PageNatives;
}

/** Reads what `earlier` lacks. `texts` are the files that are known already, which after a save are newer than it. */
export async function readStored(
  storage: ProjectStorage,
  listing: Listing,
  earlier?: StoredProject,
  texts?: Snapshot['texts'],
): Promise<StoredProject> {
  const [snapshot, natives] = await Promise.all([
    readSnapshot(storage, listing, texts),
    earlier?.listing.nativesVersion === listing.nativesVersion ? earlier.natives : loadNatives(storage),
  ]);
  return { listing, snapshot, natives };
}

export function hasChanged(
  listing: Listing,
  { listing: before }: StoredProject,
  { texts, project }: Baseline,
): boolean {
  const isKnown = ({ path, version }: ListedFile): boolean => texts.get(path)?.version === version;
  const versions = (files: readonly ListedFile[]): string[] => files.map(({ path, version }) => version + path).sort();
  const rest = (each: Listing): unknown => [each.emptyFolders, each.nativesVersion];
  return (
    listing.documents.length !== texts.size ||
    !listing.documents.every(isKnown) ||
    !sameData(versions(listing.media), versions(project.media)) ||
    !sameData(rest(listing), rest(before))
  );
}

export function surroundingsOf(
  { snapshot: { surroundings }, natives }: StoredProject,
  project: ProjectState,
): Surroundings {
  const problems = [...surroundings.problems, ...natives.problems];
  return {
    ...surroundings,
    problems,
    // A file that was damaged while it was open stays open, as it last was.
    damaged: surroundings.damaged.filter(({ name }) => !findAsset(project, name)),
    lacksNatives: hasErrors(problems.filter(({ file }) => file === SETTINGS_FILE)),
  };
}
