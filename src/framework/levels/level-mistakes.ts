// Warns before play of levels that can never load.
import type { CheckedClass } from '../../graph/checks/check-class.js';
import type { CheckedLevel } from '../../graph/checks/check-level.js';
import { sameName } from '../../graph/names.js';
import type { Problems } from '../../graph/problems.js';
import { parseLevelAddress } from '../../graph/project/level-address.js';
import type { Reviewed } from '../../runtime/build.js';

function warnOfMissing(build: Reviewed, { graphs }: CheckedClass, problems: Problems): void {
  for (const { feeds, spot } of graphs.flatMap(({ nodes }) => nodes))
    for (const [{ type }, given] of feeds) {
      const feed = 'isLevel' in type ? given.at(-1) : undefined;
      const name = feed && !feed.wire ? parseLevelAddress(String(feed.literal)).level : '';
      if (name !== '' && !build.project.levels.has(name)) problems.warning(spot, build.noSuchLevel(name));
    }
}

function warnOfVolumesInside(build: Reviewed, level: CheckedLevel, problems: Problems): void {
  // A level that is played by itself is there whatever its volumes say.
  if (sameName(level.name, build.startLevel)) return;
  for (const { class: actorClass, document, spot } of level.actors) {
    if (!actorClass.isA('LevelStreamingVolume')) continue;
    const listed = document.values.find(({ name }) => sameName(name, 'Levels'))?.value;
    if (Array.isArray(listed) && listed.some((name) => sameName(String(name), level.name)))
      problems.warning(
        spot,
        `This volume is in ${level.name}, so it cannot load that. Move it to the level that is there first.`,
      );
  }
}

export function warnOfUnloadableLevels(build: Reviewed, level: CheckedLevel | undefined, problems: Problems): void {
  for (const checked of level ? [level.script] : build.checked) warnOfMissing(build, checked, problems);
  if (level) warnOfVolumesInside(build, level, problems);
}
