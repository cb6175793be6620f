import { type CheckedClass, checkClass } from '../graph/checks/check-class.js';
import { type CheckedLevel, checkLevel } from '../graph/checks/check-level.js';
import { checkSettings } from '../graph/checks/check-settings.js';
import { declareProject } from '../graph/checks/declare-project.js';
import { UnheardInput } from '../graph/checks/unheard-input.js';
import { InputMappings } from '../graph/input/input-mappings.js';
import { LIMITS, withCommas } from '../graph/limits.js';
import { conflictsIn } from '../graph/merging/conflicts.js';
import { NameMap, quote, suggest } from '../graph/names.js';
import { type Problem, Problems, sortProblems } from '../graph/problems.js';
import { DEFAULT_START_LEVEL, parseLevelAddress } from '../graph/project/level-address.js';
import type { Asset, ProjectDocuments } from '../graph/project/load-project.js';
import type { MediaFile } from '../graph/project/project-files.js';
import { Catalog } from '../graph/signatures/catalog.js';
import { type CompiledClass, Compiler } from './compiler/compiler.js';
import type { Instrumentation } from './compiler/instrumenter.js';
import { giveWay, typeNameOf } from './definitions/giving-way.js';
import { type NativeDefinition, NativeRegistry } from './definitions/register-natives.js';

/** What comes with the engine. */
export interface Library {
  /** The language and the framework, whose names a project cannot take. */
  readonly core: readonly NativeDefinition[];
  /** Nodes, classes and types that give way to a project's own of the same name. */
  readonly nodes: readonly NativeDefinition[];
  readonly media: readonly MediaFile[];
  /** Checks that need the whole project in view. Each runs once for the Blueprints, and then once for each level. */
  readonly reviews?: readonly Review[];
  /** The same, for mistakes that play would report by itself if it came to them. Only a thorough build runs these. */
  readonly forecasts?: readonly Review[];
}

type Review = (project: Reviewed, level: CheckedLevel | undefined, problems: Problems) => void;

export type Reviewed = Pick<Build, 'catalog' | 'checked' | 'natives' | 'project' | 'startLevel' | 'noSuchLevel'>;

export interface BuiltLevel {
  /** Absent if there is no such level, or its file cannot be read. */
  readonly level?: {
    readonly checked: CheckedLevel;
    readonly script: CompiledClass;
    readonly media: readonly MediaFile[];
  };
  readonly problems: readonly Problem[];
}

export interface BuildOptions {
  /** The level to start in, in place of the one that the settings name. */
  readonly level?: string;
  readonly instrument?: Instrumentation;
  /** It is for finding problems, and not for playing. */
  readonly isThorough?: boolean;
  /** Those of the build that this one is to replace in a running game, whose devices go on using them. */
  readonly input?: InputMappings;
}

/** A project's Blueprints, checked and compiled. Its levels are built one by one, when they are wanted. */
export class Build {
  readonly catalog = new Catalog();
  readonly compiler: Compiler;
  readonly natives = new NativeRegistry(this.catalog);
  /** Parents first. */
  readonly classes: readonly CompiledClass[];
  readonly checked: readonly CheckedClass[];
  /** Of everything but the levels. */
  readonly problems: readonly Problem[];
  /** Those that the Blueprints and the natives name. */
  readonly media: readonly MediaFile[];
  readonly startLevel: string;
  /** The start level with its options. */
  readonly startAddress: string;
  /** It learns from each level that is built. */
  readonly unheardInput: UnheardInput;
  readonly #reviews: readonly Review[];

  constructor(
    readonly project: ProjectDocuments,
    private readonly library: Library,
    natives: readonly NativeDefinition[],
    { level, instrument, input, isThorough }: BuildOptions = {},
  ) {
    this.startAddress = level ?? project.settings.document.startLevel ?? DEFAULT_START_LEVEL;
    this.startLevel = parseLevelAddress(this.startAddress).level;
    this.compiler = new Compiler(instrument);
    this.#reviews = [...(library.reviews ?? []), ...((isThorough && library.forecasts) || [])];
    const { catalog } = this;
    catalog.isIncomplete = project.lacksNatives ?? false;
    for (const media of [...library.media, ...project.media]) catalog.media.add(media);
    const checking = { catalog, problems: new Problems() };
    catalog.input = input ?? new InputMappings(project.settings, checking.problems);
    const [checked, media] = catalog.notingMedia(() => {
      this.natives.add(library.core);
      const own = natives.filter((native) => !library.core.includes(native) && !library.nodes.includes(native));
      this.natives.add(this.#libraryBeside(own, checking.problems), { replaceable: true });
      this.natives.addProject(own);
      const sources = declareProject(project.assets, checking);
      this.natives.finish();
      return sources.map((source) => checkClass(source, checking));
    });
    this.checked = checked;
    this.media = media;
    checkSettings(project.settings.document, project.settings.spot, checking);
    this.unheardInput = new UnheardInput(checked, catalog, this.natives.projectClasses);
    for (const review of this.#reviews) review(this, undefined, checking.problems);
    const { transitionLevel } = project.settings.document;
    if (transitionLevel !== undefined && !project.levels.has(transitionLevel))
      checking.problems.warning(project.settings.spot.at('transitionLevel'), this.noSuchLevel(transitionLevel));
    this.classes = this.compiler.compile(checked, checking.problems);

    const conflicts = [project.settings, ...project.assets].flatMap(conflictsIn);
    this.problems = sortProblems([
      ...project.problems,
      ...conflicts,
      ...this.natives.problems,
      ...checking.problems.all,
    ]);
  }

  async buildStartLevel(): Promise<BuiltLevel> {
    const problems = this.startLevelProblems();
    if (problems.length > 0) return { problems };
    const built = await this.buildLevel(this.startLevel);
    return { ...built, problems: [...(await this.findUnheardInput()), ...built.problems] };
  }

  /** A level that is missing has no file to blame, so the blame goes to the settings that name it. */
  startLevelProblems(): Problem[] {
    if (this.project.levels.has(this.startLevel)) return [];
    const { document, spot } = this.project.settings;
    const place =
      this.startAddress === (document.startLevel ?? DEFAULT_START_LEVEL) ? spot.at('startLevel').place() : {};
    return [{ kind: 'error', text: this.noSuchLevel(this.startLevel), ...place }];
  }

  /** Warns of input events that can never fire. Any level may be what enables one, so they are read until none is left. */
  async findUnheardInput(): Promise<Problem[]> {
    for (const { name } of this.project.levels) {
      if (!this.unheardInput.hasSuspects) break;
      if (!this.unheardInput.hasRead(name)) await this.buildLevel(name);
    }
    return sortProblems(this.unheardInput.warnings());
  }

  async buildLevel(name: string): Promise<BuiltLevel> {
    const asset = await this.project.levels.get(name)?.load();
    return asset ? this.buildLoadedLevel(asset) : { problems: [{ kind: 'error', text: this.noSuchLevel(name) }] };
  }

  buildLoadedLevel(asset: Asset<'level'>): BuiltLevel {
    const { document } = asset;
    if (!document) return { problems: asset.problems };
    const problems = new Problems();
    const { catalog } = this;
    const [checked, media] = catalog.notingMedia(() =>
      checkLevel(asset.name, document, asset.spot, { catalog, problems }),
    );
    this.unheardInput.readLevel(checked);
    const { maxActors = LIMITS.actors } = this.project.settings.document;
    if (checked.actors.size > maxActors) {
      const text = `This level has more than the limit of ${withCommas(maxActors)} actors. Raise the project setting "maxActors".`;
      problems.error(asset.spot.at('actors'), text);
    }
    for (const { name } of checked.sublevels)
      if (!this.project.levels.has(name)) problems.warning(asset.spot.at('sublevels', name), this.noSuchLevel(name));
    for (const review of this.#reviews) review(this, checked, problems);
    const [script] = this.compiler.compile([checked.script], problems);
    return {
      level: { checked, script, media },
      problems: sortProblems([...asset.problems, ...conflictsIn(asset), ...problems.all]),
    };
  }

  #libraryBeside(natives: readonly NativeDefinition[], problems: Problems): readonly NativeDefinition[] {
    const assets = new NameMap(this.project.assets);
    const types = natives.flatMap((native) => typeNameOf(native) ?? []).filter((name) => typeof name === 'string');
    const taken = new NameMap([...assets, ...types.map((name) => ({ name }))]);
    const { kept, displacing } = giveWay(this.library.nodes, taken);
    for (const { name } of displacing) {
      const text = `${quote(name)} takes the place of the engine's class or type with this name, so that and its nodes are not there. Rename it to have both.`;
      problems.warning(assets.get(name)?.spot ?? this.project.settings.spot.at('natives'), text);
    }
    return kept;
  }

  noSuchLevel(name: string): string {
    const how = this.project.settings.spot.source.isEdited ? 'with New in Content' : `as ${name}.level.json`;
    const advice = suggest(name, this.project.levels.names(), `Create it, ${how}, or choose another.`);
    return `There is no level ${quote(name)}. ${advice}`;
  }
}
