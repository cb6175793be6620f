import type { PlacedActor } from '../../graph/checks/check-level.js';
import type { LevelDocument } from '../../graph/documents/documents.js';
import { actorsChangedInPlace } from '../../graph/edits/levels/actor-list.js';
import { levelInMemory } from '../../graph/edits/project-documents.js';
import type { AssetOf } from '../../graph/edits/project-state.js';
import { sameBut } from '../../graph/edits/sharing.js';
import { NameMap } from '../../graph/names.js';
import type { MediaFile } from '../../graph/project/project-files.js';
import type { Transform } from '../../math/transform.js';
import type { Build } from '../../runtime/build.js';
import type { ReadyLevel } from '../levels/level-source.js';
import { createServices, type GameSetup } from '../services.js';
import { World } from '../world/world.js';
import { AuthoredLevel } from './authored-level.js';

export interface StagedLevel {
  readonly asset: AssetOf<'level'>;
  /** Where a sublevel lies. */
  readonly transform?: Transform;
}

interface Shown extends StagedLevel {
  readonly name: string;
  readonly authored: AuthoredLevel;
}

/** What has to be done to show a level, and the media that have to be loaded first. */
interface Plan {
  readonly media: readonly MediaFile[];
  carryOut(): AuthoredLevel;
}

const samePlace = (a: StagedLevel, b: StagedLevel): boolean =>
  JSON.stringify(a.transform) === JSON.stringify(b.transform);

/** The world of an editor, for one build of the Blueprints. It follows the documents of some levels, errors or not. */
export class Stage {
  readonly world: World;
  readonly #build: Build;
  #shown = new NameMap<Shown>();

  constructor(setup: GameSetup, persistentLevel: string) {
    this.#build = setup.build;
    this.world = new World(persistentLevel, createServices(setup));
    this.world.phase = 'editing';
  }

  /**
   * Makes the world hold these levels, the persistent one first. If they name media that have yet to be loaded, it
   * changes nothing and returns those.
   */
  show(levels: readonly StagedLevel[]): MediaFile[] {
    const { world } = this;
    const plans = levels.map((level) => this.#plan(level));
    const named = [...(this.#shown.size > 0 ? [] : this.#build.media), ...plans.flatMap(({ media }) => media)];
    const awaited = named.filter((file) => !world.services.media.isReady(file));
    if (awaited.length > 0) return awaited;
    this.#shown = new NameMap(
      levels.map((level, index) => ({ ...level, name: level.asset.name, authored: plans[index].carryOut() })),
    );
    for (const level of world.levels)
      if (this.#shown.get(level.name)?.authored.level !== level) world.removeLevel(level);
    return [];
  }

  end(): void {
    this.world.end('RemovedFromWorld');
    this.world.garbage.collect();
  }

  #plan(wanted: StagedLevel): Plan {
    const { asset, transform } = wanted;
    const found = this.#shown.get(asset.name);
    const shown = found && samePlace(found, wanted) ? found : undefined;
    const edits = shown && this.#planEdits(shown, asset.document);
    if (edits) return edits;
    const { checked, script, media } = this.#build.buildLoadedLevel(levelInMemory(asset)).level as ReadyLevel;
    const carryOut = (): AuthoredLevel => {
      const { world } = this;
      const scriptClass = world.services.classes.link(script);
      shown?.authored.revise(checked, scriptClass);
      if (shown) return shown.authored;
      const isPersistent = asset.name === world.persistentLevel.name;
      const level = isPersistent ? world.persistentLevel : world.addLevel(asset.name, transform);
      return new AuthoredLevel(level, checked, scriptClass);
    };
    return { media, carryOut };
  }

  /** The short way, for when some actors have only been moved or given other values. */
  #planEdits({ asset, authored }: Shown, document: LevelDocument): Plan | undefined {
    const changes = sameBut(asset.document, document, 'actors')
      ? actorsChangedInPlace(asset.document.actors, document.actors)
      : undefined;
    if (!changes?.every((change) => sameBut(...change, 'transform', 'values', 'components'))) return undefined;
    const { catalog } = this.#build;
    const revised = changes.map(([, after]) => (authored.actors.get(after.name) as PlacedActor).revised(after));
    const [, media] = catalog.notingMedia(() => revised.map((each) => each.edits(catalog.withActors(authored.actors))));
    const carryOut = (): AuthoredLevel => {
      for (const placed of revised) authored.put(placed);
      return authored;
    };
    return { media, carryOut };
  }
}
