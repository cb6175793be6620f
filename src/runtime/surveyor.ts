import { type CheckedClass, type CheckedGraph, checkWholeGraph } from '../graph/checks/check-class.js';
import type { PlacedActor } from '../graph/checks/check-level.js';
import type { GraphDocument, PlacedActorDocument } from '../graph/documents/documents.js';
import { actorsChangedInPlace } from '../graph/edits/levels/actor-list.js';
import { readTransform } from '../graph/edits/levels/actor-places.js';
import { documentsOf, type Surroundings } from '../graph/edits/project-documents.js';
import {
  classDocumentOf,
  type EditableAsset,
  type GraphAddress,
  graphsOf,
  type ProjectState,
} from '../graph/edits/project-state.js';
import { sameBut } from '../graph/edits/sharing.js';
import type { GraphSurvey, Survey } from '../graph/edits/survey.js';
import { surveyMacro } from '../graph/edits/survey-macro.js';
import { findNamed, type Named, NameMap } from '../graph/names.js';
import { describeProblem, Fault, type Problem, Problems, sortProblems } from '../graph/problems.js';
import type { ProjectDocuments } from '../graph/project/load-project.js';
import type { Catalog } from '../graph/signatures/catalog.js';
import type { ClassSignature } from '../graph/signatures/class-signature.js';
import type { Build } from './build.js';
import { findingProblems } from './media-problems.js';

interface SurveyedAsset extends Named, CheckedClass {
  readonly placedActors?: NameMap<PlacedActor>;
}

type ActorChange = readonly [before: PlacedActorDocument, after: PlacedActorDocument];

class CheckedProject implements Survey {
  readonly #macros = new Map<unknown, GraphSurvey>();

  constructor(
    readonly catalog: Catalog,
    readonly damaged: Survey['damaged'],
    readonly assets: NameMap<SurveyedAsset>,
    readonly problems: readonly Problem[],
  ) {}

  classOf(asset: string): ClassSignature | undefined {
    return this.assets.get(asset)?.signature ?? this.catalog.classes.get(asset);
  }

  graphAt({ asset, graph }: GraphAddress): GraphSurvey | undefined {
    const surveyed = this.assets.get(asset);
    const checked = findNamed(surveyed?.graphs ?? [], graph);
    const macro = surveyed?.signature.macros.get(graph);
    if (checked || !surveyed || !macro) return checked;
    const scope = { catalog: this.catalog, self: surveyed.signature, graph, placedActors: surveyed.placedActors };
    if (!this.#macros.has(macro)) this.#macros.set(macro, surveyMacro(macro, scope));
    return this.#macros.get(macro);
  }

  withGraph(asset: string, document: GraphDocument): CheckedProject {
    const surveyed = this.assets.get(asset) as SurveyedAsset;
    const before = findNamed(surveyed.graphs, document.name) as CheckedGraph;
    const after = checkWholeGraph(document, before.scope, before.spot, before);
    const graphs = surveyed.graphs.map((graph) => (graph === before ? after : graph));
    return this.#with(new NameMap([...this.assets, { ...surveyed, graphs }]), before.problems, after.problems);
  }

  /** Graphs see only an actor's name and class, so this is the same survey unless the actor's own problems differ. */
  withActors(level: string, changes: readonly ActorChange[]): CheckedProject {
    const actors = this.assets.get(level)?.placedActors as NameMap<PlacedActor>;
    const scope = this.catalog.withActors(actors);
    const [stale, fresh] = [new Problems(), new Problems()];
    for (const [before, after] of changes) {
      const actor = actors.get(after.name) as PlacedActor;
      actor.revised(before).check(scope, stale);
      actor.revised(after).check(scope, fresh);
    }
    const isSame = sameBut(stale.all.map(describeProblem), fresh.all.map(describeProblem));
    return isSame ? this : this.#with(this.assets, stale.all, fresh.all);
  }

  #with(assets: NameMap<SurveyedAsset>, stale: readonly Problem[], fresh: readonly Problem[]): CheckedProject {
    const gone = new Set(stale.map(describeProblem));
    const problems = [...this.problems.filter((problem) => !gone.has(describeProblem(problem))), ...fresh];
    return new CheckedProject(this.catalog, this.damaged, assets, sortProblems(problems));
  }
}

/** No check can tell one place from another. */
const isOnlyMoved = (change: ActorChange): boolean =>
  sameBut(...change, 'transform') && change.every(({ transform }) => !(readTransform(transform) instanceof Fault));

/** The actors of a level that have other values. Undefined if any has come, gone, or changed its class or its parent. */
function changedActors(before: EditableAsset, after: EditableAsset): ActorChange[] | undefined {
  if (before.kind !== 'level' || after.kind !== 'level') return [];
  const changes = actorsChangedInPlace(before.document.actors, after.document.actors);
  const isContained = changes?.every((change) => sameBut(...change, 'transform', 'values', 'components'));
  return isContained ? changes?.filter((change) => !isOnlyMoved(change)) : undefined;
}

interface Surveying {
  readonly project: ProjectState;
  readonly survey: CheckedProject;
  /** Some graphs or actors were checked alone, so what follows from them elsewhere may be out of date. */
  readonly isPartial: boolean;
}

/**
 * Checks a project as it is edited. When only the nodes of some graphs have changed, or the values of some placed actors,
 * it checks only what they affect there.
 */
export class Surveyor {
  #last: Surveying | undefined;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly build: (documents: ProjectDocuments) => Build,
  ) {}

  /** The last survey took the short way. `complete` then finds what shows only across graphs and files. */
  get isPartial(): boolean {
    return this.#last?.isPartial ?? false;
  }

  readonly survey = (project: ProjectState): Survey => {
    if (this.#last?.project !== project)
      this.#last = this.#update(project) ?? { project, survey: this.#checkAll(project), isPartial: false };
    return this.#last.survey;
  };

  complete(project: ProjectState): Survey {
    this.survey(project);
    if (this.isPartial) this.#last = undefined;
    return this.survey(project);
  }

  #checkAll(project: ProjectState): CheckedProject {
    const documents = documentsOf(project, this.surroundings);
    const build = this.build(documents);
    const assets = new NameMap<SurveyedAsset>(
      build.checked.map((checked) => ({ ...checked, name: checked.signature.name })),
    );
    const problems = [...build.problems, ...build.startLevelProblems()];
    const media = new Set(build.media);
    for (const asset of documents.loadedLevels) {
      const built = build.buildLoadedLevel(asset);
      const checked = built.level?.checked;
      if (checked) assets.add({ ...checked.script, name: asset.name, placedActors: checked.actors });
      for (const problem of built.problems) problems.push(problem);
      for (const file of built.level?.media ?? []) media.add(file);
    }
    problems.push(...build.unheardInput.warnings(), ...findingProblems(build, media));
    return new CheckedProject(build.catalog, this.surroundings.damaged, assets, sortProblems(problems));
  }

  /** Undefined if something has changed that other graphs can see. */
  #update(project: ProjectState): Surveying | undefined {
    if (!this.#last) return undefined;
    const { assets } = this.#last.project;
    if (!sameBut(project, this.#last.project, 'assets', 'folders') || project.assets.length !== assets.length)
      return undefined;
    let { survey, isPartial } = this.#last;
    for (const [index, asset] of project.assets.entries()) {
      if (asset === assets[index]) continue;
      const graphs = this.#changedGraphs(assets[index], asset, survey.catalog);
      const actors = graphs && changedActors(assets[index], asset);
      if (!graphs || !actors) return undefined;
      for (const graph of graphs) survey = survey.withGraph(asset.name, graph);
      if (actors.length > 0) survey = survey.withActors(asset.name, actors);
      isPartial ||= graphs.length + actors.length > 0;
    }
    return { project, survey, isPartial };
  }

  #changedGraphs(before: EditableAsset, after: EditableAsset, catalog: Catalog): GraphDocument[] | undefined {
    const [graphsBefore, graphs] = [graphsOf(before), graphsOf(after)];
    const isSameOutside =
      sameBut(before, after, 'document') &&
      sameBut(before.document, after.document, 'blueprint', 'graphs', 'actors') &&
      sameBut(classDocumentOf(before) ?? {}, classDocumentOf(after) ?? {}, 'graphs') &&
      graphs.length === graphsBefore.length &&
      graphs.every((graph, index) => sameBut(graph, graphsBefore[index], 'nodes', 'layout', 'comments'));
    if (!isSameOutside) return undefined;

    /** The events of the nodes that are not also at the same place in the other graph. */
    const declared = ({ nodes }: GraphDocument, other: GraphDocument): unknown[] =>
      nodes
        .filter((node, index) => node !== other.nodes[index] && catalog.findNode(node.type)?.declaresEvent)
        .flatMap(({ of, inputs, runOn }) => [of, inputs, runOn]);
    const changed = graphs.filter(({ nodes }, index) => nodes !== graphsBefore[index].nodes);
    const staysInside = (graph: GraphDocument): boolean => {
      const earlier = graphsBefore[graphs.indexOf(graph)];
      return graph.kind !== 'macro' && sameBut(declared(graph, earlier), declared(earlier, graph));
    };
    return changed.every(staysInside) ? changed : undefined;
  }
}
