import { hasErrors, type Problem } from '../../graph/problems.js';
import type { Asset } from '../../graph/project/load-project.js';
import { outlineOf, reachOf, type TileOutline, tilesAround } from '../../graph/project/tiles.js';
import type { BuiltLevel } from '../../runtime/build.js';
import { ProjectError } from '../project-error.js';
import type { GameSetup } from '../services.js';

/** A level that has been read, checked and compiled. */
export type ReadyLevel = NonNullable<BuiltLevel['level']>;

export interface Tile extends TileOutline {
  readonly name: string;
  /** How near a player has to be for it to load. */
  readonly reach: number;
}

/** Hears how far a load has come, from 0 to 1. */
export type OnProgress = (progress: number) => void;

/** Where a game gets its levels. Loading one takes three steps, of which only the second needs no waiting. */
export class LevelSource {
  readonly #equipped = new Set<ReadyLevel>();
  readonly #blamed = new Set<string>();

  constructor(private readonly setup: GameSetup) {}

  get startAddress(): string {
    return this.setup.build.startAddress;
  }

  has(name: string): boolean {
    return this.setup.build.project.levels.has(name);
  }

  /** What to say of a level that the project lacks. */
  missing(name: string): string {
    return this.setup.build.noSuchLevel(name);
  }

  /** For a node that is about to ask for a level. If there is none, the error is that node's, and is not logged again. */
  expect(name: string): void {
    if (this.has(name)) return;
    this.#blamed.add(name);
    this.setup.log.report('error', this.missing(name));
  }

  /** As the project has it, if it has. */
  spelling(name: string): string {
    return this.setup.build.project.levels.get(name)?.name ?? name;
  }

  /** Undefined if there is no such level. */
  async read(name: string): Promise<Asset<'level'> | undefined> {
    return this.setup.build.project.levels.get(name)?.load();
  }

  /** Logs its problems, and throws a `ProjectError` if any is an error. */
  check(name: string, asset: Asset<'level'> | undefined): ReadyLevel {
    const { build, log } = this.setup;
    const { level, problems }: BuiltLevel = asset
      ? build.buildLoadedLevel(asset)
      : { problems: [{ kind: 'error', text: build.noSuchLevel(name) }] };
    if (!this.#blamed.has(name)) log.list(problems);
    if (!level || hasErrors(problems)) throw new ProjectError(problems);
    return level;
  }

  /** Fetches its media, and physics if it needs that. The media stay until `release`. Gives what is wrong with them. */
  async equip(level: ReadyLevel, onProgress: OnProgress = () => {}): Promise<Problem[]> {
    const { build, media, physics } = this.setup;
    this.hold(level);
    const files = [...build.media, ...level.media].filter((file) => !media.isReady(file));
    const loads = [
      physics.loadIfNeeded(build, level.checked).then((): Problem[] => []),
      ...files.map((file) => media.load([file])),
    ];
    let done = 0;
    return (await Promise.all(loads.map((load) => load.finally(() => onProgress(++done / loads.length))))).flat();
  }

  /** Keeps its media, and the class of its blueprint. */
  hold(level: ReadyLevel): void {
    this.setup.media.hold(level.media);
    this.setup.build.catalog.levelScripts.add(level.script.signature);
    this.#equipped.add(level);
  }

  release(level: ReadyLevel): void {
    const { build, media } = this.setup;
    const { name } = level.script.signature;
    media.release(level.media, build.media);
    this.#equipped.delete(level);
    if (![...this.#equipped].some(({ script }) => script.signature.name === name))
      build.catalog.levelScripts.delete(name);
  }

  /** Empty unless the level is a composition. A tile that cannot be read is logged, and left out. */
  async tilesOf({ checked: { name, composition, sublevels } }: ReadyLevel): Promise<Tile[]> {
    const { levels, settings } = this.setup.build.project;
    const persistent = levels.get(name);
    if (!composition || !persistent) return [];
    const tiles: Tile[] = [];
    for (const file of tilesAround(persistent, levels, [settings.document.transitionLevel, ...sublevels.names()])) {
      const asset = file.outline === undefined ? await file.load() : undefined;
      if (asset && !asset.document) this.setup.log.list(asset.problems);
      const outline = asset?.document ? outlineOf(asset.document) : file.outline;
      if (outline) tiles.push({ ...outline, name: file.name, reach: reachOf(outline, composition) });
    }
    return tiles;
  }
}
